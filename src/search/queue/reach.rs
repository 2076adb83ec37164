//! Finds the reach bound, and a first plan on the way.

use crate::nesting::{Fitter, Query};
use crate::proof::{Bound, Job, Sequel};
use crate::search::scope::Scope;

/// Each parse is scheduled for this many lengths at most, from the least that has its balls.
pub(in crate::search) const LENGTHS: usize = 8;
/// The schedules that are tried for the one parse that a bound comes with.
const TRIES: u64 = 4;

/// Raises a job's bound to the reach bound.
///
/// Showing that no parse fits is the costly part, so it comes down from a length that has one, and
/// pays for that once. But a bound that the job brings along is likely near, so from there it climbs.
pub(crate) async fn reach(fitter: &mut Fitter, job: &Job<'_>) {
    let (whole, most) = (Sequel::of(job), job.most_shots());
    let mut stride = if job.record.lower() > Bound::of(1) { 1 } else { most };
    // The least length that is known to have a parse.
    let mut fitting = job.record.upper().shots().unwrap_or(u32::MAX).min(most + 1);
    while !job.record.knows_par() {
        skip_miscounts(job).await;
        let Some(least) = job.record.lower().shots().filter(|&least| least < fitting) else {
            return;
        };
        let shots = (least + stride - 1).min(fitting - 1);
        let solving =
            job.meter.if_room(|| fitter.solve(job.meter, Query::after(whole, shots), None));
        let Some(verdict) = solving.await else { return };
        job.raise_bound(verdict.bound.min(Bound::of(shots + 1)));
        if let Some(mut parse) = verdict.parse {
            fitting = parse.earliest(whole);
            let lengths = (fitting..=most).take(LENGTHS);
            for shots in lengths.take_while(|&shots| !job.record.has_as_good_as(shots)) {
                parse.schedule(whole, shots, 0..TRIES).await;
            }
        } else if verdict.bound.is_at_most(shots) {
            fitting = shots;
        }
        stride = most.min(2 * stride);
    }
}

/// Whether the balls in reach of `shots` shots could clear a sequel. It offers a plan if it sees one.
pub(in crate::search) async fn could_clear(
    fitter: &mut Fitter,
    sequel: Sequel<'_>,
    shots: u32,
) -> bool {
    let (meter, query) = (sequel.job.meter, Query::after(sequel, shots));
    let Some(verdict) = meter.if_room(|| fitter.solve(meter, query, None)).await else {
        return fitter.table_bound(meter, query).await.is_at_most(shots);
    };
    if let Some(mut parse) = verdict.parse {
        parse.schedule(sequel, shots, 0..TRIES).await;
    }
    verdict.bound.is_at_most(shots)
}

/// Raises a job's bound past the lengths that counting balls rules out.
pub(in crate::search) async fn skip_miscounts(job: &Job<'_>) {
    while let Some(shots) = job.record.lower().shots()
        && !job.record.knows_par()
        && !Scope::All.counts_allow(Sequel::of(job), shots).await
    {
        job.raise_bound(Bound::of(shots + 1));
    }
}
