//! The lengths of play that counting balls rules out.

use crate::budget::cost;
use crate::proof::{Bound, Job};
use crate::rules::{self, Position};

/// Whether counting balls allows a play of exactly `shots` shots to clear a position.
pub(in crate::search) async fn counts_allow(
    job: &Job<'_>,
    position: Position<'_>,
    shots: u32,
) -> bool {
    job.meter.spend(cost::play::count(position.chain.len(), position.breaks, shots as usize)).await;
    rules::counts_allow(&job.game, position, shots)
}

/// Raises a job's bound past the lengths that counting balls rules out.
pub(in crate::search) async fn skip_miscounts(job: &Job<'_>) {
    while let Some(shots) = job.record.lower().shots()
        && !job.record.knows_par()
        && !counts_allow(job, job.start, shots).await
    {
        job.raise_bound(Bound::of(shots + 1));
    }
}
