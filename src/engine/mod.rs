//! The choice of method, and the order in which `auto` tries its tactics. Each step asks whether its
//! [`Tactic`] holds, and the search at the end needs none.

mod pieces;
mod queue;
#[cfg(test)]
mod tests;

use std::ops::{Range, RangeInclusive};

use crate::budget::sheds;
use crate::nesting::{Backward, Fitter, MoveTables, Prices, Query, Stretches, Survey};
use crate::proof::{Bound, Job, Score, Sequel};
use crate::rules::{ColorSet, Goal, runs};
use crate::search::{
    Astar, Beam, Bfs, ClearingSearch, DepthFirst, EffortNotes, Finisher, Notes, Scope, Tree,
    best_case, offer_single_shots, prove_best_effort,
};
use crate::tactic::Tactic;

/// The work that best effort gives to clearing the chain before it turns to leaving few balls.
const CLEARING_TURN: u64 = 20_000;
/// A run has a segment for each pair of its slots. For a longer one, solving each shot is quicker.
const LONGEST_TABULATED_RUN: usize = 24;

/// How to solve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The parse, and searches bounded by it. Exact, and by far the fastest.
    #[default]
    Auto,
    /// The textbook A*. Its cost is exponential in par, and its pruning has no proof, although it
    /// agrees with exhaustive search in every test.
    Astar,
    /// Exhaustive breadth-first search: the definition of the answer, for small puzzles.
    Bfs,
}

/// The working storage of every method, which later jobs reuse.
#[derive(Default)]
pub(crate) struct Engine {
    fitter: Fitter,
    /// On a job's own position, and on those that the search over shots comes to.
    backward: Backward,
    backward_on_line: Backward,
    /// The jobs of one task are alike, so the reach bound starts with the work that it has lately taken to settle one.
    reach_lead: u64,
    move_tables: MoveTables,
    stretches: Stretches,
    depth_first: DepthFirst,
    needs: Notes<Bound>,
    effort_notes: EffortNotes,
    tree: Tree,
    beam: Beam,
    finisher: Finisher,
    astar: Astar,
    bfs: Bfs,
}

sheds!(Engine: fitter, backward, backward_on_line, move_tables, needs, effort_notes, tree, finisher, astar);

impl Engine {
    /// No task's work depends on an earlier task.
    pub fn begin_task(&mut self) {
        self.reach_lead = 0;
        self.fitter.lead = None;
    }

    /// Gives `work` to one of several jobs that are nearly the same, each of which starts from the `prices` of the last.
    pub async fn try_with(
        &mut self,
        job: &Job<'_>,
        method: Method,
        work: u64,
        prices: &mut Prices,
    ) {
        self.fitter.lead = Some(*prices);
        job.meter.attempt(work, || self.solve(job, method)).await;
        *prices = self.fitter.lead.take().unwrap_or(*prices);
    }

    /// Settles a job. Its record may already hold a play or a bound.
    pub async fn solve(&mut self, job: &Job<'_>, method: Method) {
        if job.start.is_cleared() {
            return job.offer(&[], &[]).await;
        }
        if !job.start.has_shot(&job.game, job.mask) {
            return job.exhaust();
        }
        job.raise_bound(Bound::of(1));
        match method {
            Method::Auto if job.goal == Goal::Clear => self.clear(job).await,
            Method::Auto => self.leave_fewest(job).await,
            Method::Bfs => self.bfs.run(&mut self.tree, job).await,
            Method::Astar => {
                self.astar.run(&mut self.tree, job).await;
                if !job.is_settled() {
                    self.bfs.run(&mut self.tree, job).await;
                }
            }
        }
    }

    /// Finds par, or shows that there is none.
    async fn clear(&mut self, job: &Job<'_>) {
        if !job.start.is_plain(&job.game) {
            return self.clear_with_pieces(job).await;
        }
        // 1. The parse of a free hand, which nearly always settles it.
        if is_wanted(Tactic::FreeHandParse, job) {
            let knot = self.parse(job, job.record.shots_to_spare(0)).await;
            if job.record.knows_par() {
                return;
            }
            self.seek_through(job, knot).await;
        }
        // 2. For a queue, bounds and searches that heed its order.
        if is_wanted(Tactic::ReachBound, job) {
            self.clear_in_order(job).await;
        }
        // 3. The search alone.
        self.search(job).prove().await;
    }

    /// Finds the play that leaves the fewest balls.
    async fn leave_fewest(&mut self, job: &Job<'_>) {
        if !job.start.is_plain(&job.game) {
            return self.leave_fewest_with_pieces(job).await;
        }
        // 1. Every single shot. From here on there is a hint, however soon the budget ends.
        offer_single_shots(&mut self.depth_first, job).await;
        // 2. A short try at clearing the chain.
        let turn = CLEARING_TURN * job.start.chain.len() as u64;
        job.meter.attempt(turn, || self.clear(job)).await;
        // 3. The parses that leave the fewest balls, and their schedules.
        let mut bound = Score::BEST;
        if !job.record.has_clearing_plan() {
            bound = best_case(&mut self.fitter, Sequel::of(job)).await;
            if bound.balls > 0 {
                job.raise_bound(job.record.upper());
            }
        }
        // 4. Par, unless those show that balls must stay.
        self.clear(job).await;
        // 5. The search.
        if !job.is_settled() {
            let Self { fitter, depth_first, effort_notes, .. } = self;
            prove_best_effort(fitter, depth_first, effort_notes, job, bound).await;
        }
    }

    /// Bounds the par of a free hand by its parses. If no plan meets the bound, it returns the slots of a knot.
    #[inline(always)]
    async fn parse(&mut self, job: &Job<'_>, ceiling: u32) -> Range<usize> {
        let query = Query::after(Sequel::of(job), ceiling);
        let verdict = self.fitter.solve(job.meter, query, Some(job)).await;
        job.raise_bound(verdict.bound);
        verdict.knot
    }

    async fn seek_through(&mut self, job: &Job<'_>, knot: Range<usize>) {
        if let Some(limit) = job.record.lower().shots()
            && !job.record.knows_par()
            && !knot.is_empty()
        {
            self.search(job).seek_through_knot(knot, limit).await;
        }
    }

    fn search<'a>(&'a mut self, job: &'a Job<'a>) -> ClearingSearch<'a> {
        self.needs.clear();
        self.resume_search(job)
    }

    /// With the notes that the last search of the same job left.
    fn resume_search<'a>(&'a mut self, job: &'a Job<'a>) -> ClearingSearch<'a> {
        let Self { fitter, finisher, depth_first, needs, backward_on_line: backward, .. } = self;
        ClearingSearch { job, fitter, finisher, depth_first, needs, backward, backward_work: 0 }
    }

    /// Whether the job's chain can be cleared in `par` shots, given that no fewer do.
    pub async fn clears_in(&mut self, job: &Job<'_>, par: u32) -> bool {
        job.raise_bound(Bound::of(par));
        if Tactic::FreeHandParse.holds(job, job.start) {
            let knot = self.parse(job, par).await;
            self.seek_through(job, knot).await;
        }
        job.record.upper().is_at_most(par)
            || (job.record.lower().is_at_most(par) && self.reaches(job, Scope::All, par).await)
    }

    /// Whether the job's chain can be cleared in so many shots, given that fewer than the least of them
    /// are too few. The job's record is overwritten.
    pub async fn clears_within(&mut self, job: &Job<'_>, shots: RangeInclusive<u32>) -> bool {
        if job.start.is_cleared() || *shots.end() == 0 {
            return job.start.is_cleared();
        }
        job.record.ask_within(*shots.end());
        job.raise_bound(Bound::of(1.max(*shots.start())));
        self.clear(job).await;
        job.record.upper().is_at_most(*shots.end())
    }

    /// Whether the shots of `scope` clear the chain in `par` shots, which the record does not yet.
    pub async fn reaches(&mut self, job: &Job<'_>, scope: Scope, par: u32) -> bool {
        self.search(job).seek(scope, par).await;
        job.record.upper().is_at_most(par)
    }

    /// The tables that value the first shots of a job, if they serve.
    pub async fn move_tables(&mut self, job: &Job<'_>) -> Option<&mut MoveTables> {
        let par = planned_shots(job).filter(|_| Tactic::MoveTables.holds(job, job.start))?;
        runs(job.start.chain).all(|run| run.len() <= LONGEST_TABULATED_RUN).then_some(())?;
        // A shot that is of no use is cleared by a group of its own, so few first shots cost more.
        let most = job.start.stock.ready.total().min(par + job.game.match_length as u32);
        let query = Query::after(Sequel::of(job), most);
        job.meter.if_room(|| self.move_tables.fill(job.meter, query, par)).await?;
        Some(&mut self.move_tables)
    }

    /// Surveys the `wanted` first shots of a job with regard to the counts of its hand, if that serves. Each
    /// later `round` takes in longer plans.
    pub async fn survey<'a>(
        &'a mut self,
        job: &'a Job<'a>,
        wanted: &[ColorSet],
        round: u32,
    ) -> Option<Survey<'a>> {
        let par = planned_shots(job).filter(|_| Tactic::MoveSurvey.holds(job, job.start))?;
        let (hand, waste) = (job.start.stock.ready.plain, job.game.match_length as u32);
        let most = par + waste + round * (round + 1) / 2;
        // The last ball of the hand is not worth a round of its own.
        let most = if hand.total() <= most + 1 { hand.total() } else { most };
        // What the first round leaves open has often overdrawn a color that seemed plentiful.
        let margin = if round == 0 { 2 * waste + 1 } else { most };
        let short = hand.runs_short(job.record.used(), margin);
        let (Self { fitter, stretches, .. }, query) = (self, Query::after(Sequel::of(job), most));
        job.meter.if_room(|| Survey::take(job.meter, fitter, stretches, query, short, wanted)).await
    }
}

fn is_wanted(tactic: Tactic, job: &Job<'_>) -> bool {
    !job.record.knows_par() && tactic.holds(job, job.start)
}

/// The length of the plan that clears a job's chain, if it has one and the chain needs any shot.
fn planned_shots(job: &Job<'_>) -> Option<u32> {
    job.record.upper().shots().filter(|_| !job.start.is_cleared())
}
