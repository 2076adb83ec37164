//! Raises a queue's bound past the lengths that its order rules out, and finds plans for the others.

use super::reach::skip_miscounts;
use crate::nesting::{Backward, Progress};
use crate::proof::{Bound, Job, Sequel};
use crate::search::scope::Scope;
use crate::tactic::Tactic;

/// Whether the backward search serves for so many shots, and would get past its first work within `work`.
fn is_worthwhile(sequel: Sequel<'_>, shots: u32, work: u64) -> bool {
    Tactic::OrderBound.holds(sequel.job, sequel.position)
        && Backward::first_work(sequel, shots).is_some_and(|first| first <= work)
}

/// Works on the lengths from a job's bound on, for about `work`. Returns what has come of the last.
pub(crate) async fn bound_by_order(backward: &mut Backward, job: &Job<'_>, work: u64) -> Progress {
    let (whole, end) = (Sequel::of(job), job.meter.work().saturating_add(work));
    while let Some(shots) = job.record.lower().shots()
        && !job.record.knows_par()
        && is_worthwhile(whole, shots, work)
    {
        match backward.work_on(whole, shots, end.saturating_sub(job.meter.work())).await {
            Progress::RuledOut => job.raise_bound(Bound::of(shots + 1)),
            progress => return progress,
        }
        skip_miscounts(job).await;
    }
    Progress::Open
}

/// Looks for shorter plans than the record's among the lengths above the bound, for about `work` in all.
pub(crate) async fn plan_by_order(backward: &mut Backward, job: &Job<'_>, work: u64) {
    let (whole, mut share) = (Sequel::of(job), work);
    let Some(least) = job.record.lower().shots() else { return };
    for shots in least + 1..=job.most_shots() {
        if job.record.has_as_good_as(shots) || !is_worthwhile(whole, shots, work) {
            return;
        }
        if Scope::All.counts_allow(whole, shots).await
            && backward.work_on(whole, shots, share / 4).await != Progress::RuledOut
        {
            share -= share / 4;
        }
    }
}

/// Whether the order of the queue rules out clearing a sequel in just `shots` shots, as far as `work` shows. It offers
/// a plan if it sees one.
pub(in crate::search) async fn is_out_of_order(
    backward: &mut Backward,
    sequel: Sequel<'_>,
    shots: u32,
    work: u64,
) -> bool {
    backward.clear();
    is_worthwhile(sequel, shots, work)
        && backward.work_on(sequel, shots, work).await == Progress::RuledOut
}
