//! Looks for a parse that has a schedule, among random ones.

use crate::nesting::{ClearingParses, Fitter, Query};
use crate::proof::{Job, Sequel};
use crate::search::scope::Scope;

/// The schedules that are tried for each parse.
const TRIES: u64 = 2;
/// The least work that goes into the parses with one number of shots.
const LEAST_SAMPLING: u64 = 50_000;

/// Looks for shorter plans than the record's among random parses, with about `work` for the length
/// that would prove par, and as much again for the others.
pub(crate) async fn sample(fitter: &mut Fitter, job: &Job<'_>, round: u32, work: u64) {
    let Some(least) = job.record.lower().shots() else { return };
    let most = job.most_shots();
    let mut shots = least;
    while shots <= most && !job.record.has_as_good_as(shots) {
        // Further up, each round takes one length out of every few.
        let above = shots - least;
        let stride = 1 + above / 4;
        let length = most.min(shots + round % stride);
        if !job.record.has_as_good_as(length) {
            let turn = work / u64::from(1 + 2 * above.min(3));
            let meter = job.meter;
            meter
                .attempt(turn, || meter.if_room(|| sample_length(fitter, job, length, round)))
                .await;
        }
        shots += stride;
    }
}

async fn sample_length(fitter: &mut Fitter, job: &Job<'_>, shots: u32, round: u32) -> Option<()> {
    let (whole, mut seed) = (Sequel::of(job), u64::from(round) << 32);
    Scope::All.counts_allow(whole, shots).await.then_some(())?;
    let mut start = job.meter.work();
    let mut cheapest = ClearingParses::new(fitter, job.meter, Query::after(whole, shots)).await?;
    // The time for each forest is in proportion to what it cost to grow.
    for most in cheapest.shots..=shots {
        let mut parses = cheapest.list(most).await;
        let end = job.meter.work() + (job.meter.work() - start).max(LEAST_SAMPLING);
        while job.meter.work() < end || most == shots {
            parses.shuffle(seed).await;
            if parses.next().await?.schedule(whole, shots, seed..seed + TRIES).await {
                return Some(());
            }
            seed += TRIES;
        }
        start = job.meter.work();
    }
    None
}
