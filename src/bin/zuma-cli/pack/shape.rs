//! What a cell or a line looks like, whatever the header says.

use zuma::Color;

use super::cells::{Dialect, is_padding};

/// What a spreadsheet saves for a failed formula. These do not start a comment.
const FORMULA_ERRORS: [&str; 7] =
    ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#ERROR!"];

fn is_color(letter: char) -> bool {
    Color::from_letter(letter).is_ok_and(|ball| !Color::SPECIALS.contains(&ball))
}

fn is_ball(letter: char) -> bool {
    Color::from_letter(letter).is_ok()
}

fn is_in_notation(letter: char) -> bool {
    is_ball(letter) || letter.is_ascii_digit() || letter == '*'
}

/// Whether a cell is made like a hand, or a chain of one track. Its counts may be past a limit.
pub fn is_notation(text: &str) -> bool {
    text == "-" || text.starts_with(is_ball) && text.chars().all(is_in_notation)
}

/// The same with no special ball, whose signs are also those of prose, such as `Go! Go!`.
pub fn is_plain(text: &str) -> bool {
    is_notation(text) && text.chars().all(|letter| is_color(letter) || !is_ball(letter))
}

/// Whether a cell is made like a chain of any tracks. Breaks or signs alone are more likely a remark.
pub fn is_chain(text: &str) -> bool {
    let mut tracks = text.split('/').filter(|track| !track.is_empty());
    text.contains(|letter| is_color(letter) || letter == '-') && tracks.all(is_notation)
}

/// Whether a cell is balls and no word, such as `Bob`. In capitals it may hold a slip of the finger.
fn is_like_balls(text: &str) -> bool {
    if text.contains(char::is_lowercase) {
        return is_chain(text) && !text.contains(char::is_uppercase);
    }
    let slips = text.chars().filter(|&letter| !is_in_notation(letter) && letter != '/').count();
    text.contains(is_color) && slips <= 1.max(text.len() / 4)
}

/// Whether a line might be the row of some table: two of its cells are like balls. Between spaces
/// they must be neighbors, in a line too short for a sentence.
pub fn is_like_row(text: &str) -> bool {
    Dialect::all().into_iter().any(|dialect| {
        let cells = text.split([dialect.separator, '\t']).map(|cell| cell.trim_matches([' ', '"']));
        let cells = cells.filter(|cell| !cell.is_empty()).take_while(|&cell| cell != "#");
        let balls: Vec<_> = cells.map(|it| it.split(" #").take(1).any(is_like_balls)).collect();
        match dialect.is_spaced() {
            true => balls.len() <= 4 && balls.windows(2).any(|pair| pair == [true; 2]),
            false => balls.iter().filter(|&&it| it).count() >= 2,
        }
    })
}

/// An empty row, a comment, a Markdown fence, or the line that tells Excel the separator.
pub fn is_ignored(text: &str) -> bool {
    let is_empty = |text: &str| text.chars().all(|it| is_padding(it) || ",;\"".contains(it));
    let is_comment = |text: &str| {
        text.starts_with('#') && !FORMULA_ERRORS.iter().any(|error| text.starts_with(error))
    };
    // A spreadsheet puts quotes around a comment that holds its separator.
    let is_quoted_comment = |dialect: Dialect| {
        let cells = dialect.split(text).unwrap_or_default();
        cells.first().is_some_and(|first| is_comment(first) && is_empty(&cells[1..].concat()))
    };
    let is_word = |text: &str| text.trim_end().chars().all(char::is_alphabetic);
    is_empty(text)
        || is_comment(text)
        || text.strip_prefix("```").is_some_and(is_word)
        || text.starts_with("\"#") && Dialect::all().into_iter().any(is_quoted_comment)
        || text.strip_prefix("sep=").is_some_and(is_empty)
}
