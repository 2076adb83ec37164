//! The shots that lead to different states.

use std::ops::Range;

use super::{Color, ColorSet, KindSet, Mask, Shot, joins_next};

/// A place in the list of a position's shots: by color, then by slot, with the discard last.
///
/// All slots in or beside one run of the ball's own color give the same chain, so only the first
/// that the mask allows is listed. So is only the first sweep of each color.
#[derive(Clone, Copy)]
pub(crate) struct Shots {
    /// The current color and those after it.
    colors: KindSet,
    first_slot: usize,
    slot: usize,
    slot_end: usize,
    /// Whether a slot of the current run was listed.
    covered: bool,
    swept: ColorSet,
    discard: bool,
}

impl Shots {
    pub(super) fn all(chain: &[Color], colors: KindSet, discard: bool) -> Self {
        Self { discard, ..Self::within(0..chain.len() + 1, colors) }
    }

    /// The shots into some slots, and no discards.
    pub fn within(slots: Range<usize>, colors: KindSet) -> Self {
        let first_slot = slots.start;
        Self {
            colors,
            first_slot,
            slot: first_slot,
            slot_end: slots.end,
            covered: false,
            swept: ColorSet::default(),
            discard: false,
        }
    }

    #[inline]
    pub fn next(&mut self, chain: &[Color], mask: Mask<'_>) -> Option<Shot> {
        loop {
            let color = { self.colors }.next()?;
            if color.removes()
                && let Some(shot) = self.next_target(chain, mask, color)
            {
                return Some(shot);
            }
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

    /// For a blast or a sweep.
    #[inline(never)]
    fn next_target(&mut self, chain: &[Color], mask: Mask<'_>, ball: Color) -> Option<Shot> {
        while self.slot < self.slot_end {
            let (slot, shot) = (self.slot, Shot::new(self.slot, ball));
            self.slot += 1;
            if !mask.allows(shot) || !shot.fits(chain) {
                continue;
            } else if ball == Color::BLAST {
                return Some(shot);
            }
            let color = chain[slot].without_bomb();
            if !self.swept.contains(color) {
                self.swept = self.swept.with(color);
                return Some(shot);
            }
        }
        None
    }
}

impl Mask<'_> {
    /// A shot that fits the chain, if it is allowed. Or else one that is, and joins the same run or sweeps the same color.
    pub fn stand_in(self, chain: &[Color], shot: Shot) -> Option<Shot> {
        if self.allows(shot) {
            return Some(shot);
        }
        let is_twin = |other: Shot| match other.slot < shot.slot {
            true => leave_the_same(chain, other, shot),
            false => leave_the_same(chain, shot, other),
        };
        (0..=chain.len())
            .map(|slot| Shot::new(slot, shot.color))
            .find(|&other| self.allows(other) && other.fits(chain) && is_twin(other))
    }
}

/// Whether two shots, in order of slot, join the same run or sweep the same color, and so leave the same position.
pub(crate) fn leave_the_same(chain: &[Color], first: Shot, second: Shot) -> bool {
    let slots = first.slot.zip(second.slot).filter(|_| first.color == second.color);
    slots.is_some_and(|(from, to)| match first.color {
        Color::SWEEP => chain[from].without_bomb() == chain[to].without_bomb(),
        ball => (from..to).all(|slot| joins_next(chain, slot, ball)),
    })
}
