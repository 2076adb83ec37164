//! The text notation: letters, each with an optional count. `-` and the empty string are empty.

use std::fmt;

use super::Color;
use crate::error::{Cause, Result};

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

pub(crate) fn write_balls(balls: &[Color], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if balls.is_empty() {
        return f.write_str("-");
    }
    balls.iter().try_for_each(|ball| write!(f, "{ball}"))
}
