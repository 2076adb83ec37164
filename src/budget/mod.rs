//! Budgets: counting work and memory, and pausing a computation when either runs out.
//!
//! Every long computation is an `async fn` that awaits its [`Meter`]. No executor or thread is
//! involved: `async` only makes the compiler write the state machine that stepping needs, so each
//! algorithm reads as plain loops and resumes exactly where it paused.

mod buffer;
mod clock;
mod coroutine;
pub(crate) mod cost;
mod index;
mod input;
mod meter;
mod pile;
mod shared;
mod shed;
#[cfg(test)]
mod tests;

pub(crate) use buffer::Buffer;
pub(crate) use clock::Stopwatch;
pub(crate) use coroutine::{Coroutine, Routine, try_box};
pub(crate) use index::{Index, NONE};
pub(crate) use input::make_room;
pub(crate) use meter::{Meter, Shortage};
pub(crate) use pile::Pile;
pub(crate) use shared::Shared;
pub(crate) use shed::{Shed, sheds};
