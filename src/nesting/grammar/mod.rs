//! What a parse is. Each of its three conditions is stated here once:
//!
//! 1. Each group can pop (`group.rs`).
//! 2. Neighboring blocks differ in color (`lattice.rs`).
//! 3. No gap is stuck (`gap.rs`). A play can get past one that is, for a charge (`charge.rs`).

mod charge;
mod gap;
pub(crate) mod group;
mod lanes;
mod lattice;
mod layout;
mod weights;

pub(super) use charge::{Passage, Shape};
pub(super) use gap::Gap;
pub(crate) use lanes::*;
pub(crate) use lattice::Cuts;
pub(super) use lattice::{Columns, Lattice, Node};
pub(super) use layout::*;
pub(super) use weights::Weights;
