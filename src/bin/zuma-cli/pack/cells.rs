//! One row's text to cells. The forms that packs may have rule out the `csv` crate here: it takes a
//! quote after a space for text, lets a quote in a trailing comment run on into the next rows,
//! accepts a broken quote without a word, and cannot split at runs of spaces.

use super::entry::PackProblem;

/// With their names, in the order in which a header is tried.
const SEPARATORS: [(char, &str); 4] =
    [(',', "commas"), (';', "semicolons"), ('\t', "tabs"), (SPACE, "spaces")];
/// As a separator, any run of white space.
pub const SPACE: char = ' ';

/// White space, and the invisible characters that come along with pasted text.
pub fn is_padding(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200B}' | '\u{FEFF}')
}

/// A quote that is not closed where its cell ends.
#[derive(Clone, Copy)]
pub struct BrokenQuote {
    /// Counted from 1.
    pub column: usize,
    /// The text ended inside the quotes, so a later line may close them.
    pub is_open: bool,
}

impl BrokenQuote {
    pub fn at(self, line: usize) -> PackProblem {
        let cause = match self.is_open {
            true => "the quote that opens this cell is not closed",
            false => "text follows the closing quote; write \"\" for a quote inside quotes",
        };
        PackProblem::in_cell(line, self.column, cause)
    }
}

/// How the rows of a table are cut up.
#[derive(Clone, Copy)]
pub struct Dialect {
    pub separator: char,
    /// After this many cells, `#` starts a comment.
    pub width: usize,
    /// The last cell cannot hold ` #`, so that starts a comment too.
    pub last_is_plain: bool,
}

impl Dialect {
    /// Each way to cut up a line whose columns are not known.
    pub fn all() -> [Self; 4] {
        SEPARATORS.map(|(separator, _)| Self { separator, width: usize::MAX, last_is_plain: false })
    }

    pub fn is_spaced(self) -> bool {
        self.separator == SPACE
    }

    pub fn plural(self) -> &'static str {
        SEPARATORS.iter().find(|it| it.0 == self.separator).map_or("", |it| it.1)
    }

    pub fn split(self, text: &str) -> Result<Vec<String>, BrokenQuote> {
        let spaced = self.is_spaced();
        let ends_cell = |letter| if spaced { is_padding(letter) } else { letter == self.separator };
        let pads = |letter| is_padding(letter) && (spaced || !ends_cell(letter));
        let mut cells = Vec::new();
        let mut rest = text;
        loop {
            rest = rest.trim_start_matches(pads);
            let column = cells.len() + 1;
            if (spaced && rest.is_empty()) || (column > self.width && rest.starts_with('#')) {
                return Ok(cells);
            }
            let (cell, after) = match rest.strip_prefix('"') {
                Some(quoted) => unquote(quoted).ok_or(BrokenQuote { column, is_open: true })?,
                None => {
                    let (cell, after) = rest.split_at(rest.find(ends_cell).unwrap_or(rest.len()));
                    let takes_comment = column == self.width && self.last_is_plain;
                    match cell.split_once(" #").filter(|_| takes_comment) {
                        Some((cell, _comment)) => (cell.to_owned(), ""),
                        None => (cell.to_owned(), after),
                    }
                }
            };
            cells.push(cell.trim_matches(is_padding).to_owned());
            let after = after.trim_start_matches(|letter| is_padding(letter) && !ends_cell(letter));
            if after.is_empty() || (column >= self.width && after.starts_with('#')) {
                return Ok(cells);
            }
            rest = after.strip_prefix(ends_cell).ok_or(BrokenQuote { column, is_open: false })?;
        }
    }
}

/// The text up to the closing quote, in which `""` is one quote, and what follows it.
fn unquote(mut text: &str) -> Option<(String, &str)> {
    let mut cell = String::new();
    loop {
        let (part, after) = text.split_once('"')?;
        cell.push_str(part);
        let Some(more) = after.strip_prefix('"') else { return Some((cell, after)) };
        cell.push('"');
        text = more;
    }
}
