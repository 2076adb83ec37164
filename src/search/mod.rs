//! Searches over real shots: the two textbook methods, and those that `auto` needs where the parse
//! alone does not decide.

mod astar;
mod beam;
mod bfs;
mod deepen;
mod effort;
mod estimate;
mod shots;
mod states;

pub(crate) use astar::Astar;
pub(crate) use beam::{Aim, Beam};
pub(crate) use bfs::bfs;
pub(crate) use deepen::{Deepen, Scope};
pub(crate) use effort::Effort;
pub(crate) use states::States;
