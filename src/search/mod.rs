//! Searches: the two textbook methods, and those that `auto` needs where one parse does not decide.

mod deepen;
mod effort;
mod line;
mod memo;
mod notes;
mod prospect;
mod queue;
mod relaxation;
mod sorted;
mod textbook;
mod tree;

pub(crate) use deepen::Deepen;
pub(crate) use effort::Effort;
pub(crate) use memo::{Memo, State};
pub(crate) use prospect::prospect;
pub(crate) use queue::{Dealer, reach, sample};
pub(crate) use relaxation::{Relaxation, Scope};
pub(crate) use textbook::{Astar, Bfs};
pub(crate) use tree::Tree;
