//! The text notation: letters, each with an optional count, and `/` for a break. `-` and the empty string are empty.
//!
//! `!` has two meanings. In a chain it follows the letter of a ball that carries a bomb, and among balls to shoot it is a blast.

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

/// Reads terms until the text ends. `bomb` is the sign that may follow a color. The caller stops at the first error.
fn terms(text: &str, bomb: Option<char>) -> impl Iterator<Item = Result<Term>> {
    let text = if text == "-" { "" } else { text };
    let mut letters = text.char_indices().peekable();
    std::iter::from_fn(move || {
        let (position, letter) = letters.next()?;
        let color = match letter {
            '/' => return Some(Ok(Term { color: Color::BREAK, count: Some(1), position })),
            '0'..='9' | '*' => Err(Cause::Syntax("a count must follow a color letter").into()),
            _ => Color::from_letter(letter),
        };
        let mut takes_bomb = |color: Color| {
            color.is_color() && letters.next_if(|&(_, next)| Some(next) == bomb).is_some()
        };
        let color =
            color.and_then(|color| if takes_bomb(color) { color.with_bomb() } else { Ok(color) });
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

/// The terms of a chain.
pub(super) fn chain_terms(text: &str) -> impl Iterator<Item = Result<Term>> {
    const BLAST: &str =
        "in a chain, '!' must follow the letter of the ball that carries the bomb, as in R!2";
    const SWEEP: &str = "a chain cannot hold a sweep ('~'), which can only be shot";
    terms(text, Some('!')).map(|term| match term? {
        Term { color: Color::BLAST, position, .. } => Err(Cause::Syntax(BLAST).at(position)),
        Term { color: Color::SWEEP, position, .. } => Err(Cause::Syntax(SWEEP).at(position)),
        term => Ok(term),
    })
}

/// The terms of balls to shoot. `what` holds them.
pub(super) fn shot_terms(text: &str, what: &'static str) -> impl Iterator<Item = Result<Term>> {
    terms(text, None).map(move |term| match term? {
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
        let after = term.position + 1 + usize::from(term.color.has_bomb());
        let star = Cause::Syntax("only a hand can hold an unlimited count").at(after);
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
