//! Any bytes as a pack. Entries come in order with real places, whatever the reads or the encoding.
#![no_main]

#[path = "../../src/bin/zuma-cli/pack/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tool uses the rest")]
mod pack;

use std::io::{self, Cursor, Read};

use pack::{Column, PackEntry, PackRow, Reader};

/// A source that gives one byte at a time, as a slow pipe does.
struct Trickle(Cursor<Vec<u8>>);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(1).read(buffer)
    }
}

fn at_once(bytes: &[u8]) -> Reader {
    Reader::new(Box::new(Cursor::new(bytes.to_vec())), None)
}

fn trickled(bytes: &[u8]) -> Reader {
    Reader::new(Box::new(Trickle(Cursor::new(bytes.to_vec()))), None)
}

fn check(entries: &[PackEntry<PackRow>], bytes: &[u8]) {
    let lines = 1 + bytes.iter().filter(|byte| b"\r\n".contains(byte)).count();
    let mut last_line = 0;
    for entry in entries {
        let line = match entry {
            PackEntry::Level(row) => {
                let [chain, hand] = [Column::Chain, Column::Hand].map(|it| row.cell(it).unwrap());
                assert!(!chain.text.is_empty() && !hand.text.is_empty());
                assert!(chain.column != hand.column);
                row.line
            }
            PackEntry::Bad(problem) | PackEntry::Warning(problem) | PackEntry::Note(problem) => {
                assert!(!problem.cause.is_empty() && problem.column != Some(0));
                problem.line
            }
        };
        assert!((1..=lines).contains(&line), "{entries:?}");
        if let PackEntry::Level(_) | PackEntry::Bad(_) = entry {
            assert!(last_line < line, "{entries:?}");
            last_line = line;
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let whole: Vec<_> = at_once(bytes).collect();
    check(&whole, bytes);
    assert_eq!(trickled(bytes).collect::<Vec<_>>(), whole);
    let mut conversation = trickled(bytes);
    conversation.is_conversation = true;
    check(&conversation.collect::<Vec<_>>(), bytes);

    // These would be taken for the mark of an encoding or of an archive.
    let is_plain = |text: &&str| !text.contains(['\0', '\u{3}', '\u{FEFF}']);
    if let Some(text) = str::from_utf8(bytes).ok().filter(is_plain) {
        let units = [0xFEFF].into_iter().chain(text.encode_utf16());
        let utf16: Vec<u8> = units.flat_map(u16::to_be_bytes).collect();
        assert_eq!(at_once(&utf16).collect::<Vec<_>>(), whole);
    }
});
