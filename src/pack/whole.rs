//! A whole pack in memory.

use super::column::PackColumn;
use super::counted::CountedPack;
use super::level::PackLevel;
use super::problem::PackProblem;
use super::reader::read_each;
use super::row::PackEntry;
use super::write::{other_titles, write};
use crate::error::{Cause, Result};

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
        let mut pack = CountedPack::default();
        pack.read(text.as_ref(), usize::MAX)?;
        Ok(Self { levels: pack.levels, problems: pack.problems })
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
            problem.check_memory()?;
            match problem.line {
                _ if !problem.is_error() => Ok(()),
                1 => Err(Cause::Syntax(TITLE).into()),
                _ => Err(Cause::Syntax(ROW).at(index)),
            }
        })?;
        if index == levels.len() { Ok(text) } else { Err(Cause::Syntax(ROW).into()) }
    }
}
