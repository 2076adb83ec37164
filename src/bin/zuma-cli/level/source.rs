//! A file or standard input, decoded and given to the library's reader as it arrives.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use encoding_rs::{Decoder, DecoderResult, Encoding};
use zuma::{PackEntry, PackProblem, PackProblemKind, PackReader};

const PIECE_BYTES: usize = 1 << 16;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// The name of a file in messages.
pub fn label(path: &Path) -> String {
    if is_stdin(path) { "standard input".into() } else { path.display().to_string() }
}

pub struct Source {
    input: Box<dyn Read + Send>,
    /// A pipe may keep a reader waiting, and a file never does.
    may_wait: bool,
    decoder: Decoder,
    reader: PackReader,
    /// What came where a row that is commented out was looked for.
    ahead: Option<io::Result<PackEntry>>,
    has_failed: bool,
    /// For a program that waits for each answer: a line is a title only if the header has already arrived.
    pub is_conversation: bool,
}

impl Source {
    /// A byte-order mark wins over the encoding.
    pub fn open(path: &Path, encoding: &'static Encoding) -> io::Result<Self> {
        let input: Box<dyn Read + Send> = if is_stdin(path) {
            Box::new(io::stdin())
        } else if path.is_dir() {
            return Err(io::Error::other("it is a folder"));
        } else {
            Box::new(File::open(path)?)
        };
        Ok(Self {
            input,
            may_wait: is_stdin(path) || !path.is_file(),
            decoder: encoding.new_decoder(),
            reader: PackReader::default(),
            ahead: None,
            has_failed: false,
            is_conversation: false,
        })
    }

    /// The next entry if it is a row that is commented out, and has arrived.
    pub fn next_commented_out(&mut self) -> Option<PackProblem> {
        let next = match self.ahead.take() {
            None if self.may_wait => self.reader.next_entry().map(Ok),
            None => self.next(),
            ahead => ahead,
        };
        match next {
            Some(Ok(PackEntry::Problem(it))) if it.kind == PackProblemKind::CommentedOut => {
                Some(it)
            }
            other => {
                self.ahead = other;
                None
            }
        }
    }

    fn read_more(&mut self) -> io::Result<()> {
        let mut bytes = [0; PIECE_BYTES];
        let length = match self.input.read(&mut bytes) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            result => result?,
        };
        let mut rest = &bytes[..length];
        let mut text = String::with_capacity(PIECE_BYTES);
        loop {
            let (result, read) =
                self.decoder.decode_to_string_without_replacement(rest, &mut text, length == 0);
            rest = &rest[read..];
            self.reader.push(&text);
            text.clear();
            match result {
                DecoderResult::InputEmpty => break,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(..) => self.reader.push("\0"),
            }
        }
        if length == 0 {
            self.reader.finish();
        }
        Ok(())
    }
}

impl Iterator for Source {
    type Item = io::Result<PackEntry>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ahead.is_none() && !self.has_failed && !self.reader.has_ended() {
            self.ahead = self.reader.next_entry().map(Ok);
            if self.ahead.is_none() && self.is_conversation {
                self.reader.flush();
                self.ahead = self.reader.next_entry().map(Ok);
            }
            if self.ahead.is_none() && !self.reader.has_ended() {
                self.ahead = self.read_more().err().map(Err);
                self.has_failed = self.ahead.is_some();
            }
        }
        self.ahead.take()
    }
}
