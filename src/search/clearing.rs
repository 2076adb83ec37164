//! Iterative deepening with a memo, over all shots, with the nesting as its bound.
//!
//! It settles what the nesting cannot settle alone: masks, knots, queues whose bound no parse meets,
//! and the restricted sets of shots that grades are about. Every probe is at a proven lower bound, so
//! a plan within its limit has exactly that many shots.

use std::ops::Range;

use super::depth_first::{DepthFirst, Entered, Visitor};
use super::finish::Finisher;
use super::line::Line;
use super::notes::Notes;
use super::queue::{could_clear, is_out_of_order, skip_miscounts};
use super::scope::Scope;
use crate::loose::{Care, LooseQuery};
use crate::nesting::{Backward, Fitter, Query};
use crate::proof::{Bound, Job, Sequel};
use crate::tactic::Tactic;

/// The care that the loose parse takes over a position. One that it cannot rule out has a hundred more after it.
const CARE: Care = Care { rounds: 4, quota: 50_000 };

/// A search on one job, which keeps all that it learns.
pub(crate) struct ClearingSearch<'a> {
    pub job: &'a Job<'a>,
    pub fitter: &'a mut Fitter,
    pub finisher: &'a mut Finisher,
    pub depth_first: &'a mut DepthFirst,
    /// A lower bound on the shots that each position still needs. It starts empty, and serves one scope.
    pub needs: &'a mut Notes<Bound>,
    pub backward: &'a mut Backward,
    /// The work that the backward search may take over each position of a queue.
    pub backward_work: u64,
}

impl ClearingSearch<'_> {
    /// Goes on until par is known. If an attempt drops it, the next call has all that it learned.
    pub async fn prove(&mut self) {
        let job = self.job;
        while let Some(limit) = job.record.lower().shots().filter(|_| !job.record.knows_par()) {
            let needs = self.probe(Scope::All, limit, 0..0).await;
            job.raise_bound(needs.unwrap_or(Bound::of(limit)).min(job.record.upper()));
            skip_miscounts(job).await;
        }
    }

    /// Looks for a plan of `limit` shots that are all in `scope`, and offers it. No plan is shorter.
    pub async fn seek(mut self, scope: Scope, limit: u32) {
        if judge(self.fitter, self.finisher, Sequel::of(self.job), scope, limit)
            .await
            .needs
            .is_at_most(limit)
        {
            self.probe(scope, limit, 0..0).await;
        }
    }

    /// The same with the shots into knots, of which the job's own has the slots `knot`.
    pub async fn seek_through_knot(mut self, knot: Range<usize>, limit: u32) {
        self.probe(Scope::Knot, limit, knot).await;
    }

    /// Returns a bound above the limit, unless it finds a plan.
    async fn probe(&mut self, scope: Scope, limit: u32, knot: Range<usize>) -> Option<Bound> {
        let Self { job, fitter, finisher, depth_first, needs, backward, backward_work } = self;
        let shots = scope.shots(&job.game, job.start, knot);
        let backward_work = *backward_work;
        let mut probe =
            Probe { job, fitter, finisher, needs, backward, backward_work, scope, limit };
        depth_first.run(job, shots, &mut probe).await
    }
}

/// One pass, for a plan of `limit` shots.
struct Probe<'a> {
    job: &'a Job<'a>,
    fitter: &'a mut Fitter,
    finisher: &'a mut Finisher,
    needs: &'a mut Notes<Bound>,
    backward: &'a mut Backward,
    backward_work: u64,
    scope: Scope,
    limit: u32,
}

impl Visitor for Probe<'_> {
    fn is_finished(&self) -> bool {
        self.job.record.has_as_good_as(self.limit)
    }

    async fn enter(&mut self, line: &mut Line) -> Entered {
        let sequel @ Sequel { job, position, .. } = line.sequel(self.job);
        let allowed = self.limit.saturating_sub(sequel.depth());
        if position.is_cleared() {
            sequel.offer(&[]).await;
            return Entered::Needs(Bound::of(0));
        }
        let known = self.needs.get(job, position).await.max(Bound::of(1));
        if !known.is_at_most(allowed) {
            return Entered::Needs(known);
        }
        let Judgement { mut needs, knot } =
            judge(self.fitter, self.finisher, sequel, self.scope, allowed).await;
        if needs.is_at_most(allowed)
            && !self.is_finished()
            && is_out_of_order(self.backward, sequel, allowed, self.backward_work).await
        {
            needs = more_than(sequel, allowed);
        }
        if needs.is_at_most(allowed) {
            return Entered::Tries(self.scope.shots(&job.game, position, knot));
        }
        self.needs.set(job, position, needs).await;
        Entered::Needs(needs)
    }

    async fn leave(&mut self, sequel: Sequel<'_>, needs: Bound) {
        self.needs.set(self.job, sequel.position, needs).await;
    }
}

/// What the tactics say of a position.
struct Judgement {
    needs: Bound,
    /// The slots of a gap that kept its parse from being a plan.
    knot: Range<usize>,
}

/// Bounds a sequel, trying hardest to show that `allowed` shots are too few. Offers a plan if it sees one.
async fn judge(
    fitter: &mut Fitter,
    finisher: &mut Finisher,
    sequel: Sequel<'_>,
    scope: Scope,
    allowed: u32,
) -> Judgement {
    let Sequel { job, position, .. } = sequel;
    let holds = |tactic: Tactic| tactic.holds(job, position);
    if !position.is_plain(&job.game) && holds(Tactic::LooseParse) {
        let query = LooseQuery::after(sequel, allowed);
        let needs = match scope {
            Scope::All | Scope::Knot => finisher.bound_on_line(fitter, sequel, query, CARE).await,
            _ => {
                finisher.bound_in_scope(sequel, query.popping(scope == Scope::Popping), CARE).await
            }
        };
        return Judgement { needs, knot: 0..0 };
    }
    if scope.unsplit_cuts().is_none() && holds(Tactic::FreeHandParse) {
        let spare = job.record.shots_to_spare(sequel.depth());
        let query = Query::after(sequel, if scope == Scope::Knot { allowed } else { spare });
        let Some(verdict) = job.meter.if_room(|| fitter.solve(job.meter, query, None)).await else {
            return Judgement { needs: fitter.table_bound(job.meter, query).await, knot: 0..0 };
        };
        if let Some(ending) = verdict.plan {
            sequel.offer(ending).await;
        }
        return Judgement { needs: verdict.bound, knot: verdict.knot };
    }
    let may_do = match scope.unsplit_cuts() {
        _ if allowed > sequel.shots_left() || !scope.counts_allow(sequel, allowed).await => false,
        None if holds(Tactic::ReachBound) => could_clear(fitter, sequel, allowed).await,
        Some(cuts) if holds(Tactic::UnsplitParse) => {
            let verdict =
                fitter.solve_unsplit(job.meter, Query::after(sequel, allowed), cuts).await;
            if let Some(ending) = verdict.plan.filter(|_| holds(Tactic::FreeHandParse)) {
                sequel.offer(ending).await;
            }
            verdict.bound.is_at_most(allowed)
        }
        _ => true,
    };
    let needs = if may_do { Bound::of(allowed) } else { more_than(sequel, allowed) };
    Judgement { needs, knot: 0..0 }
}

fn more_than(sequel: Sequel<'_>, shots: u32) -> Bound {
    (shots < sequel.shots_left()).then_some(shots + 1).into()
}
