//! Finds the best parse that fits the hand's counts, to which the table is blind.
//!
//! A `Problem` says which parses count and what is to be least. A `Fit` narrows its `Bounds` by ever
//! stronger means until they meet: a descent through the table, then `Rounds` of Pareto sets, with a
//! `Pricer` once those grow costly. `docs/solver.md` follows one puzzle through all of them.

mod amounts;
mod best;
mod bounds;
mod budgeting;
mod descent;
mod fitter;
mod forest;
mod leaving;
mod listing;
mod pareto;
mod picker;
mod priced;
mod pricing;
mod problem;
mod progress;
mod rates;
mod rounds;
mod sieve;
#[cfg(test)]
mod tests;
mod usage;
mod walker;

pub(super) use amounts::Measure;
pub(crate) use amounts::Prices;
pub(crate) use fitter::Fitter;
pub(super) use forest::{Branch, Forest, Vertex};
pub(crate) use leaving::LeavingParses;
pub(crate) use listing::ClearingParses;
pub(super) use pareto::SweepKind;
pub(super) use problem::{ParseKind, Problem};
