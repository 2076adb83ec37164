//! Closing gaps with no shot, for balls that have left a chain in some other way.
//!
//! All gaps close at once. They are then tested one at a time from the front, each with its whole cascade,
//! and a pop takes any later gap that lies within it.

use super::Color;
use super::shot::{Event, Events, LONGEST_CHAIN};
use crate::error::{Cause, Result};

/// The slots of a chain at which balls have just met.
pub(crate) struct Gaps([u64; LONGEST_CHAIN / 64 + 1]);

impl Gaps {
    pub const NONE: Self = Self([0; _]);

    /// These slots, in any order, of a chain with so many entries.
    pub fn of(slots: impl Iterator<Item = usize>, balls: usize) -> Result<Self> {
        let mut gaps = Self::NONE;
        for (position, slot) in slots.enumerate() {
            if slot > balls {
                let slot = slot.try_into().unwrap_or(i64::MAX);
                return Err(Cause::NoSuchSlot { slot, balls }.at(position));
            }
            gaps.add(slot);
        }
        Ok(gaps)
    }

    pub fn add(&mut self, slot: usize) {
        self.0[slot / 64] |= 1 << (slot % 64);
    }

    fn contains(&self, slot: usize) -> bool {
        self.0[slot / 64] >> (slot % 64) & 1 == 1
    }
}

/// Gives `visit` each pop. The balls that are left move to the front, and it returns how many they are.
pub(crate) fn close_gaps(
    balls: &mut [Color],
    gaps: &Gaps,
    match_length: usize,
    mut visit: impl FnMut(Event),
) -> usize {
    // The balls between these two have popped, or have moved to the front.
    let (mut kept, mut next) = (0, 0);
    while next < balls.len() {
        if gaps.contains(next) {
            let mut cascade = Events::across(balls, kept..next, match_length);
            cascade.by_ref().for_each(&mut visit);
            kept = cascade.gone().start;
            next = cascade.gone().end;
        }
        if let Some(&ball) = balls.get(next) {
            balls[kept] = ball;
            kept += 1;
            next += 1;
        }
    }
    kept
}
