//! Finds the names and levels that a pack has twice, from a hash of each.

use super::column::PackColumn;
use super::level::PackLevel;
use super::problem::{PackProblem, PackProblemKind};
use super::row::PackRow;
use super::text::{Excerpt, Fallible, NoMemory};

/// A hash and the first line that had it, in 12 bytes. The line 0 marks a free slot.
#[derive(Clone, Copy, Default)]
struct Seen {
    hash: [u32; 2],
    line: u32,
}

/// Remembers the levels of a pack, in at most 32 bytes for each and as much for its name.
#[derive(Default)]
pub struct PackRepeats {
    /// A hash table whose length is a power of two. The standard one takes twice the room.
    slots: Vec<Seen>,
    count: usize,
}

impl PackRepeats {
    /// A warning if an earlier row had the same name.
    pub fn of_name(&mut self, row: &PackRow) -> Option<PackProblem> {
        let name = row.cell(PackColumn::Name)?;
        let place = row.place(PackColumn::Name).unwrap_or(0);
        let first = match self.first_line(hash(1, name), row.line) {
            Ok(first) => first?,
            Err(NoMemory) => return Some(NoMemory.into()),
        };
        let cause = format_args!("the level on line {first} also has the name {}", Excerpt(name));
        Some(PackProblem::new(PackProblemKind::Repeat, row.line, place, cause))
    }

    /// A warning if an earlier level was [the same](PackLevel::canonical) but for a mirror and colors.
    pub fn of_level(&mut self, level: &PackLevel) -> Option<PackProblem> {
        let text = level.canonical().map_err(|_| NoMemory);
        let first = match text.and_then(|text| self.first_line(hash(2, &text), level.line)) {
            Ok(first) => first?,
            Err(NoMemory) => return Some(NoMemory.into()),
        };
        let cause = format_args!(
            "the level repeats that of line {first}, up to renaming colors or mirroring"
        );
        Some(PackProblem::new(PackProblemKind::Repeat, level.line, 0, cause))
    }

    /// The heap that it may hold while it takes the next row.
    pub(super) fn bytes(&self) -> usize {
        3 * self.slots.len() * size_of::<Seen>()
    }

    /// The line that had this hash before. If none did, it is now this one.
    #[inline(never)]
    fn first_line(&mut self, hash: [u32; 2], line: usize) -> Fallible<Option<usize>> {
        if self.count >= self.slots.len() / 4 * 3 {
            let length = (2 * self.slots.len()).max(16);
            let mut slots = Vec::new();
            slots.try_reserve_exact(length).map_err(|_| NoMemory)?;
            slots.resize(length, Seen::default());
            for &seen in self.slots.iter().filter(|seen| seen.line > 0) {
                *slot_for(&mut slots, seen.hash) = seen;
            }
            self.slots = slots;
        }
        let slot = slot_for(&mut self.slots, hash);
        if slot.line > 0 {
            return Ok(Some(slot.line as usize));
        }
        *slot = Seen { hash, line: line.clamp(1, u32::MAX as usize) as u32 };
        self.count += 1;
        Ok(None)
    }
}

fn slot_for(slots: &mut [Seen], hash: [u32; 2]) -> &mut Seen {
    let mut index = hash[0] as usize;
    loop {
        index &= slots.len() - 1;
        if slots[index].line == 0 || slots[index].hash == hash {
            return &mut slots[index];
        }
        index += 1;
    }
}

#[inline(never)]
fn hash(seed: u64, text: &str) -> [u32; 2] {
    let mix = |state: u64, byte: u8| {
        let product = (state ^ u64::from(byte)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        product ^ product >> 32
    };
    let state = text.bytes().fold(seed << 32, mix);
    [state as u32, (state >> 32) as u32]
}
