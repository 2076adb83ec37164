//! What a run offers, as far as two runs on each side show it.
//!
//! The `R` of `G B R B G` needs two shots, and then pulls the blues together, which a third shot pops to pull
//! the greens. The model has learned the worth of each such pattern.

use crate::rules::Color;

/// The runs on each side that a pattern depends on.
pub(super) const SIGHT: usize = 2;

const LENGTHS: usize = 4;
const MEETINGS: usize = 4 * 3;
const NEAR_MISSES: usize = 4 * 2;
pub const PATTERNS: usize = LENGTHS * (MEETINGS + NEAR_MISSES) * 2;

/// A run, or a break.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub color: Color,
    pub balls: u16,
}

impl Run {
    pub const BREAK: Self = Self { color: Color::BREAK, balls: 1 };

    #[inline]
    pub fn matches(self, other: Self) -> bool {
        self.color.matches(other.color)
    }
}

/// The number of the pattern of the run in the middle.
#[inline]
pub(super) fn pattern(runs: &[Run; 2 * SIGHT + 1], match_length: usize) -> usize {
    let [far_left, left, own, right, far_right] = *runs;
    let far_left = if left.color.is_break() { left } else { far_left };
    let far_right = if right.color.is_break() { right } else { far_right };
    // 0 needs three shots or more, 1 needs two, 2 needs one, and 3 is longer still.
    let length =
        |balls: u16| (usize::from(balls) + 3).saturating_sub(match_length).min(LENGTHS - 1);
    let is_ready = |run: Run| usize::from(run.balls) + 1 >= match_length;
    let outer_meet = usize::from(far_left.matches(far_right));
    let outer_pop = outer_meet * usize::from(length(far_left.balls + far_right.balls) == 3);
    let meeting = 3 * length(left.balls + right.balls - 1) + outer_meet + outer_pop;
    // Without the run in the middle, these would lie between two of one color.
    let enclosed = |run: Run, is_so: bool| usize::from(is_so) * (1 + usize::from(is_ready(run)));
    let near_miss =
        enclosed(left, far_left.matches(right)) + enclosed(right, left.matches(far_right));
    let around =
        if left.matches(right) { meeting } else { MEETINGS + 2 * near_miss.min(3) + outer_meet };
    let is_flank = own.matches(far_left) | own.matches(far_right);
    (around * LENGTHS + length(own.balls)) * 2 + usize::from(is_flank)
}
