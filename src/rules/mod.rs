//! The game: its pieces, its text notation and what a shot does. The rules exist only here.

mod census;
mod chain;
mod color;
mod counts;
mod distinct;
mod events;
mod feed;
mod game;
mod gaps;
mod hand;
mod likeness;
mod mask;
mod matching;
mod options;
mod plain;
mod position;
mod puzzle;
mod queue;
mod removal;
mod shot;
mod text;
mod turn;

pub use chain::Chain;
pub use color::Color;
pub use events::Events;
pub use feed::Feed;
pub use hand::Hand;
pub use options::{Cascade, MatchLength, Radius, Rules};
pub use puzzle::{Goal, Puzzle, Supply};
pub use queue::Queue;
pub use shot::{Event, EventKind, Shot};

pub(crate) use census::{Census, count_colors, counts_allow};
pub(crate) use color::{BOMB, COLORS, ColorSet, KINDS, KindSet};
pub(crate) use counts::Counts;
pub(crate) use distinct::{Shots, leave_the_same};
pub(crate) use events::check_result;
pub(crate) use feed::recoils;
pub(crate) use game::{Game, Stock};
pub(crate) use gaps::Gaps;
pub(crate) use likeness::{Likeness, Parts};
pub(crate) use mask::Mask;
pub(crate) use matching::{
    are_plain, count_breaks, count_runs, goes_beside, is_front_slot, is_inner_slot, is_inside_run,
    joins_next, joins_run, run_at, runs, runs_and_breaks, tracks,
};
pub(crate) use plain::{Aftermath, popped_by};
pub(crate) use position::Position;
pub(crate) use puzzle::check_one_for_each_track;
pub(crate) use removal::{Witness, close_gaps, play_in_place, pops_at_once, within_radius};
pub(crate) use shot::PackedShot;
pub(crate) use text::write_balls;
