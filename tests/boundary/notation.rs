//! The text notation, against a second reader. The seeded test and the fuzzer share this.

use std::ffi::CString;

use crate::host::{Host, read};
use crate::model;
use crate::sys::*;

/// Holds the library's reading of any text, as a chain, a queue and a hand, to the model's.
pub fn check(host: &Host, text: &[u8]) {
    let Ok(terminated) = CString::new(text) else { return };
    let (solver, pointer) = (host.solver, terminated.as_ptr());
    let is_explained = |status: &i32| {
        let message = host.message();
        assert!(matches!(*status, BAD_TEXT | BAD_COLOR | TOO_LARGE), "{status}");
        assert!(message.is_ascii() && message.contains("(at position "), "{message}");
    };
    let balls =
        read(|to, room, length| unsafe { zuma_parse_balls(solver, pointer, to, room, length) });
    assert_eq!(balls.inspect_err(is_explained).ok(), model::balls(text));
    let queue =
        read(|to, room, length| unsafe { zuma_parse_queue(solver, pointer, to, room, length) });
    assert_eq!(queue.inspect_err(is_explained).ok(), model::queue(text));
    let hand =
        read(|to, room, length| unsafe { zuma_parse_hand(solver, pointer, to, room, length) });
    assert_eq!(hand.inspect_err(is_explained).ok(), model::hand(text));
}

#[test]
fn text_is_read_as_the_notation_says() {
    let (host, alphabet) = (Host::new(), b"RRYcB?!!~0129*-/ X\xC3");
    for seed in 0..20_000 {
        let picks = crate::jobs::random_balls(seed, seed as usize % 9, alphabet.len() as u32);
        let text: Vec<u8> = picks.iter().map(|&pick| alphabet[usize::from(pick)]).collect();
        check(&host, &text);
    }
}
