//! How much a line looks like a row. That decides what becomes of one that is not read as a level.

use super::cells::{Dialect, SEPARATORS};
use super::text::{Fallible, any, around, cut_at, holds, is_padding, pieces};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    Prose,
    /// It has balls or capitals where a row has its balls, as `Version,V2,` has by chance.
    Faint,
    /// A row, but with a slip or in other columns.
    Row,
    Level,
}

fn is_color(letter: char) -> bool {
    letter.is_ascii() && b"RYBGWPOCrybgwpoc".contains(&(letter as u8))
}

fn is_in_notation(letter: char) -> bool {
    is_color(letter) || matches!(letter, '0'..='9' | '*' | '?' | '!' | '~')
}

fn has_small(text: &str) -> bool {
    any(text, &|letter| letter.is_ascii_lowercase())
}

fn has_capital(text: &str) -> bool {
    any(text, &|letter| letter.is_ascii_uppercase())
}

/// Whether a cell is made like a hand, or a chain of one track. Its counts may be past a limit.
#[inline(never)]
fn is_notation(text: &str) -> bool {
    let starts_with_ball = !matches!(text.as_bytes(), [] | [b'0'..=b'9' | b'*', ..]);
    text == "-" || starts_with_ball && !any(text, &|letter| !is_in_notation(letter))
}

/// Whether a cell is made like a chain of any tracks. Breaks or signs alone are more likely a remark.
#[inline(never)]
fn is_chain(text: &str) -> bool {
    any(text, &|letter| is_color(letter) || letter == '-')
        && pieces(text, b"/").all(|track| track.is_empty() || is_notation(track))
}

/// Whether both have colors alone. A break or a sign is also at home in prose, such as `c/o Bob` or `Go! Go!`.
pub(super) fn is_plain_level(chain: &str, hand: &str) -> bool {
    let is_plain = |text| is_notation(text) && !holds(text, b"?!~");
    is_plain(chain) && is_plain(hand)
}

/// Whether a cell is balls and no word, such as `Bob`. In capitals it may hold a slip of the finger.
fn is_like_balls(text: &str) -> bool {
    if has_small(text) {
        return is_chain(text) && !has_capital(text);
    }
    let slips = text.bytes().filter(|&it| !is_in_notation(it.into()) && it != b'/').count();
    any(text, &is_color) && slips <= 1.max(text.len() / 4)
}

impl Shape {
    /// By the cells where a row has its chain and its hand. Spaces make cells of any sentence, so there it takes more.
    #[inline(never)]
    pub fn of_cells(chain: &str, hand: &str, is_spaced: bool) -> Self {
        let is_word = |text| has_small(text) && has_capital(text);
        let may_be_balls = |text: &str| !has_small(text) && !any(text, &is_padding);
        let is_sure = |one: &str, other: &str| {
            is_chain(one) && may_be_balls(other) && (one.len() > 3 || !other.is_empty())
        };
        let is_faint = |text| is_chain(text) || has_capital(text) && may_be_balls(text);
        if is_chain(chain) && is_notation(hand) {
            let is_prose = is_spaced && !is_plain_level(chain, hand) && is_word(hand);
            if is_prose { Self::Faint } else { Self::Level }
        } else if is_spaced {
            Self::Prose
        } else if !is_word(chain)
            && !is_word(hand)
            && (is_sure(chain, hand) || is_sure(hand, chain))
        {
            Self::Row
        } else if is_faint(chain) || is_faint(hand) {
            Self::Faint
        } else {
            Self::Prose
        }
    }

    /// As the row of some table: two of its cells are like balls. Between spaces they must be neighbors, in a line too
    /// short for a sentence.
    pub fn in_any_table(text: &str) -> Fallible<Self> {
        let text = around(text, b" #").map_or(text, |(row, _comment)| row);
        for &separator in &SEPARATORS {
            let dialect = Dialect::of(separator);
            let cells = dialect.split(text)?.texts;
            let is_sentence = dialect.is_spaced() && cells.len() > 4;
            let mut has_one = false;
            for cell in &cells {
                let is_balls = is_like_balls(cell);
                if has_one && is_balls && !is_sentence {
                    return Ok(Self::Row);
                }
                has_one = is_balls || has_one && !dialect.is_spaced();
            }
        }
        Ok(Self::Prose)
    }
}

/// Whether the text after a `#` is like what a spreadsheet saves for a failed formula, in any language: `SPILL!`, `NAME?`,
/// `Н/Д`, or capitals that fill a cell, such as `NV`.
pub(super) fn is_formula_error(text: &str) -> bool {
    let (word, after) = cut_at(text, b",;\t\"");
    let has_letter = has_capital(word) || !word.is_ascii();
    let is_marked = holds(word, b"!?/") || has_capital(word) && !after.is_empty();
    has_letter && is_marked && !has_small(word) && !any(word, &is_padding)
}

/// An empty row, a Markdown fence, or the line that tells Excel the separator.
pub(super) fn is_blank(text: &str) -> bool {
    if let Some(language) = text.strip_prefix("```") {
        return !any(language, &|letter| !letter.is_ascii_alphabetic());
    }
    let text = text.strip_prefix("sep=").or(text.strip_prefix("\"sep=")).unwrap_or(text);
    !any(text, &|letter| !is_padding(letter) && !matches!(letter, ',' | ';' | '"'))
}
