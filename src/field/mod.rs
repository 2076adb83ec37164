//! A game's field as it stands, and what a shooter can make of it. `docs/aiming.md` has the method.
//!
//! A [`Field`] is checked input: paths, balls and a shooter. The [`Viewer`] plays it forward for as long as a
//! shot flies, with a fan of all the shots that could be made, and gives a [`View`]: the chain as it is about
//! to be, with the slots that the shots reach. Any task then runs on that as on a still row of colors.
//!
//! Only sums, products, quotients and square roots are used, so every platform gives the same bits. Input is
//! `f32` and bounded, and all work is in `f64`, which therefore never overflows.

mod balls;
mod bounds;
mod checked;
mod choice;
mod fan;
mod flight;
mod forecast;
mod kept;
mod mover;
mod number;
mod openings;
mod paths;
mod settling;
mod shooter;
mod stage;
mod trains;
mod vector;
mod view;
mod viewer;

pub use balls::{FlyingBall, TrackBall};
pub use checked::Field;
pub use paths::PathPoint;
pub use shooter::Shooter;
pub use view::{Aim, View};

pub(crate) use kept::KeptHint;
pub(crate) use viewer::Viewer;
