//! The structs that describe a field and an aim, and their conversions. None has padding.

use std::mem::offset_of;

use super::constants::{ZUMA_BREAK, ZUMA_DISCARD, flag};
use super::memory::Growing;
use super::status::{Checked, check_reserved};
use crate::error::Cause;
use crate::{Aim, Color, FlyingBall, PathPoint, Shooter, TrackBall};

/// A point of a track's path. Balls roll in a straight line from each to the next.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ZumaPathPoint {
    pub x: f32,
    pub y: f32,
    /// Its distance along the track, in the unit of x and y. It grows toward the hole.
    pub along: f32,
    /// Its track, counted from 0. Default 0.
    pub track: u32,
    /// 1 if shots pass over the balls from here to the next point: in a tunnel, or off the screen.
    /// Default 0.
    pub is_hidden: u32,
    pub reserved: u32,
}

/// A ball on a track.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ZumaTrackBall {
    /// A color, which may have ZUMA_BOMB added, or ZUMA_WILD.
    pub color: u32,
    /// Where its center is along its path. It may be before the entrance or past the hole, and is hidden
    /// there.
    pub along: f32,
    /// How fast `along` grows. It is negative for a ball that rolls back. Default 0.
    pub speed: f32,
    /// Its track, counted from 0. Default 0.
    pub track: u32,
    /// 1 if it has popped, and only takes up room until it vanishes. Default 0.
    pub is_popping: u32,
    /// 1 if it is about to join its neighbors, and its run then pops if it is long enough: a shot that is
    /// sliding in, or a ball that is being pulled across a gap. Default 0.
    pub is_joining: u32,
    /// The game predicts that after this long the ball is at `future_along`. That is best at about the time
    /// when a shot would reach it. The default, 0, means that the library predicts.
    pub future_time: f32,
    /// Default 0.
    pub future_along: f32,
    pub reserved: [u32; 2],
}

/// A ball that has been shot, and has not landed.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ZumaFlyingBall {
    /// A color, or a special ball.
    pub color: u32,
    pub x: f32,
    pub y: f32,
    /// How fast x grows.
    pub vx: f32,
    /// How fast y grows.
    pub vy: f32,
    pub reserved: u32,
}

/// A shooter that turns, as in Zuma, or that slides, as in Luxor. Any units of length and time will do, if
/// the whole field keeps to them.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ZumaShooter {
    pub size: u32,
    /// The point that it turns about, or one end of its slide. Default 0.
    pub x: f32,
    /// Default 0.
    pub y: f32,
    /// The speed of a shot, which must be set. Default 0.
    pub speed: f32,
    /// The distance between the centers of two balls that touch on a track, which must be set. Default 0.
    pub ball_size: f32,
    /// The diameter of a shot, which lands when it touches a ball. The default, 0, means `ball_size`.
    pub shot_size: f32,
    /// How far ahead of the shooter a shot starts. Default 0.
    pub muzzle: f32,
    /// How long after the moment that the field shows a shot starts. Default 0.
    pub delay: f32,
    /// From one end of its slide to the other. A shooter that turns has none. Default 0.
    pub slide_x: f32,
    /// Default 0.
    pub slide_y: f32,
    /// The direction in which a shooter that slides fires, of any length. One that turns has none. Default 0.
    pub dx: f32,
    /// Default 0.
    pub dy: f32,
    /// Advice keeps its last hint until another is better by this many shots, 0 to 10. Default 0.25.
    pub steadiness: f32,
    pub reserved: u32,
}

/// How to make one shot on a field.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ZumaAim {
    /// The slot of the view's chain that it goes into, counted from 0. Or ZUMA_DISCARD, for a shot that
    /// leaves the field. For a blast or a sweep it is the index of the ball that is hit.
    pub slot: i32,
    /// The ball that it hits, counted from 0 in the list that zuma_set_field was given, or -1 if that ball
    /// is still flying or it hits none.
    pub ball: i32,
    /// 1 if it goes in on the side toward the hole, and otherwise 0.
    pub is_in_front: u32,
    /// Where the shooter must be. Only one that slides has a choice.
    pub x: f32,
    pub y: f32,
    /// The direction to fire in, of length 1.
    pub dx: f32,
    pub dy: f32,
    /// How far the shooter may be off to either side: in radians, or along its slide.
    pub tolerance: f32,
    /// Where the shot's center is when it lands, or when it is past every path.
    pub hit_x: f32,
    pub hit_y: f32,
    /// How long after the moment that the field shows that is.
    pub time: f32,
    pub reserved: u32,
}

fn ball_color(number: u32, what: &'static str) -> Checked<Color> {
    match u8::try_from(number) {
        Ok(ZUMA_BREAK) => Err(Cause::BreakIn(what).into()),
        Ok(number) => Ok(Color::new(number)?),
        Err(_) => Err(Cause::UnknownColor(number).into()),
    }
}

impl ZumaPathPoint {
    pub(super) fn decode(&self) -> Checked<PathPoint> {
        check_reserved(self.reserved, "ZumaPathPoint", offset_of!(Self, reserved))?;
        let (Self { x, y, along, .. }, track) = (*self, self.track as usize);
        Ok(PathPoint { x, y, along, track, is_hidden: flag("is_hidden", self.is_hidden)? })
    }
}

impl ZumaTrackBall {
    pub(super) fn decode(&self) -> Checked<TrackBall> {
        for (index, &word) in self.reserved.iter().enumerate() {
            check_reserved(word, "ZumaTrackBall", offset_of!(Self, reserved) + 4 * index)?;
        }
        Ok(TrackBall {
            color: ball_color(self.color, "a ball")?,
            along: self.along,
            speed: self.speed,
            track: self.track as usize,
            is_popping: flag("is_popping", self.is_popping)?,
            is_joining: flag("is_joining", self.is_joining)?,
            future_time: self.future_time,
            future_along: self.future_along,
        })
    }
}

impl ZumaFlyingBall {
    pub(super) fn decode(&self) -> Checked<FlyingBall> {
        check_reserved(self.reserved, "ZumaFlyingBall", offset_of!(Self, reserved))?;
        let color = ball_color(self.color, "a flying ball")?;
        Ok(FlyingBall::new(color, self.x, self.y, self.vx, self.vy))
    }
}

impl ZumaShooter {
    pub(super) fn decode(&self) -> Checked<Shooter> {
        check_reserved(self.reserved, Self::NAME, offset_of!(Self, reserved))?;
        let Self {
            x,
            y,
            speed,
            ball_size,
            shot_size,
            muzzle,
            delay,
            slide_x,
            slide_y,
            dx,
            dy,
            steadiness,
            ..
        } = *self;
        Ok(Shooter {
            x,
            y,
            speed,
            ball_size,
            shot_size,
            muzzle,
            delay,
            slide_x,
            slide_y,
            dx,
            dy,
            steadiness,
        })
    }
}

// SAFETY: the struct is `repr(C)` numbers with no padding, and starts with a `u32` size.
unsafe impl Growing for ZumaShooter {
    const NAME: &'static str = "ZumaShooter";

    fn initial() -> Self {
        let Shooter {
            x,
            y,
            speed,
            ball_size,
            shot_size,
            muzzle,
            delay,
            slide_x,
            slide_y,
            dx,
            dy,
            steadiness,
        } = Shooter::default();
        let (size, reserved) = (0, 0);
        Self {
            size,
            x,
            y,
            speed,
            ball_size,
            shot_size,
            muzzle,
            delay,
            slide_x,
            slide_y,
            dx,
            dy,
            steadiness,
            reserved,
        }
    }
}

impl ZumaAim {
    /// It names no ball, so a program that forgets to test `has_aim` reads no list out of bounds.
    pub(super) fn none() -> Self {
        Aim::default().into()
    }
}

impl From<Aim> for ZumaAim {
    fn from(aim: Aim) -> Self {
        let Aim { x, y, dx, dy, tolerance, hit_x, hit_y, time, .. } = aim;
        let slot = aim.slot.map_or(ZUMA_DISCARD, |slot| slot as i32);
        let (ball, is_in_front) = (aim.ball.map_or(-1, |ball| ball as i32), aim.is_in_front.into());
        Self { slot, ball, is_in_front, x, y, dx, dy, tolerance, hit_x, hit_y, time, reserved: 0 }
    }
}
