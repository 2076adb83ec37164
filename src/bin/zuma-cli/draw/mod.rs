//! Answers drawn for people. Color only adds to the letters, which are always there.

mod balls;
mod grid;
mod heat;
mod level;
mod moves;
mod play;
mod verdict;

pub use heat::heat;
pub use level::level;
pub use moves::moves;
pub use play::{play, shots};
