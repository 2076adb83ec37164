//! Finds the cheapest parse that fits a hand, by ever stronger means: a plain descent, then Pareto
//! sets, with prices on scarce colors once those grow costly. Each raises a lower bound or lowers an
//! upper one, until they meet.

mod descent;
mod forest;
mod grammar;
mod pace;
mod pareto;
mod prices;
mod shape;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub(super) use forest::{Branch, Forest, Vertex};
pub(super) use grammar::Parses;
pub(super) use pareto::{Sweep, Terms};

use super::layout::{Block, restore_runs, shots_in};
use super::order::Orderer;
use super::query::{MAX_CEILING, Query};
use super::table::{Cuts, Table, Weights};
use crate::budget::{Buffer, Meter, cost};
use crate::proof::{Bound, Job};
use crate::rules::{ColorSet, Hand, Shot};
use descent::{Descent, Walk, Wanted};
use grammar::Grammar;
use pace::Pace;
use pareto::Pareto;
use prices::{MAX_ROUNDS, Pricer};

/// From this length on, a first plan that splits no run is cheap beside the proof. It gives a tight
/// budget its hint, and the proof a ceiling.
const LONG_CHAIN: usize = 48;
/// Pricing stops once better prices could add no more than this to the bound.
const PRICING_GAP: f64 = 0.2;
/// Pricing begins once Pareto sets would take the work of this many tables.
const TABLES_BEFORE_PRICING: u64 = 6;
/// A color is tracked from the start unless a cheapest parse leaves this many of its balls.
const PLENTY: u32 = 5;
/// The Pareto sets start this wide, and widen until nothing is dropped.
const FIRST_WIDTH: usize = 64;

/// What the nesting finds out about a query.
pub(crate) struct Verdict<'a> {
    /// A lower bound on par. Above the ceiling it is only some bound above the ceiling.
    pub bound: Bound,
    /// The best plan that was found, which need not meet the bound.
    pub plan: Option<&'a [Shot]>,
    /// If the bound was met by a parse and by no plan, the slots of a gap in its way. Else empty.
    pub knot: Range<usize>,
}

/// The storage of a fit, which later ones reuse.
#[derive(Default)]
pub(super) struct Tools {
    descent: Descent,
    pricer: Pricer,
    pub forest: Forest,
    pub pareto: Pareto,
    pub orderer: Orderer,
    pub layout: Buffer<Block>,
    /// Empty if there is none.
    plan: Buffer<Shot>,
}

/// What the Pareto sweeps of one fit have learned to need.
struct Breadth {
    tracked: ColorSet,
    width: usize,
}

/// One query being fitted. `'t` is the storage, which outlives it as the verdict.
pub(super) struct Fit<'t, 'a> {
    table: &'t mut Table,
    tools: &'t mut Tools,
    meter: &'a Meter,
    query: Query<'a>,
    job: Option<&'a Job<'a>>,
    parses: Parses,
    /// No parse that fits has fewer shots.
    lower: u32,
    /// The shots of the best parse that fits, or one more than the ceiling.
    upper: u32,
    /// The work that filling the table took, which sets the scale for all else.
    table_work: u64,
    is_priced: bool,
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
        tools.plan.clear();
        let (parses, lower, upper) = (Parses::All, 0, query.ceiling + 1);
        let (table_work, is_priced, knot) = (0, false, 0..0);
        Self { table, tools, meter, query, job, parses, lower, upper, table_work, is_priced, knot }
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
        let plan = Some(&*self.tools.plan).filter(|plan| !plan.is_empty());
        Verdict { bound: self.query.conclude(shots), plan, knot }
    }

    /// The shots of the cheapest parse that fits, or one more than the ceiling. A parse of `floor`
    /// shots is as good as any.
    pub async fn cheapest(&mut self, parses: Parses, cuts: Cuts, floor: u32) -> u32 {
        self.begin(parses, floor);
        if !self.is_closed() {
            self.fill_unpriced(cuts).await;
        }
        self.descend_and_keep().await;
        self.sweep().await;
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
        self.sweep().await;
        self.upper
    }

    /// Whether `bound` is within the ceiling, and no plan meets it.
    fn lacks_plan(&self, bound: u32) -> bool {
        bound <= self.query.ceiling && self.tools.plan.len() != bound as usize
    }

    /// The bound that the table and one descent give.
    pub async fn glance(&mut self, cuts: Cuts) -> u32 {
        self.fill_unpriced(cuts).await;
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
        self.upper = match self.tools.plan.len() {
            0 => self.query.ceiling + 1,
            shots => shots as u32,
        };
    }

    fn is_closed(&self) -> bool {
        self.lower >= self.upper
    }

    fn raise(&mut self, lower: u32) {
        self.lower = self.lower.max(lower.min(self.upper));
        if let Some(job) = self.job.filter(|_| self.parses != Parses::Orderable) {
            job.raise_bound(Bound::of(self.lower));
        }
    }

    async fn fill_unpriced(&mut self, cuts: Cuts) {
        let before = self.meter.work();
        let cheapest =
            self.table.cheapest(self.meter, self.query.up_to(self.upper - 1), cuts).await;
        (self.table_work, self.is_priced) = (self.meter.work() - before, false);
        self.raise(cheapest);
    }

    async fn fill(&mut self, weights: Weights) {
        let cost = self.table.fill(self.meter, weights, weights.most_cost(self.upper)).await;
        self.raise(weights.fewest_shots(cost).unwrap_or(self.upper));
    }

    /// By how much a parse of `shots` shots from the hand can exceed the table's cheapest, or `None`
    /// if the table's range is too small to tell.
    fn slack(&self, shots: u32) -> Option<u32> {
        let table = &self.table;
        let most = table.weights.most_cost(shots);
        (most <= table.ceiling).then(|| most - table.whole_cost())
    }

    fn descent_quota(&self) -> usize {
        pace::descent_quota(self.table.lattice.last_node(), self.table_work)
    }

    async fn descend(&mut self, parses: Parses, shots: u32, quota: &mut usize) -> Walk {
        let Some(slack) = self.slack(shots) else { return Walk::GaveUp };
        let grammar = match parses {
            Parses::Orderable => Grammar::orderable(self.table),
            Parses::All | Parses::Charged => Grammar::new(self.table),
        };
        let wanted = Wanted { hand: self.query.hand, shots, slack };
        self.tools.descent.run(self.meter, grammar, wanted, quota).await
    }

    /// Descends at the lower bound, and raises it for as long as that proves it too low.
    async fn descend_and_keep(&mut self) {
        let (mut quota, mut parses) = (self.descent_quota(), self.parses);
        while !self.is_closed() || parses != self.parses {
            match self.descend(parses, self.lower, &mut quota).await {
                Walk::Found => {
                    self.take_descent().await;
                    if self.keep(self.used().total()).await || parses == Parses::Orderable {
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

    async fn take_descent(&mut self) {
        let Tools { descent, layout, .. } = &mut *self.tools;
        layout.reset(self.meter, self.table.lattice.last_node()).await;
        descent.blocks().for_each(|block| layout.push(block));
    }

    /// Makes the layout one of the table's cheapest parses, whether or not it fits the hand.
    async fn take_cheapest(&mut self) {
        let hand = Hand::unlimited(self.query.hand.colors());
        let (wanted, mut quota) = (Wanted { hand, shots: MAX_CEILING, slack: 0 }, usize::MAX);
        let walk = self.tools.descent.run(self.meter, Grammar::new(self.table), wanted, &mut quota);
        let walk = walk.await;
        debug_assert_eq!(walk, Walk::Found, "the table's cheapest parse is within its ceiling");
        self.take_descent().await;
    }

    fn used(&self) -> Hand {
        shots_in(&self.tools.layout)
    }

    /// The colors of which the hand would have fewer than `margin` balls to spare after the layout.
    fn short_colors(&self, margin: u32) -> ColorSet {
        let (used, hand) = (self.used(), self.query.hand);
        ColorSet::matching(|color| used.count(color) + margin > hand.count(color))
    }

    /// Keeps the layout, which fits the hand and counts as `shots` shots, no more than the best so far.
    /// Returns whether it gave a plan.
    async fn keep(&mut self, shots: u32) -> bool {
        debug_assert!(shots <= self.upper);
        let Tools { orderer, layout, plan, .. } = &mut *self.tools;
        restore_runs(layout, self.query.chain);
        let Query { chain, match_length, .. } = self.query;
        let ordered =
            match orderer.order(self.meter, layout, chain, shots as usize, match_length).await {
                Ok(ordered) => ordered,
                Err(slots) => {
                    if self.parses != Parses::Orderable {
                        (self.upper, self.knot) = (shots, slots);
                    }
                    return false;
                }
            };
        self.upper = shots;
        plan.reset(self.meter, ordered.len()).await;
        plan.extend(ordered);
        if let Some(job) = self.job {
            job.offer(&[], plan).await;
        }
        true
    }

    /// Searches for the prices that give the best bound, and leaves the table filled with them.
    async fn price(&mut self) {
        let merit = |table: &Table| table.weights.merit(table.whole_cost());
        let (mut best, mut best_merit) = (self.table.weights, merit(self.table));
        self.tools.pricer.restart();
        for round in 0..MAX_ROUNDS {
            if self.table.whole_cost() > self.table.ceiling {
                break;
            }
            self.take_cheapest().await;
            let used = self.used();
            if self.short_colors(0).is_empty() && used.total() < self.upper {
                self.keep(used.total()).await;
            }
            let proposal = self.tools.pricer.propose(self.query.hand, used);
            self.meter.spend(cost::fit::prices(round)).await;
            let repeats = proposal.weights == self.table.weights && proposal.promise.is_finite();
            if self.is_closed() || repeats || proposal.promise < best_merit + PRICING_GAP {
                break;
            }
            self.fill(proposal.weights).await;
            if self.is_closed() {
                break;
            }
            if merit(self.table) > best_merit {
                (best, best_merit) = (proposal.weights, merit(self.table));
            }
        }
        if best != self.table.weights && !self.is_closed() {
            self.fill(best).await;
        }
    }

    /// Closes the gap between the bounds with Pareto sets, allowing more shots each time.
    async fn sweep(&mut self) {
        if self.is_closed() {
            return;
        }
        if self.table.whole_cost() > self.table.ceiling {
            self.fill(Weights::unit(self.query.hand)).await;
        }
        let mut pace = Pace::new(self.meter.work());
        self.take_cheapest().await;
        let mut breadth = Breadth { tracked: self.short_colors(PLENTY), width: FIRST_WIDTH };
        while !self.is_closed() {
            if self.is_worth_pricing(pace.expected_work(self.meter.work())) {
                self.is_priced = true;
                pace.slow_down();
                self.price().await;
                continue;
            }
            let shots = pace.next_limit(self.lower, self.upper);
            let Some(slack) = self.slack(shots) else {
                self.fill(Weights::unit(self.query.hand)).await;
                continue;
            };
            let before = self.meter.work();
            self.round(&mut breadth, shots, slack).await;
            pace.note_round(self.meter.work() - before);
        }
    }

    fn is_worth_pricing(&self, sweeping_work: u64) -> bool {
        !self.is_priced
            && self.parses != Parses::Charged
            && sweeping_work > TABLES_BEFORE_PRICING * self.table_work
    }

    /// Decides the parses of up to `shots` shots, tracking more colors and widening as it must.
    async fn round(&mut self, breadth: &mut Breadth, shots: u32, slack: u32) {
        breadth.tracked = breadth.tracked.union(self.table.weights.dear_colors());
        self.tools.forest.grow(self.meter, self.table, slack).await;
        while self.lower <= shots && !self.is_closed() {
            let overdrawn = self.sweep_once(breadth, shots.min(self.upper - 1)).await;
            breadth.tracked = breadth.tracked.union(overdrawn);
            if overdrawn.is_empty() && self.lower <= shots {
                breadth.width = breadth.width.saturating_mul(4);
            }
        }
    }

    /// Returns the colors, none of them tracked, that the parse that it found overdraws.
    async fn sweep_once(&mut self, breadth: &Breadth, shots: u32) -> ColorSet {
        let (Tools { pareto, forest, layout, .. }, table) = (&mut *self.tools, &*self.table);
        let &Breadth { tracked, width } = breadth;
        let Query { hand, match_length, .. } = self.query;
        let least_weight = table.weights.least() as u32;
        let terms =
            Terms { hand, tracked, shots, parses: self.parses, match_length, least_weight, width };
        let sweep = pareto.sweep(self.meter, forest, terms).await;
        let best = pareto.best(forest, 0);
        let found = best.map_or(shots + 1, |item| pareto.shots(item));
        let mut overdrawn = ColorSet::default();
        if let Some(item) = best {
            layout.reset(self.meter, table.lattice.last_node()).await;
            pareto.write(self.meter, forest, item, layout, table.lattice.last_node()).await;
            overdrawn = self.short_colors(0);
            if overdrawn.is_empty() {
                self.keep(found).await;
            }
        }
        if sweep == Sweep::Complete {
            self.raise(found);
        }
        overdrawn
    }
}
