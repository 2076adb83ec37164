//! The text notation: letters, each with an optional count, and `/` for a break. `-` and the empty string are empty.

use std::fmt;

use super::Color;
use crate::error::{Cause, Result, check_size};

/// One letter with its count.
pub(super) struct Term {
    pub color: Color,
    /// `None` for `*`. A count too large to hold saturates, and is then past every limit.
    pub count: Option<usize>,
    pub position: usize,
}

/// Reads terms until the text ends. The caller stops at the first error.
pub(super) fn terms(text: &str) -> impl Iterator<Item = Result<Term>> {
    let text = if text == "-" { "" } else { text };
    let mut letters = text.char_indices().peekable();
    std::iter::from_fn(move || {
        let (position, letter) = letters.next()?;
        let color = match letter {
            '/' => return Some(Ok(Term { color: Color::BREAK, count: Some(1), position })),
            '0'..='9' | '*' => Err(Cause::Syntax("a count must follow a color letter").into()),
            _ => Color::from_letter(letter),
        };
        let mut digits = None;
        while let Some((_, digit)) = letters.next_if(|(_, next)| next.is_ascii_digit()) {
            let value = usize::from(digit as u8 - b'0');
            digits = Some(digits.unwrap_or(0_usize).saturating_mul(10).saturating_add(value));
        }
        let unlimited = digits.is_none() && letters.next_if(|&(_, next)| next == '*').is_some();
        let count = (!unlimited).then_some(digits.unwrap_or(1));
        Some(color.map(|color| Term { color, count, position }).map_err(|error| error.at(position)))
    })
}

/// Like [`terms`], for the balls to shoot. `what` holds them.
pub(super) fn ball_terms(text: &str, what: &'static str) -> impl Iterator<Item = Result<Term>> {
    terms(text).map(move |term| match term? {
        term if term.color.is_break() => Err(Cause::BreakInText(what).at(term.position)),
        term => Ok(term),
    })
}

/// Reads a row of balls into `emit`, a term at a time, and returns its length. A term is emitted only
/// once it is known to be within `limit`.
pub(super) fn read_row(
    mut terms: impl Iterator<Item = Result<Term>>,
    what: &'static str,
    limit: usize,
    mut emit: impl FnMut(Color, usize),
) -> Result<usize> {
    terms.try_fold(0_usize, |balls, term| {
        let term = term?;
        let star = Cause::Syntax("only a hand can hold an unlimited count").at(term.position + 1);
        let count = term.count.ok_or(star)?;
        let balls = balls.saturating_add(count);
        check_size(what, balls, limit).map_err(|error| error.at(term.position))?;
        emit(term.color, count);
        Ok(balls)
    })
}

pub(crate) fn write_balls(balls: &[Color], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if balls.is_empty() {
        return f.write_str("-");
    }
    balls.iter().try_for_each(|ball| write!(f, "{ball}"))
}
