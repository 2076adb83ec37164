//! What matches what. Everything that asks whether two balls pop together asks here.
//!
//! Matching is an equivalence, and a ball's color names its class. So the code that counts balls by
//! color (`census.rs`) or gives a group one color (the nesting) restates nothing, and a ball that
//! matched several colors would need new bounds.

use super::Color;

impl Color {
    /// Whether two balls side by side belong to one run.
    #[inline(always)]
    pub(crate) fn matches(self, other: Self) -> bool {
        self == other
    }
}

/// The runs of a chain, in order.
#[inline]
pub(crate) fn runs(chain: &[Color]) -> impl Iterator<Item = &[Color]> {
    chain.chunk_by(|&left, &right| left.matches(right))
}

pub(crate) fn count_runs(chain: &[Color]) -> usize {
    let joints = chain.windows(2).filter(|pair| pair[0].matches(pair[1])).count();
    chain.len() - joints
}

/// Whether a slot lies between two balls of one run.
#[inline]
pub(crate) fn is_inside_run(chain: &[Color], slot: usize) -> bool {
    (1..chain.len()).contains(&slot) && chain[slot - 1].matches(chain[slot])
}

/// Whether a ball in this slot would join the run that follows the slot.
#[inline]
pub(crate) fn joins_next(chain: &[Color], slot: usize, ball: Color) -> bool {
    chain.get(slot).is_some_and(|&next| ball.matches(next))
}

/// Whether a ball in this slot would join a run on either side.
#[inline]
pub(crate) fn joins_run(chain: &[Color], slot: usize, ball: Color) -> bool {
    joins_next(chain, slot, ball) || (slot > 0 && joins_next(chain, slot - 1, ball))
}

/// Whether a slot has a ball on both sides.
pub(crate) fn is_inner_slot(chain: &[Color], slot: usize) -> bool {
    (1..chain.len()).contains(&slot)
}
