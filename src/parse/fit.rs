//! Finds the cheapest parse that fits a hand, by ever stronger means: a plain descent, then Pareto
//! sets, with prices on scarce colors once those grow costly. Each raises a lower bound or lowers an
//! upper one, until they meet.

use super::descent::Walk;
use super::grammar::{Grammar, Parses};
use super::lattice::restore_runs;
use super::pareto::Terms;
use super::prices::{MAX_ROUNDS, Weights};
use super::table::MAX_COST;
use super::{Cuts, Parser, Query, shots_in};
use crate::budget::Meter;
use crate::job::Job;
use crate::rules::{ColorSet, Hand};

/// Pricing stops once better prices could add no more than this to the bound.
const PRICING_GAP: f64 = 0.2;
/// Pricing begins once Pareto sets would take the work of this many tables.
const TABLES_BEFORE_PRICING: u64 = 6;
/// A color is tracked from the start unless a cheapest parse leaves this many of its balls.
const PLENTY: u32 = 5;
/// A round that took less than this percentage of the work of the one before doubles the stride.
const SLOW_GROWTH: u64 = 250;
/// The Pareto sets start this wide, and widen until nothing is dropped.
const FIRST_WIDTH: usize = 64;

pub(super) struct Fit<'a> {
    parser: &'a mut Parser,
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
}

impl<'a> Fit<'a> {
    pub fn new(
        parser: &'a mut Parser,
        meter: &'a Meter,
        query: Query<'a>,
        job: Option<&'a Job<'a>>,
    ) -> Self {
        let (parses, upper) = (Parses::All, query.ceiling + 1);
        Self { parser, meter, query, job, parses, lower: 0, upper, table_work: 0, is_priced: false }
    }

    /// The shots of the cheapest parse that fits, or one more than the ceiling. A parse of `floor`
    /// shots is as good as any.
    pub async fn settle(&mut self, parses: Parses, cuts: Cuts, floor: u32) -> u32 {
        self.begin(parses, floor);
        if !self.is_settled() {
            self.fill_unpriced(cuts).await;
        }
        self.descend_and_keep().await;
        self.sweep().await;
        self.upper
    }

    /// Looks briefly for a plan that splits no run.
    pub async fn plan_without_cuts(&mut self) {
        self.begin(Parses::Orderable, 0);
        self.fill_unpriced(Cuts::Nowhere).await;
        self.descend_and_keep().await;
    }

    /// Goes on from the bound of [`Parses::All`] to that of [`Parses::Charged`].
    pub async fn charge_for_gaps(&mut self, bound: u32) -> u32 {
        self.begin(Parses::Charged, bound);
        self.sweep().await;
        self.upper
    }

    /// Whether `bound` is within the ceiling, and no plan meets it.
    pub fn lacks_plan(&self, bound: u32) -> bool {
        bound <= self.query.ceiling && self.parser.plan.len() != bound as usize
    }

    /// The bound that the table and one descent give.
    pub async fn glance(&mut self, cuts: Cuts) -> u32 {
        self.fill_unpriced(cuts).await;
        let (ceiling, mut quota) = (self.query.ceiling, self.descent_quota());
        if !self.is_settled()
            && self.descend(Parses::All, ceiling, &mut quota).await == Walk::Exhausted
        {
            self.raise(ceiling + 1);
        }
        self.lower
    }

    fn begin(&mut self, parses: Parses, floor: u32) {
        (self.parses, self.lower) = (parses, floor);
        self.upper = self.parser.plan().map_or(self.query.ceiling + 1, |plan| plan.len() as u32);
    }

    fn is_settled(&self) -> bool {
        self.lower >= self.upper
    }

    fn raise(&mut self, lower: u32) {
        self.lower = self.lower.max(lower.min(self.upper));
        if let Some(job) = self.job.filter(|_| self.parses != Parses::Orderable) {
            job.raise_bound(self.lower);
        }
    }

    async fn fill_unpriced(&mut self, cuts: Cuts) {
        let before = self.meter.work();
        let query = Query { ceiling: self.upper - 1, ..self.query };
        let cheapest = self.parser.cheapest(self.meter, query, cuts).await;
        (self.table_work, self.is_priced) = (self.meter.work() - before, false);
        self.raise(cheapest);
    }

    async fn fill(&mut self, weights: Weights) {
        let cost = self.parser.table.fill(self.meter, weights, weights.most_cost(self.upper)).await;
        self.raise(weights.fewest_shots(cost).unwrap_or(self.upper));
    }

    /// By how much a parse of `shots` shots from the hand can exceed the table's cheapest, or `None`
    /// if the table's range is too small to tell.
    fn slack(&self, shots: u32) -> Option<u32> {
        let table = &self.parser.table;
        let most = table.weights.most_cost(shots);
        (most <= table.ceiling).then(|| most - table.whole_cost())
    }

    fn descent_quota(&self) -> usize {
        3000 + 100 * self.parser.table.lattice.last_node() + self.table_work as usize / 16
    }

    async fn descend(&mut self, parses: Parses, shots: u32, quota: &mut usize) -> Walk {
        let Some(slack) = self.slack(shots) else { return Walk::GaveUp };
        let Parser { table, descent, .. } = &mut *self.parser;
        let grammar = if parses == Parses::Orderable {
            Grammar::orderable(table)
        } else {
            Grammar::new(table)
        };
        descent.run(self.meter, grammar, (self.query.hand, shots), slack, quota).await
    }

    /// Descends at the lower bound, and raises it for as long as that proves it too low.
    async fn descend_and_keep(&mut self) {
        let (mut quota, mut parses) = (self.descent_quota(), self.parses);
        while !self.is_settled() || parses != self.parses {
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
        let parser = &mut *self.parser;
        parser.layout.reset(self.meter, parser.table.lattice.last_node()).await;
        parser.descent.blocks().for_each(|block| parser.layout.push(block));
    }

    /// Makes the layout one of the table's cheapest parses, whether or not it fits the hand.
    async fn take_cheapest(&mut self) {
        let Parser { table, descent, .. } = &mut *self.parser;
        let anything = (Hand::unlimited(self.query.hand.colors()), MAX_COST);
        descent.run(self.meter, Grammar::new(table), anything, 0, &mut { usize::MAX }).await;
        self.take_descent().await;
    }

    fn used(&self) -> Hand {
        shots_in(&self.parser.layout)
    }

    /// The colors of which the hand would have fewer than `margin` balls to spare after the layout.
    fn short_colors(&self, margin: u32) -> ColorSet {
        let (used, hand) = (self.used(), self.query.hand);
        ColorSet::matching(|color| used.count(color) + margin > hand.count(color))
    }

    /// Keeps the layout, which fits the hand and counts as `shots` shots, no more than the best so far.
    /// Returns whether it gave a plan.
    async fn keep(&mut self, shots: u32) -> bool {
        let Parser { orderer, layout, plan, knot, .. } = &mut *self.parser;
        restore_runs(layout, self.query.chain);
        if let Err(slots) =
            orderer.order(self.meter, layout, shots as usize, self.query.match_length).await
        {
            if self.parses != Parses::Orderable {
                (self.upper, *knot) = (shots, slots);
            }
            return false;
        }
        self.upper = shots;
        plan.reset(self.meter, orderer.plan.len()).await;
        plan.extend(&orderer.plan);
        if let Some(job) = self.job {
            job.offer(&[], plan).await;
        }
        true
    }

    /// Searches for the prices that give the best bound, and leaves the table filled with them.
    async fn price(&mut self) {
        let merit = |parser: &Parser| parser.table.weights.merit(parser.table.whole_cost());
        let (mut best, mut best_merit) = (self.parser.table.weights, merit(self.parser));
        self.parser.pricer.restart();
        for round in 0..MAX_ROUNDS {
            if self.parser.table.whole_cost() > self.parser.table.ceiling {
                break;
            }
            self.take_cheapest().await;
            let used = self.used();
            if self.short_colors(0).is_empty() && used.total() < self.upper {
                self.keep(used.total()).await;
            }
            let proposal = self.parser.pricer.propose(self.query.hand, used);
            self.meter.spend(800 + 250 * round).await;
            let repeats =
                proposal.weights == self.parser.table.weights && proposal.promise.is_finite();
            if self.is_settled() || repeats || proposal.promise < best_merit + PRICING_GAP {
                break;
            }
            self.fill(proposal.weights).await;
            if self.is_settled() {
                break;
            }
            if merit(self.parser) > best_merit {
                (best, best_merit) = (proposal.weights, merit(self.parser));
            }
        }
        if best != self.parser.table.weights && !self.is_settled() {
            self.fill(best).await;
        }
    }

    /// Closes the gap between the bounds with Pareto sets, allowing more shots each time.
    async fn sweep(&mut self) {
        if self.is_settled() {
            return;
        }
        if self.parser.table.whole_cost() > self.parser.table.ceiling {
            self.fill(Weights::unit(self.query.hand)).await;
        }
        let start = self.meter.work();
        self.take_cheapest().await;
        let mut tracked = self.short_colors(PLENTY);
        let (mut stride, mut width, mut last_work) = (1, FIRST_WIDTH, 0);
        while !self.is_settled() {
            // Each further shot allowed makes a round several times as costly.
            let expected = self.meter.work() - start + 4 * last_work;
            if !self.is_priced
                && self.parses != Parses::Charged
                && expected > TABLES_BEFORE_PRICING * self.table_work
            {
                (self.is_priced, stride, last_work) = (true, 1, 0);
                self.price().await;
                continue;
            }
            // A round that would end just short of the upper bound goes all the way.
            let is_last = self.lower + stride + stride / 2 >= self.upper;
            let shots = if is_last { self.upper - 1 } else { self.lower + stride - 1 };
            let Some(slack) = self.slack(shots) else {
                self.fill(Weights::unit(self.query.hand)).await;
                continue;
            };
            let before = self.meter.work();
            tracked = tracked.union(self.parser.table.weights.dear_colors());
            self.parser.forest.grow(self.meter, &self.parser.table, slack).await;
            while self.lower <= shots && !self.is_settled() {
                let overdrawn = self.sweep_once(tracked, shots.min(self.upper - 1), width).await;
                tracked = tracked.union(overdrawn);
                if overdrawn.is_empty() && self.lower <= shots {
                    width = width.saturating_mul(4);
                }
            }
            // Overshooting par is costly while rounds grow fast, and small steps are once they do not.
            let work = self.meter.work() - before;
            if 100 * work < SLOW_GROWTH * last_work {
                stride *= 2;
            }
            last_work = work;
        }
    }

    /// Returns the colors, none of them tracked, that the parse that it found overdraws.
    async fn sweep_once(&mut self, tracked: ColorSet, shots: u32, width: usize) -> ColorSet {
        let Parser { pareto, forest, layout, table, .. } = &mut *self.parser;
        let Query { hand, match_length, .. } = self.query;
        let least_weight = table.weights.least() as u32;
        let terms =
            Terms { hand, tracked, shots, parses: self.parses, match_length, least_weight, width };
        pareto.sweep(self.meter, forest, terms).await;
        let (best, is_complete) = (pareto.best(forest, 0), pareto.is_complete());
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
        if is_complete {
            self.raise(found);
        }
        overdrawn
    }
}
