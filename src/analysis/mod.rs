//! Questions that take many solves: the value of every move, and a puzzle's grade.

mod grade;
mod moves;

pub use grade::{Grade, Grading};
pub use moves::MoveValue;

pub(crate) use grade::{grade, grade_at_par};
pub(crate) use moves::{Trial, value_moves};
