//! The solver through its Rust interface, held against known answers and exhaustive search.
//!
//! The ignored tests are the same checks at full size. `docs/solver.md` has the command.

mod advice;
#[path = "../../tools/arcade.rs"]
mod arcade;
mod budgets;
mod campaigns;
mod case_files;
mod cases;
mod check;
mod draw;
mod exact;
mod expectation;
mod generation;
mod goals;
mod knots;
mod measures;
mod moves;
mod oracle;
mod plant;
mod players;
mod queues;
mod recipes;
mod rules;
mod signature;
mod tracks;
