//! Any bytes as a pack. Entries come in order with real places, whatever the reads or the encoding.
#![no_main]

#[path = "../../src/bin/zuma-cli/pack/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tool uses the rest")]
mod pack;

use std::io::{self, Read};

use pack::{Problem, Reader, Row};

/// A source that gives one byte at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(1).read(buffer)
    }
}

fn entries(source: impl Read, is_conversation: bool) -> Vec<Result<Row, Problem>> {
    let mut reader = Reader::new(source);
    reader.is_conversation = is_conversation;
    reader.collect()
}

fn check(entries: &[Result<Row, Problem>], bytes: &[u8]) {
    let lines = 1 + bytes.iter().filter(|byte| b"\r\n".contains(byte)).count();
    let mut last_line = 0;
    for entry in entries {
        let line = entry.as_ref().map_or_else(|problem| problem.line, |row| row.line);
        assert!(last_line < line && line <= lines, "{entries:?}");
        last_line = line;
        match entry {
            Ok(row) => {
                assert!(!row.chain.text.is_empty() && !row.hand.text.is_empty());
                assert!(row.chain.column != row.hand.column);
                assert!(row.stated_par().err().is_none_or(|problem| problem.line == line));
            }
            Err(problem) => assert!(!problem.cause.is_empty() && problem.column != Some(0)),
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let whole = entries(bytes, false);
    check(&whole, bytes);
    assert_eq!(entries(Trickle(bytes), false), whole);
    check(&entries(Trickle(bytes), true), bytes);

    // These would be taken for the mark of an encoding or of an archive.
    let is_plain = |text: &&str| !text.contains(['\0', '\u{3}', '\u{FEFF}']);
    if let Some(text) = str::from_utf8(bytes).ok().filter(is_plain) {
        let units = [0xFEFF].into_iter().chain(text.encode_utf16());
        let utf16: Vec<u8> = units.flat_map(u16::to_be_bytes).collect();
        assert_eq!(entries(&utf16[..], false), whole);
    }
});
