//! Where shots start, how they fly, and how large the balls are.

use super::number::{check_numbers, require};
use super::paths::Paths;
use super::vector::Vector;
use crate::error::Result;

/// No length of a field is over this many ball sizes, which bounds the shots that are tried and their steps.
const MOST_SIZES: f64 = 500.0;
/// A size or a speed below this is taken for a mistake.
const SMALLEST: f32 = 1e-9;
/// A slide makes at least about this angle with the shots, in radians.
const LEAST_SLANT: f64 = 0.1;

/// A shooter that turns, as in Zuma, or that slides, as in Luxor. Any units of length and time will do, if
/// the whole field keeps to them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shooter {
    /// The point that it turns about, or one end of its slide.
    pub x: f32,
    /// The point that it turns about, or one end of its slide.
    pub y: f32,
    /// The speed of a shot.
    pub speed: f32,
    /// The distance between the centers of two balls that touch on a track.
    pub ball_size: f32,
    /// The diameter of a shot, which lands when it touches a ball. 0 means `ball_size`.
    pub shot_size: f32,
    /// How far ahead of the shooter a shot starts.
    pub muzzle: f32,
    /// How long after the moment that the field shows a shot starts.
    pub delay: f32,
    /// From one end of its slide to the other. Both are 0 for a shooter that turns.
    pub slide_x: f32,
    /// From one end of its slide to the other.
    pub slide_y: f32,
    /// The direction in which a shooter that slides fires, of any length. Both are 0 for one that turns.
    pub dx: f32,
    /// The direction in which a shooter that slides fires.
    pub dy: f32,
    /// Advice keeps its last hint until another is better by this many shots. It is 0.25 at first.
    pub steadiness: f32,
}

impl Default for Shooter {
    fn default() -> Self {
        Self::new(0.0, 0.0, 0.0, 0.0)
    }
}

impl Shooter {
    /// A shooter that turns about a point, and whose shots start there at once.
    pub fn new(x: f32, y: f32, speed: f32, ball_size: f32) -> Self {
        let [shot_size, muzzle, delay, slide_x, slide_y, dx, dy] = [0.0; 7];
        let steadiness = 0.25;
        Self {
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
        }
    }

    pub(super) fn place(&self) -> Vector {
        Vector::new(self.x, self.y)
    }

    pub(super) fn slide(&self) -> Vector {
        Vector::new(self.slide_x, self.slide_y)
    }

    /// The direction of every shot, if it slides.
    pub(super) fn direction(&self) -> Option<Vector> {
        let direction = Vector::new(self.dx, self.dy);
        (direction != Vector::default()).then(|| direction * (1.0 / direction.length()))
    }

    /// A shot lands when its center is this near to a ball's.
    pub(super) fn reach(&self) -> f64 {
        let shot_size = if self.shot_size == 0.0 { self.ball_size } else { self.shot_size };
        (f64::from(self.ball_size) + f64::from(shot_size)) / 2.0
    }

    /// No ball in the open is further from any place that the shooter can be.
    pub(super) fn range(&self, paths: &Paths) -> f64 {
        paths.farthest_from(self.place()).max(paths.farthest_from(self.place() + self.slide()))
    }

    /// How far a shot is from the shooter at some time.
    #[inline]
    pub(super) fn distance_at(&self, time: f64) -> f64 {
        f64::from(self.muzzle) + f64::from(self.speed) * (time - f64::from(self.delay))
    }

    pub(super) fn check(&self, paths: &Paths) -> Result<()> {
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
        } = *self;
        let check = |fields: &[_]| check_numbers("the shooter", fields);
        check(&[("x", x), ("y", y), ("speed", speed), ("ball_size", ball_size)])?;
        check(&[("shot_size", shot_size), ("muzzle", muzzle), ("delay", delay)])?;
        check(&[("slide_x", slide_x), ("slide_y", slide_y), ("dx", dx), ("dy", dy)])?;
        check(&[("steadiness", steadiness)])?;
        require(speed >= SMALLEST, "the shooter's speed must be above 0")?;
        require(ball_size >= SMALLEST, "the shooter's ball_size must be above 0")?;
        let is_in_scale = (0.0..=4.0 * ball_size).contains(&shot_size);
        require(is_in_scale, "the shooter's shot_size must be 0 to 4 times its ball_size")?;
        require((0.0..=10.0).contains(&steadiness), "the shooter's steadiness must be 0 to 10")?;
        let is_short = |length: f64| (0.0..=MOST_SIZES * f64::from(ball_size)).contains(&length);
        require(is_short(muzzle.into()), "the shooter's muzzle must be 0 to 500 ball sizes")?;
        require(
            is_short(f64::from(delay) * f64::from(speed)),
            "the shooter's delay is negative, or longer than a shot takes for 500 ball sizes",
        )?;
        require(
            is_short(self.range(paths)),
            "the paths reach over 500 ball sizes from the shooter; give all lengths in one unit",
        )?;
        self.check_slide()
    }

    fn check_slide(&self) -> Result<()> {
        let (slide, length) = (self.slide(), self.slide().length());
        let Some(direction) = self.direction() else {
            return require(length == 0.0, "a shooter that slides needs a direction, dx and dy");
        };
        require(
            length > 0.0,
            "a shooter with a direction needs a slide; one that turns has neither",
        )?;
        let is_across = slide.cross(direction).abs() >= LEAST_SLANT * length;
        require(is_across, "the shooter slides the way that it fires, and so cannot aim")
    }
}
