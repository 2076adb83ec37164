//! What one shot of each color costs in the table.
//!
//! Whatever the weights, a plan costs at least the cheapest parse, and at most what the dearest balls
//! of the hand cost. So every choice of them gives a true bound.

use super::lanes::Cost;
use crate::rules::{COLORS, Color, ColorSet, Counts};

/// A hand, with the cost of one shot of each of its colors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Weights {
    pub hand: Counts,
    costs: [Cost; COLORS],
}

impl Weights {
    pub fn new(hand: Counts, costs: [Cost; COLORS]) -> Self {
        debug_assert!(costs.iter().all(|&cost| cost >= 0), "no shot lowers a parse's cost");
        Self { hand, costs }
    }

    pub fn unit(hand: Counts) -> Self {
        Self { hand, costs: [1; COLORS] }
    }

    pub fn for_hand(self, hand: Counts) -> Self {
        Self { hand, ..self }
    }

    #[inline]
    pub fn of(&self, color: Color) -> Cost {
        self.costs[color.index()]
    }

    pub fn least(&self) -> Cost {
        self.hand.colors().map(|color| self.of(color)).min().unwrap_or(0)
    }

    /// The colors of the hand that cost more than its cheapest.
    pub fn dear_colors(&self) -> ColorSet {
        let least = self.least();
        ColorSet::matching(|color| self.hand.count(color) > 0 && self.of(color) > least)
    }

    /// The weight and count of each color, dearest first.
    fn dearest_first(&self) -> [(u64, u64); COLORS] {
        let mut kinds =
            std::array::from_fn(|i| (self.costs[i] as u64, self.hand.counts()[i].into()));
        kinds.sort_unstable_by(|left: &(u64, u64), right| right.cmp(left));
        kinds
    }

    /// The most that `shots` balls of the hand can cost.
    pub fn most_cost(&self, shots: u32) -> u32 {
        if self.costs == [1; COLORS] {
            return shots.min(self.hand.total());
        }
        let (mut cost, mut left) = (0, u64::from(shots));
        for (weight, count) in self.dearest_first() {
            cost += weight * count.min(left);
            left -= count.min(left);
        }
        cost.try_into().unwrap_or(u32::MAX)
    }

    /// The fewest balls of the hand that can cost `cost` or more, if any can.
    pub fn fewest_shots(&self, cost: u32) -> Option<u32> {
        if self.costs == [1; COLORS] {
            return (cost <= self.hand.total()).then_some(cost);
        }
        let (mut shots, mut left) = (0, u64::from(cost));
        for (weight, count) in self.dearest_first() {
            let taken = if weight == 0 { 0 } else { count.min(left.div_ceil(weight)) };
            shots += taken as u32;
            left = left.saturating_sub(taken * weight);
        }
        (left == 0).then_some(shots)
    }
}
