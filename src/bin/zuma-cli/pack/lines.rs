//! Bytes to lines of text, whatever the encoding and the line ends. It holds one line of bounded
//! length, and never waits for input past the end of that line.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use super::row::Problem;

/// The longest line, in bytes or UTF-16 units. A chain and a hand at their limits take a twelfth.
pub const MAX_LINE: usize = 65_536;
/// Reading ends at a line that goes on for this much longer, since it may never end.
const MAX_SKIP: usize = 256 << 20;
/// Bytes 0x80 to 0x9F of Windows-1252. Every other byte is its own code point.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
const CR: u16 = b'\r' as u16;
const LF: u16 = b'\n' as u16;

pub struct Line {
    pub number: usize,
    pub text: String,
}

#[derive(Clone, Copy)]
enum Encoding {
    /// UTF-8, or Windows-1252 in a line that is not valid UTF-8.
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

pub struct Lines<R> {
    source: BufReader<R>,
    /// The first bytes, which were read to tell the encoding.
    opening: VecDeque<u8>,
    encoding: Option<Encoding>,
    number: usize,
    after_cr: bool,
    in_oversized_line: bool,
    ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source: BufReader::with_capacity(MAX_LINE, source),
            opening: VecDeque::new(),
            encoding: None,
            number: 0,
            after_cr: false,
            in_oversized_line: false,
            ended: false,
        }
    }

    /// Whether another line with something on it has already arrived whole.
    pub fn has_line_ready(&self) -> bool {
        let arrived = self.opening.iter().chain(self.source.buffer());
        arrived.skip_while(|byte| b"\r\n\0".contains(byte)).any(|byte| b"\r\n".contains(byte))
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        if let Some(byte) = self.opening.pop_front() {
            return Ok(Some(byte));
        }
        while !self.ended {
            match self.source.fill_buf() {
                Ok(&[byte, ..]) => {
                    self.source.consume(1);
                    return Ok(Some(byte));
                }
                Ok([]) => self.ended = true,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }

    fn unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        let Some(first) = self.byte()? else { return Ok(None) };
        Ok(Some(match encoding {
            Encoding::Bytes => first.into(),
            Encoding::Utf16(join) => self.byte()?.map_or(0xFFFD, |second| join([first, second])),
        }))
    }

    fn detect_encoding(&mut self) -> io::Result<Encoding> {
        let mut bytes = Vec::new();
        while !matches!(bytes[..], [_, _, _, _] | [_, .., b'\r' | b'\n']) {
            let Some(byte) = self.byte()? else { break };
            bytes.push(byte);
        }
        let encoding = match bytes[..] {
            [b'P', b'K', 3, 4] | [0xD0, 0xCF, 0x11, 0xE0] => {
                return Err(io::Error::other("it is a workbook or an archive; save it as CSV"));
            }
            [0, 0, ..] | [_, _, 0, 0] => {
                return Err(io::Error::other("it is not text in UTF-8, UTF-16 or Windows-1252"));
            }
            [0xFF, 0xFE, ..] | [_, 0, ..] => Encoding::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] | [0, _, ..] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Bytes,
        };
        self.opening = bytes.into();
        Ok(*self.encoding.insert(encoding))
    }

    /// The next unit of this line, or `None` at its end.
    fn unit_in_line(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        let mut unit = self.unit(encoding)?;
        if self.after_cr && unit == Some(LF) {
            unit = self.unit(encoding)?;
        }
        self.after_cr = unit == Some(CR);
        Ok(unit.filter(|&unit| unit != CR && unit != LF))
    }

    fn skip_rest_of_line(&mut self, encoding: Encoding) -> io::Result<()> {
        let mut skipped = 0;
        while skipped < MAX_SKIP {
            // An even number of bytes, to stay in step with UTF-16.
            let plain = self.source.buffer().iter().take_while(|&&it| it > b'\r').count() / 2 * 2;
            self.source.consume(plain);
            skipped += plain + 1;
            if self.unit_in_line(encoding)?.is_none() {
                return Ok(());
            }
        }
        Err(io::Error::other("the line has no end in sight"))
    }

    fn read_line(&mut self) -> io::Result<Option<Result<Line, Problem>>> {
        let encoding = self.encoding.map_or_else(|| self.detect_encoding(), Ok)?;
        if std::mem::take(&mut self.in_oversized_line) {
            self.skip_rest_of_line(encoding)?;
        }
        self.number += 1;
        let mut units = Vec::new();
        while let Some(unit) = self.unit_in_line(encoding)? {
            if units.len() == MAX_LINE {
                self.in_oversized_line = true;
                let cause = format!("the line is past the limit of {MAX_LINE} characters");
                return Ok(Some(Err(Problem::in_line(self.number, cause))));
            }
            units.push(unit);
        }
        let is_line = !(units.is_empty() && self.ended && self.opening.is_empty());
        Ok(is_line.then(|| Ok(Line { number: self.number, text: decode(&units, encoding) })))
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = Result<Line, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_line().unwrap_or_else(|error| {
            self.ended = true;
            let cause = format!("cannot read the file: {error}");
            Some(Err(Problem::in_line(self.number.max(1), cause)))
        })
    }
}

/// Drops a byte-order mark from any line, since files get joined end to end.
fn decode(units: &[u16], encoding: Encoding) -> String {
    if let Encoding::Utf16(_) = encoding {
        return String::from_utf16_lossy(units.strip_prefix(&[0xFEFF]).unwrap_or(units));
    }
    let units = units.strip_prefix(&[0xEF, 0xBB, 0xBF]).unwrap_or(units);
    String::from_utf8(units.iter().map(|&unit| unit as u8).collect()).unwrap_or_else(|error| {
        let special = |byte: u8| WINDOWS_1252.chars().nth(byte.checked_sub(0x80)?.into());
        error.as_bytes().iter().map(|&byte| special(byte).unwrap_or(byte.into())).collect()
    })
}
