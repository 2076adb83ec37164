//! The questions on clearing a chain, each as a sequence of fits.
//!
//! Every call returns its whole result, and none depends on an earlier one but for the lead.

use super::amounts::Prices;
use super::best::{Best, Verdict};
use super::bounds::Bounds;
use super::picker::PickerWalker;
use super::priced::PricedTable;
use super::problem::{ParseKind, Problem};
use super::progress::Fit;
use super::rounds::Rounds;
use super::walker::WalkEnd;
use crate::budget::{Meter, sheds};
use crate::nesting::grammar::Cuts;
use crate::nesting::query::Query;
use crate::nesting::small::{Glimpse, Wanted, glimpse, is_small};
use crate::proof::{Bound, Job};

/// From this length on, a first plan that splits no run is cheap beside the proof. It gives a tight
/// budget its hint, and the proof a ceiling.
const LONG_CHAIN: usize = 48;

/// The storage of a fit, which later ones reuse.
#[derive(Default)]
pub(crate) struct Fitter {
    pub(in crate::nesting) table: PricedTable,
    pub(in crate::nesting) best: Best,
    pub(in crate::nesting) rounds: Rounds,
    pub(super) picks: PickerWalker,
    /// While there is a lead, the bound on par starts from its prices, and leaves there any that it had to find.
    pub lead: Option<Prices>,
}

sheds!(Fitter: table, rounds);

impl Fitter {
    /// Bounds par by the cheapest parse that fits the hand, and looks for a plan that meets the bound.
    /// If the query is a job's own position, `job` hears of bounds and plans as they come.
    pub async fn solve<'a>(
        &mut self,
        meter: &'a Meter,
        query: Query<'a>,
        job: Option<&'a Job<'a>>,
    ) -> Verdict<'_> {
        let mut known = job.map_or(0, |job| job.record.lower().shots().unwrap_or(u32::MAX));
        if is_small(&query) {
            let (query, layout) = (query.capped(), &mut self.best.layout);
            let wanted = Wanted { floor: known, enough: job.map_or(0, |job| job.record.enough()) };
            layout.reset(meter, query.chain.len()).await;
            let Glimpse { shots, work } = glimpse(&query, wanted, layout);
            meter.spend(work).await;
            if shots > query.ceiling {
                return query.conclude(shots).into();
            }
            let most = shots.max(wanted.enough).min(query.ceiling) as usize;
            if !layout.is_empty() && self.best.plan_layout(meter, &query, most).await {
                if let Some(job) = job {
                    job.offer(&self.best.plan, &[]).await;
                }
                return self.best.planned_verdict(shots);
            }
            known = shots;
        }
        self.solve_on_lattice(meter, query, job, known).await
    }

    /// The same for a chain of any length, given that `known` shots are needed.
    pub(in crate::nesting) async fn solve_on_lattice<'a>(
        &mut self,
        meter: &'a Meter,
        query: Query<'a>,
        job: Option<&'a Job<'a>>,
        known: u32,
    ) -> Verdict<'_> {
        let problem = match self.pose(meter, query, job).await {
            Ok(problem) => problem,
            Err(bound) => return bound.into(),
        };
        // 1. A quick plan that splits no run.
        if query.chain.len() >= LONG_CHAIN {
            let (mut fit, _) = self.fit(problem.of_kind(ParseKind::Orderable(Cuts::Nowhere)), 0);
            fit.build(Prices::unit(query.hand)).await;
            fit.descend_to_plan().await;
        }
        // 2. The bound, which a plan nearly always meets.
        let mut shots = self.fewest_shots(problem, known).await;
        // 3. In a knot, the higher bound that the charges give.
        if self.best.misses(&problem.query, shots) {
            let (mut fit, rounds) = self.fit(problem.of_kind(ParseKind::Charged), shots);
            rounds.close(&mut fit).await;
            shots = fit.bounds.upper();
        }
        // 4. A plan for that bound, with separators between runs too.
        if self.best.misses(&problem.query, shots) {
            self.fewest_shots(problem.of_kind(ParseKind::Orderable(Cuts::Everywhere)), shots).await;
        }
        self.best.verdict(&problem.query, shots)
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
        let problem = match self.pose(meter, query, None).await {
            Ok(problem) => problem.of_kind(ParseKind::Orderable(cuts)),
            Err(bound) => return bound.into(),
        };
        let shots = self.fewest_shots(problem, 0).await;
        self.best.verdict(&problem.query, shots)
    }

    /// A lower bound on par from the table and one descent, for when there is no memory for a forest.
    pub async fn table_bound(&mut self, meter: &Meter, query: Query<'_>) -> Bound {
        let problem = match self.pose(meter, query, None).await {
            Ok(problem) => problem,
            Err(bound) => return bound,
        };
        let (mut fit, _) = self.fit(problem, 0);
        fit.build(Prices::unit(query.hand)).await;
        let (most, mut quota) = (problem.most(), fit.descent_quota());
        if !fit.bounds.is_closed()
            && fit.descend(ParseKind::All, most, &mut quota).await == WalkEnd::Exhausted
        {
            fit.bounds.raise(most + 1);
        }
        problem.query.conclude(fit.bounds.lower())
    }

    /// Finds prices that suit all the parses within a problem's limits, and not only the best.
    pub(in crate::nesting) async fn prices_for_all(&mut self, problem: Problem<'_>) -> Prices {
        let (bounds, pricer) =
            (Bounds::new(problem, problem.most(), None), &mut self.rounds.pricer);
        let mut fit = Fit { bounds, table: &mut self.table, best: None };
        pricer.restart();
        pricer.begin(&mut fit, Prices::unit(problem.query.hand)).await;
        pricer.improve(&mut fit, problem.most()).await;
        self.table.prices
    }

    /// Begins on clearing a query's chain, or returns the bound if counting balls exceeds its ceiling.
    pub(super) async fn pose<'a>(
        &mut self,
        meter: &'a Meter,
        query: Query<'a>,
        job: Option<&'a Job<'a>>,
    ) -> Result<Problem<'a>, Bound> {
        self.best.clear();
        Ok(Problem::clearing(meter, query.narrowed(meter).await?, job))
    }

    /// A fit of a problem of the current query, whose answer is at least `floor`.
    pub(super) fn fit<'a>(
        &mut self,
        problem: Problem<'a>,
        floor: u32,
    ) -> (Fit<'_, 'a>, &mut Rounds) {
        let bounds = Bounds::new(problem, floor, self.best.taken);
        (Fit { bounds, table: &mut self.table, best: Some(&mut self.best) }, &mut self.rounds)
    }

    /// The shots of the best parse that fits, or one more than the limits allow.
    pub(super) async fn fewest_shots(&mut self, problem: Problem<'_>, floor: u32) -> u32 {
        let lead = self.lead.filter(|_| problem.kind == ParseKind::All);
        let (mut fit, rounds) = self.fit(problem, floor);
        if fit.bounds.is_closed() {
            return fit.bounds.upper();
        }
        rounds.pricer.restart();
        let prices = lead.and_then(|prices| prices.within(problem.limits));
        fit.build(prices.unwrap_or(Prices::unit(problem.query.hand))).await;
        fit.descend_to_plan().await;
        rounds.close(&mut fit).await;
        let shots = fit.bounds.upper();
        if lead.is_some() && rounds.pricer.has_begun() {
            self.lead = Some(self.table.prices);
        }
        shots
    }
}
