//! Finds the names and levels that a pack has twice, from a hash of each.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use zuma::{Puzzle, Supply};

use crate::pack::{Column, PackProblem, PackRow, excerpt};

/// Trees, because a hash table needs room for three times its size while it grows.
#[derive(Default)]
pub struct Duplicates {
    names: BTreeSet<u64>,
    /// With the first line of each. A name can be searched for, but a level in other colors cannot.
    levels: BTreeMap<u64, u32>,
}

impl Duplicates {
    pub fn of_name(&mut self, row: &PackRow) -> Option<PackProblem> {
        let name = row.text(Column::Name)?;
        let cause = || format!("an earlier level also has the name {}", excerpt(name));
        (!self.names.insert(hash(name))).then(|| row.problem(Column::Name, cause()))
    }

    pub fn of_level(
        &mut self,
        line: usize,
        puzzle: &Puzzle,
    ) -> Result<Option<PackProblem>, PackProblem> {
        let hash =
            level_hash(puzzle).map_err(|error| PackProblem::in_line(line, error.to_string()))?;
        let Some(first) = self.levels.get(&hash) else {
            self.levels.insert(hash, line.try_into().unwrap_or(u32::MAX));
            return Ok(None);
        };
        let cause =
            format!("the level repeats that of line {first}, up to renaming colors or mirroring");
        Ok(Some(PackProblem::in_line(line, cause)))
    }
}

fn level_hash(puzzle: &Puzzle) -> zuma::Result<u64> {
    // The representative leaves out the room, the feed and the odds, so they must not tell the two
    // ends, or any two colors, apart.
    let is_even = puzzle.room.iter().eq(puzzle.room.iter().rev())
        && puzzle.feed.iter().eq(puzzle.feed.iter().rev())
        && puzzle.odds.iter().all(|&weight| weight == puzzle.odds[0]);
    let Puzzle { chain, supply, mask, .. } =
        if is_even { puzzle.canonical()? } else { puzzle.clone() };
    let supply = match &supply {
        Supply::Queue(queue) => hash((queue.balls(), queue.window(), queue.allows_discard())),
        Supply::Hand(hand) => hash(hand),
        other => hash(format!("{other:?}")),
    };
    let mask = mask.contains(&false).then_some(&mask);
    Ok(hash((chain, supply, puzzle.rules(), mask, &puzzle.room, &puzzle.feed)))
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
