//! Best effort: parses in which balls may stay, by the fewest balls, then shots, then runs.

use super::amounts::{Amounts, Measure, Prices};
use super::fitter::Fitter;
use super::listing::ParseList;
use super::problem::Problem;
use crate::budget::Meter;
use crate::nesting::plan::Parse;
use crate::nesting::query::Query;
use crate::proof::Job;

/// The parses that leave the fewest balls. Each further measure narrows their limits.
pub(crate) struct LeavingParses<'t, 'a> {
    fitter: &'t mut Fitter,
    problem: Problem<'a>,
}

impl<'t, 'a> LeavingParses<'t, 'a> {
    /// `None` if every parse leaves more than `most_balls`. If the query is a job's own position, `job`
    /// hears of plans as they come.
    pub async fn new(
        fitter: &'t mut Fitter,
        meter: &'a Meter,
        query: Query<'a>,
        most_balls: usize,
        job: Option<&'a Job<'a>>,
    ) -> Option<Self> {
        let most = most_balls.min(query.chain.len()) as u32;
        let clearing = Problem::clearing(meter, query.capped(), job);
        let limits = Amounts { balls: most, runs: most, ..clearing.limits };
        let mut problem = Problem { may_stay: true, limits, measure: Measure::Balls, ..clearing };
        fitter.best.clear();
        let (mut fit, rounds) = fitter.fit(problem, 0);
        rounds.pricer.restart();
        rounds.pricer.begin(&mut fit, Prices::unit(query.hand)).await;
        rounds.close(&mut fit).await;
        problem.limits.balls = fit.bounds.upper();
        (problem.limits.balls <= most).then_some(Self { fitter, problem })
    }

    pub fn balls(&self) -> usize {
        self.problem.limits.balls as usize
    }

    pub async fn fewest_shots(&mut self) -> u32 {
        self.narrow(Measure::Shots, 0).await
    }

    pub async fn fewest_runs(&mut self) -> usize {
        self.narrow(Measure::Runs, self.problem.limits.balls.min(1)).await as usize
    }

    async fn narrow(&mut self, measure: Measure, floor: u32) -> u32 {
        let (mut fit, rounds) = self.fitter.fit(Problem { measure, ..self.problem }, floor);
        if !fit.bounds.is_closed() {
            if fit.table.covers(fit.bounds.limits()) {
                fit.bounds.raise_by(fit.table);
            } else {
                fit.fill(fit.table.prices).await;
            }
            rounds.close(&mut fit).await;
        }
        self.problem.limits = self.problem.limits.with(measure, fit.bounds.upper());
        fit.bounds.upper()
    }

    /// The best of them so far whose shots can be ordered if the hand is free.
    pub fn best(&mut self) -> Option<Parse<'_>> {
        self.fitter.best.parse()
    }

    /// All the parses that leave at most `balls` balls, in any runs, with the shots as they are narrowed.
    pub async fn list(&mut self, balls: usize) -> ParseList<'_, 'a> {
        let limits = Amounts { balls: balls as u32, runs: balls as u32, ..self.problem.limits };
        let table = &mut self.fitter.table;
        if !table.covers(limits) {
            table.fill(self.problem.meter, table.prices, limits).await;
        }
        ParseList::new(self.fitter, Problem { limits, ..self.problem }).await
    }
}
