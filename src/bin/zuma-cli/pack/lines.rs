//! A source to lines. It holds one line of bounded length, and never waits for input past its end.

use std::io::{self, BufRead, BufReader, Write};

use super::decode::{self, Source};
use super::entry::PackProblem;

/// The longest line, in characters. A chain and a hand at their limits take a twelfth.
pub const MAX_LINE: usize = 65_536;
/// Reading ends at a line that goes on for this many bytes more, since it may never end.
const MAX_SKIP: usize = 256 << 20;

pub struct TextLine {
    pub number: usize,
    /// The line end before it, which a quoted cell keeps.
    pub joint: &'static str,
    pub text: String,
}

pub struct TextLines {
    source: BufReader<Source>,
    number: usize,
    /// What ended the last line: nothing if it was cut off.
    end: &'static str,
    is_ended: bool,
    /// The first line that was taken for Windows-1252.
    pub assumed_at: Option<usize>,
}

impl TextLines {
    pub fn new(source: Source) -> Self {
        let source = BufReader::with_capacity(MAX_LINE, source);
        Self { source, number: 0, end: "\n", is_ended: false, assumed_at: None }
    }

    /// Whether another line with something on it has already arrived whole.
    pub fn has_line_ready(&self) -> bool {
        self.source.buffer().trim_ascii_start().iter().any(|byte| b"\r\n".contains(byte))
    }

    /// Passes on the rest of a line, and tells whether it ended within `limit` bytes.
    fn pour(&mut self, limit: usize, sink: &mut impl Write) -> io::Result<bool> {
        let mut poured = 0;
        self.end = "";
        while self.end.is_empty() && !self.is_ended && poured <= limit {
            let arrived = self.source.fill_buf()?;
            let length = arrived.iter().take_while(|&&it| it != b'\r' && it != b'\n').count();
            sink.write_all(&arrived[..length])?;
            self.end = arrived.get(length).map_or("", |&it| if it == b'\r' { "\r" } else { "\n" });
            self.is_ended = arrived.is_empty();
            self.source.consume(length + self.end.len());
            poured += length;
        }
        Ok(poured <= limit)
    }

    fn read(&mut self) -> io::Result<Option<Result<TextLine, PackProblem>>> {
        if self.end.is_empty() && !self.pour(MAX_SKIP, &mut io::sink())? {
            return Err(io::Error::other("the line has no end in sight"));
        }
        self.number += 1;
        let (number, mut joint, mut bytes) = (self.number, self.end, Vec::new());
        if joint == "\r" && self.source.fill_buf()?.starts_with(b"\n") {
            self.source.consume(1);
            joint = "\r\n";
        }
        let is_whole = self.pour(MAX_LINE * char::MAX.len_utf8(), &mut bytes)?;
        let (text, is_assumed) = decode::line(&bytes);
        if !is_whole || text.chars().count() > MAX_LINE {
            let cause = format!("the line is past the limit of {MAX_LINE} characters");
            return Ok(Some(Err(PackProblem::in_line(number, cause))));
        }
        self.assumed_at = self.assumed_at.or(is_assumed.then_some(number));
        Ok((!self.is_ended || !bytes.is_empty()).then_some(Ok(TextLine { number, joint, text })))
    }
}

impl Iterator for TextLines {
    type Item = Result<TextLine, PackProblem>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().unwrap_or_else(|error| {
            self.is_ended = true;
            self.end = "";
            Some(Err(PackProblem::of_reading(self.number, error)))
        })
    }
}
