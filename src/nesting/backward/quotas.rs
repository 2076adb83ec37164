//! How many shots of each color the groups that are still to be chosen may take.
//!
//! Without discards that is no simple limit. Of 7 reds with a match length of 3, the groups may take 7, or leave 3, 4,
//! 6 or 7 to lost groups. So the quota of red is the set {0, 1, 3, 4, 7}.

use std::ops::RangeInclusive;

use crate::rules::{COLORS, Color, Counts};

/// The most balls of one color that a quota can count.
pub(super) const MOST_OF_A_COLOR: u32 = u32::BITS - 1;

/// For each color, a set of numbers as bits.
#[derive(Clone, Copy, Default)]
pub(super) struct Quotas([u32; COLORS]);

/// The numbers of balls that groups of M to 2M − 2 add up to, as bits.
pub(super) fn group_totals(match_length: usize) -> u64 {
    let of_one = (1 << (2 * match_length - 1)) - (1 << match_length);
    // Two groups or more add up to any number from 2M on.
    1 | of_one | u64::MAX << (2 * match_length)
}

impl Quotas {
    /// No shot of any color.
    pub const NOTHING: Self = Self([1; COLORS]);

    /// For a play that uses just these balls, and can waste any of the numbers `wasted` of each color.
    pub fn of(balls: Counts, wasted: u64) -> Self {
        let below_the_top = (wasted as u32).reverse_bits();
        Self(balls.counts().map(|count| below_the_top >> (MOST_OF_A_COLOR - u32::from(count))))
    }

    pub fn allows(&self, color: Color, shots: usize) -> bool {
        self.0[color.index()].unbounded_shr(shots as u32) & 1 != 0
    }

    /// `None` if the color has no number left.
    #[inline]
    pub fn most(&self, color: Color) -> Option<usize> {
        self.0[color.index()].checked_ilog2().map(|most| most as usize)
    }

    /// What is left once a group takes any of these numbers of shots.
    #[inline]
    pub fn after(mut self, color: Color, shots: RangeInclusive<usize>) -> Self {
        let before = std::mem::take(&mut self.0[color.index()]);
        shots.for_each(|shots| self.0[color.index()] |= before >> shots);
        self
    }

    /// What some groups can take, with one more that takes any of these numbers.
    #[inline]
    pub fn with(mut self, color: Color, shots: RangeInclusive<usize>) -> Self {
        let before = std::mem::take(&mut self.0[color.index()]);
        shots.for_each(|shots| self.0[color.index()] |= before << shots);
        self
    }

    /// Keeps only the numbers of a color that are among these bits.
    #[inline]
    pub fn keep(&mut self, color: Color, numbers: u32) {
        self.0[color.index()] &= numbers;
    }

    /// Whether it has every number of the other's.
    #[inline]
    pub fn includes(&self, other: &Self) -> bool {
        (0..COLORS).fold(0, |others, i| others | other.0[i] & !self.0[i]) == 0
    }

    /// Whether the two share a number in every color.
    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        (0..COLORS).fold(true, |meets, i| meets & (self.0[i] & other.0[i] != 0))
    }
}
