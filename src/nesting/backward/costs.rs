//! What some shots cost under 32 lists of prices at once, a byte for each.
//!
//! Each list makes one set of colors dear. Shots that fit a hand cost no more than the hand under any list, and
//! between them the lists rule out most shots that do not.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use crate::rules::{COLORS, Color, Counts};
use crate::vectors::baseline;

const LISTS: usize = 32;
/// So many colors have a list for each of their sets.
const PRICED_COLORS: usize = LISTS.ilog2() as usize;
const DEAR: u8 = 3;
/// The most shots whose cost stays below [`Costs::NEVER`].
pub(super) const MOST_SHOTS: u32 = (u8::MAX as u32 - 1) / DEAR as u32;

#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Costs([u8; LISTS]);

impl Costs {
    pub const FREE: Self = Self([0; LISTS]);
    /// The cost of what cannot be done. Sums saturate here.
    pub const NEVER: Self = Self([u8::MAX; LISTS]);

    /// The price of one shot of each color. The scarcest colors of the hand are those that can be dear.
    pub fn prices(hand: Counts) -> [Self; COLORS] {
        let rank = |color: Color| {
            let key = |color: Color| (hand.count(color), color.number());
            hand.colors().filter(|&other| key(other) < key(color)).count()
        };
        // With fewer colors half of the lists would be repeats. In those, a color that is not dear is free.
        let has_spare_lists = hand.colors().count() < PRICED_COLORS;
        std::array::from_fn(|index| {
            let rank = rank(Color::from_index(index));
            Self(std::array::from_fn(|list| match list >> rank & 1 {
                1 => DEAR,
                _ => u8::from(!has_spare_lists || list < LISTS / 2),
            }))
        })
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u8x32<S> {
        u8x32::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn store<S: Simd>(lanes: u8x32<S>) -> Self {
        Self(lanes.to_array())
    }

    #[inline(always)]
    pub fn plus(&self, other: &Self) -> Self {
        let simd = baseline();
        Self::store(self.load(simd).saturating_add(other.load(simd)))
    }

    #[inline(always)]
    pub fn covers(&self, other: &Self) -> bool {
        let simd = baseline();
        self.load(simd).simd_ge(other.load(simd)).all_true()
    }

    /// What is left after paying `other`, if it is enough under every list.
    #[inline(always)]
    pub fn pay(&self, other: &Self) -> Option<Self> {
        let simd = baseline();
        self.covers(other).then(|| Self::store(self.load(simd) - other.load(simd)))
    }
}
