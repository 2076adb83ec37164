//! The choice of method, and the order in which `auto` brings its tools to bear.

use crate::nesting::{Nesting, Query, Survey};
use crate::proof::{Bound, Job};
use crate::rules::{ColorSet, Goal};
use crate::search::{Aim, Astar, Beam, Bfs, Deepen, Effort, Relaxation, Scope, Tree};

/// The work of the first attempt at a proof, before a beam has set the pace.
const FIRST_ATTEMPT: u64 = 100_000;
/// For best effort it also gets this much for each pair of balls, which lets it try every two shots.
const PER_PAIR: u64 = 200;
/// By how much the beam widens each round.
const BEAM_GROWTH: usize = 3;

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
    beam: Beam,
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
        if job.goal == Goal::BestEffort {
            // From here on there is a hint, however soon the budget ends.
            self.effort.try_plays(&mut self.tree, &mut self.nesting.table, job, 1).await;
        }
        self.nest(job, u32::MAX).await;
        if !job.record.knows_par() {
            self.search(job).await;
        }
        if !job.is_settled() {
            self.leave_fewest(job).await;
        }
    }

    /// Bounds par with every ball as a free hand. For a real hand, that nearly always settles it.
    async fn nest(&mut self, job: &Job<'_>, ceiling: u32) {
        let query = Query::new(&job.game, job.start, ceiling);
        if let Relaxation::Ordered(cuts) = relaxation(job) {
            return job.raise_bound(self.nesting.glance(job.meter, query, cuts).await);
        }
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

    /// Takes turns between finding plans and proving that none is shorter, with equal work for each.
    async fn search(&mut self, job: &Job<'_>) {
        let Self { nesting, deepen, beam, .. } = self;
        let mut proof = deepen.prove(job).await;
        let mut turn = FIRST_ATTEMPT;
        for width in beam_widths().take_while(|_| relaxation(job) != Relaxation::Whole) {
            if job.meter.attempt(turn, proof.run(nesting)).await.is_some() {
                return;
            }
            let before = job.meter.work();
            beam.run(&mut nesting.table, job, Aim::Clearing, width).await;
            if job.goal == Goal::BestEffort && !job.record.has_clearing_plan() {
                beam.run(&mut nesting.table, job, Aim::FewBalls, width).await;
            }
            turn = FIRST_ATTEMPT.max((job.meter.work() - before) / 2);
        }
        proof.run(nesting).await;
    }

    /// The same turns for best effort, once the chain is known not to clear.
    async fn leave_fewest(&mut self, job: &Job<'_>) {
        let Self { nesting: Nesting { table, .. }, tree, effort, beam, .. } = self;
        let mut tried = 1;
        let mut turn = FIRST_ATTEMPT + PER_PAIR * (job.start.balls() as u64).pow(2);
        for width in beam_widths() {
            if job.meter.attempt(turn, effort.prove(tree, table, job, &mut tried)).await.is_some() {
                return;
            }
            let before = job.meter.work();
            beam.run(table, job, Aim::FewBalls, width).await;
            turn = (2 * turn).max(job.meter.work() - before);
        }
        effort.prove(tree, table, job, &mut tried).await;
    }
}

fn relaxation(job: &Job<'_>) -> Relaxation {
    Relaxation::of(&job.game, job.start, Scope::All)
}

fn beam_widths() -> impl Iterator<Item = usize> {
    std::iter::successors(Some(1), |width| Some(width * BEAM_GROWTH))
        .take_while(|&width| width <= Beam::MAX_WIDTH)
}
