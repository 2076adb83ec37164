//! The parse: a winning play is a nesting of groups, so the cheapest nesting bounds par, and ordering
//! its shots gives a plan. `docs/solver.md` has the argument.

mod descent;
mod fit;
mod forest;
mod grammar;
mod group;
mod kernel;
mod lanes;
mod lattice;
mod leftover;
mod order;
mod pareto;
mod prices;
mod shape;
mod survey;
mod table;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::ops::Range;

pub(crate) use lattice::Cuts;

use crate::budget::{Buffer, Meter};
use crate::job::{Job, NO_PLAN};
use crate::rules::{COLORS, Color, Hand, Shot, count_colors};
use fit::Fit;
use grammar::{Block, Parses};
use prices::Weights;
use table::{MAX_COST, Table};

/// From this length on, a first plan that splits no run is cheap beside the proof. It gives a tight
/// budget its hint, and the proof a ceiling.
const LONG_CHAIN: usize = 48;

/// A chain that is not empty, with a free hand.
#[derive(Clone, Copy)]
pub(crate) struct Query<'a> {
    pub chain: &'a [Color],
    pub hand: Hand,
    pub match_length: usize,
    /// Plans of more shots than this are of no interest.
    pub ceiling: u32,
}

impl Query<'_> {
    /// No parse that fits the hand has more shots: there are under two blocks a ball.
    fn most_shots(&self) -> u32 {
        self.hand.total().min((2 * self.match_length * self.chain.len()) as u32)
    }

    /// The query with its ceiling cut to what matters, or the bound if counting balls exceeds it.
    fn narrowed(self) -> Result<Self, u32> {
        let ceiling = self.ceiling.min(self.most_shots()).min(MAX_COST);
        let bound = shortfall(self.chain, self.hand, self.match_length);
        if bound > ceiling { Err(self.conclude(bound)) } else { Ok(Self { ceiling, ..self }) }
    }

    fn conclude(&self, bound: u32) -> u32 {
        if bound > self.most_shots() { NO_PLAN } else { bound }
    }
}

/// The shots that colors with too few balls on the chain need: at least 1 unless the chain is empty,
/// and [`NO_PLAN`] if the hand lacks them.
pub(crate) fn shortfall(chain: &[Color], hand: Hand, match_length: usize) -> u32 {
    let mut needed = 0;
    for (balls, held) in count_colors(chain).into_iter().zip(hand.counts()) {
        let missing = if balls == 0 { 0 } else { (match_length as u16).saturating_sub(balls) };
        if missing > held {
            return NO_PLAN;
        }
        needed += u32::from(missing);
    }
    needed.max(u32::from(!chain.is_empty()))
}

/// The shots that a layout takes.
fn shots_in(layout: &[Block]) -> Hand {
    let mut counts = [0; COLORS];
    layout.iter().for_each(|block| counts[block.color.index()] += u16::from(block.shots));
    Hand::from_counts(counts)
}

/// The storage of the parse, which later queries reuse.
#[derive(Default)]
pub(crate) struct Parser {
    table: Table,
    descent: descent::Descent,
    pricer: prices::Pricer,
    forest: forest::Forest,
    pareto: pareto::Pareto,
    orderer: order::Orderer,
    parts: Buffer<survey::Part>,
    leftovers: Buffer<u32>,
    layout: Buffer<Block>,
    /// Empty if there is none.
    plan: Buffer<Shot>,
    knot: Range<usize>,
}

impl Parser {
    /// Returns the shots of the cheapest parse that fits the hand, which is a lower bound on par. If
    /// that is above the ceiling, returns some bound above the ceiling. It also looks for a plan, and
    /// reports bounds and plans to `job` as they come, if the query is that job's own position.
    pub async fn solve(&mut self, meter: &Meter, query: Query<'_>, job: Option<&Job<'_>>) -> u32 {
        self.plan.clear();
        self.knot = 0..0;
        meter.spend(30 + query.chain.len()).await;
        let query = match query.narrowed() {
            Ok(query) => query,
            Err(bound) => return bound,
        };
        let mut fit = Fit::new(self, meter, query, job);
        if query.chain.len() >= LONG_CHAIN {
            fit.plan_without_cuts().await;
        }
        let floor = job.map_or(0, |job| job.record.clearing_bound());
        let mut bound = fit.settle(Parses::All, Cuts::InsideRuns, floor).await;
        if fit.lacks_plan(bound) {
            bound = fit.charge_for_gaps(bound).await;
        }
        if fit.lacks_plan(bound) {
            fit.settle(Parses::Orderable, Cuts::Everywhere, bound).await;
        }
        if !fit.lacks_plan(bound) {
            self.knot = 0..0;
        }
        query.conclude(bound)
    }

    /// The best plan that the last [`Parser::solve`] found.
    pub fn plan(&self) -> Option<&[Shot]> {
        (!self.plan.is_empty()).then_some(&self.plan)
    }

    /// If the last [`Parser::solve`] met its bound with no plan, the slots of a gap in its way.
    pub fn knot(&self) -> Range<usize> {
        self.knot.clone()
    }

    /// Whether the last [`Parser::solve`] found a parse that it could not order.
    pub fn is_knotted(&self) -> bool {
        !self.knot.is_empty()
    }

    /// A lower bound on the plays that `cuts` allows. A quick one is exact about the hand's counts only
    /// where that is cheap.
    pub async fn bound(&mut self, meter: &Meter, query: Query<'_>, cuts: Cuts, quick: bool) -> u32 {
        self.plan.clear();
        meter.spend(30 + query.chain.len()).await;
        let query = match query.narrowed() {
            Ok(query) => query,
            Err(bound) => return bound,
        };
        let mut fit = Fit::new(self, meter, query, None);
        query.conclude(if quick {
            fit.glance(cuts).await
        } else {
            fit.settle(Parses::All, cuts, 0).await
        })
    }

    /// The cost of the cheapest parse with the hand's colors, whatever their counts, or `ceiling + 1`.
    pub async fn cheapest(&mut self, meter: &Meter, query: Query<'_>, cuts: Cuts) -> u32 {
        self.table.lay_out(meter, query, cuts).await;
        self.table.fill(meter, Weights::unit(query.hand), query.ceiling).await
    }
}
