//! The Rust programs of earlier releases, against this library. `.ci/checks/release` runs the others.

// These are never edited, so no later lint or format applies to them.
#[allow(warnings)]
#[rustfmt::skip]
#[path = "1.0/client.rs"]
mod release_1_0;

#[allow(warnings)]
#[rustfmt::skip]
#[path = "1.1/client.rs"]
mod release_1_1;

#[allow(warnings)]
#[rustfmt::skip]
#[path = "1.2/client.rs"]
mod release_1_2;
