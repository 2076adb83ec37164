//! Points and directions in the plane, and when two moving balls touch.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI};
use std::ops::{Add, Mul, Sub};

/// [`Vector::rough_angle`] is off by less than this.
pub(super) const ANGLE_ERROR: f64 = 0.005;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Vector {
    pub x: f64,
    pub y: f64,
}

impl Vector {
    pub fn new(x: f32, y: f32) -> Self {
        Self { x: x.into(), y: y.into() }
    }

    /// The direction at an angle of at most a hundredth of a radian.
    pub fn at_small_angle(angle: f64) -> Self {
        let square = angle * angle;
        let x = 1.0 - square / 2.0 * (1.0 - square / 12.0);
        Self { x, y: angle * (1.0 - square / 6.0 * (1.0 - square / 20.0)) }
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// Turned by the angle of a direction.
    pub fn turned(self, by: Self) -> Self {
        Self { x: self.x * by.x - self.y * by.y, y: self.x * by.y + self.y * by.x }
    }

    /// About its angle, from −π to π, for a vector that is not zero.
    pub fn rough_angle(self) -> f64 {
        let (across, up) = (self.x.abs(), self.y.abs());
        let slope = across.min(up) / across.max(up);
        let octant = slope * (FRAC_PI_4 + 0.273 * (1.0 - slope));
        let quadrant = if up > across { FRAC_PI_2 - octant } else { octant };
        (if self.x < 0.0 { PI - quadrant } else { quadrant }).copysign(self.y)
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f64> for Vector {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// The share of `motion`, from 0 to 1, after which a point at `offset` is first within `reach` of the origin.
#[inline]
pub(super) fn first_touch(offset: Vector, motion: Vector, reach: f64) -> Option<f64> {
    let (excess, approach) = (offset.dot(offset) - reach * reach, -offset.dot(motion));
    if excess <= 0.0 {
        return Some(0.0);
    }
    let discriminant = approach * approach - motion.dot(motion) * excess;
    if approach <= 0.0 || discriminant < 0.0 {
        return None;
    }
    Some(excess / (approach + discriminant.sqrt())).filter(|&share| share <= 1.0)
}

#[test]
fn rough_angle_is_within_its_error_all_round() {
    for step in -3141..=3141 {
        let angle = f64::from(step) / 1000.0;
        let vector = Vector { x: 7.0 * angle.cos(), y: 7.0 * angle.sin() };
        assert!((vector.rough_angle() - angle).abs() < ANGLE_ERROR, "{angle}");
    }
}
