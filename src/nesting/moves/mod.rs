//! Values many first shots of a free hand at once: all of them from tables that are blind to the hand's
//! counts (`tables.rs`), and most of those that the counts leave open from one forest (`survey.rs`).

mod check;
mod direction;
mod route;
mod survey;
mod tables;
mod tally;

pub(crate) use survey::{Stretches, Survey};
pub(crate) use tables::{MoveTables, TableValue};
