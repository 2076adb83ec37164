//! The order of tactics for a plain position whose balls come in order. No one of them is best on every queue, so they
//! take turns that double with each round.

use super::{Engine, is_wanted};
use crate::nesting::{Backward, Progress};
use crate::proof::{Bound, Job, Sequel};
use crate::search::{bound_by_order, plan_by_order, reach, sample};
use crate::tactic::Tactic;

/// The work of the first turn, for each ball of the chain.
const FIRST_TURN: u64 = 4_000;
/// No task lasts for a turn as long as this.
const LAST_TURN: u64 = 1 << 56;
/// The turns of the search that is most likely to settle the job.
const MAIN_TURNS: u64 = 8;

impl Engine {
    /// Finds par, or shows that there is none.
    pub(super) async fn clear_in_order(&mut self, job: &Job<'_>) {
        // 1. The reach bound, with a schedule of its parse. That settles most queues.
        let mut has_reach = self.reach(job, first_reach(job).max(self.reach_lead)).await;
        self.needs.clear();
        self.backward.clear();
        let (mut round, mut turn) = (0, FIRST_TURN * job.start.chain.len() as u64);
        while is_wanted(Tactic::ReachBound, job) {
            // 2. The search over shots, which settles a short queue in no time. Its share grows with each round.
            let share = if backward_work(job).is_none() { 1 } else { 8 >> round.min(3) };
            let mut search = self.resume_search(job);
            job.meter.attempt(turn / share, || search.prove()).await;
            // 3. Schedules of other parses. Sampling seldom finds late what it missed early, so its share falls.
            if has_reach || round > 0 {
                let share = if job.record.has_clearing_plan() { 1 + round / 2 } else { 1 };
                sample(&mut self.fitter, job, round, turn / u64::from(share)).await;
            }
            // 4. The backward search, at the bound and then for a shorter plan above it.
            let progress = bound_by_order(&mut self.backward, job, MAIN_TURNS * turn).await;
            plan_by_order(&mut self.backward, job, turn / 2).await;
            // 5. Where that can neither rule the bound out nor meet it, the search over shots. In a knot its help only costs.
            if progress != Progress::Open {
                let mut search = self.resume_search(job);
                job.meter.attempt(MAIN_TURNS / 2 * turn, || search.prove()).await;
                search.backward_work = turn;
                job.meter.attempt(MAIN_TURNS * turn, || search.prove()).await;
            }
            has_reach = has_reach || self.reach(job, 2 * turn).await;
            round += 1;
            turn = LAST_TURN.min(2 * turn);
        }
    }

    /// Returns whether it was done within `work`.
    async fn reach(&mut self, job: &Job<'_>, work: u64) -> bool {
        let began = job.meter.work();
        let is_done = job.meter.attempt(work, || reach(&mut self.fitter, job)).await.is_some();
        if job.record.knows_par() {
            self.reach_lead = self.reach_lead.max((job.meter.work() - began) * 3 / 2);
        } else if !is_done {
            self.reach_lead /= 2;
        }
        is_done
    }
}

/// The work that the backward search takes to begin, if it serves at the job's bound.
fn backward_work(job: &Job<'_>) -> Option<u64> {
    Backward::first_work(Sequel::of(job), job.record.lower().shots()?)
}

/// The reach bound is mostly quick, and where it is not, the backward search gets there sooner. But that climbs from the
/// bound one length at a time, so a job that brings no bound along waits longer.
fn first_reach(job: &Job<'_>) -> u64 {
    let has_bound = job.record.lower() > Bound::of(1);
    backward_work(job).map_or(u64::MAX, |work| if has_bound { work / 2 } else { 8 * work })
}
