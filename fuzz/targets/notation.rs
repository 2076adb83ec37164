//! Any bytes as text. C reads them as an independent reader does, and what Rust reads, it writes back.
#![no_main]
#![allow(dead_code, reason = "the tests use the rest")]

#[path = "../../tests/boundary/host.rs"]
mod host;
#[path = "../../tests/boundary/model.rs"]
mod model;
#[path = "../../tests/boundary/notation.rs"]
mod notation;
#[path = "../../tests/boundary/removal.rs"]
mod removal;
#[path = "../../tests/boundary/sys.rs"]
mod sys;

use std::fmt::{Debug, Display};
use std::str::FromStr;

fn round_trip<T: FromStr<Err = zuma::Error> + Display + Debug + PartialEq>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse(), Ok(value)),
        Err(error) => assert!(error.position().is_some_and(|position| position < text.len())),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    notation::check(&host::Host::new(), bytes);
    if let Ok(text) = str::from_utf8(bytes) {
        round_trip::<zuma::Chain>(text);
        round_trip::<zuma::Hand>(text);
        if let Ok(queue) = zuma::Queue::parse(text, 1, false) {
            assert_eq!(zuma::Queue::parse(&queue.to_string(), 1, false), Ok(queue));
        }
    }
});
