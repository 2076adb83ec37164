//! The solver through its Rust interface, held against known answers and exhaustive search.
//!
//! `docs/solver.md` has the commands that run these checks at larger sizes.

mod advice;
mod any_rules;
#[path = "../../tools/arcade.rs"]
mod arcade;
mod budgets;
mod campaigns;
mod case_files;
mod cases;
mod check;
mod claims;
mod draw;
mod exact;
mod expectation;
mod field;
mod gaps;
mod generation;
mod goals;
mod knots;
mod likeness;
#[path = "../../tools/marbles/mod.rs"]
mod marbles;
mod measures;
mod moves;
mod next;
mod oracle;
mod pieces;
mod plant;
mod players;
mod queues;
mod recipes;
mod rules;
mod signature;
#[path = "../common/size.rs"]
mod size;
mod tracks;
