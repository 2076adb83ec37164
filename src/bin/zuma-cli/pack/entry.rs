//! What the reader gives out. Text in it is the file's own, and must be escaped for printing.

use std::{fmt, io};

/// One thing found in a pack.
#[derive(Debug, PartialEq, Eq)]
pub enum PackEntry<T> {
    Level(T),
    /// A line that takes the place of a level, but is none.
    Bad(PackProblem),
    /// Something that is passed over, or is likely a mistake.
    Warning(PackProblem),
    /// An assumption that has no bearing on any answer.
    Note(PackProblem),
}

impl<T> PackEntry<T> {
    pub fn and_then<U>(self, next: impl FnOnce(T) -> Result<U, PackProblem>) -> PackEntry<U> {
        match self {
            Self::Level(level) => next(level).map_or_else(PackEntry::Bad, PackEntry::Level),
            Self::Bad(problem) => PackEntry::Bad(problem),
            Self::Warning(problem) => PackEntry::Warning(problem),
            Self::Note(problem) => PackEntry::Note(problem),
        }
    }
}

/// The columns that mean something.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Chain,
    Hand,
    Name,
    Par,
    Match,
    Cascade,
    Radius,
    Window,
    Discard,
    Mask,
    Room,
    Feed,
    Coming,
    Recoil,
}

/// In the order of [`Column`].
pub const TITLES: [&str; 14] = [
    "chain", "hand", "name", "par", "match", "cascade", "radius", "window", "discard", "mask",
    "room", "feed", "coming", "recoil",
];

impl Column {
    /// Those that only `advise` applies.
    pub const OF_ADVICE: [Self; 4] = [Self::Room, Self::Feed, Self::Coming, Self::Recoil];

    pub fn title(self) -> &'static str {
        TITLES[self as usize]
    }
}

/// The text of a cell, without its quotes and the spaces around it.
#[derive(Debug, PartialEq, Eq)]
pub struct PackCell {
    /// Counted from 1.
    pub column: usize,
    pub text: String,
}

/// A level as written. Whether its chain and hand are valid depends on its rules.
#[derive(Debug, PartialEq, Eq)]
pub struct PackRow {
    /// Counted from 1.
    pub line: usize,
    pub has_header: bool,
    pub(super) cells: Box<[Option<PackCell>; TITLES.len()]>,
}

impl PackRow {
    /// `None` if the cell is empty, which a chain or a hand never is.
    pub fn cell(&self, column: Column) -> Option<&PackCell> {
        self.cells[column as usize].as_ref()
    }

    pub fn text(&self, column: Column) -> Option<&str> {
        self.cell(column).map(|cell| cell.text.as_str())
    }

    pub fn problem(&self, column: Column, cause: String) -> PackProblem {
        PackProblem { line: self.line, column: self.cell(column).map(|cell| cell.column), cause }
    }
}

/// What is wrong, and where.
#[derive(Debug, PartialEq, Eq)]
pub struct PackProblem {
    /// Counted from 1.
    pub line: usize,
    /// The cell at fault, counted from 1, unless it is the whole line.
    pub column: Option<usize>,
    pub cause: String,
}

impl PackProblem {
    pub fn in_line(line: usize, cause: impl Into<String>) -> Self {
        Self { line, column: None, cause: cause.into() }
    }

    pub fn in_cell(line: usize, column: usize, cause: impl Into<String>) -> Self {
        Self { line, column: Some(column), cause: cause.into() }
    }

    pub(super) fn of_reading(line: usize, error: io::Error) -> Self {
        Self::in_line(line, format!("cannot read the file: {error}"))
    }
}

impl fmt::Display for PackProblem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        self.column.map_or(Ok(()), |column| write!(f, ", column {column}"))?;
        write!(f, ": {}", self.cause)
    }
}

/// As much of a cell as a message quotes.
pub fn excerpt(text: &str) -> String {
    let end = text.char_indices().nth(20);
    end.map_or(format!("'{text}'"), |(end, _)| format!("'{}…'", &text[..end]))
}
