//! A winning play is a nesting of groups, or *parse*. So the cheapest parse bounds par, and ordering
//! its shots gives a plan. `docs/solver.md` has the argument.
//!
//! Every call returns its whole result, and none depends on an earlier one.

mod fit;
mod layout;
mod openings;
mod order;
mod query;
#[cfg(test)]
mod samples;
mod schedule;
mod survey;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use fit::{Clearing, Leaving, Verdict};
pub(crate) use openings::{Openings, Valuation};
pub(crate) use query::Query;
pub(crate) use schedule::{Errand, Parse, Scheduler};
pub(crate) use survey::Survey;
pub(crate) use table::{Cuts, group};

use crate::budget::{Buffer, Meter, cost, sheds};
use crate::proof::{Bound, Job};
use crate::rules::ColorSet;
use fit::{Fit, Parses, Tools};
use table::Table;

/// A table, and the storage for fitting its parses to a hand.
#[derive(Default)]
pub(crate) struct Nesting {
    table: Table,
    tools: Tools,
    parts: Buffer<survey::Part>,
}

sheds!(Nesting: table, tools);

impl Nesting {
    /// Bounds par by the cheapest parse that fits the hand, and looks for a plan that meets the bound.
    /// If the query is a job's own position, `job` hears of bounds and plans as they come.
    pub async fn solve(
        &mut self,
        meter: &Meter,
        query: Query<'_>,
        job: Option<&Job<'_>>,
    ) -> Verdict<'_> {
        meter.spend(cost::play::census(query.chain.len(), query.breaks)).await;
        match query.narrowed() {
            Ok(query) => {
                let mut fit = Fit::new(&mut self.table, &mut self.tools, meter, query, job);
                let shots = fit.solve().await;
                fit.into_verdict(shots)
            }
            Err(bound) => Verdict { bound, plan: None, parse: None, knot: 0..0 },
        }
    }

    /// The same for the plays whose every shot is beside its own color, with `cuts` that split no run.
    /// Their parses meet condition 3, so the bound is exact, and its plan is such a play.
    pub async fn solve_unsplit(
        &mut self,
        meter: &Meter,
        query: Query<'_>,
        cuts: Cuts,
    ) -> Verdict<'_> {
        debug_assert!(!cuts.split_runs());
        meter.spend(cost::play::census(query.chain.len(), query.breaks)).await;
        match query.narrowed() {
            Ok(query) => {
                let mut fit = Fit::new(&mut self.table, &mut self.tools, meter, query, None);
                let shots = fit.cheapest(Parses::Orderable, cuts, 0).await;
                fit.into_verdict(shots)
            }
            Err(bound) => Verdict { bound, plan: None, parse: None, knot: 0..0 },
        }
    }

    /// The parses that fit the hand, if there are any.
    pub async fn fit<'t, 'a>(
        &'t mut self,
        meter: &'a Meter,
        query: Query<'a>,
    ) -> Option<Clearing<'t, 'a>> {
        meter.spend(cost::play::census(query.chain.len(), query.breaks)).await;
        let query = query.narrowed().ok()?;
        Clearing::new(Fit::new(&mut self.table, &mut self.tools, meter, query, None)).await
    }

    /// The parses that leave the fewest balls, unless that is more than `most_balls`. If the query is
    /// a job's own position, `job` hears of plans as they come.
    pub async fn leave<'t, 'a>(
        &'t mut self,
        meter: &'a Meter,
        query: Query<'a>,
        most_balls: usize,
        job: Option<&'a Job<'a>>,
    ) -> Option<Leaving<'t, 'a>> {
        let fit = Fit::new(&mut self.table, &mut self.tools, meter, query.capped(), job);
        Leaving::new(fit, most_balls).await
    }

    /// A lower bound on par that needs only the table. It heeds the hand's counts only where that is cheap.
    pub async fn glance(&mut self, meter: &Meter, query: Query<'_>) -> Bound {
        meter.spend(cost::play::census(query.chain.len(), query.breaks)).await;
        match query.narrowed() {
            Ok(query) => {
                let mut fit = Fit::new(&mut self.table, &mut self.tools, meter, query, None);
                query.conclude(fit.glance().await)
            }
            Err(bound) => bound,
        }
    }

    /// Surveys the plans within the query's ceiling, which is at least par. Only the counts of the
    /// `tracked` colors inform its bounds. `wanted` has the colors of the first shots to value, by slot.
    pub async fn survey<'a>(
        &'a mut self,
        meter: &Meter,
        query: Query<'a>,
        tracked: ColorSet,
        wanted: &[ColorSet],
    ) -> Survey<'a> {
        Survey::take(
            meter,
            &mut self.table,
            &mut self.tools,
            &mut self.parts,
            query,
            tracked,
            wanted,
        )
        .await
    }
}
