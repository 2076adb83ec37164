//! A whole pack in memory.

use super::column::PackColumn;
use super::level::PackLevel;
use super::problem::{PackProblem, PackProblemKind};
use super::reader::PackReader;
use super::repeats::PackRepeats;
use super::row::PackEntry;
use super::text::{NoMemory, push};
use super::write::{other_titles, write};
use crate::error::{Cause, Result};

/// The reader is given this much at a time, since it copies what it is given.
const PIECE_BYTES: usize = 1 << 14;

/// The levels of a pack, and its problems.
///
/// ```
/// use zuma::{Pack, Solver};
///
/// let pack = Pack::read("name;chain;hand;window\nFirst;RRYYR;BY;2\nSecond;RR;R;two\n")?;
/// assert_eq!(pack.problems[0].line, 3);
/// assert_eq!(Solver::new()?.solve(&pack.levels[0].puzzle)?.shots, Some(1));
/// assert_eq!(Pack::write(&pack.levels)?, "name,chain,hand,par,window\nFirst,RRYYR,BY,,2\n");
/// # Ok::<(), zuma::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pack {
    /// Every row that is beyond doubt.
    pub levels: Vec<PackLevel>,
    /// An error for every other line that could be a level, and the warnings.
    pub problems: Vec<PackProblem>,
}

impl Pack {
    /// Reads UTF-8 text. What is wrong with it goes into the problems, so only a lack of memory is an error.
    pub fn read(text: impl AsRef<[u8]>) -> Result<Self> {
        Self::read_within(text.as_ref(), usize::MAX)
    }

    /// The same, but it refuses a pack that would hold more than `limit` bytes.
    pub(crate) fn read_within(text: &[u8], limit: usize) -> Result<Self> {
        let mut pack = Self::default();
        let mut repeats = PackRepeats::default();
        let mut held = 0;
        read_each(text, &mut |entry| {
            let problems = match entry {
                PackEntry::Problem(problem) => [Some(problem), None],
                PackEntry::Row(row) => match row.level() {
                    Err(problem) => [Some(problem), None],
                    Ok(level) => {
                        let warnings = [repeats.of_name(&row), repeats.of_level(&level)];
                        held += level.bytes();
                        push(&mut pack.levels, level)?;
                        warnings
                    }
                },
            };
            for problem in problems.into_iter().flatten() {
                check_memory(&problem)?;
                held += problem.bytes();
                push(&mut pack.problems, problem)?;
            }
            // A list that doubles holds three times its size for a moment.
            check_limit(held + 3 * pack.list_bytes() + repeats.bytes(), limit)
        })?;
        Ok(pack)
    }

    /// Writes levels as CSV, with a column for each rule that any of them needs. It refuses a level that would not read
    /// back, and the error's position is that level's.
    pub fn write(levels: &[PackLevel]) -> Result<String> {
        const TITLE: &str =
            "the title of another column is empty, or is too like that of a known one";
        const ROW: &str = "the level would not read back: its row is too long, its lists do not fit \
                           its chain, or a cell has a NUL or a line that looks like a row";
        let others = other_titles(levels)?;
        if others.iter().any(|title| title.is_empty() || PackColumn::of(title).is_some()) {
            return Err(Cause::Syntax(TITLE).into());
        }
        let text = write(levels, &others)?;
        let mut index = 0;
        read_each(text.as_bytes(), &mut |entry| {
            let problem = match entry {
                PackEntry::Problem(problem) => problem,
                PackEntry::Row(row) => match row.level() {
                    Err(problem) => problem,
                    Ok(_) => {
                        index += 1;
                        return Ok(());
                    }
                },
            };
            check_memory(&problem)?;
            match problem.line {
                _ if !problem.is_error() => Ok(()),
                1 => Err(Cause::Syntax(TITLE).into()),
                _ => Err(Cause::Syntax(ROW).at(index)),
            }
        })?;
        if index == levels.len() { Ok(text) } else { Err(Cause::Syntax(ROW).into()) }
    }

    fn list_bytes(&self) -> usize {
        self.levels.capacity() * size_of::<PackLevel>()
            + self.problems.capacity() * size_of::<PackProblem>()
    }
}

pub(crate) fn check_limit(bytes: usize, limit: usize) -> Result<()> {
    if bytes <= limit { Ok(()) } else { Err(Cause::PastMemoryLimit("the pack").into()) }
}

fn check_memory(problem: &PackProblem) -> Result<()> {
    if problem.kind == PackProblemKind::OutOfMemory { Err(NoMemory.into()) } else { Ok(()) }
}

#[inline(never)]
fn read_each(text: &[u8], take: &mut dyn FnMut(PackEntry) -> Result<()>) -> Result<()> {
    let mut reader = PackReader::default();
    let mut chunks = text.utf8_chunks();
    let mut valid = "";
    let mut invalid: &[u8] = &[];
    while !reader.has_ended() {
        if let Some(entry) = reader.next_entry() {
            take(entry)?;
        } else if !valid.is_empty() {
            let piece;
            (piece, valid) = valid.split_at(valid.floor_char_boundary(PIECE_BYTES));
            reader.push(piece);
        } else if !std::mem::take(&mut invalid).is_empty() {
            reader.push("\0");
        } else if let Some(chunk) = chunks.next() {
            valid = chunk.valid();
            invalid = chunk.invalid();
        } else {
            reader.finish();
        }
    }
    Ok(())
}
