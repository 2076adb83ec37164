//! The choice of method, and the order in which `auto` brings its tools to bear.

use crate::job::{Job, NO_PLAN};
use crate::parse::{Cuts, Parser, Query};
use crate::rules::{ColorSet, Goal, Shot};
use crate::search::{Aim, Astar, Beam, Deepen, Effort, Scope, States, bfs};

/// The work of the first attempt at a proof, before a beam has set the pace.
const FIRST_ATTEMPT: u64 = 100_000;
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
    parser: Parser,
    states: States,
    astar: Astar,
    deepen: Deepen,
    beam: Beam,
    effort: Effort,
}

impl Engine {
    /// Settles a job. Its record may already hold a play or a bound.
    pub async fn solve(&mut self, job: &Job<'_>, method: Method) {
        if job.chain.is_empty() {
            return job.offer(&[], &[]).await;
        }
        job.raise_bound(1);
        match method {
            Method::Auto => self.auto(job).await,
            Method::Bfs => bfs(&mut self.states, job).await,
            Method::Astar => {
                self.astar.run(&mut self.states, job).await;
                if !job.record.is_settled(job.goal) {
                    bfs(&mut self.states, job).await;
                }
            }
        }
    }

    /// Whether the job's hand clears the chain in `par` shots, given that no fewer do.
    pub async fn clears_in(&mut self, job: &Job<'_>, par: u32) -> bool {
        job.raise_bound(par);
        self.parse(job, par).await;
        job.record.clearing_shots() == par
            || (job.record.clearing_bound() == par && self.reaches(job, Scope::All, par).await)
    }

    /// Whether the shots of `scope` clear the chain in `par` shots, which the record does not yet.
    pub async fn reaches(&mut self, job: &Job<'_>, scope: Scope, par: u32) -> bool {
        self.states.restart(job.meter, job.chain, job.stock).await;
        self.deepen.probe(&mut self.states, &mut self.parser, job, scope, par).await;
        job.record.clearing_shots() <= par
    }

    /// Prepares [`Engine::open_with`], if the job is one that it can serve.
    pub async fn survey(&mut self, job: &Job<'_>) -> bool {
        if job.record.clearing_shots() == NO_PLAN
            || job.chain.is_empty()
            || !job.game.is_free(job.stock)
        {
            return false;
        }
        let (used, margin) = (job.record.used(), job.game.match_length as u32 + 1);
        let tracked =
            ColorSet::matching(|color| job.stock.ready.count(color) < used.count(color) + margin);
        self.parser.survey(job.meter, survey_query(job), tracked).await;
        true
    }

    /// Tells `after` what the survey of `job` shows about the position that `shot` leaves.
    pub async fn open_with(&mut self, job: &Job<'_>, shot: Shot, after: &Job<'_>) {
        let bound = self.parser.open_with(job.meter, survey_query(job), shot).await;
        after.raise_bound(bound.saturating_sub(1));
        if let Some(plan) = self.parser.plan() {
            after.offer(&[], plan).await;
        }
    }

    async fn auto(&mut self, job: &Job<'_>) {
        if job.goal == Goal::BestEffort {
            // From here on there is a hint, however soon the budget ends.
            self.effort.try_plays(&mut self.states, &mut self.parser, job, 1).await;
        }
        self.parse(job, NO_PLAN).await;
        if !job.record.knows_par() {
            self.search(job).await;
        }
        if !job.record.is_settled(job.goal) {
            self.leave_fewest(job).await;
        }
    }

    /// Bounds par with every ball as a free hand. For a real hand, that nearly always settles it.
    async fn parse(&mut self, job: &Job<'_>, ceiling: u32) {
        let query = query(job, ceiling);
        if !job.game.is_free(job.stock) {
            return job
                .raise_bound(self.parser.bound(job.meter, query, Cuts::InsideRuns, true).await);
        }
        job.raise_bound(self.parser.solve(job.meter, query, Some(job)).await);
        if !job.record.knows_par() && self.parser.is_knotted() {
            self.reaches(job, Scope::Knot, job.record.clearing_bound()).await;
        }
    }

    /// Takes turns between finding plans and proving that none is shorter, with equal work for each.
    async fn search(&mut self, job: &Job<'_>) {
        let Self { parser, states, deepen, beam, .. } = self;
        states.restart(job.meter, job.chain, job.stock).await;
        let mut turn = FIRST_ATTEMPT;
        for width in beam_widths().take_while(|_| !job.game.is_free(job.stock)) {
            if job
                .meter
                .attempt(turn, async || deepen.prove(states, parser, job).await)
                .await
                .is_some()
            {
                return;
            }
            let before = job.meter.work();
            beam.run(parser, job, Aim::Clearing, width).await;
            if job.goal == Goal::BestEffort && job.record.clearing_shots() == NO_PLAN {
                beam.run(parser, job, Aim::FewBalls, width).await;
            }
            turn = FIRST_ATTEMPT.max((job.meter.work() - before) / 2);
        }
        deepen.prove(states, parser, job).await;
    }

    /// The same turns for best effort, once the chain is known not to clear.
    async fn leave_fewest(&mut self, job: &Job<'_>) {
        let Self { parser, states, effort, beam, .. } = self;
        let mut tried = 1;
        let mut turn = FIRST_ATTEMPT + 200 * (job.chain.len() as u64).pow(2);
        for width in beam_widths() {
            if job
                .meter
                .attempt(turn, async || effort.prove(states, parser, job, &mut tried).await)
                .await
                .is_some()
            {
                return;
            }
            let before = job.meter.work();
            beam.run(parser, job, Aim::FewBalls, width).await;
            turn = (2 * turn).max(job.meter.work() - before);
        }
        effort.prove(states, parser, job, &mut tried).await;
    }
}

/// The job's chain, with every ball that is left as a free hand.
fn query<'a>(job: &Job<'a>, ceiling: u32) -> Query<'a> {
    let hand = job.game.reach(job.stock, job.game.shots_left(job.stock));
    Query { chain: job.chain, hand, match_length: job.game.match_length, ceiling }
}

/// A shot that is of no use is cleared by a group of its own, so few first shots cost more than this.
fn survey_query<'a>(job: &Job<'a>) -> Query<'a> {
    let most = job.record.clearing_shots() + job.game.match_length as u32;
    query(job, most.min(job.stock.ready.total()))
}

fn beam_widths() -> impl Iterator<Item = usize> {
    std::iter::successors(Some(1), |width| Some(width * BEAM_GROWTH))
        .take_while(|&width| width <= Beam::MAX_WIDTH)
}
