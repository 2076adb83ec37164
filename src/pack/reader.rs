//! Reads a pack as its text arrives, in memory that does not grow with it.

use super::lines::{Lines, MAX_LINE, Next};
use super::problem::PackProblem;
use super::row::PackEntry;
use super::table::Table;
use super::text::{Fallible, NoMemory};
use crate::error::Result;

/// Of a whole text the reader is given this much at a time, since it copies what it is given.
const PIECE_BYTES: usize = 1 << 13;

/// Reads a pack of any size, a row at a time. [`Pack::read`](crate::Pack::read) does it in one call.
///
/// Give it text, and take entries until there is none. How the text is cut into pieces changes nothing.
///
/// ```
/// use zuma::{PackEntry, PackReader};
///
/// let mut reader = PackReader::default();
/// reader.push("name,chain,hand\nFirst,RR");
/// assert!(reader.next_entry().is_none());
/// reader.push("YY,RY");
/// reader.finish();
/// let Some(PackEntry::Row(row)) = reader.next_entry() else { panic!() };
/// assert_eq!(row.level()?.puzzle.chain.len(), 4);
/// assert!(reader.next_entry().is_none() && reader.has_ended());
/// # Ok::<(), zuma::PackProblem>(())
/// ```
#[derive(Default)]
pub struct PackReader {
    lines: Lines,
    table: Table,
    is_over: bool,
}

impl PackReader {
    /// Adds text. Put a NUL where bytes did not decode, and their row is an error.
    pub fn push(&mut self, text: &str) {
        if !self.is_over {
            self.table.entries.has_failed |= self.lines.push(text).is_err();
        }
    }

    /// Says that the text has ended.
    pub fn finish(&mut self) {
        self.lines.is_finished = true;
    }

    /// For a source that waits for its answers: takes the opening lines for rows, where they would wait in case a header
    /// made them a title.
    pub fn flush(&mut self) {
        self.table.entries.has_failed |= !self.is_over && self.table.flush().is_err();
    }

    /// Whether no more entries will come: the text has ended, or is of no use from here on.
    pub fn has_ended(&self) -> bool {
        self.is_over && self.table.entries.ready.is_empty()
    }

    /// The next row or problem. `None` if it needs more text, or has ended.
    pub fn next_entry(&mut self) -> Option<PackEntry> {
        loop {
            let entries = &mut self.table.entries;
            if let Some(entry) = entries.ready.pop_front() {
                return Some(entry);
            } else if std::mem::take(&mut entries.has_failed) {
                self.is_over = true;
                let mut problem = PackProblem::from(NoMemory);
                problem.line = self.lines.number();
                return Some(PackEntry::Problem(problem));
            } else if self.is_over {
                return None;
            }
            match self.advance() {
                Ok(true) => {}
                Ok(false) if self.table.entries.ready.is_empty() => return None,
                Ok(false) => {}
                Err(NoMemory) => self.table.entries.has_failed = true,
            }
        }
    }

    /// Reads a line, or returns false if it has to wait.
    fn advance(&mut self) -> Fallible<bool> {
        let (line, cause) = match self.lines.next() {
            Next::Line(line) if line.number == 1 && is_workbook(line.text) => {
                self.is_over = true;
                (1, format_args!("this is a workbook or an archive; save it as CSV UTF-8"))
            }
            Next::Line(line) => {
                let length = self.table.take(&line)?;
                length.inspect(|&length| self.lines.pass(length));
                return Ok(length.is_some());
            }
            Next::TooLong(line) => {
                (line, format_args!("the line is past the limit of {MAX_LINE} characters"))
            }
            Next::Endless(line) => {
                self.is_over = true;
                (line, format_args!("the line has no end in sight, so the rest is not read"))
            }
            Next::Waiting => return Ok(false),
            Next::End => {
                self.is_over = true;
                return self.table.end_title().map(|()| true);
            }
        };
        self.table.end_title()?;
        self.table.entries.report(PackProblem::bad(line, 0, cause));
        Ok(true)
    }
}

/// By the mark of a zip file, or by what UTF-8 leaves of that of an `.xls`.
fn is_workbook(text: &str) -> bool {
    matches!(text.as_bytes(), [b'P', b'K', 3, 4, ..] | [0, 0, 0x11, ..])
}

/// Gives out each entry of a whole text in UTF-8.
#[inline(never)]
pub(super) fn read_each(text: &[u8], take: &mut dyn FnMut(PackEntry) -> Result<()>) -> Result<()> {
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
