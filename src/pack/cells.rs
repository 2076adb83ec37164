//! One row's text to cells. A common CSV reader would not do: it takes a quote after a space for text, lets a quote in a
//! trailing comment run on into the next rows, accepts a broken quote without a word, and cannot split at runs of spaces.

use super::lines::{Line, is_too_long};
use super::problem::PackProblem;
use super::text::{
    Fallible, append, around, copy, cut, cut_at, holds, is_line_end, is_padding, push, trim,
};

/// As a separator, any run of white space.
pub(super) const SPACE: char = ' ';
/// In the order in which a header is tried.
pub(super) static SEPARATORS: [char; 4] = [',', ';', '\t', SPACE];
/// The most cells of one row that span lines. It bounds the time that stray quotes can take.
const MAX_SPANNING: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quotes {
    Whole,
    /// The text ended inside quotes, so a later line may close them.
    Open,
    /// Text follows a closing quote.
    Broken,
}

pub(super) struct Cells {
    /// Without their quotes and the spaces around them. They end before a cell whose quotes are at fault.
    pub texts: Vec<String>,
    pub quotes: Quotes,
    /// The bytes of the row, up to its line end.
    pub length: usize,
}

impl Cells {
    /// Empty past the last.
    #[inline(never)]
    pub fn get(&self, index: usize) -> &str {
        self.texts.get(index).map_or("", String::as_str)
    }

    pub fn check_quotes(&self, line: usize) -> Result<(), PackProblem> {
        let cause = match self.quotes {
            Quotes::Whole => return Ok(()),
            Quotes::Open => {
                "the quote that opens this cell is not closed in its row; close it, or remove it"
            }
            Quotes::Broken => {
                "text follows the closing quote; write \"\" for a quote inside quotes"
            }
        };
        Err(PackProblem::bad(line, self.texts.len() + 1, format_args!("{cause}")))
    }
}

/// How the rows of a table are cut up.
#[derive(Clone, Copy)]
pub(super) struct Dialect {
    pub separator: char,
    /// After this many cells, `#` starts a comment.
    pub width: usize,
    /// The last cell cannot hold ` #`, so that starts a comment too.
    pub last_is_plain: bool,
}

impl Dialect {
    /// For a line whose columns are not known.
    pub fn of(separator: char) -> Self {
        Self { separator, width: usize::MAX, last_is_plain: false }
    }

    /// For a line with no header above it: a chain, any separator, and a hand.
    pub fn of_bare(text: &str) -> Self {
        let separator = cut_at(text, b"#,;").1.chars().next().filter(|&it| it != '#');
        Self { separator: separator.unwrap_or(SPACE), width: 2, last_is_plain: true }
    }

    pub fn is_spaced(self) -> bool {
        self.separator == SPACE
    }

    pub fn plural(self) -> &'static str {
        match self.separator {
            ',' => "commas",
            ';' => "semicolons",
            '\t' => "tabs",
            _ => "spaces",
        }
    }

    fn ends_cell(self, letter: char) -> bool {
        is_line_end(letter) || letter == self.separator || self.is_spaced() && is_padding(letter)
    }

    fn past_padding(self, text: &str) -> &str {
        let separates = |letter| letter == self.separator && !self.is_spaced();
        cut(text, &|letter| !is_padding(letter) || is_line_end(letter) || separates(letter)).1
    }

    /// The cells up to the first line end outside quotes.
    #[inline(never)]
    pub fn split(self, text: &str) -> Fallible<Cells> {
        let mut texts = Vec::new();
        let mut spanning = 0;
        let mut rest = text;
        let quotes = loop {
            rest = self.past_padding(rest);
            let column = texts.len() + 1;
            if column > self.width && rest.starts_with('#') {
                break Quotes::Whole;
            }
            let mut unquoted = String::new();
            let (mut cell, mut after) = cut(rest, &|letter| self.ends_cell(letter));
            if rest.starts_with('"') {
                let Some(end) = unquote(rest, &mut unquoted)? else { break Quotes::Open };
                spanning += usize::from(holds(&unquoted, b"\r\n"));
                cell = &unquoted;
                after = end;
            } else if column == self.width && self.last_is_plain {
                // With no space on either side, `#N/A` is the cell.
                let before = around(cell, b" #").map_or(cell, |(before, _comment)| before);
                let before = if cell.starts_with("# ") { "" } else { before };
                after = rest.get(before.len()..).unwrap_or_default();
                cell = before;
            }
            rest = self.past_padding(after);
            let is_last = rest.bytes().next().is_none_or(|next| {
                is_line_end(next.into()) || next == b'#' && column >= self.width
            });
            let is_parted = if self.is_spaced() {
                rest.len() < after.len()
            } else {
                rest.starts_with(self.separator)
            };
            if !is_last && !is_parted || spanning > MAX_SPANNING {
                break Quotes::Broken;
            }
            push(&mut texts, copy(trim(cell))?)?;
            if is_last {
                break Quotes::Whole;
            }
            rest = rest.strip_prefix(self.separator).unwrap_or(rest);
        };
        let left = if quotes == Quotes::Open { 0 } else { cut_at(rest, b"\r\n").1.len() };
        Ok(Cells { texts, quotes, length: text.len() - left })
    }

    /// The cells of a row that starts at this line. An open quote takes in later lines, if that makes a whole row.
    /// `None` if it depends on text that has yet to arrive.
    pub fn split_onward(self, line: &Line<'_>) -> Fallible<Option<Cells>> {
        let alone = self.split(line.text)?;
        if alone.quotes != Quotes::Open {
            return Ok(Some(alone));
        }
        let cells = self.split(line.onward)?;
        if line.may_grow && cells.length == line.onward.len() {
            return Ok(None);
        }
        let is_whole = cells.quotes == Quotes::Whole && !is_too_long(line.row(&cells));
        Ok(Some(if is_whole { cells } else { alone }))
    }
}

impl<'a> Line<'a> {
    /// The text that these cells were cut from.
    pub fn row(&self, cells: &Cells) -> &'a str {
        self.onward.get(..cells.length).unwrap_or_default()
    }
}

/// Copies the text between an opening quote and the closing one, where `""` is one quote, and returns what follows.
pub(super) fn unquote<'a>(mut text: &'a str, cell: &mut String) -> Fallible<Option<&'a str>> {
    loop {
        let (part, after) = cut_at(text.get(1..).unwrap_or_default(), b"\"");
        let Some(after) = after.get(1..) else { return Ok(None) };
        append(cell, part)?;
        if !after.starts_with('"') {
            return Ok(Some(after));
        }
        append(cell, "\"")?;
        text = after;
    }
}
