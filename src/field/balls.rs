//! The balls of a field: those that roll on a track, and those that fly.

use super::number::{check_numbers, require};
use crate::error::{Cause, Result};
use crate::rules::Color;

/// Balls whose centers are within so many ball sizes count as touching.
pub(super) const TOUCHING: f64 = 1.1;
/// Beside a ball that is joining, balls within so many ball sizes touch: the room for a shot may be open already.
pub(super) const MAKING_ROOM: f64 = TOUCHING + 1.0;

/// A ball on a track. Distances are those of the track's [points](crate::PathPoint).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct TrackBall {
    /// Its color, which may carry a bomb, or [`Color::WILD`].
    pub color: Color,
    /// Where its center is. It may be before the entrance or past the hole, and is hidden there.
    pub along: f32,
    /// How fast `along` grows. It is negative for a ball that rolls back.
    pub speed: f32,
    /// Its track, counted from 0.
    pub track: usize,
    /// Whether it has popped, and only takes up room until it vanishes.
    pub is_popping: bool,
    /// Whether it is about to join its neighbors, and its run then pops if it is long enough: a shot that is
    /// sliding in, or a ball that is being pulled across a gap.
    pub is_joining: bool,
    /// If above 0, the game predicts that after this long the ball is at `future_along`. That is best at
    /// about the time when a shot would reach it.
    pub future_time: f32,
    /// Where its center will be after `future_time`.
    pub future_along: f32,
}

impl TrackBall {
    /// A ball that rolls on the first track.
    pub fn new(color: Color, along: f32, speed: f32) -> Self {
        Self { color, along, speed, ..Self::default() }
    }

    pub(super) fn check(&self, tracks: usize) -> Result<()> {
        let Self { color, along, speed, track, future_time, future_along, .. } = *self;
        if color.is_break() {
            return Err(Cause::BreakIn("a ball").into());
        }
        color.check_on_chain()?;
        check_numbers("a ball", &[("along", along), ("speed", speed)])?;
        check_numbers("a ball", &[("future_time", future_time), ("future_along", future_along)])?;
        require(track < tracks, "a ball is on a track that has no path")?;
        require(future_time >= 0.0, "a ball's future_time is negative")?;
        let is_timed = future_time > 0.0 || future_along == 0.0 || future_along == along;
        require(is_timed, "a ball has a future_along, but no future_time")
    }
}

/// A ball that has been shot, and has not landed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct FlyingBall {
    /// Its color, or the special ball that it is.
    pub color: Color,
    /// Where its center is.
    pub x: f32,
    /// Where its center is.
    pub y: f32,
    /// How fast `x` grows.
    pub vx: f32,
    /// How fast `y` grows.
    pub vy: f32,
}

impl FlyingBall {
    /// A ball at a place, with a velocity.
    pub fn new(color: Color, x: f32, y: f32, vx: f32, vy: f32) -> Self {
        Self { color, x, y, vx, vy }
    }

    pub(super) fn check(&self) -> Result<()> {
        let Self { color, x, y, vx, vy } = *self;
        color.check_shot("a flying ball")?;
        check_numbers("a flying ball", &[("x", x), ("y", y), ("vx", vx), ("vy", vy)])
    }
}
