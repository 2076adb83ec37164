//! A short chain and its hand, with a byte or a bit where others have a list.

use crate::nesting::query::Query;
use crate::rules::{COLORS, Color};

/// The longest chain. No bare parse of it has 255 shots.
pub(super) const MOST_BALLS: usize = 48;
/// The most shots of one color that a [`Tray`] counts.
pub(super) const MOST_OF_A_COLOR: usize = i8::MAX as usize;
const EACH_COLOR: u64 = u64::from_le_bytes([1; COLORS]);
const TOP_BITS: u64 = EACH_COLOR << 7;

/// So many balls of each color, a byte for each.
#[derive(Clone, Copy, Default)]
pub(super) struct Tray(u64);

impl Tray {
    #[inline(always)]
    pub fn of(color: Color, count: usize) -> Self {
        Self((count as u64) << (8 * color.index()))
    }

    #[inline(always)]
    pub fn count(self, color: Color) -> usize {
        usize::from((self.0 >> (8 * color.index())) as u8)
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    /// `None` if it lacks any of them.
    #[inline(always)]
    pub fn minus(self, other: Self) -> Option<Self> {
        (((self.0 | TOP_BITS) - other.0) & TOP_BITS == TOP_BITS).then(|| Self(self.0 - other.0))
    }

    #[inline(always)]
    pub fn without(self, color: Color) -> Self {
        Self(self.0 & !Self::of(color, u8::MAX.into()).0)
    }

    /// The colors of which it has at least `count` balls, as the top bit of each byte.
    #[inline(always)]
    fn having(self, count: usize) -> u64 {
        ((self.0 | TOP_BITS) - EACH_COLOR * count as u64) & TOP_BITS
    }
}

pub(super) struct Balls<'a> {
    pub chain: &'a [Color],
    pub hand: Tray,
    match_length: usize,
    /// For each slot, the balls before it.
    before: [Tray; MOST_BALLS + 1],
    /// For each color, a bit for each of its balls.
    places: [u64; COLORS],
}

impl<'a> Balls<'a> {
    /// It must be read before it is used. That is a step of its own so that it is never moved, which would take as long.
    #[inline(always)]
    pub fn unread(&Query { chain, hand, match_length, .. }: &Query<'a>) -> Self {
        let hand = hand.counts().map(|count| count.min(MOST_OF_A_COLOR as u16) as u8);
        let hand = Tray(u64::from_le_bytes(hand));
        Self { chain, hand, match_length, before: [Tray::default(); _], places: [0; _] }
    }

    #[inline]
    pub fn read(&mut self) {
        let mut before = Tray::default();
        for ((index, &ball), after) in self.chain.iter().enumerate().zip(&mut self.before[1..]) {
            self.places[ball.index() % COLORS] |= 1 << index;
            before = before.plus(Tray::of(ball, 1));
            *after = before;
        }
    }

    /// A bit for each ball of a color between two slots.
    #[inline(always)]
    pub fn places(&self, color: Color, from: usize, to: usize) -> u64 {
        self.places[color.index() % COLORS] & ((1 << to) - (1 << from))
    }

    /// A bit for each slot that is not inside a run.
    pub fn run_ends(&self) -> u64 {
        self.places.iter().fold(0, |ends, places| ends | places ^ places << 1)
    }

    /// The shots that any row between two slots takes: for each color that has under M balls there, the rest.
    #[inline(always)]
    pub fn lacking(&self, from: usize, to: usize) -> Tray {
        let balls = Tray(self.before[to].0 - self.before[from].0);
        let rest = ((EACH_COLOR * self.match_length as u64) | TOP_BITS) - balls.0;
        let are_short = rest & balls.having(1);
        Tray(rest & (are_short - (are_short >> 7)))
    }

    /// What counting the balls shows: a lower bound, or `None` if the hand is too small.
    #[inline]
    pub fn least_shots(&self) -> Option<u32> {
        let lacking = self.lacking(0, self.chain.len());
        self.hand.minus(lacking)?;
        Some(1.max((lacking.0.wrapping_mul(EACH_COLOR) >> 56) as u32))
    }

    /// Whether the hand has M balls of some other color, to part two balls of this one.
    #[inline(always)]
    pub fn has_splitter(&self, color: Color) -> bool {
        self.hand.without(color).having(self.match_length) != 0
    }
}
