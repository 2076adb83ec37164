//! The promises of `docs/guarantees.md`, tested through the C interface.
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "every C call is unsafe")]

#[path = "../solver/case_files.rs"]
#[allow(dead_code, reason = "the solver's tests use the answers")]
mod case_files;
mod fields;
mod heap;
mod host;
mod jobs;
#[path = "../../tools/marbles/mod.rs"]
mod marbles;
mod model;
mod removal;
mod sequence;
#[path = "../common/size.rs"]
mod size;
mod sys;

mod advice;
mod bad_field;
mod bad_input;
mod budgets;
mod calls;
mod giving_back;
mod memory;
mod next;
mod notation;
mod pack;
mod structs;
mod threads;
// musl never unloads a library.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod unload;
