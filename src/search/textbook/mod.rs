//! The methods that serve to cross-check `auto`. They share the rules with it, and no bound.

mod astar;
mod bfs;

pub(crate) use astar::Astar;
pub(crate) use bfs::Bfs;
