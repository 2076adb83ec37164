//! The choice of method, and the order in which `auto` brings its tools to bear.

use std::ops::RangeInclusive;

use crate::budget::sheds;
use crate::nesting::{Nesting, Openings, Query, Survey, Valuation};
use crate::proof::{Bound, Job, Score};
use crate::rules::{ColorSet, Goal, runs};
use crate::search::{
    Astar, Bfs, Dealer, Deepen, Effort, Relaxation, Scope, Tree, prospect, reach, sample,
};

/// The work of a queue's first turns at sampling and at the proof, for each ball of the chain.
const FIRST_TURN: u64 = 4_000;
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
    nesting: Nesting,
    openings: Openings,
    tree: Tree,
    astar: Astar,
    bfs: Bfs,
    deepen: Deepen,
    dealer: Dealer,
    effort: Effort,
}

sheds!(Engine: nesting, openings, tree, astar, deepen, effort);

impl Engine {
    /// Settles a job. Its record may already hold a play or a bound.
    pub async fn solve(&mut self, job: &Job<'_>, method: Method) {
        if job.start.is_cleared() {
            return job.offer(&[], &[]).await;
        }
        if job.start.legal_shots(&job.game, job.mask).next().is_none() {
            return job.exhaust();
        }
        job.raise_bound(Bound::of(1));
        match method {
            Method::Auto => self.auto(job).await,
            Method::Bfs => self.bfs.run(&mut self.tree, job).await,
            Method::Astar => {
                self.astar.run(&mut self.tree, job).await;
                if !job.is_settled() {
                    self.bfs.run(&mut self.tree, job).await;
                }
            }
        }
    }

    /// Whether the job's hand clears the chain in `par` shots, given that no fewer do.
    pub async fn clears_in(&mut self, job: &Job<'_>, par: u32) -> bool {
        job.raise_bound(Bound::of(par));
        self.nest(job, par).await;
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
        self.deepen.seek(&mut self.nesting, job, scope, par).await;
        job.record.upper().is_at_most(par)
    }

    /// Values the first shots of a job from tables alone, if they serve.
    pub async fn openings(&mut self, job: &Job<'_>) -> Option<Valuation<'_>> {
        let par = par_of_free_hand(job)?;
        runs(job.start.chain).all(|run| run.len() <= LONGEST_TABULATED_RUN).then_some(())?;
        // A shot that is of no use is cleared by a group of its own, so few first shots cost more.
        let most = job.start.stock.ready.total().min(par + job.game.match_length as u32);
        let query = Query::new(&job.game, job.start, most);
        job.meter.if_room(|| self.openings.take(job.meter, query, par)).await
    }

    /// Surveys the `wanted` first shots of a job with regard to the counts of its hand, if the nesting can.
    pub async fn survey<'a>(
        &'a mut self,
        job: &Job<'a>,
        wanted: &[ColorSet],
    ) -> Option<Survey<'a>> {
        let par = par_of_free_hand(job)?;
        let (hand, waste) = (job.start.stock.ready, job.game.match_length as u32);
        // A tight hand has no balls to spare for a shot that is of no use, so there every length matters.
        let most = if hand.total() <= par + 2 * waste { hand.total() } else { par + waste };
        let used = job.record.used();
        let is_short = |color| (1..=used.count(color) + 2 * waste).contains(&hand.count(color));
        let query = Query::new(&job.game, job.start, most);
        job.meter
            .if_room(|| self.nesting.survey(job.meter, query, ColorSet::matching(is_short), wanted))
            .await
    }

    async fn auto(&mut self, job: &Job<'_>) {
        let mut bound = Score::BEST;
        if job.goal == Goal::BestEffort {
            // From here on there is a hint, however soon the budget ends.
            self.effort.try_single_shots(job).await;
            let turn = CLEARING_TURN * job.start.chain.len() as u64;
            job.meter.attempt(turn, || self.clear(job)).await;
            if !job.record.has_clearing_plan() {
                bound = prospect(&mut self.nesting, &mut self.dealer, job, &[], job.start).await;
                if bound.balls > 0 {
                    job.raise_bound(job.record.upper());
                }
            }
        }
        self.clear(job).await;
        if !job.is_settled() {
            self.effort.prove(&mut self.nesting, job, bound).await;
        }
    }

    /// Finds par, or shows that there is none.
    async fn clear(&mut self, job: &Job<'_>) {
        if job.record.knows_par() {
            return;
        }
        if relaxation(job) == Relaxation::Ordered {
            reach(&mut self.dealer, &mut self.nesting, job).await;
        } else {
            self.nest(job, job.record.ceiling()).await;
        }
        if !job.record.knows_par() {
            self.search(job).await;
        }
    }

    /// Bounds the par of a free hand, which nearly always settles it.
    async fn nest(&mut self, job: &Job<'_>, ceiling: u32) {
        let query = Query::new(&job.game, job.start, ceiling);
        let verdict = self.nesting.solve(job.meter, query, Some(job)).await;
        job.raise_bound(verdict.bound);
        let knot = verdict.knot;
        if let Some(limit) = job.record.lower().shots()
            && !job.record.knows_par()
            && !knot.is_empty()
        {
            self.deepen.untie(&mut self.nesting, job, knot, limit).await;
        }
    }

    /// Proves par by a search. With a queue, that takes turns with sampling parses for plans.
    async fn search(&mut self, job: &Job<'_>) {
        let Self { nesting, deepen, dealer, .. } = self;
        let mut proof = deepen.prove(job);
        let (mut round, mut turn) = (0, FIRST_TURN * job.start.chain.len() as u64);
        while relaxation(job) == Relaxation::Ordered && !job.record.knows_par() {
            // The proof goes first, since it settles a short queue in no time.
            job.meter.attempt(turn, || proof.run(nesting)).await;
            // Sampling seldom finds late what it missed early, so its share falls once there is a plan.
            let share = if job.record.has_clearing_plan() { 1 + round / 2 } else { 1 };
            sample(dealer, nesting, job, round, turn / u64::from(share)).await;
            (round, turn) = (round + 1, turn.saturating_mul(2));
        }
        proof.run(nesting).await;
    }
}

/// The length of the plan that clears a job's chain, if it has one and its hand is free.
fn par_of_free_hand(job: &Job<'_>) -> Option<u32> {
    let is_free = !job.start.is_cleared() && relaxation(job) == Relaxation::Whole;
    job.record.upper().shots().filter(|_| is_free)
}

fn relaxation(job: &Job<'_>) -> Relaxation {
    Relaxation::of(&job.game, job.start, Scope::All)
}
