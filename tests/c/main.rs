//! The library as C programs meet it: the header, the built cdylib, the examples and the guides.
#![cfg(unix)]

mod guides;
mod header;
mod loading;
mod play;
mod program;
mod solve;
