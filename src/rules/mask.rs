//! The slots that a shot can reach.

use super::Shot;

/// One entry for each slot, or none if all can be reached.
#[derive(Clone, Copy, Default)]
pub(crate) struct Mask<'a>(pub &'a [bool]);

impl Mask<'_> {
    pub fn is_absent(self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub fn reaches(self, slot: usize) -> bool {
        self.0.get(slot) != Some(&false)
    }

    /// A discard is never masked.
    pub fn allows(self, shot: Shot) -> bool {
        shot.slot.is_none_or(|slot| self.reaches(slot))
    }
}
