//! A box and a circle round some places, which say quickly how far away the farthest can be.

use super::vector::Vector;

#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    least: Vector,
    greatest: Vector,
    /// About the middle of the box. It is the closer fit for a spiral.
    radius: f64,
}

impl Bounds {
    /// `None` if there are no places.
    pub fn of<I: Iterator<Item = Vector>>(places: impl Fn() -> I) -> Option<Self> {
        let corner = |pick: fn(f64, f64) -> f64| {
            places()
                .reduce(|one, other| Vector { x: pick(one.x, other.x), y: pick(one.y, other.y) })
        };
        let (least, greatest) = (corner(f64::min)?, corner(f64::max)?);
        let middle = (least + greatest) * 0.5;
        let radius = places().map(|place| (place - middle).length()).fold(0.0, f64::max);
        Some(Self { least, greatest, radius })
    }

    /// None of them is further from a place than this.
    pub fn farthest_from(&self, place: Vector) -> f64 {
        let (before, after) = (place - self.least, self.greatest - place);
        let corner = Vector { x: before.x.max(after.x), y: before.y.max(after.y) }.length();
        corner.min(((before - after) * 0.5).length() + self.radius)
    }
}
