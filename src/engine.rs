//! The choice of method, and the order in which `auto` brings its tools to bear.

use crate::nesting::{Nesting, Query, Survey};
use crate::proof::{Bound, Job, Score};
use crate::rules::{ColorSet, Goal};
use crate::search::{Astar, Bfs, Dealer, Deepen, Effort, Relaxation, Scope, Tree, prospect};

/// The work of a queue's first turns at sampling and at the proof, for each ball of the chain.
const FIRST_TURN: u64 = 4_000;
/// The work that best effort gives to clearing the chain before it turns to leaving few balls.
const CLEARING_TURN: u64 = 20_000;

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
    tree: Tree,
    astar: Astar,
    bfs: Bfs,
    deepen: Deepen,
    dealer: Dealer,
    effort: Effort,
}

impl Engine {
    /// Settles a job. Its record may already hold a play or a bound.
    pub async fn solve(&mut self, job: &Job<'_>, method: Method) {
        if job.start.is_cleared() {
            return job.offer(&[], &[]).await;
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

    /// Whether the shots of `scope` clear the chain in `par` shots, which the record does not yet.
    pub async fn reaches(&mut self, job: &Job<'_>, scope: Scope, par: u32) -> bool {
        self.deepen.seek(&mut self.nesting, job, scope, par).await;
        job.record.upper().is_at_most(par)
    }

    /// Surveys the first shots of a job that has a plan, if the nesting can.
    pub async fn survey<'a>(&'a mut self, job: &Job<'a>) -> Option<Survey<'a>> {
        let shots = job.record.upper().shots()?;
        if job.start.is_cleared() || relaxation(job) != Relaxation::Whole {
            return None;
        }
        // A shot that is of no use is cleared by a group of its own, so few first shots cost more.
        let (hand, waste) = (job.start.stock.ready, job.game.match_length as u32);
        let query = Query::new(&job.game, job.start, hand.total().min(shots + waste));
        let used = job.record.used();
        let tracked = ColorSet::matching(|color| hand.count(color) <= used.count(color) + waste);
        Some(self.nesting.survey(job.meter, query, tracked).await)
    }

    async fn auto(&mut self, job: &Job<'_>) {
        let mut bound = Score::BEST;
        if job.goal == Goal::BestEffort {
            // From here on there is a hint, however soon the budget ends.
            self.effort.try_single_shots(job).await;
            let turn = CLEARING_TURN * job.start.chain.len() as u64;
            job.meter.attempt(turn, self.clear(job)).await;
            if !job.record.has_clearing_plan() {
                bound = prospect(&mut self.nesting, &mut self.dealer, job, &[], job.start).await;
                if bound.balls > 0 {
                    job.raise_bound(job.record.upper());
                }
            }
        }
        if !job.record.knows_par() {
            self.clear(job).await;
        }
        if !job.is_settled() {
            self.effort.prove(&mut self.nesting, job, bound).await;
        }
    }

    /// Finds par, or shows that there is none.
    async fn clear(&mut self, job: &Job<'_>) {
        if relaxation(job) == Relaxation::Ordered {
            self.dealer.reach(&mut self.nesting, job).await;
        } else {
            self.nest(job, u32::MAX).await;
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
            // A short queue is searched in no time.
            job.meter.attempt(turn, proof.run(nesting)).await;
            // Sampling seldom finds late what it missed early, so its share falls once there is a plan.
            let share = if job.record.has_clearing_plan() { 1 + round / 2 } else { 1 };
            dealer.sample(nesting, job, round, turn / u64::from(share)).await;
            (round, turn) = (round + 1, turn.saturating_mul(2));
        }
        proof.run(nesting).await;
    }
}

fn relaxation(job: &Job<'_>) -> Relaxation {
    Relaxation::of(&job.game, job.start, Scope::All)
}
