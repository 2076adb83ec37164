//! The plan that pops the groups of a short parse in the order in which they end.
//!
//! Most short parses allow that, and it takes one pass. All that is then in front of a group are the blocks of the groups
//! around it. So `(RR (YY) (B) R) (G)` gets `y` at 2, `b` twice at 2, and `g` twice at 0.

use std::hint::select_unpredictable;

use super::balls::MOST_BALLS;
use crate::budget::Buffer;
use crate::nesting::grammar::Block;
use crate::rules::{Color, Shot};

/// A group around another has two blocks, and the first and the last entry stand for none.
const DEPTHS: usize = MOST_BALLS / 2 + 2;

/// Writes the shots of a layout with no separator. Returns false if a group would pop early or join another.
#[inline]
pub(in crate::nesting) fn plan_straight(
    layout: &[Block],
    match_length: usize,
    plan: &mut Buffer<Shot>,
) -> bool {
    // The color and the first slot of each group that is open.
    let mut open = [(Color::BREAK, 0); DEPTHS];
    let (mut depth, mut slot, mut works) = (0, 0, true);
    for &Block { color, balls, shots, opens_group, closes_group, .. } in layout {
        works &= !opens_group | (color != open[depth].0);
        open[depth + 1] = (color, slot);
        depth += usize::from(opens_group);
        slot += balls as u8;
        let first = open[depth].1;
        works &= opens_group | closes_group | (usize::from(slot - first) < match_length);
        (0..shots).for_each(|_| plan.push(Shot::new(first.into(), color)));
        slot = select_unpredictable(closes_group, first, slot);
        depth -= usize::from(closes_group);
    }
    works
}
