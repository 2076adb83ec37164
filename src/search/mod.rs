//! Searches over real shots: the two textbook methods, and those that `auto` needs where the nesting
//! alone does not decide.

mod beam;
mod deepen;
mod effort;
mod estimate;
mod memo;
mod relaxation;
mod textbook;
mod tree;

pub(crate) use beam::{Aim, Beam};
pub(crate) use deepen::Deepen;
pub(crate) use effort::Effort;
pub(crate) use memo::{Memo, State};
pub(crate) use relaxation::{Relaxation, Scope};
pub(crate) use textbook::{Astar, Bfs};
pub(crate) use tree::Tree;
