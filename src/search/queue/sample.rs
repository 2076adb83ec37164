//! Looks for a parse that has a schedule, among random ones.

use super::counts::counts_allow;
use super::dealer::Dealer;
use crate::nesting::{Errand, Nesting, Query};
use crate::proof::Job;

/// The schedules that are tried for each parse.
const TRIES: u64 = 2;
/// The least work that goes into the parses with one number of shots.
const LEAST_SAMPLING: u64 = 50_000;

/// Looks for shorter plans than the record's among random parses, with about `work` for the length
/// that would prove par, and as much again for the others.
pub(crate) async fn sample(
    dealer: &mut Dealer,
    nesting: &mut Nesting,
    job: &Job<'_>,
    round: u32,
    work: u64,
) {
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
                .attempt(turn, || {
                    meter.if_room(|| sample_length(dealer, nesting, job, length, round))
                })
                .await;
        }
        shots += stride;
    }
}

async fn sample_length(
    dealer: &mut Dealer,
    nesting: &mut Nesting,
    job: &Job<'_>,
    shots: u32,
    round: u32,
) -> Option<()> {
    counts_allow(job, job.start, shots).await.then_some(())?;
    let query = Query::new(&job.game, job.start, shots);
    let (errand, mut seed) = (Errand::after(job, &[], job.start, shots), u64::from(round) << 32);
    let mut start = job.meter.work();
    let mut cheapest = nesting.fit(job.meter, query).await?;
    // The time for each forest is in proportion to what it cost to gather.
    for most in cheapest.shots()..=shots {
        let mut parses = cheapest.gather(most).await;
        let end = job.meter.work() + (job.meter.work() - start).max(LEAST_SAMPLING);
        while job.meter.work() < end || most == shots {
            parses.shuffle(seed).await;
            let seeds = seed..seed + TRIES;
            if dealer.deal(job, &[], errand, parses.next().await?, seeds).await {
                return Some(());
            }
            seed += TRIES;
        }
        start = job.meter.work();
    }
    None
}
