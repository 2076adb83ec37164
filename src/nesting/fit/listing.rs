//! All the parses within some limits, for the rules under which the best one need not be a plan.

use oorandom::Rand32;

use super::fitter::Fitter;
use super::picker::Picker;
use super::problem::Problem;
use super::walker::WalkEnd;
use crate::budget::{Meter, cost};
use crate::nesting::grammar::restore_runs;
use crate::nesting::plan::Parse;
use crate::nesting::query::Query;

/// The parses that clear the chain.
pub(crate) struct ClearingParses<'t, 'a> {
    fitter: &'t mut Fitter,
    problem: Problem<'a>,
    /// The fewest shots of any.
    pub shots: u32,
}

impl<'t, 'a> ClearingParses<'t, 'a> {
    /// `None` if no parse fits the query.
    pub async fn new(fitter: &'t mut Fitter, meter: &'a Meter, query: Query<'a>) -> Option<Self> {
        let problem = fitter.pose(meter, query, None).await.ok()?;
        let shots = fitter.fewest_shots(problem, 0).await;
        (shots <= problem.most()).then_some(Self { fitter, problem, shots })
    }

    /// Those of at most `shots` shots, which is at least the fewest.
    pub async fn list(&mut self, shots: u32) -> ParseList<'_, 'a> {
        let (limits, table) = (self.problem.within(shots), &mut self.fitter.table);
        // The lattice so far has its runs shortened to what the fit still had to decide.
        table.build(&self.problem, shots, table.prices, limits).await;
        ParseList::new(self.fitter, Problem { limits, ..self.problem }).await
    }
}

/// The parses within a problem's limits. They start in a fixed order.
pub(crate) struct ParseList<'t, 'a> {
    fitter: &'t mut Fitter,
    problem: Problem<'a>,
    random: Rand32,
}

impl<'t, 'a> ParseList<'t, 'a> {
    /// The fitter's table is the problem's, and some parse is known to be within the limits.
    pub(super) async fn new(fitter: &'t mut Fitter, problem: Problem<'a>) -> Self {
        let (Problem { meter, limits, .. }, table) = (problem, &mut fitter.table);
        let (slack, sieve) = (table.cover(meter, limits).await, &mut fitter.rounds.sieve);
        sieve.grow(meter, table.grammar(), slack).await;
        sieve.sift(meter, limits, limits.hand.colors(), table.prices).await;
        let mut list = Self { fitter, problem, random: Rand32::new(0) };
        list.shuffle(0).await;
        list
    }

    /// Starts again, in an order that depends on `seed`.
    pub async fn shuffle(&mut self, seed: u64) {
        let Fitter { table, rounds, picks, .. } = self.fitter;
        self.random = Rand32::new(seed);
        let picker = &mut Picker { sieve: &rounds.sieve, random: &mut self.random };
        picks.begin(self.problem.meter, table.most_blocks(), picker, picker.root()).await;
    }

    pub async fn next(&mut self) -> Option<Parse<'_>> {
        let Fitter { table, rounds, picks, best, .. } = self.fitter;
        let (meter, layout) = (self.problem.meter, &mut table.layout);
        let picker = &mut Picker { sieve: &rounds.sieve, random: &mut self.random };
        if picks.next(meter, picker, &mut { usize::MAX }, layout).await != WalkEnd::Found {
            return None;
        }
        restore_runs(layout, self.problem.query.chain);
        meter.spend(cost::fit::write(layout.len())).await;
        Some(Parse { layout, scheduler: &mut best.scheduler })
    }
}
