//! What every solving method works on: one position, and the record of what is known about it.

mod bound;
mod job;
mod record;
mod sequel;

pub use record::Outcome;

pub(crate) use bound::Bound;
pub(crate) use job::{Job, play_charged};
pub(crate) use record::{Record, Score};
pub(crate) use sequel::Sequel;
