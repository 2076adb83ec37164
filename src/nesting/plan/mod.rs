//! Turns a parse into shots: by an order if the hand is free, and by a schedule if the balls come in turn.

mod leftovers;
mod order;
mod parse;
mod row;
mod schedule;
mod waste;

pub(super) use order::Orderer;
pub(crate) use parse::Parse;
pub(super) use schedule::{Scheduler, WantedPlay};
