//! The slots that a shot can reach, and the balls that a blast or a sweep can hit.

use super::{Puzzle, Shot};

/// One entry for each slot, or none if all can be reached. Then one for each index of the chain, or none if a ball can be
/// hit just where the slot with its index can be reached. Only a field tells the two apart.
#[derive(Clone, Copy, Default)]
pub(crate) struct Mask<'a>(pub &'a [bool], pub &'a [bool]);

impl<'a> Mask<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        Self(&puzzle.mask, &puzzle.targets)
    }

    pub fn is_absent(self) -> bool {
        self.0.is_empty()
    }

    /// For a ball that goes in.
    #[inline]
    pub fn reaches(self, slot: usize) -> bool {
        self.0.get(slot) != Some(&false)
    }

    /// For any shot. A discard is never masked.
    #[inline]
    pub fn allows(self, shot: Shot) -> bool {
        shot.slot.is_none_or(|slot| match self.1.get(slot) {
            Some(&hits) if shot.color.removes() => hits,
            _ => self.reaches(slot),
        })
    }
}
