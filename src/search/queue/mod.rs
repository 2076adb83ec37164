//! Clearing a chain with balls that come in order.
//!
//! The first d shots take their balls from the first d + window − 1, so par is at least the least d for
//! which those balls, as a free hand, have a parse of at most d shots. That *reach bound* is nearly always
//! par, and some parse that meets it nearly always has a schedule.

mod order;
mod reach;
mod sample;

pub(super) use order::is_out_of_order;
pub(crate) use order::{bound_by_order, plan_by_order};
pub(crate) use reach::reach;
pub(super) use reach::{LENGTHS, could_clear, skip_miscounts};
pub(crate) use sample::sample;
