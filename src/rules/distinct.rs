//! The shots that lead to different states.

use std::ops::Range;

use super::{Color, ColorSet, Mask, Shot, joins_next};

/// A place in the list of a position's shots: by color, then by slot, with the discard last.
///
/// All slots in or beside one run of the ball's own color give the same chain, so only the first
/// that the mask allows is listed.
#[derive(Clone, Copy)]
pub(crate) struct Shots {
    /// The current color and those after it.
    colors: ColorSet,
    first_slot: usize,
    slot: usize,
    slot_end: usize,
    /// Whether a slot of the current run was listed.
    covered: bool,
    discard: bool,
}

impl Shots {
    pub(super) fn all(chain: &[Color], colors: ColorSet, discard: bool) -> Self {
        Self { discard, ..Self::within(0..chain.len() + 1, colors) }
    }

    /// The shots into some slots, and no discards.
    pub fn within(slots: Range<usize>, colors: ColorSet) -> Self {
        let first_slot = slots.start;
        Self {
            colors,
            first_slot,
            slot: first_slot,
            slot_end: slots.end,
            covered: false,
            discard: false,
        }
    }

    #[inline]
    pub fn next(&mut self, chain: &[Color], mask: Mask<'_>) -> Option<Shot> {
        loop {
            let color = { self.colors }.next()?;
            while self.slot < self.slot_end {
                let slot = self.slot;
                self.slot += 1;
                let listed = !self.covered && mask.reaches(slot);
                self.covered = (self.covered || listed) && joins_next(chain, slot, color);
                if listed {
                    return Some(Shot::new(slot, color));
                }
            }
            self.colors.next();
            self.slot = self.first_slot;
            self.covered = false;
            if self.discard {
                return Some(Shot::discard(color));
            }
        }
    }
}

/// Whether two shots, in order of slot, join the same run and so leave the same position.
pub(crate) fn leave_the_same(chain: &[Color], first: Shot, second: Shot) -> bool {
    let slots = first.slot.zip(second.slot).filter(|_| first.color == second.color);
    slots.is_some_and(|(from, to)| (from..to).all(|slot| joins_next(chain, slot, first.color)))
}
