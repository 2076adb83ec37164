//! Finds the cheapest parse that fits a hand, by ever stronger means: a plain descent, then prices on
//! scarce colors, then Pareto sets. Each raises a lower bound or lowers an upper one until they meet.

use super::descent::Walk;
use super::grammar::{Grammar, Parses};
use super::pareto::Terms;
use super::prices::{MAX_ROUNDS, Weights};
use super::table::MAX_COST;
use super::{Cuts, Parser, Query};
use crate::budget::Meter;
use crate::job::Job;
use crate::rules::{COLORS, ColorSet, Hand};

/// The Pareto sets start this narrow, and widen by this factor until nothing is dropped.
const WIDTH_STEP: usize = 4;
/// Pricing stops once better prices could add no more than this to the bound.
const PRICING_GAP: f64 = 0.1;

pub(super) struct Fit<'a> {
    parser: &'a mut Parser,
    meter: &'a Meter,
    query: Query<'a>,
    parses: Parses,
    job: Option<&'a Job<'a>>,
    /// No parse that fits has fewer shots.
    lower: u32,
    /// The shots of the best parse that fits, or one more than the ceiling.
    upper: u32,
    /// The work that one descent may take.
    quota: usize,
}

impl<'a> Fit<'a> {
    pub fn new(
        parser: &'a mut Parser,
        meter: &'a Meter,
        query: Query<'a>,
        parses: Parses,
        job: Option<&'a Job<'a>>,
    ) -> Self {
        Self { parser, meter, query, parses, job, lower: 0, upper: query.ceiling + 1, quota: 0 }
    }

    /// The shots of the cheapest parse that fits, or one more than the ceiling. A parse of `floor`
    /// shots is as good as any.
    pub async fn settle(&mut self, cuts: Cuts, floor: u32) -> u32 {
        if let Some(plan) = self.parser.plan() {
            self.upper = plan.len() as u32;
        }
        self.raise(floor);
        self.fill_unpriced(cuts).await;
        self.descend_and_keep().await;
        if !self.is_settled() {
            self.price().await;
        }
        if !self.is_settled() {
            self.sweep().await;
        }
        self.upper
    }

    /// The bound that the table and one descent give.
    pub async fn glance(&mut self, cuts: Cuts) -> u32 {
        self.fill_unpriced(cuts).await;
        let ceiling = self.query.ceiling;
        if !self.is_settled()
            && self.descend(self.parses, ceiling, &mut { self.quota }).await == Walk::Exhausted
        {
            self.raise(ceiling + 1);
        }
        self.lower
    }

    fn is_settled(&self) -> bool {
        self.lower >= self.upper
    }

    fn raise(&mut self, lower: u32) {
        self.lower = self.lower.max(lower.min(self.upper));
        if let (Some(job), Parses::All) = (self.job, self.parses) {
            job.raise_bound(self.lower);
        }
    }

    async fn fill_unpriced(&mut self, cuts: Cuts) {
        let before = self.meter.work();
        let cheapest = self.parser.cheapest(self.meter, self.query, cuts).await;
        self.raise(cheapest);
        let nodes = self.parser.table.lattice.last_node();
        self.quota = 3000 + 150 * nodes + (self.meter.work() - before) as usize / 4;
    }

    /// By how much a parse of `shots` shots from the hand can exceed the table's cheapest, or `None`
    /// if the table's range is too small to tell.
    fn slack(&self, shots: u32) -> Option<u32> {
        let table = &self.parser.table;
        let most = table.weights.most_cost(self.query.hand, shots);
        (most <= table.ceiling).then(|| most - table.whole_cost())
    }

    async fn descend(&mut self, parses: Parses, shots: u32, quota: &mut usize) -> Walk {
        let Some(slack) = self.slack(shots) else { return Walk::GaveUp };
        let grammar = Grammar { table: &self.parser.table, parses };
        self.parser.descent.run(self.meter, grammar, (self.query.hand, shots), slack, quota).await
    }

    /// Descends at the lower bound, and raises it for as long as that proves it too low.
    async fn descend_and_keep(&mut self) {
        let (mut quota, mut parses) = (self.quota, self.parses);
        let mut shots = self.lower;
        while shots < self.upper || parses != self.parses {
            match self.descend(parses, shots, &mut quota).await {
                Walk::Found => {
                    self.take_descent().await;
                    if self.keep().await || parses == Parses::Orderable {
                        return;
                    }
                    // The bound is met, and a neighbor of this parse usually has an order.
                    (quota, parses) = (self.quota, Parses::Orderable);
                }
                Walk::Exhausted if parses == self.parses => {
                    shots += 1;
                    self.raise(shots);
                }
                _ => return,
            }
        }
    }

    async fn take_descent(&mut self) {
        let parser = &mut *self.parser;
        parser.layout.reset(self.meter, parser.table.lattice.last_node()).await;
        parser.descent.blocks().for_each(|block| parser.layout.push(block));
    }

    /// The shots that the layout takes.
    fn used(&self) -> Hand {
        let mut counts = [0; COLORS];
        self.parser
            .layout
            .iter()
            .for_each(|block| counts[block.color.index()] += u16::from(block.shots));
        Hand::from_counts(counts)
    }

    fn overdrawn(&self, used: Hand) -> ColorSet {
        ColorSet::matching(|color| used.count(color) > self.query.hand.count(color))
    }

    /// Keeps the layout, which fits the hand, if it is the best so far. Returns whether it gave a plan.
    async fn keep(&mut self) -> bool {
        let shots = self.used().total();
        let Parser { orderer, layout, plan, knot, .. } = &mut *self.parser;
        if shots > self.upper {
            return false;
        }
        let ordered =
            orderer.order(self.meter, layout, shots as usize, self.query.match_length).await;
        if ordered.is_ok() || self.parses == Parses::All {
            self.upper = shots;
        }
        if let Err(slots) = ordered {
            if self.parses == Parses::All {
                *knot = slots;
            }
            return false;
        }
        plan.reset(self.meter, orderer.plan.len()).await;
        plan.extend(&orderer.plan);
        if let Some(job) = self.job {
            job.offer(&[], plan).await;
        }
        true
    }

    async fn fill(&mut self, weights: Weights) {
        let hand = self.query.hand;
        let cost =
            self.parser.table.fill(self.meter, weights, weights.most_cost(hand, self.upper)).await;
        self.raise(weights.fewest_shots(hand, cost).unwrap_or(self.upper));
    }

    /// Searches for the prices that give the best bound, and leaves the table filled with them.
    async fn price(&mut self) {
        let hand = self.query.hand;
        let merit = |parser: &Parser| parser.table.weights.merit(hand, parser.table.whole_cost());
        let (mut best, mut best_merit) = (self.parser.table.weights, merit(self.parser));
        self.parser.pricer.restart();
        for round in 0..MAX_ROUNDS {
            if self.parser.table.whole_cost() > self.parser.table.ceiling {
                break;
            }
            let grammar = Grammar { table: &self.parser.table, parses: Parses::All };
            let anything = (Hand::unlimited(hand.colors()), MAX_COST);
            self.parser.descent.run(self.meter, grammar, anything, 0, &mut { usize::MAX }).await;
            self.take_descent().await;
            let used = self.used();
            if self.overdrawn(used).is_empty() && used.total() < self.upper {
                self.keep().await;
            }
            if self.is_settled() {
                return;
            }
            let proposal = self.parser.pricer.propose(hand, used);
            self.meter.spend(500 + 150 * round).await;
            let repeats =
                proposal.weights == self.parser.table.weights && proposal.promise.is_finite();
            if repeats || proposal.promise < best_merit + PRICING_GAP {
                break;
            }
            self.fill(proposal.weights).await;
            if self.is_settled() {
                return;
            }
            if merit(self.parser) > best_merit {
                (best, best_merit) = (proposal.weights, merit(self.parser));
            }
        }
        if best != self.parser.table.weights {
            self.fill(best).await;
        }
    }

    /// Closes the gap between the bounds with Pareto sets, allowing more shots each time.
    async fn sweep(&mut self) {
        let hand = self.query.hand;
        let mut tracked = ColorSet::default();
        let mut margin = 0;
        while !self.is_settled() {
            let shots = (self.lower + margin).min(self.upper - 1);
            let Some(slack) = self.slack(shots) else {
                self.fill(Weights::unit(hand.colors())).await;
                continue;
            };
            tracked = tracked.union(self.parser.table.weights.dear_colors(hand));
            let grammar = Grammar { table: &self.parser.table, parses: self.parses };
            self.parser.forest.grow(self.meter, grammar, slack).await;
            let mut width = WIDTH_STEP;
            while self.lower <= shots && !self.is_settled() {
                let Parser { pareto, forest, layout, table, .. } = &mut *self.parser;
                let terms = Terms { hand, tracked, shots: shots.min(self.upper - 1), width };
                let sweep = pareto.sweep(self.meter, forest, terms).await;
                let mut overdrawn = ColorSet::default();
                if sweep.shots.is_some() {
                    layout.reset(self.meter, table.lattice.last_node()).await;
                    pareto.write_best(self.meter, forest, layout).await;
                    overdrawn = self.overdrawn(self.used());
                    if overdrawn.is_empty() {
                        self.keep().await;
                    }
                }
                if sweep.complete {
                    self.raise(sweep.shots.unwrap_or(terms.shots + 1));
                }
                tracked = tracked.union(overdrawn);
                if overdrawn.is_empty() {
                    width = width.saturating_mul(WIDTH_STEP);
                }
            }
            margin = 2 * margin + u32::from(margin > 0 || self.lower > shots);
        }
    }
}
