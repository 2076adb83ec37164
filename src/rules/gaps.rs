//! A set of places in a chain, such as the slots at which balls have just met.

use super::shot::LONGEST_CHAIN;
use crate::error::{Cause, Result};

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

    pub fn contains(&self, slot: usize) -> bool {
        self.0[slot / 64] >> (slot % 64) & 1 == 1
    }
}
