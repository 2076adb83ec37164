//! A table together with the prices that it is filled with, and the parses that a descent reads from it.

use super::amounts::{Amounts, Prices};
use super::descent::{Descent, DescentWalker, Spare};
use super::problem::{ParseKind, Problem};
use super::walker::WalkEnd;
use crate::budget::{Buffer, Meter, sheds};
use crate::nesting::grammar::{Block, Cuts};
use crate::nesting::query::MAX_CEILING;
use crate::nesting::table::{Grammar, Table, Tail};
use crate::rules::Counts;

#[derive(Default)]
pub(crate) struct PricedTable {
    pub table: Table,
    tail: Tail,
    may_stay: bool,
    pub prices: Prices,
    /// The cost of the cheapest parse, or one more than the table's ceiling if it is higher.
    pub cheapest: u32,
    /// The work that building it took, which sets the scale for all else.
    pub work: u64,
    walker: DescentWalker,
    /// The parse that was last written out.
    pub layout: Buffer<Block>,
}

sheds!(PricedTable: table);

impl PricedTable {
    /// Builds the table of a problem, for the parses within `limits`. Its lattice leaves out the parses
    /// of more than `most_shots` shots, where that lets it shorten a run.
    pub(super) async fn build(
        &mut self,
        problem: &Problem<'_>,
        most_shots: u32,
        prices: Prices,
        limits: Amounts,
    ) {
        let (meter, before) = (problem.meter, problem.meter.work());
        // Where balls are counted, no run may be shortened.
        let query = problem.query.up_to(if problem.may_stay { MAX_CEILING } else { most_shots });
        self.may_stay = problem.may_stay;
        self.table.lay_out(meter, query, problem.kind.cuts(), &[]).await;
        self.fill(meter, prices, limits).await;
        self.work = meter.work() - before;
    }

    /// Fills it again, for the parses within `limits`.
    pub async fn fill(&mut self, meter: &Meter, prices: Prices, limits: Amounts) {
        self.table.fill(meter, prices.weights, prices.most_cost(limits)).await;
        if self.may_stay {
            self.tail.fill(meter, &self.table, prices.ball as u32).await;
        }
        self.prices = prices;
        self.cheapest = self.grammar().whole_cost();
    }

    pub fn grammar(&self) -> Grammar<'_> {
        Grammar::new(&self.table, self.may_stay.then_some(&self.tail))
    }

    pub fn has_cuts(&self, cuts: Cuts) -> bool {
        self.table.lattice.cuts == cuts
    }

    /// No parse has more blocks.
    pub fn most_blocks(&self) -> usize {
        self.table.lattice.last_node()
    }

    /// Whether every parse within the limits costs no more than the table's ceiling.
    pub fn covers(&self, limits: Amounts) -> bool {
        self.prices.most_cost(limits) <= self.table.ceiling
    }

    /// By how much a parse within the limits can cost more than the cheapest, if the table covers them.
    pub fn slack(&self, limits: Amounts) -> Option<u32> {
        let most = self.prices.most_cost(limits);
        (most <= self.table.ceiling).then(|| most - self.cheapest)
    }

    /// The same, under unit prices if its own put the limits out of the table's range.
    pub async fn cover(&mut self, meter: &Meter, limits: Amounts) -> u32 {
        if !self.covers(limits) {
            self.fill(meter, Prices::unit(limits.hand), limits).await;
        }
        self.slack(limits).expect("unit prices are in range")
    }

    /// Looks for a parse of a kind that leaves something of `spare`, and makes it the layout. The work done
    /// comes off `quota`.
    pub(super) async fn descend(
        &mut self,
        meter: &Meter,
        kind: ParseKind,
        spare: Spare,
        quota: &mut usize,
    ) -> WalkEnd {
        let blocks = self.most_blocks();
        let grammar = Grammar::new(&self.table, self.may_stay.then_some(&self.tail));
        let mut descent = Descent(if kind.is_orderable() { grammar.orderable() } else { grammar });
        self.walker.begin(meter, blocks, &mut descent, Some((grammar.root(), spare))).await;
        self.walker.next(meter, &mut descent, quota, &mut self.layout).await
    }

    /// Makes the layout one of the cheapest parses, whether or not it fits the hand.
    pub(super) async fn descend_to_cheapest(&mut self, meter: &Meter) {
        let hand = Counts::unlimited(self.prices.weights.hand.colors());
        let spare = Spare { hand, shots: MAX_CEILING, balls: MAX_CEILING, slack: 0 };
        let end = self.descend(meter, ParseKind::All, spare, &mut { usize::MAX }).await;
        debug_assert_eq!(end, WalkEnd::Found, "the cheapest parse is within the ceiling");
    }
}
