//! Answers drawn for people. Color only adds to the letters, which are always there.

mod balls;
mod grid;
mod play;
mod verdict;

pub use grid::grid;
pub use play::play;
