//! One row's text to cells. Unlike a CSV library it allows spaces around quotes, and reports a
//! broken quote in place of guessing.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Comma,
    Semicolon,
    Tab,
    /// Any run of white space.
    Space,
}

impl Separator {
    /// In the order in which a header is tried.
    pub const ALL: [Self; 4] = [Self::Comma, Self::Semicolon, Self::Tab, Self::Space];

    pub fn plural(self) -> &'static str {
        match self {
            Self::Comma => "commas",
            Self::Semicolon => "semicolons",
            Self::Tab => "tabs",
            Self::Space => "spaces",
        }
    }

    fn matches(self, letter: char) -> bool {
        match self {
            Self::Comma => letter == ',',
            Self::Semicolon => letter == ';',
            Self::Tab => letter == '\t',
            Self::Space => is_padding(letter),
        }
    }
}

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

/// How the rows of a table are cut up.
#[derive(Clone, Copy)]
pub struct Dialect {
    pub separator: Separator,
    /// After this many cells, `#` starts a comment.
    pub width: usize,
    /// The last cell cannot hold ` #`, so that starts a comment too.
    pub last_is_plain: bool,
}

impl Dialect {
    /// For a line whose columns are not yet known.
    pub fn unbounded(separator: Separator) -> Self {
        Self { separator, width: usize::MAX, last_is_plain: false }
    }

    pub fn split(self, text: &str) -> Result<Vec<String>, BrokenQuote> {
        let ends_cell = |letter| self.separator.matches(letter);
        let spaced = self.separator == Separator::Space;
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
