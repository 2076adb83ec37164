//! What each ball costs in the table, and the ways to pay for what a group needs.
//!
//! A play of s shots costs at most s shots at the lowest price, and the *surcharge*: all that the balls of the hand cost
//! above that price. So any prices give a true bound, and good ones make the table mind the hand's counts.

use super::automaton::Need;
use crate::nesting::{Cost, NEVER};
use crate::rules::{Color, Hand, KINDS};

/// The lowest price. Prices in between whole shots often give a better bound.
pub(crate) const SHOT: i32 = 4;
const HIGHEST: i32 = 32 * SHOT;

/// By the number of a ball.
pub(super) type Usage = [u16; KINDS];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Prices([u8; KINDS]);

impl Default for Prices {
    fn default() -> Self {
        Self([SHOT as u8; KINDS])
    }
}

impl Prices {
    /// About what a hand's few wilds and blasts are worth on a long chain.
    pub fn sparing_specials() -> Self {
        let mut prices = Self::default();
        prices.0[Color::WILD.kind()] = 3 * SHOT as u8;
        prices.0[Color::BLAST.kind()] = 5 * SHOT as u8;
        prices
    }
}

/// Moves each price toward the one at which the cheapest parse takes as many of that ball as the hand has.
pub(super) struct Haggler {
    /// The last change of each price. The next is twice that in the same direction, and half in the other.
    steps: [i32; KINDS],
    has_turned: [bool; KINDS],
}

impl Haggler {
    pub fn new() -> Self {
        Self { steps: [0; KINDS], has_turned: [false; KINDS] }
    }

    pub fn adjust(&mut self, mut prices: Prices, used: &Usage, held: &Usage) -> Prices {
        for (kind, price) in prices.0.iter_mut().enumerate() {
            let way = (i32::from(used[kind]) - i32::from(held[kind])).signum();
            let (last, old) = (self.steps[kind], i32::from(*price));
            if way == 0 || (way < 0 && old == SHOT) {
                continue;
            }
            self.has_turned[kind] |= way * last < 0;
            let size = match last.abs() {
                0 => SHOT / 2,
                size if self.has_turned[kind] => (size / 2).max(1),
                size => (2 * size).min(HIGHEST),
            };
            self.steps[kind] = way * size;
            *price = (old + way * size).clamp(SHOT, HIGHEST) as u8;
        }
        prices
    }
}

/// Some shots of one ball, and some that may be of any ball that goes into a slot.
#[derive(Clone, Copy, Default)]
pub(super) struct Payment {
    pub ball: Color,
    pub count: u8,
    pub any: u8,
}

impl Payment {
    pub const WILD: Self = Self { ball: Color::WILD, count: 1, any: 0 };
}

/// The prices of the balls that a hand has.
#[derive(Clone, Copy, Default)]
pub(super) struct Tariff {
    pub held: Usage,
    prices: [i32; KINDS],
    /// Of the cheapest ball that goes into a slot.
    any: i32,
    /// As for [`Tariff::new`].
    junction: Option<u8>,
    most_fills: u8,
}

impl Tariff {
    /// `junction` is the fewest shots that can be removed without a blast or any ball of the chain, if that sets off anything.
    pub fn new(hand: &Hand, prices: Prices, junction: Option<u8>, most_fills: u8) -> Self {
        let mut tariff = Self { any: NEVER.into(), junction, most_fills, ..Self::default() };
        for ball in hand.kinds().filter(|&ball| ball != Color::SWEEP) {
            let kind = ball.kind();
            tariff.held[kind] = hand.count(ball).try_into().unwrap_or(u16::MAX);
            tariff.prices[kind] = prices.0[kind].into();
            if !ball.removes() {
                tariff.any = tariff.any.min(tariff.prices[kind]);
            }
        }
        tariff
    }

    pub fn surcharge(&self) -> i32 {
        self.prices
            .iter()
            .zip(self.held)
            .map(|(price, held)| (price - SHOT) * i32::from(held))
            .sum()
    }

    pub fn dearest(&self) -> i32 {
        self.prices.into_iter().fold(SHOT, i32::max)
    }

    /// [`NEVER`] if the hand cannot make it.
    #[inline]
    pub fn of(&self, Payment { ball, count, any }: Payment) -> Cost {
        let cost = i32::from(count) * self.prices[ball.kind()] + i32::from(any) * self.any;
        if u16::from(count) > self.held[ball.kind()] {
            NEVER
        } else {
            cost.min(NEVER.into()) as Cost
        }
    }

    /// Gives `visit` each way to meet a need, for a core whose last ball is this one.
    #[inline]
    pub fn payments(&self, need: Need, last: Color, mut visit: impl FnMut(Payment)) {
        let any = |any| Payment { any, ..Payment::default() };
        let (fills, is_mixed) = match need {
            Need::Nothing => return visit(any(0)),
            Need::Blast => return visit(Payment { ball: Color::BLAST, count: 1, any: 0 }),
            Need::Fills { count, .. } if count > self.most_fills => return,
            Need::Fills { count, is_mixed } => (count, is_mixed),
            Need::Trigger { is_mixed } => (1, is_mixed),
        };
        if is_mixed {
            return visit(any(fills));
        }
        visit(Payment { ball: last.without_bomb(), count: fills, any: 0 });
        visit(Payment { any: fills - 1, ..Payment::WILD });
        if let (Need::Trigger { .. }, Some(shots)) = (need, self.junction) {
            visit(any(shots));
            visit(Payment { ball: Color::BLAST, count: 1, any: 1 });
        }
    }

    #[inline]
    pub fn cheapest(&self, need: Need, last: Color) -> Cost {
        let mut least = NEVER;
        self.payments(need, last, |payment| least = least.min(self.of(payment)));
        least
    }
}
