//! The game: its pieces, its text notation and what a shot does. The rules exist only here.

mod chain;
mod color;
mod game;
mod hand;
mod puzzle;
mod queue;
mod shot;
mod text;

pub use chain::Chain;
pub use color::Color;
pub use hand::Hand;
pub use puzzle::{Goal, Puzzle, Supply};
pub use queue::Queue;
pub use shot::{Event, EventKind, Events, MatchLength, Shot};

pub(crate) use chain::{count_colors, count_runs};
pub(crate) use color::{COLORS, ColorSet};
pub(crate) use game::{Game, Stock};
pub(crate) use shot::{Aftermath, popped_by};
pub(crate) use text::write_balls;
