//! Ways to finish a play under rules that are not plain: by a loose parse, and by the nesting once they have become so.

use super::queue::reach;
use crate::budget::{Buffer, sheds};
use crate::loose::{Bounder, Care, Estimate, Follower, LooseQuery, Prices};
use crate::nesting::{Fitter, Query};
use crate::proof::{Bound, Job, Record, Sequel};
use crate::rules::{Game, Goal, Mask, Position, Shot};
use crate::tactic::Tactic;

/// The work that the nesting gets to finish a play, for each ball of the chain.
const WORK_PER_BALL: u64 = 4_000;

/// The care that a job's own position gets, apart from the quota.
const ROOT_ROUNDS: u32 = 12;
/// And that of a sketch.
const SKETCH: Care = Care { rounds: 6, quota: 0 };

/// Raises a job's bound to that of its loose parses, with about `quota` for the walks, and offers the play that follows one.
pub(crate) async fn bound_loosely(
    fitter: &mut Fitter,
    finisher: &mut Finisher,
    job: &Job<'_>,
    quota: u64,
) {
    let (whole, care) =
        (Sequel::of(job), Care { rounds: ROOT_ROUNDS, quota: quota.min(1 << 30) as usize });
    let mut shots = job.most_shots().min(job.record.shots_to_spare(0));
    while !job.record.knows_par() {
        let bound =
            finisher.bound_on_line(fitter, whole, LooseQuery::after(whole, shots), care).await;
        job.raise_bound(bound.min(job.record.upper()));
        // Fewer shots reach fewer balls of a queue, so the bound may rise again.
        let Some(least) = job.record.lower().shots() else { return };
        if job.game.waiting(job.start.stock).is_empty() || least == shots {
            return;
        }
        shots = least;
    }
}

#[derive(Default)]
pub(crate) struct Finisher {
    pub bounder: Bounder,
    follower: Follower,
    plain: PlainEnding,
    /// The prices of each position along the line of a depth-first search, from the job's own on.
    trail: Buffer<Prices>,
}

sheds!(Finisher: bounder);

impl Finisher {
    /// Follows a sketch of a job's chain as far as it can, in time that grows only with the square of its length.
    pub(super) async fn follow_sketch<'a>(&'a mut self, job: &'a Job<'a>) -> Sequel<'a> {
        let (whole, most) = (Sequel::of(job), job.most_shots());
        let query = LooseQuery::after(whole, most);
        self.bounder.sketch(job.meter, query, Prices::sparing_specials(), SKETCH).await;
        if self.bounder.parse.shots == Bound::NEVER {
            return whole;
        }
        self.follower.follow(&self.bounder.parse, whole, most, |_, _| false).await
    }

    /// Bounds a sequel, and offers the play that follows its parse.
    pub(super) async fn estimate(
        &mut self,
        fitter: &mut Fitter,
        sequel: Sequel<'_>,
        query: LooseQuery<'_>,
        prices: Prices,
        care: Care,
    ) -> Estimate {
        let job = sequel.job;
        let estimate = self.bounder.estimate(job.meter, query, prices, care).await;
        let spare = job.record.shots_to_spare(sequel.depth());
        if self.bounder.parse.shots.is_at_most(spare) {
            let is_plain = |position: Position<'_>, game: &Game<'_>| position.is_plain(game);
            let end = self.follower.follow(&self.bounder.parse, sequel, spare, is_plain).await;
            if end.position.is_cleared() || end.position.is_plain(&job.game) {
                self.plain.finish(fitter, end).await;
            }
        }
        estimate
    }

    /// The same for a depth-first search. A position starts from the prices of the one before it.
    pub(super) async fn bound_on_line(
        &mut self,
        fitter: &mut Fitter,
        sequel: Sequel<'_>,
        query: LooseQuery<'_>,
        care: Care,
    ) -> Bound {
        let estimate = self.estimate(fitter, sequel, query, self.inherited(sequel), care).await;
        self.hand_down(sequel, estimate).await
    }

    /// The same for a search that is held to some shots, and so can use no play but its own.
    pub(super) async fn bound_in_scope(
        &mut self,
        sequel: Sequel<'_>,
        query: LooseQuery<'_>,
        care: Care,
    ) -> Bound {
        let prices = self.inherited(sequel);
        let estimate = self.bounder.estimate(sequel.job.meter, query, prices, care).await;
        self.hand_down(sequel, estimate).await
    }

    fn inherited(&self, sequel: Sequel<'_>) -> Prices {
        sequel.opening.len().checked_sub(1).map(|parent| self.trail[parent]).unwrap_or_default()
    }

    async fn hand_down(&mut self, sequel: Sequel<'_>, estimate: Estimate) -> Bound {
        self.trail.reserve(sequel.job.meter, sequel.opening.len() + 1).await;
        self.trail.truncate(sequel.opening.len());
        self.trail.push(estimate.prices);
        estimate.bound
    }

    /// Offers the best way that it finds to clear a plain sequel. Returns whether there is no better.
    pub(super) async fn finish(&mut self, fitter: &mut Fitter, sequel: Sequel<'_>) -> bool {
        self.plain.finish(fitter, sequel).await
    }
}

#[derive(Default)]
struct PlainEnding {
    scratch: Record,
    shots: Buffer<Shot>,
}

impl PlainEnding {
    async fn finish(&mut self, fitter: &mut Fitter, sequel: Sequel<'_>) -> bool {
        let Self { scratch, shots } = self;
        let Sequel { job, position, .. } = sequel;
        let spare = job.record.shots_to_spare(sequel.depth()).min(sequel.shots_left());
        if position.is_cleared() {
            sequel.offer(&[]).await;
        }
        if position.is_cleared() || spare == 0 {
            return true;
        }
        scratch.clear();
        let rest = &Job {
            record: scratch,
            start: position,
            goal: Goal::Clear,
            mask: Mask::default(),
            ..*job
        };
        let solving = async || {
            if Tactic::FreeHandParse.holds(rest, position) {
                let verdict = fitter
                    .solve(job.meter, Query::after(Sequel::of(rest), spare), Some(rest))
                    .await;
                rest.raise_bound(verdict.bound);
            } else if Tactic::ReachBound.holds(rest, position) {
                reach(fitter, rest).await;
            }
        };
        let work = WORK_PER_BALL * position.chain.len() as u64;
        job.meter.attempt(work, || job.meter.if_room(solving)).await;
        if scratch.has_clearing_plan() {
            sequel.offer_found(scratch, shots).await;
        }
        scratch.knows_par() || !scratch.lower().is_at_most(spare)
    }
}
