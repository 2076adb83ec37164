//! What a command makes of each line of a pack. Text in it may be the file's own, and must be escaped for printing.

use std::fmt;

use zuma::{PackProblem, PackProblemKind};

pub enum Entry<T> {
    Level(T),
    /// It takes the place of a level, or of a header.
    Bad(Problem),
    Warning(Problem),
}

impl<T> Entry<T> {
    pub fn and_then<U>(self, next: impl FnOnce(T) -> Result<U, Problem>) -> Entry<U> {
        match self {
            Self::Level(level) => next(level).map_or_else(Entry::Bad, Entry::Level),
            Self::Bad(problem) => Entry::Bad(problem),
            Self::Warning(problem) => Entry::Warning(problem),
        }
    }
}

impl<T> From<PackProblem> for Entry<T> {
    fn from(problem: PackProblem) -> Self {
        if problem.is_error() { Self::Bad(problem.into()) } else { Self::Warning(problem.into()) }
    }
}

/// One of the library's problems, or one that the tool finds with a file or a flag.
#[derive(Clone)]
pub struct Problem {
    pub kind: PackProblemKind,
    pub line: usize,
    pub column: Option<usize>,
    pub cause: String,
}

impl Problem {
    pub fn bad(line: usize, column: Option<usize>, cause: String) -> Self {
        Self { kind: PackProblemKind::Bad, line, column, cause }
    }
}

impl From<PackProblem> for Problem {
    fn from(problem: PackProblem) -> Self {
        let remedy = match problem.kind {
            PackProblemKind::NotText => " with --encoding, such as --encoding windows-1252",
            _ => "",
        };
        let cause = format!("{}{remedy}", problem.message());
        Self { kind: problem.kind, line: problem.line, column: problem.column, cause }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        self.column.map_or(Ok(()), |column| write!(f, ", column {column}"))?;
        write!(f, ": {}", self.cause)
    }
}

/// The most warnings that one row of the results carries. Standard error has them all.
pub const MAX_CARRIED: usize = 1000;
