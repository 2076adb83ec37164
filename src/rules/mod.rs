//! The game: its pieces, its text notation and what a shot does. The rules exist only here.

mod census;
mod chain;
mod color;
mod distinct;
mod feed;
mod game;
mod gaps;
mod hand;
mod likeness;
mod mask;
mod matching;
mod position;
mod puzzle;
mod queue;
mod shot;
mod text;

pub use chain::Chain;
pub use color::Color;
pub use feed::Feed;
pub use hand::Hand;
pub use puzzle::{Goal, Puzzle, Supply};
pub use queue::Queue;
pub use shot::{Event, EventKind, Events, MatchLength, Shot};

pub(crate) use census::{Census, count_colors, counts_allow};
pub(crate) use color::{COLORS, ColorSet};
pub(crate) use distinct::{Shots, leave_the_same};
pub(crate) use feed::recoils;
pub(crate) use game::{Game, Stock};
pub(crate) use gaps::{Gaps, close_gaps};
pub(crate) use likeness::{Likeness, Parts};
pub(crate) use mask::Mask;
pub(crate) use matching::{
    count_breaks, count_runs, is_front_slot, is_inner_slot, is_inside_run, joins_next, joins_run,
    runs, runs_and_breaks, tracks,
};
pub(crate) use position::Position;
pub(crate) use puzzle::check_one_for_each_track;
pub(crate) use shot::{Aftermath, PackedShot, popped_by};
pub(crate) use text::write_balls;
