//! The C boundary. It checks arguments and converts them, and holds no game logic.
//!
//! The doc comments of the exported items become `include/zuma.h`, so they speak C. The safety
//! contract of every function is the "Memory" and "Threads" conventions in `preamble.h`.
#![allow(unsafe_code, clippy::missing_safety_doc)]

mod c_types;
mod constants;
mod feed;
mod field;
mod field_structs;
mod handle;
mod library;
mod memory;
mod pack;
mod pack_structs;
mod play;
mod position;
mod status;
mod structs;
mod tasks;
mod text;
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
mod wasm_buffers;
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub(crate) mod wasm_clock;
