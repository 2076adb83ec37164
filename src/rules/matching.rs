//! What matches what. Everything that asks whether two balls pop together asks here.
//!
//! A break matches nothing, not even a break, so no run or cascade passes it. Among plain balls matching is an
//! equivalence, and a ball's color names its class. So the code that counts a track's balls
//! by color (`census.rs`) or gives a group one color (the nesting) restates nothing. Wilds and bombs break
//! that, and only [`Color::goes_with`], [`run_at`], [`goes_beside`] and [`count_runs`] know them. To all else here they are
//! more colors.

use std::ops::Range;

use super::{COLORS, Color};

impl Color {
    /// Whether two balls side by side belong to one run, whatever they are.
    #[inline(always)]
    pub(crate) fn goes_with(self, other: Self) -> bool {
        let is_alike = self.without_bomb() == other.without_bomb();
        (is_alike | (self == Self::WILD) | (other == Self::WILD))
            & !self.is_break()
            & !other.is_break()
    }

    /// Whether two balls are the same. Of plain balls, that is whether they go with each other.
    #[inline(always)]
    pub(crate) fn matches(self, other: Self) -> bool {
        self == other && !self.is_break()
    }
}

/// Whether a chain has no wild and no bomb, or a queue no special ball.
#[inline]
pub(crate) fn are_plain(balls: &[Color]) -> bool {
    usize::from(all_bits(balls) & !Color::BREAK.number()) < COLORS
}

/// The bits that any ball's number has. Every task begins with this, so it takes eight balls at a time.
#[inline]
fn all_bits(balls: &[Color]) -> u8 {
    let Some(last) = balls.last_chunk::<8>() else {
        return balls.iter().fold(0, |bits, ball| bits | ball.number());
    };
    let word = |balls: &[Color; 8]| u64::from_le_bytes(balls.map(Color::number));
    let bits = balls.as_chunks().0.iter().fold(word(last), |bits, balls| bits | word(balls));
    [32, 16, 8].into_iter().fold(bits, |bits, half| bits | bits >> half) as u8
}

/// The run that holds a ball: the longest stretch around it in which each two neighbors go with each other.
#[inline]
pub(crate) fn run_at(chain: &[Color], index: usize) -> Range<usize> {
    let is_joined = |&slot: &usize| chain[slot - 1].goes_with(chain[slot]);
    let before = (1..=index).rev().take_while(is_joined).count();
    index - before..index + 1 + (index + 1..chain.len()).take_while(is_joined).count()
}

/// Whether a ball in this slot would go with a neighbor.
#[inline]
pub(crate) fn goes_beside(chain: &[Color], slot: usize, ball: Color) -> bool {
    chain[slot.saturating_sub(1)..chain.len().min(slot + 1)]
        .iter()
        .any(|&other| ball.goes_with(other))
}

/// The tracks of a chain, in order. There is one more than it has breaks, and any may be empty.
#[inline]
pub(crate) fn tracks(chain: &[Color]) -> impl Iterator<Item = &[Color]> + Clone {
    chain.split(|ball| ball.is_break())
}

pub(crate) fn count_breaks(chain: &[Color]) -> usize {
    if all_bits(chain) & Color::BREAK.number() == 0 {
        return 0;
    }
    chain.iter().filter(|ball| ball.is_break()).count()
}

/// The runs of a chain in order, with each break as a piece of its own.
#[inline]
pub(crate) fn runs_and_breaks(chain: &[Color]) -> impl Iterator<Item = &[Color]> {
    chain.chunk_by(|&left, &right| left.matches(right))
}

/// The runs of a chain, in order.
#[inline]
pub(crate) fn runs(chain: &[Color]) -> impl Iterator<Item = &[Color]> {
    runs_and_breaks(chain).filter(|run| !run[0].is_break())
}

pub(crate) fn count_runs(chain: &[Color]) -> usize {
    let Some((first, rest)) = chain.split_first() else { return 0 };
    // No chain has more runs than 16 bits count, and so narrow a sum runs on vectors.
    let starts =
        chain.iter().zip(rest).map(|(left, ball)| !left.goes_with(*ball) & !ball.is_break());
    usize::from(!first.is_break()) + usize::from(starts.map(u16::from).sum::<u16>())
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

/// Whether a slot is the first of its track.
#[inline]
pub(crate) fn is_front_slot(chain: &[Color], slot: usize) -> bool {
    slot == 0 || chain[slot - 1].is_break()
}

/// Whether a slot has a ball on both sides.
pub(crate) fn is_inner_slot(chain: &[Color], slot: usize) -> bool {
    !is_front_slot(chain, slot) && chain.get(slot).is_some_and(|next| !next.is_break())
}
