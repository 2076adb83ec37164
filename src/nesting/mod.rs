//! A winning play is a nesting of groups, or *parse*. So the cheapest parse bounds par, and ordering
//! its shots gives a plan. `docs/solver.md` has the argument and a glossary.
//!
//! Each folder uses only those before it: `grammar` says what a parse is, `table` finds the cheapest of
//! every span, `plan` turns one into shots, `fit` heeds the hand's counts, `moves` values first shots, and
//! `backward` heeds the order of a queue.

mod backward;
mod fit;
mod grammar;
mod moves;
mod plan;
mod query;
mod small;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use backward::{Backward, Progress};
pub(crate) use fit::{ClearingParses, Fitter, LeavingParses, Prices};
pub(crate) use grammar::{Cost, Cuts, LANES, Lanes, NEVER, Vector, group};
pub(crate) use moves::{MoveTables, Stretches, Survey, TableValue};
pub(crate) use query::Query;
