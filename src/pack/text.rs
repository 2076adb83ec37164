//! Cutting and building text, without a panic and without an allocation that cannot fail.
//!
//! These take their tests by reference, so that each is compiled once: a web page downloads this code.

use std::fmt::{self, Write};

use crate::error::{Cause, Error};

/// Stands in the text for bytes that did not decode.
pub(super) const NOT_TEXT: char = '\0';

/// The allocator refused memory.
pub(crate) struct NoMemory;

pub(super) type Fallible<T> = Result<T, NoMemory>;

impl From<NoMemory> for Error {
    fn from(_: NoMemory) -> Self {
        Cause::OutOfMemory.into()
    }
}

pub(super) fn push<T>(list: &mut Vec<T>, item: T) -> Fallible<()> {
    list.try_reserve(1).map_err(|_| NoMemory)?;
    list.push(item);
    Ok(())
}

#[inline(never)]
pub(super) fn append(text: &mut String, more: &str) -> Fallible<()> {
    text.try_reserve(more.len()).map_err(|_| NoMemory)?;
    text.push_str(more);
    Ok(())
}

#[inline(never)]
pub(super) fn copy(text: &str) -> Fallible<String> {
    let mut copy = String::new();
    append(&mut copy, text)?;
    Ok(copy)
}

#[inline(never)]
pub(super) fn print(text: fmt::Arguments<'_>) -> Fallible<String> {
    struct Printer(String);
    impl Write for Printer {
        fn write_str(&mut self, more: &str) -> fmt::Result {
            append(&mut self.0, more).map_err(|_| fmt::Error)
        }
    }
    let mut printer = Printer(String::new());
    printer.write_fmt(text).map_err(|_| NoMemory)?;
    Ok(printer.0)
}

/// The text before the first letter that `ends` it, and the text from there on.
#[inline(never)]
pub(super) fn cut<'a>(text: &'a str, ends: &dyn Fn(char) -> bool) -> (&'a str, &'a str) {
    text.split_at(text.find(ends).unwrap_or(text.len()))
}

/// The same at the first of some letters.
#[inline(never)]
pub(super) fn cut_at<'a>(text: &'a str, letters: &[u8]) -> (&'a str, &'a str) {
    text.split_at(text.bytes().position(|it| letters.contains(&it)).unwrap_or(text.len()))
}

/// The text between any of some ASCII letters.
pub(super) fn pieces<'a>(text: &'a str, letters: &[u8]) -> impl Iterator<Item = &'a str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let (piece, after) = cut_at(rest?, letters);
        rest = after.get(1..);
        Some(piece)
    })
}

#[inline(never)]
pub(super) fn any(text: &str, test: &dyn Fn(char) -> bool) -> bool {
    !cut(text, test).1.is_empty()
}

#[inline(never)]
pub(super) fn holds(text: &str, letters: &[u8]) -> bool {
    !cut_at(text, letters).1.is_empty()
}

/// The text around the first place where these two ASCII letters meet.
#[inline(never)]
pub(super) fn around<'a>(text: &'a str, pair: &[u8; 2]) -> Option<(&'a str, &'a str)> {
    let place = text.as_bytes().windows(2).position(|it| it == pair)?;
    Some((text.get(..place)?, text.get(place + 2..)?))
}

#[inline(never)]
pub(super) fn is_same_word(one: &str, other: &str) -> bool {
    one.len() == other.len()
        && one.bytes().zip(other.bytes()).all(|(a, b)| a.eq_ignore_ascii_case(&b))
}

pub(super) fn is_line_end(letter: char) -> bool {
    matches!(letter, '\r' | '\n')
}

/// White space, and the invisible characters that come along with pasted text.
#[inline(never)]
pub(super) fn is_padding(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200B}' | '\u{FEFF}')
}

#[inline(never)]
pub(super) fn trim(text: &str) -> &str {
    cut(text, &|letter| !is_padding(letter)).1.trim_end_matches(is_padding)
}

/// Whether a spreadsheet would run the text as a formula, or would once it has lost its apostrophes. Such text is saved
/// behind one more apostrophe.
pub(super) fn is_like_formula(text: &str) -> bool {
    let text = cut(text, &|letter| letter != '\'').1;
    let sign = trim(text).chars().next();
    text.starts_with('\t')
        || matches!(sign, Some('=' | '+' | '-' | '@' | '＝' | '＋' | '－' | '＠'))
}

/// Free text as it was before it was saved.
pub(super) fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| is_like_formula(rest)).unwrap_or(text)
}

/// As much of a cell as a message quotes.
pub(super) struct Excerpt<'a>(pub &'a str);

impl fmt::Display for Excerpt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = self.0.chars();
        f.write_char('\'')?;
        for letter in letters.by_ref().take(20) {
            f.write_char(if letter == NOT_TEXT { char::REPLACEMENT_CHARACTER } else { letter })?;
        }
        f.write_str(if letters.as_str().is_empty() { "'" } else { "…'" })
    }
}
