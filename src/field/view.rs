//! What is seen of a field: the position that it is about to be, and how to make each shot.

use super::vector::Vector;
use crate::budget::Buffer;
use crate::rules::{Color, PackedShot, Shot};

/// How to make one shot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Aim {
    /// The slot of the [view's chain](View::chain) that it goes into, or the index of the ball that a blast or a
    /// sweep hits. `None` is a shot that leaves the field.
    pub slot: Option<usize>,
    /// The ball that it hits, as an index into the game's list. `None` if that ball is still flying, or if
    /// it hits none.
    pub ball: Option<usize>,
    /// Whether it goes in on the side toward the hole.
    pub is_in_front: bool,
    /// Where the shooter must be. Only one that slides has a choice.
    pub x: f32,
    /// Where the shooter must be.
    pub y: f32,
    /// The direction to fire in, of length 1.
    pub dx: f32,
    /// The direction to fire in.
    pub dy: f32,
    /// How far the shooter may be off to either side: in radians, or along its slide.
    pub tolerance: f32,
    /// Where the shot's center is when it lands, or when it is past every path.
    pub hit_x: f32,
    /// Where the shot's center is then.
    pub hit_y: f32,
    /// How long after the moment that the field shows that is.
    pub time: f32,
}

/// None of its numbers is ever NaN.
impl Eq for Aim {}

impl Aim {
    /// A shot that hits nothing.
    pub(super) fn new(
        origin: Vector,
        direction: Vector,
        tolerance: f64,
        end: Vector,
        time: f64,
    ) -> Self {
        let [x, y, dx, dy] = [origin.x, origin.y, direction.x, direction.y].map(|it| it as f32);
        let [tolerance, hit_x, hit_y, time] = [tolerance, end.x, end.y, time].map(|it| it as f32);
        Self {
            slot: None,
            ball: None,
            is_in_front: false,
            x,
            y,
            dx,
            dy,
            tolerance,
            hit_x,
            hit_y,
            time,
        }
    }
}

/// What the solver has made of a [`Field`](crate::Field). The task runs on this position.
#[derive(Default)]
pub struct View {
    pub(super) chain: Buffer<Color>,
    pub(super) mask: Buffer<bool>,
    pub(super) room: Buffer<u32>,
    pub(super) aims: Buffer<Aim>,
    /// For each index of the chain, whether a shot can hit its ball. Empty unless a blast or a sweep is ready.
    pub(super) targets: Buffer<bool>,
    /// Each shot that can be made with a ball that is ready, in order, and the safest aim that leaves the same chain.
    pub(super) safest: Buffer<(PackedShot, Aim)>,
    /// For each legal shot, the shots that advice adds to its value.
    pub(super) handicaps: Buffer<f32>,
}

impl View {
    /// The chain as it is about to be: the flying balls have landed, all gaps have closed, and what that pops
    /// is gone. Each track has the ball nearest to its hole first.
    pub fn chain(&self) -> &[Color] {
        &self.chain
    }

    /// For each slot, whether a ball can go in there. Whether a blast or a sweep can hit a ball, [`View::aim`] tells.
    pub fn mask(&self) -> &[bool] {
        &self.mask
    }

    /// For each track, how many more balls fit before one reaches the hole.
    pub fn room(&self) -> &[u32] {
        &self.room
    }

    /// The aim for each slot that can be reached, in order, and then one that leaves the field, if any does.
    pub fn aims(&self) -> &[Aim] {
        &self.aims
    }

    /// The safest way to make a first shot. All slots in and beside a run of its color leave the same chain,
    /// and so do all sweeps of one color, so this may be at another of them. `None` if its ball is not ready, or
    /// nothing reaches its slot.
    pub fn aim(&self, shot: Shot) -> Option<Aim> {
        let order = |shot: Shot| (shot.color, shot.slot.is_none(), shot.slot);
        let place = self.safest.binary_search_by_key(&order(shot), |it| order(it.0.unpack()));
        Some(self.safest[place.ok()?].1)
    }

    pub(crate) fn targets(&self) -> &[bool] {
        &self.targets
    }

    pub(crate) fn can_discard(&self) -> bool {
        self.aims.last().is_some_and(|aim| aim.slot.is_none())
    }

    pub(crate) fn handicaps(&self) -> &[f32] {
        &self.handicaps
    }
}

impl std::fmt::Debug for View {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("View")
            .field("chain", &self.chain())
            .field("room", &self.room())
            .field("aims", &self.aims())
            .finish_non_exhaustive()
    }
}
