//! So many balls of each color, in one register.

use std::fmt;

use super::{COLORS, Color, ColorSet};

/// The stored count of an unlimited ball. No plan comes near it, so comparing counts needs no
/// special case.
pub(super) const ENDLESS: u16 = u16::MAX;

/// The colors of a [`Hand`](super::Hand), which is all that plain rules know of one.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Counts(pub(super) [u16; COLORS]);

impl Counts {
    /// A break has none.
    pub fn count(&self, color: Color) -> u32 {
        if color.is_break() { 0 } else { self.0[color.index()].into() }
    }

    pub fn from_counts(counts: [u16; COLORS]) -> Self {
        Self(counts)
    }

    /// So many balls of one color.
    #[inline(always)]
    pub fn of(color: Color, count: u16) -> Self {
        let own = u16::from(color.number());
        Self([0, 1, 2, 3, 4, 5, 6, 7].map(|number| if number == own { count } else { 0 }))
    }

    pub fn unlimited(colors: ColorSet) -> Self {
        Self(std::array::from_fn(
            |i| if colors.contains(Color::from_index(i)) { ENDLESS } else { 0 },
        ))
    }

    /// The hand without its balls of other colors.
    pub fn only(self, colors: ColorSet) -> Self {
        let kept = Self::unlimited(colors).0;
        Self(std::array::from_fn(|i| self.0[i].min(kept[i])))
    }

    pub fn counts(&self) -> [u16; COLORS] {
        self.0
    }

    pub fn is_unlimited(&self, color: Color) -> bool {
        self.0[color.index()] == ENDLESS
    }

    pub fn colors(&self) -> ColorSet {
        ColorSet::matching(|color| self.0[color.index()] > 0)
    }

    /// The number of balls, which is more than any plan needs if a color is unlimited.
    pub fn total(&self) -> u32 {
        self.0.iter().map(|&count| u32::from(count)).sum()
    }

    /// Whether it has all the balls of `used`.
    #[inline(always)]
    pub fn covers(self, used: Self) -> bool {
        used.without(self) == Self::default()
    }

    /// The balls that are left once those of `used` are taken, as far as it has them.
    #[inline(always)]
    pub fn without(self, used: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i].saturating_sub(used.0[i])))
    }

    /// The same for some balls of one color, if it has them.
    #[inline(always)]
    pub fn take(self, color: Color, count: u16) -> Option<Self> {
        let used = Self::of(color, count);
        self.covers(used).then(|| self.without(used))
    }

    /// Its colors of which it would have fewer than `margin` balls to spare after `used`.
    pub fn runs_short(self, used: Self, margin: u32) -> ColorSet {
        ColorSet::matching(|color| (1..used.count(color) + margin).contains(&self.count(color)))
    }

    pub fn add(&mut self, color: Color) {
        self.0[color.index()] = self.0[color.index()].saturating_add(1);
    }

    /// The hand with some more balls, fewer than 256.
    #[inline]
    pub fn plus(self, balls: &[Color]) -> Self {
        debug_assert!(u8::try_from(balls.len()).is_ok());
        // A byte for each color keeps all the counts in one register.
        let more = balls.iter().map(|ball| 1 << (8 * ball.index())).sum::<u64>().to_le_bytes();
        Self(std::array::from_fn(|i| self.0[i].saturating_add(more[i].into())))
    }

    pub fn remove(&mut self, color: Color) {
        debug_assert!(self.count(color) > 0);
        if !self.is_unlimited(color) {
            self.0[color.index()] -= 1;
        }
    }
}

impl fmt::Debug for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
