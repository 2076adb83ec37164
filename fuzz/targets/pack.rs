//! Any bytes as a pack. Entries come in order with real places however the text is cut, and what is read writes back.
#![no_main]

use zuma::{Pack, PackColumn, PackEntry, PackLevel, PackReader};

fn entries<'a>(pieces: impl Iterator<Item = &'a str>, is_conversation: bool) -> Vec<PackEntry> {
    let mut reader = PackReader::default();
    let mut entries = Vec::new();
    for piece in pieces {
        reader.push(piece);
        entries.extend(std::iter::from_fn(|| reader.next_entry()));
        if is_conversation {
            reader.flush();
        }
    }
    reader.finish();
    entries.extend(std::iter::from_fn(|| reader.next_entry()));
    assert!(reader.has_ended());
    entries
}

fn check(entries: &[PackEntry], text: &str) {
    let lines = 1 + text.matches(['\r', '\n']).count();
    let mut last_line = 0;
    for entry in entries {
        match entry {
            PackEntry::Row(row) => {
                let places = [PackColumn::Chain, PackColumn::Hand].map(|it| row.place(it).unwrap());
                assert!(places[0] != places[1] && (last_line + 1..=lines).contains(&row.line));
                last_line = row.line;
            }
            PackEntry::Problem(problem) => {
                assert!(!problem.message().is_empty() && problem.column != Some(0));
                assert!((1..=lines).contains(&problem.line), "{entries:?}");
            }
        }
    }
}

fn check_writing(levels: &[PackLevel]) {
    // Another table's column, or a line of a cell, may be in doubt beside those that are written.
    let Ok(text) = Pack::write(levels) else { return };
    let read = Pack::read(&text).unwrap().levels;
    assert_eq!(read.len(), levels.len(), "{text}");
    for (again, level) in read.iter().zip(levels) {
        assert_eq!((&again.name, again.par), (&level.name, level.par), "{text}");
    }
    assert_eq!(Pack::write(&read).unwrap(), text);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check_writing(&Pack::read(bytes).unwrap().levels);

    let text = String::from_utf8_lossy(bytes);
    let letters = || text.split_inclusive(|_| true);
    let whole = entries([&*text].into_iter(), false);
    check(&whole, &text);
    assert_eq!(entries(letters(), false), whole);
    check(&entries(letters(), true), &text);
});
