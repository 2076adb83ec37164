//! A pack that knows how much heap it holds, and refuses to grow past a limit.

use super::column::PackColumn;
use super::level::{PackLevel, add_other};
use super::problem::PackProblem;
use super::reader::read_each;
use super::repeats::PackRepeats;
use super::row::PackEntry;
use super::text::{copy, push};
use crate::error::{Cause, Result};
use crate::rules::Puzzle;

/// After an error it is as it was.
#[derive(Default)]
pub(crate) struct CountedPack {
    pub(super) levels: Vec<PackLevel>,
    pub(super) problems: Vec<PackProblem>,
    /// The heap of the items of both lists.
    item_bytes: usize,
}

impl CountedPack {
    pub fn levels(&self) -> &[PackLevel] {
        &self.levels
    }

    pub fn problems(&self) -> &[PackProblem] {
        &self.problems
    }

    pub fn bytes(&self) -> usize {
        self.item_bytes + self.list_bytes()
    }

    fn list_bytes(&self) -> usize {
        self.levels.capacity() * size_of::<PackLevel>()
            + self.problems.capacity() * size_of::<PackProblem>()
    }

    /// Refuses so many more bytes. A list that doubles holds three times its size for a moment.
    #[inline(never)]
    fn check_room(&self, more: usize, limit: usize) -> Result<()> {
        let bytes = (self.item_bytes + more).saturating_add(self.list_bytes().saturating_mul(3));
        if bytes <= limit { Ok(()) } else { Err(Cause::PastMemoryLimit("the pack").into()) }
    }

    #[inline(never)]
    fn keep_level(&mut self, level: PackLevel, limit: usize) -> Result<()> {
        let bytes = level.bytes();
        self.check_room(bytes, limit)?;
        push(&mut self.levels, level)?;
        self.item_bytes += bytes;
        Ok(())
    }

    #[inline(never)]
    fn keep_problem(&mut self, problem: Option<PackProblem>, limit: usize) -> Result<()> {
        let Some(problem) = problem else { return Ok(()) };
        problem.check_memory()?;
        self.check_room(problem.bytes(), limit)?;
        self.item_bytes += problem.bytes();
        Ok(push(&mut self.problems, problem)?)
    }

    /// Replaces the pack.
    pub fn read(&mut self, text: &[u8], limit: usize) -> Result<()> {
        let mut pack = Self::default();
        let mut repeats = PackRepeats::default();
        let old_bytes = self.bytes();
        read_each(text, &mut |entry| {
            let limit = limit.saturating_sub(old_bytes + repeats.bytes());
            let row = match entry {
                PackEntry::Problem(problem) => return pack.keep_problem(Some(problem), limit),
                PackEntry::Row(row) => row,
            };
            match row.level() {
                Err(problem) => pack.keep_problem(Some(problem), limit),
                Ok(level) => {
                    pack.keep_problem(repeats.of_name(&row), limit)?;
                    pack.keep_problem(repeats.of_level(&level), limit)?;
                    pack.keep_level(level, limit)
                }
            }
        })?;
        *self = pack;
        Ok(())
    }

    pub fn add_level(
        &mut self,
        puzzle: &Puzzle,
        name: &str,
        par: Option<usize>,
        limit: usize,
    ) -> Result<()> {
        self.check_room(name.len(), limit)?;
        let mut level = PackLevel { name: copy(name)?, par, ..PackLevel::default() };
        level.puzzle.assign(puzzle)?;
        self.keep_level(level, limit)
    }

    /// Gives the last level a cell in another column.
    pub fn add_cell(&mut self, title: &str, text: &str, limit: usize) -> Result<()> {
        self.check_room(title.len() + text.len(), limit)?;
        let level = self.levels.last_mut().ok_or(Cause::OutOfOrder("the pack has no level yet"))?;
        let is_taken = level.others.iter().any(|other| other.0 == title);
        if title.is_empty() || is_taken || PackColumn::of(title).is_some() {
            let cause =
                "the title is empty, is that of a known column, or is one that the level has";
            return Err(Cause::Syntax(cause).into());
        }
        let before = level.bytes();
        add_other(&mut level.others, title, text)?;
        self.item_bytes += level.bytes() - before;
        Ok(())
    }
}
