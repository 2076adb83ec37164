//! A lower bound on par under any rules, and plays that follow it. `docs/proofs.md` has the argument.
//!
//! The chain's balls that one removal takes are a *group*, and groups nest as in the plain game. A *loose parse* asks
//! less of them than a parse does: a group may have any number of pieces, and a run may be cut for nothing. In
//! return it has a group for each way of removing balls. With a radius of 1, and `!` and `Y` to shoot:
//!
//! ```text
//! RGYYBWRR    (R [G (YYy) B W] RR)    the yellows pop, a blast takes three, and the reds meet
//! ```
//!
//! With cascades off and no special ball it is exact.

mod automaton;
mod blocks;
mod bounder;
mod follow;
mod prices;
mod query;
mod table;
#[cfg(test)]
mod tests;
mod walk;

pub(crate) use bounder::{Bounder, Care, Estimate};
pub(crate) use follow::Follower;
pub(crate) use prices::{Prices, SHOT};
pub(crate) use query::LooseQuery;
