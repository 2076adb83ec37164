//! What a parse must fit, and what it may cost under some prices.
//!
//! Whatever the prices, a play costs at least the cheapest parse, and at most what its limits allow. So
//! every choice of them gives a true bound.

use crate::nesting::grammar::{Block, Cost, Weights, balls_staying, runs_staying, shots_in};
use crate::nesting::query::MAX_CEILING;
use crate::rules::{Color, Counts};

/// What a fit makes as small as it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Shots,
    /// The balls that stay on the chain.
    Balls,
    /// The runs that they make.
    Runs,
}

/// The most that a parse may take, or what one does take.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Amounts {
    pub hand: Counts,
    pub shots: u32,
    pub balls: u32,
    pub runs: u32,
}

impl Amounts {
    /// The limits of a play that clears the chain.
    pub fn clearing(hand: Counts, shots: u32) -> Self {
        Self { hand, shots, balls: 0, runs: 0 }
    }

    /// What a layout of `chain` takes.
    pub fn of(layout: &[Block], chain: &[Color]) -> Self {
        let (hand, balls) = (shots_in(layout), balls_staying(layout));
        let runs = if balls == 0 { 0 } else { runs_staying(layout, chain) };
        Self { hand, shots: hand.total(), balls, runs }
    }

    pub fn get(mut self, measure: Measure) -> u32 {
        *self.field(measure)
    }

    pub fn with(mut self, measure: Measure, most: u32) -> Self {
        *self.field(measure) = most;
        self
    }

    fn field(&mut self, measure: Measure) -> &mut u32 {
        match measure {
            Measure::Shots => &mut self.shots,
            Measure::Balls => &mut self.balls,
            Measure::Runs => &mut self.runs,
        }
    }

    pub fn admit(self, taken: Self) -> bool {
        self.hand.covers(taken.hand)
            && taken.shots <= self.shots
            && taken.balls <= self.balls
            && taken.runs <= self.runs
    }
}

/// The cost of a shot of each color, and of a ball that stays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Prices {
    pub weights: Weights,
    pub ball: Cost,
}

impl Prices {
    pub fn unit(hand: Counts) -> Self {
        Self { weights: Weights::unit(hand), ball: 1 }
    }

    /// The same prices for the hand of other limits, if the table's range allows them there.
    pub(super) fn within(self, limits: Amounts) -> Option<Self> {
        let prices = Self { weights: self.weights.for_hand(limits.hand), ..self };
        (prices.most_cost(limits) <= MAX_CEILING).then_some(prices)
    }

    /// The most that a parse within the limits can cost.
    pub fn most_cost(&self, limits: Amounts) -> u32 {
        self.weights.most_cost(limits.shots).saturating_add(self.ball as u32 * limits.balls)
    }

    /// The least `measure` with which a parse within the other limits can cost `cost`, if any.
    pub fn least(&self, measure: Measure, limits: Amounts, cost: u32) -> Option<u32> {
        let rest = cost.saturating_sub(self.most_cost(limits.with(measure, 0)));
        match measure {
            _ if rest == 0 => Some(0),
            Measure::Shots => self.weights.fewest_shots(rest),
            Measure::Balls => (self.ball > 0).then(|| rest.div_ceil(self.ball as u32)),
            Measure::Runs => None,
        }
    }
}
