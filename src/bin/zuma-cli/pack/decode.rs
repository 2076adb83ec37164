//! Bytes to text. All that is ever assumed about an encoding is here: UTF-16 by the zero in its
//! first letter, and Windows-1252 for a line that is not UTF-8.

use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub type Source = Box<dyn Read + Send>;

/// The source in UTF-8 if its encoding is `given` or is UTF-16, and otherwise as it is.
pub fn transcode(mut source: Source, given: Option<&'static Encoding>) -> io::Result<Source> {
    let (mut opening, mut buffer) = (Vec::new(), vec![0; 1 << 16]);
    // Four bytes tell, but a shorter first line may be waiting for its answer.
    let line_end = |bytes: &[u8]| bytes.iter().skip(1).position(|it| b"\r\n".contains(it));
    while opening.len() < 4 && line_end(&opening).is_none() {
        let length @ 1.. = source.read(&mut buffer)? else { break };
        opening.extend(&buffer[..length]);
    }
    let refuse = |cause| Err(io::Error::other(cause));
    let encoding = match opening[..line_end(&opening).map_or(opening.len(), |end| end + 2)] {
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            return refuse("it is a workbook or an archive; save it as CSV");
        }
        [0, 0, ..] | [_, _, 0, 0, ..] => return refuse("it is not text, or is in UTF-32"),
        _ if given.is_some() => given,
        [0xFF, 0xFE, ..] | [_, 0, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] | [0, _, ..] => Some(UTF_16BE),
        _ => None,
    };
    let whole = Cursor::new(opening).chain(source);
    if encoding.is_none() {
        return Ok(Box::new(whole));
    }
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok(Box::new(decoder.encoding(encoding).bom_override(true).build_with_buffer(whole, buffer)?))
}

/// The text of a line, and whether Windows-1252 was assumed. Any line may start with a byte-order
/// mark, since files get joined end to end.
pub fn line(bytes: &[u8]) -> (String, bool) {
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    match UTF_8.decode_without_bom_handling_and_without_replacement(bytes) {
        Some(text) => (text.into(), false),
        None => (WINDOWS_1252.decode_without_bom_handling(bytes).0.into(), true),
    }
}
