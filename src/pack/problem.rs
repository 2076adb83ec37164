//! What is wrong with a pack, and where.

use std::fmt;

use super::column::PackColumn;
use super::text::{NoMemory, print};

/// The class of a [`PackProblem`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PackProblemKind {
    /// An error: a row or a header that is wrong or in doubt, or a skipped line that may be a level.
    Bad,
    /// An error: a row or a header whose bytes did not decode.
    NotText,
    /// An error: the allocator refused memory. It ends a reader.
    OutOfMemory,
    /// A warning: a column that has no effect, or a title that is a little like a row.
    Unread,
    /// A warning: a row behind `# `.
    CommentedOut,
    /// A warning: a level or a name that the pack has had before.
    Repeat,
}

/// An error or a warning. It prints as its place and its message, which may quote the pack: escape it for a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackProblem {
    /// Its class.
    pub kind: PackProblemKind,
    /// Counted from 1.
    pub line: usize,
    /// The cell at fault, counted from 1, unless it is the whole line.
    pub column: Option<usize>,
    /// The column whose value is refused, if that is the cause.
    pub refused: Option<PackColumn>,
    message: String,
}

impl PackProblem {
    /// Whether it could change a verdict or hide a level. Otherwise it is a warning.
    pub fn is_error(&self) -> bool {
        use PackProblemKind::*;
        matches!(self.kind, Bad | NotText | OutOfMemory)
    }

    /// The cause and what to write, for people.
    pub fn message(&self) -> &str {
        if self.kind == PackProblemKind::OutOfMemory { "out of memory" } else { &self.message }
    }

    /// The column 0 is the whole line.
    #[inline(never)]
    pub(super) fn new(
        kind: PackProblemKind,
        line: usize,
        column: usize,
        message: fmt::Arguments<'_>,
    ) -> Self {
        let column = (column > 0).then_some(column);
        match print(message) {
            Ok(message) => Self { kind, line, column, refused: None, message },
            Err(NoMemory) => Self { line, ..NoMemory.into() },
        }
    }

    #[inline(never)]
    pub(super) fn bad(line: usize, column: usize, message: fmt::Arguments<'_>) -> Self {
        Self::new(PackProblemKind::Bad, line, column, message)
    }

    pub(super) fn not_text(line: usize) -> Self {
        let message = format_args!(
            "the line does not decode as text; save the pack as CSV UTF-8, or give its encoding"
        );
        Self::new(PackProblemKind::NotText, line, 0, message)
    }

    /// Turns a lack of memory, which is no fault of the pack, back into a failure.
    pub(super) fn check_memory(&self) -> Result<(), NoMemory> {
        if self.kind == PackProblemKind::OutOfMemory { Err(NoMemory) } else { Ok(()) }
    }

    pub(super) fn bytes(&self) -> usize {
        self.message.capacity()
    }
}

impl From<NoMemory> for PackProblem {
    #[inline(never)]
    fn from(_: NoMemory) -> Self {
        let kind = PackProblemKind::OutOfMemory;
        Self { kind, line: 1, column: None, refused: None, message: String::new() }
    }
}

impl fmt::Display for PackProblem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        self.column.map_or(Ok(()), |column| write!(f, ", column {column}"))?;
        write!(f, ": {}", self.message())
    }
}

impl std::error::Error for PackProblem {}
