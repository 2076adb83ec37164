//! Finds the best parse that fits some terms, by ever stronger means: a plain descent, then rounds of
//! Pareto sets (`rounds.rs`), with prices on what is scarce once those grow costly (`pricing.rs`). Each
//! raises a lower bound or lowers an upper one, until they meet.

mod choice;
mod descent;
mod forest;
mod gauges;
mod grammar;
#[cfg(test)]
mod knots;
mod leaving;
mod pace;
mod pareto;
mod prices;
mod pricing;
mod roam;
mod rounds;
mod shape;
mod sieve;
mod tail;
mod terms;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub(crate) use choice::Clearing;
pub(super) use forest::{Branch, Forest, Vertex};
pub(super) use grammar::{Cell, Grammar, Head, Parses};
pub(crate) use leaving::Leaving;
pub(super) use pareto::Style;
pub(super) use sieve::Bounds;
pub(super) use terms::{Measure, Prices, Terms};

use super::layout::{Block, restore_runs};
use super::order::Orderer;
use super::query::{MAX_CEILING, Query};
use super::schedule::{Errand, Parse, Scheduler};
use super::table::{Cuts, Table};
use crate::budget::{Buffer, Meter, sheds};
use crate::proof::{Bound, Job};
use crate::rules::{Hand, Shot};
use descent::{Descent, Walk, Wanted};
use gauges::Gauges;
use pareto::Pareto;
use prices::Pricer;
use roam::Roam;
use sieve::Sieve;
use tail::Tail;

/// From this length on, a first plan that splits no run is cheap beside the proof. It gives a tight
/// budget its hint, and the proof a ceiling.
const LONG_CHAIN: usize = 48;

/// What the nesting finds out about a query.
pub(crate) struct Verdict<'a> {
    /// A lower bound on par. Above the ceiling it is only some bound above the ceiling.
    pub bound: Bound,
    /// The best plan that was found, which need not meet the bound.
    pub plan: Option<&'a [Shot]>,
    /// The parse of that plan.
    pub parse: Option<Parse<'a>>,
    /// If the bound was met by a parse and by no plan, the slots of a gap in its way. Else empty.
    pub knot: Range<usize>,
}

/// The storage of a fit, which later ones reuse.
#[derive(Default)]
pub(super) struct Tools {
    descent: Descent,
    pricer: Pricer,
    roam: Roam,
    tail: Tail,
    pub forest: Forest,
    pub gauges: Gauges,
    pub sieve: Sieve,
    pub pareto: Pareto,
    pub orderer: Orderer,
    scheduler: Scheduler,
    pub layout: Buffer<Block>,
    plan: Buffer<Shot>,
    /// The layout of the plan.
    planned: Buffer<Block>,
}

sheds!(Tools: forest, sieve, pareto);

/// One query being fitted. `'t` is the storage, which outlives it as the verdict.
pub(super) struct Fit<'t, 'a> {
    table: &'t mut Table,
    tools: &'t mut Tools,
    meter: &'a Meter,
    query: Query<'a>,
    job: Option<&'a Job<'a>>,
    /// Whether balls may stay on the chain.
    is_partial: bool,
    terms: Terms,
    measure: Measure,
    parses: Parses,
    /// No parse that fits has less of the measure.
    lower: u32,
    /// The measure of the best parse that fits, or one more than the terms allow.
    upper: u32,
    /// What the plan takes, if there is one.
    planned: Option<Terms>,
    /// The prices that the table is filled with, and the cost of its cheapest parse.
    prices: Prices,
    cheapest: u32,
    cuts: Cuts,
    /// Whether the search for prices has begun.
    is_priced: bool,
    /// Whether a parse that pricing comes upon lowers the upper bound.
    is_keeping: bool,
    /// The work that filling the table took, which sets the scale for all else.
    table_work: u64,
    /// The last gap that kept a parse from being a plan.
    knot: Range<usize>,
}

impl<'t, 'a> Fit<'t, 'a> {
    pub fn new(
        table: &'t mut Table,
        tools: &'t mut Tools,
        meter: &'a Meter,
        query: Query<'a>,
        job: Option<&'a Job<'a>>,
    ) -> Self {
        debug_assert!(query.ceiling <= MAX_CEILING, "the query is narrowed");
        tools.pricer.restart();
        Self {
            table,
            tools,
            meter,
            query,
            job,
            is_partial: false,
            terms: Terms::clearing(query.hand, query.ceiling),
            measure: Measure::Shots,
            parses: Parses::All,
            lower: 0,
            upper: query.ceiling + 1,
            planned: None,
            prices: Prices::unit(query.hand),
            cheapest: 0,
            cuts: Cuts::InsideRuns,
            is_priced: false,
            is_keeping: true,
            table_work: 0,
            knot: 0..0,
        }
    }

    /// Finds the bound, and then tries ever more parses for a plan that meets it.
    pub async fn solve(&mut self) -> u32 {
        if self.query.chain.len() >= LONG_CHAIN {
            self.plan_without_cuts().await;
        }
        let known = self.job.map_or(0, |job| job.record.lower().shots().unwrap_or(u32::MAX));
        let mut shots = self.cheapest(Parses::All, Cuts::InsideRuns, known).await;
        if self.lacks_plan(shots) {
            shots = self.charge_for_gaps(shots).await;
        }
        if self.lacks_plan(shots) {
            self.cheapest(Parses::Orderable, Cuts::Everywhere, shots).await;
        }
        shots
    }

    /// The verdict, given the bound that [`Fit::solve`] returned.
    pub fn into_verdict(self, shots: u32) -> Verdict<'t> {
        let knot = if self.lacks_plan(shots) { self.knot } else { 0..0 };
        let plan = self.planned.map(|_| &*self.tools.plan);
        let parse = plan.map(|_| Parse(&self.tools.planned));
        Verdict { bound: self.query.conclude(shots), plan, parse, knot }
    }

    /// The measure of the best parse that fits, or one more than the terms allow. A parse with `floor`
    /// is as good as any.
    pub async fn cheapest(&mut self, parses: Parses, cuts: Cuts, floor: u32) -> u32 {
        self.begin(parses, floor);
        if !self.is_closed() {
            self.fill_unpriced(cuts).await;
        }
        self.descend_and_keep().await;
        self.close().await;
        self.upper
    }

    /// Looks briefly for a plan that splits no run.
    async fn plan_without_cuts(&mut self) {
        self.begin(Parses::Orderable, 0);
        self.fill_unpriced(Cuts::Nowhere).await;
        self.descend_and_keep().await;
    }

    /// Goes on from the bound of [`Parses::All`] to that of [`Parses::Charged`].
    async fn charge_for_gaps(&mut self, bound: u32) -> u32 {
        self.begin(Parses::Charged, bound);
        self.close().await;
        self.upper
    }

    /// Whether `bound` is within the terms, and no plan meets it.
    fn lacks_plan(&self, bound: u32) -> bool {
        bound <= self.terms.get(self.measure)
            && self.planned.is_none_or(|taken| !self.within(bound).admit(taken))
    }

    /// The bound that the table and one descent give.
    pub async fn glance(&mut self) -> u32 {
        self.fill_unpriced(Cuts::InsideRuns).await;
        let (ceiling, mut quota) = (self.query.ceiling, self.descent_quota());
        if !self.is_closed()
            && self.descend(Parses::All, ceiling, &mut quota).await == Walk::Exhausted
        {
            self.raise(ceiling + 1);
        }
        self.lower
    }

    fn begin(&mut self, parses: Parses, floor: u32) {
        (self.parses, self.lower) = (parses, floor);
        self.upper = match self.planned.filter(|&taken| self.terms.admit(taken)) {
            Some(taken) => taken.get(self.measure),
            None => self.terms.get(self.measure) + 1,
        };
    }

    fn is_closed(&self) -> bool {
        self.lower >= self.upper
    }

    /// The terms, with at most so much of the measure.
    fn within(&self, limit: u32) -> Terms {
        self.terms.with(self.measure, limit)
    }

    fn raise(&mut self, lower: u32) {
        self.lower = self.lower.max(lower.min(self.upper));
        if let Some(job) = self.job.filter(|_| self.parses != Parses::Orderable && !self.is_partial)
        {
            job.raise_bound(Bound::of(self.lower));
        }
    }

    async fn fill_unpriced(&mut self, cuts: Cuts) {
        self.is_priced = false;
        self.tools.pricer.restart();
        self.begin_table(cuts, Prices::unit(self.query.hand)).await;
    }

    async fn begin_table(&mut self, cuts: Cuts, prices: Prices) {
        let before = self.meter.work();
        self.lay_out(cuts).await;
        self.fill(prices).await;
        self.table_work = self.meter.work() - before;
    }

    async fn lay_out(&mut self, cuts: Cuts) {
        let cuttable = match self.planned {
            // Where balls are counted, no run may be shortened.
            _ if self.is_partial => MAX_CEILING,
            // Only a plan rules out longer parses for good: one with no order may yet be charged.
            Some(taken) => taken.shots - 1,
            None => self.terms.shots,
        };
        self.table.lay_out(self.meter, self.query.up_to(cuttable), cuts).await;
        self.cuts = cuts;
    }

    /// Fills the table, and raises the bound by what it shows.
    async fn fill(&mut self, prices: Prices) {
        let terms = self.within(self.upper.saturating_sub(1));
        self.table.fill(self.meter, prices.weights, prices.most_cost(terms)).await;
        if self.is_partial {
            self.tools.tail.fill(self.meter, self.table, prices.ball as u32).await;
        }
        let tail = self.is_partial.then_some(&self.tools.tail);
        (self.prices, self.cheapest) = (prices, Grammar::new(self.table, tail).whole_cost());
        self.raise_by_table();
    }

    /// Makes the table cover the terms, after they have changed.
    async fn refresh(&mut self) {
        if self.slack_is_known(self.upper - 1) {
            self.raise_by_table();
        } else {
            self.fill(self.prices).await;
        }
    }

    fn slack_is_known(&self, limit: u32) -> bool {
        self.prices.most_cost(self.within(limit)) <= self.table.ceiling
    }

    fn raise_by_table(&mut self) {
        self.raise(
            self.prices.least(self.measure, self.terms, self.cheapest).unwrap_or(self.upper),
        );
    }

    /// By how much a parse within a limit can exceed the table's cheapest, or `None` if the table's
    /// range is too small to tell.
    fn slack(&self, limit: u32) -> Option<u32> {
        self.slack_is_known(limit)
            .then(|| self.prices.most_cost(self.within(limit)) - self.cheapest)
    }

    fn descent_quota(&self) -> usize {
        pace::descent_quota(self.table.lattice.last_node(), self.table_work)
    }

    async fn descend(&mut self, parses: Parses, limit: u32, quota: &mut usize) -> Walk {
        let Some(slack) = self.slack(limit) else { return Walk::GaveUp };
        let wanted = Wanted { terms: self.within(limit), slack };
        let Tools { descent, tail, .. } = &mut *self.tools;
        let grammar = Grammar::new(self.table, self.is_partial.then_some(tail));
        let grammar = if parses == Parses::Orderable { grammar.orderable() } else { grammar };
        descent.run(self.meter, grammar, wanted, quota).await
    }

    /// Descends at the lower bound, and raises it for as long as that proves it too low.
    async fn descend_and_keep(&mut self) {
        let (mut quota, mut parses) = (self.descent_quota(), self.parses);
        while !self.is_closed() || parses != self.parses {
            match self.descend(parses, self.lower, &mut quota).await {
                Walk::Found => {
                    let taken = self.take_descent().await;
                    if self.keep(taken).await || parses == Parses::Orderable {
                        return;
                    }
                    // The bound is met, and a neighbor of this parse usually has an order.
                    (quota, parses) = (self.descent_quota(), Parses::Orderable);
                }
                Walk::Exhausted if parses == self.parses => self.raise(self.lower + 1),
                _ => return,
            }
        }
    }

    /// Makes the layout the descent's, and returns what it takes.
    async fn take_descent(&mut self) -> Terms {
        let Tools { descent, layout, .. } = &mut *self.tools;
        layout.reset(self.meter, self.table.lattice.last_node()).await;
        descent.blocks().for_each(|block| layout.push(block));
        Terms::of(layout, self.query.chain)
    }

    /// Makes the layout one of the table's cheapest parses, whether or not it fits, and returns what it
    /// takes.
    async fn take_cheapest(&mut self) -> Terms {
        let hand = Hand::unlimited(self.query.hand.colors());
        let terms = Terms { hand, shots: MAX_CEILING, balls: MAX_CEILING, runs: 0 };
        let (Tools { descent, tail, .. }, mut quota) = (&mut *self.tools, usize::MAX);
        let grammar = Grammar::new(self.table, self.is_partial.then_some(tail));
        let walk = descent.run(self.meter, grammar, Wanted { terms, slack: 0 }, &mut quota).await;
        debug_assert_eq!(walk, Walk::Found, "the table's cheapest parse is within its ceiling");
        self.take_descent().await
    }

    /// Keeps the layout, which fits, counts as `taken`, and is no worse than the best so far. Returns
    /// whether it gave a plan.
    async fn keep(&mut self, taken: Terms) -> bool {
        let measured = taken.get(self.measure);
        debug_assert!(measured <= self.upper);
        let Tools { orderer, scheduler, layout, plan, planned, .. } = &mut *self.tools;
        restore_runs(layout, self.query.chain);
        let (Query { chain, match_length, .. }, shots) = (self.query, taken.shots as usize);
        let ordered = if self.is_partial {
            let errand = Errand::free(chain, match_length, taken.hand);
            scheduler.run(self.meter, errand, Parse(layout), 0).await.ok_or(0..0)
        } else {
            orderer.order(self.meter, layout, chain, shots, match_length).await
        };
        let ordered = match ordered {
            Ok(ordered) => ordered,
            Err(slots) => {
                if self.parses != Parses::Orderable {
                    (self.upper, self.knot) = (measured, slots);
                }
                return false;
            }
        };
        (self.upper, self.planned) = (measured, Some(taken));
        plan.reset(self.meter, ordered.len()).await;
        plan.extend(ordered);
        planned.reset(self.meter, layout.len()).await;
        planned.extend(layout);
        if let Some(job) = self.job.filter(|_| shots > 0) {
            job.offer(plan, &[]).await;
        }
        true
    }
}
