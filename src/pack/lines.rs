//! Text that arrives in any pieces, to lines. It keeps only what has not been read, and never waits past a line's end.

use super::text::{Fallible, append, cut_at};

/// The longest row, in characters. A chain and a hand at their limits take a twelfth.
pub(super) const MAX_LINE: usize = 65_536;
const MAX_LINE_BYTES: usize = MAX_LINE * char::MAX.len_utf8();
/// Reading ends at a line that goes on for this many bytes more, since it may never end.
const MAX_SKIP: usize = 256 << 20;

/// Each character has one first byte, and a CRLF inside quotes counts once.
pub(super) fn is_too_long(text: &str) -> bool {
    text.bytes().filter(|byte| !matches!(byte, 0x80..0xC0 | b'\r')).nth(MAX_LINE).is_some()
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// The same with what follows it, as far as a quoted cell may reach.
    pub onward: &'a str,
    /// Whether `onward` may yet grow.
    pub may_grow: bool,
}

impl<'a> Line<'a> {
    pub fn alone(number: usize, text: &'a str) -> Self {
        Self { number, text, onward: text, may_grow: false }
    }
}

pub(super) enum Next<'a> {
    /// It stays the next until it is passed.
    Line(Line<'a>),
    TooLong(usize),
    Endless(usize),
    Waiting,
    End,
}

#[derive(Default)]
pub(super) struct Lines {
    text: String,
    /// The bytes of `text` that have been read.
    start: usize,
    /// The line ends that have been read.
    ends: usize,
    is_after_cr: bool,
    /// In a line that is too long, the bytes that have been dropped.
    skipped: Option<usize>,
    pub is_finished: bool,
}

impl Lines {
    pub fn push(&mut self, more: &str) -> Fallible<()> {
        self.text.drain(..self.start);
        self.start = 0;
        append(&mut self.text, more)
    }

    /// The number of the next line.
    pub fn number(&self) -> usize {
        self.ends + 1
    }

    fn rest(&self) -> &str {
        self.text.get(self.start..).unwrap_or_default()
    }

    /// Passes so many bytes, and the line end after them if it has arrived.
    pub fn pass(&mut self, bytes: usize) {
        for &byte in self.text.as_bytes().iter().skip(self.start).take(bytes + 1) {
            self.ends += usize::from(byte == b'\r' || byte == b'\n' && !self.is_after_cr);
            self.is_after_cr = byte == b'\r';
            self.start += 1;
        }
    }

    pub fn next(&mut self) -> Next<'_> {
        loop {
            if self.is_after_cr && self.rest().starts_with('\n') {
                self.pass(0);
            }
            let (text, after) = cut_at(self.rest(), b"\r\n");
            let length = text.len();
            let has_end = !after.is_empty();
            let number = self.number();
            let was_skipped = self.skipped;
            if was_skipped.is_some() || length > MAX_LINE && is_too_long(text) {
                self.pass(length);
                self.skipped = (!has_end).then(|| was_skipped.unwrap_or(0) + length);
                match self.skipped {
                    _ if was_skipped.is_none() => return Next::TooLong(number),
                    Some(MAX_SKIP..) => return Next::Endless(number),
                    None => continue,
                    Some(_) => {}
                }
            } else if has_end || self.is_finished && length > 0 {
                let rest = self.rest();
                let onward = &rest[..rest.floor_char_boundary(MAX_LINE_BYTES + 1)];
                let may_grow = !self.is_finished && onward.len() == rest.len();
                return Next::Line(Line { number, text: &rest[..length], onward, may_grow });
            }
            return if self.is_finished { Next::End } else { Next::Waiting };
        }
    }
}
