//! The fewest shots of a bare parse, for every span of a short chain and every state of a group.
//!
//! It is filled in strips of sixteen ends, so that a whole row of a strip is one vector.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::balls::Balls;
use crate::budget::cost;
use crate::nesting::grammar::group::{self, ROW};
use crate::rules::Color;
use crate::vectors::baseline;

const STRIP: usize = 16;
pub(super) const NEVER: u8 = u8::MAX;

/// For a hand with so many balls of a color, the cost of so many shots of it.
const FILLS: [[[u8; STRIP]; 5]; 5] = {
    let (mut fills, mut entry) = ([[[NEVER; STRIP]; 5]; 5], 0);
    while entry < 25 {
        let (held, shots) = (entry / 5, entry % 5);
        if shots <= held {
            fills[held][shots] = [shots as u8; STRIP];
        }
        entry += 1;
    }
    fills
};

/// For a match length M, whose groups have `PLANES` states, and a chain of up to `BALLS` balls.
#[repr(align(16))]
pub(super) struct BareTable<const M: usize, const PLANES: usize, const BALLS: usize> {
    /// By the ball before a span, the plane, and the span's last ball. In [`ROW`] it is a row of whole groups. In any
    /// other plane it is more blocks for the group of that ball, and then a row.
    costs: [[[u8; BALLS]; PLANES]; BALLS],
    cheapest: u8,
}

impl<const M: usize, const PLANES: usize, const BALLS: usize> BareTable<M, PLANES, BALLS> {
    pub const EMPTY: Self = {
        assert!(PLANES == group::start(M) && BALLS.is_multiple_of(STRIP));
        Self { costs: [[[0; BALLS]; PLANES]; BALLS], cheapest: 0 }
    };

    /// The fewest shots for the whole chain, if the hand's colors allow any.
    pub fn cheapest(&self) -> Option<u32> {
        (self.cheapest < NEVER).then_some(self.cheapest.into())
    }

    /// The span does not start the chain.
    #[inline(always)]
    pub fn cost(&self, from: usize, plane: usize, to: usize) -> u8 {
        self.costs[from - 1][plane][to - 1]
    }

    /// The cost of what lies between two successive blocks of a group. With no ball there, it is a group of shots alone.
    #[inline(always)]
    pub fn gap(&self, balls: &Balls<'_>, from: usize, to: usize, color: Color) -> u8 {
        let splitter = if balls.has_splitter(color) { M as u8 } else { NEVER };
        select_unpredictable(from < to, self.cost(from, ROW, to), splitter)
    }

    /// Returns its work.
    #[inline(always)]
    pub fn fill(&mut self, balls: &Balls<'_>) -> usize {
        // By ball and plane, the costs in one strip if a block starts there.
        let mut starts = [[[0; STRIP]; PLANES]; BALLS];
        let strips = 0..balls.chain.len().div_ceil(STRIP).min(BALLS / STRIP);
        let work: usize =
            strips.map(|it| self.fill_strip(baseline(), balls, it, &mut starts)).sum();
        work + cost::small::clear(PLANES * BALLS * BALLS)
    }

    /// Needs the strips before it.
    #[inline(always)]
    fn fill_strip(
        &mut self,
        simd: impl Simd,
        balls: &Balls<'_>,
        strip: usize,
        starts: &mut [[[u8; STRIP]; PLANES]; BALLS],
    ) -> usize {
        let load = |costs: &[u8; STRIP]| u8x16::load_array_ref(simd, costs);
        let (never, end) = (load(&[NEVER; STRIP]), balls.chain.len().min((strip + 1) * STRIP));
        // In the lane of the span that ends on the current ball, it is 0.
        let mut offsets = load(&std::array::from_fn(|lane| lane as u8))
            + u8x16::splat(simd, (strip * STRIP + 1).wrapping_sub(end) as u8);
        let (mut row, mut after_next, mut terms) = (never, [never; PLANES], 0);
        for (ball, &color) in balls.chain[..end].iter().enumerate().rev() {
            // 1. What can follow the ball: a row, or a gap and a block of its group.
            let (mut after, zero) = ([never; PLANES], load(&[0; STRIP]));
            after[ROW] = offsets.simd_eq(zero).select(zero, row);
            offsets += load(&[1; STRIP]);
            self.costs[ball][ROW].as_chunks_mut().0[strip] = after[ROW].to_array();
            let later = balls.places(color, ball + 1, end);
            let mut others = later;
            while others != 0 {
                let start = others.trailing_zeros() as usize;
                let gap = u8x16::splat(simd, self.gap(balls, ball + 1, start, color));
                for plane in 1..PLANES {
                    after[plane] =
                        after[plane].min(gap.saturating_add(load(&starts[start][plane])));
                }
                others &= others - 1;
                terms += 1;
            }
            for (costs, after) in self.costs[ball][1..].iter_mut().zip(&after[1..]) {
                costs.as_chunks_mut().0[strip] = after.to_array();
            }
            // 2. The blocks that start on it. In the place of a row, they start a group.
            let (fills, mut blocks) = (&FILLS[balls.hand.count(color).min(M - 1)], [never; PLANES]);
            let mut add_block = |size: usize, after: [u8x16<_>; PLANES]| {
                for (plane, block) in blocks.iter_mut().enumerate() {
                    let plane = if plane == ROW { group::start(M) } else { plane };
                    let Some(extended) = group::extend(M, plane, size) else { continue };
                    let fills =
                        if extended.missing == 0 { zero } else { load(&fills[extended.missing]) };
                    *block = (*block).min(fills.saturating_add(after[ROW]));
                    *block = extended.plane.map_or(*block, |plane| (*block).min(after[plane]));
                }
            };
            add_block(1, after);
            // Whether the next ball makes a pair is a toss-up, which a branch would often get wrong.
            let unless_pair = u8x16::splat(simd, NEVER * u8::from(later >> (ball + 1) & 1 == 0));
            add_block(2, after_next.map(|costs| costs.max(unless_pair)));
            after_next = after;
            let run_end = ball + 1 + (later >> (ball + 1)).trailing_ones() as usize;
            for last in ball + 2..run_end {
                let after = self.costs[last].each_ref().map(|it| load(&it.as_chunks().0[strip]));
                // All blocks of M − 1 balls or more are alike to a group.
                add_block((last + 1 - ball).min(M - 1), after);
                terms += 1;
            }
            starts[ball] = blocks.map(|block| block.to_array());
            row = blocks[ROW];
        }
        self.cheapest = row.to_array()[(end - 1) % STRIP];
        cost::small::strip(end, terms, PLANES)
    }
}
