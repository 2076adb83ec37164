//! The shots that lead to different states.

use std::ops::Range;

use crate::rules::{Color, ColorSet, Game, Shot, Stock};

/// A place in the list of a position's shots: by color, then by slot, with the discard last.
///
/// All slots in or beside one run of the ball's own color give the same chain, so only the first
/// that the mask allows is listed.
#[derive(Clone, Copy)]
pub(super) struct Shots {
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
    pub fn all(game: &Game<'_>, chain: &[Color], stock: Stock) -> Self {
        Self { discard: game.discard, ..Self::within(0..chain.len() + 1, stock) }
    }

    /// The shots into some slots, and no discards.
    pub fn within(slots: Range<usize>, stock: Stock) -> Self {
        let (colors, first_slot) = (stock.ready.colors(), slots.start);
        Self {
            colors,
            first_slot,
            slot: first_slot,
            slot_end: slots.end,
            covered: false,
            discard: false,
        }
    }

    /// An empty mask allows every slot.
    #[inline]
    pub fn next(&mut self, chain: &[Color], mask: &[bool]) -> Option<Shot> {
        loop {
            let color = { self.colors }.next()?;
            while self.slot < self.slot_end {
                let slot = self.slot;
                self.slot += 1;
                let listed = !self.covered && mask.get(slot) != Some(&false);
                self.covered = (self.covered || listed) && chain.get(slot) == Some(&color);
                if listed {
                    return Some(Shot::new(slot, color));
                }
            }
            self.colors.next();
            (self.slot, self.covered) = (self.first_slot, false);
            if self.discard {
                return Some(Shot::discard(color));
            }
        }
    }
}

/// Whether a shot lands next to a ball of its own color.
pub(super) fn is_beside_own_color(chain: &[Color], shot: Shot) -> bool {
    shot.slot.is_some_and(|slot| {
        chain[slot.saturating_sub(1)..chain.len().min(slot + 1)].contains(&shot.color)
    })
}
