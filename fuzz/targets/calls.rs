//! Any bytes as a sequence of C calls, each judged by the model of the boundary tests.
#![no_main]
#![allow(dead_code, reason = "the tests use the rest")]

#[path = "../../tests/boundary/host.rs"]
mod host;
#[path = "../../tests/boundary/model.rs"]
mod model;
#[path = "../../tests/boundary/removal.rs"]
mod removal;
#[path = "../../tests/boundary/sequence/mod.rs"]
mod sequence;
#[path = "../../tests/boundary/sys.rs"]
mod sys;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sequence::run(bytes, &mut sequence::Seen::new()));
