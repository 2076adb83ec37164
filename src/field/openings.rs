//! Openings: neighboring rays that all do the same, and how likely a shot through one is to miss it.

use super::fan::{Fan, slices};
use super::settling::Settling;
use super::stage::Stage;
use super::view::Aim;
use crate::budget::{Buffer, cost};

/// Fewer rays than this are a crack, and no opening.
const FEWEST_RAYS: usize = 3;
/// In ball sizes, about how far a shot is off even at a ball that has no doubt: the game tests for a touch
/// only once a frame, and nobody aims perfectly.
const LEAST_DOUBT: f64 = 0.12;

/// What the shots of some rays do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Landing {
    /// The slot of a shot, which for a blast or a sweep is the index of a ball.
    Slot(u16),
    Discard,
    /// They hit a ball that is about to pop, that has yet to enter, or that is half hidden.
    Unknown,
}

#[derive(Clone, Copy)]
pub(super) struct Opening {
    pub landing: Landing,
    first: usize,
    rays: usize,
    /// How many rays its first edge and its last may be off.
    doubts: [f64; 2],
}

impl Opening {
    /// With the opening that follows it.
    pub fn joined(self, next: Self) -> Self {
        Self { rays: self.rays + next.rays, doubts: [self.doubts[0], next.doubts[1]], ..self }
    }

    /// Whether a shot can be sent through it, to do what is known.
    pub fn is_usable(&self) -> bool {
        self.rays >= FEWEST_RAYS && self.landing != Landing::Unknown
    }

    /// About how likely a shot at its middle is to pass an edge. The tails are long, since a game may do
    /// what no forecast knows.
    pub fn risk(&self) -> f64 {
        let past = |doubt: f64| {
            let margin = self.rays as f64 / 2.0 / doubt;
            let falling = 1.0 + margin * margin / 2.0;
            0.5 / (falling * falling)
        };
        past(self.doubts[0]) + past(self.doubts[1])
    }
}

/// The openings for a ball that goes in on one side of the ball that it hits.
pub(super) type SlotOpenings = Openings<true>;
/// Those for a blast or a sweep, to which the side makes no difference.
pub(super) type BallOpenings = Openings<false>;

#[derive(Default)]
pub(super) struct Openings<const HAS_SIDES: bool> {
    /// In the order of their rays.
    pub list: Buffer<Opening>,
    /// By the number of a ball, the slot in front of it, if it stays in the chain.
    slots: Buffer<Option<u16>>,
}

impl<const HAS_SIDES: bool> Openings<HAS_SIDES> {
    /// `balls` is above every ball's number.
    pub async fn find(&mut self, stage: Stage<'_>, fan: &Fan, settling: &Settling, balls: usize) {
        self.slots.reset(stage.meter, balls).await;
        self.slots.resize(balls, None);
        for (slot, &number) in (0..).zip(settling.numbers.iter()) {
            if let Some(own) = self.slots.get_mut(usize::from(number)) {
                *own = Some(slot);
            }
        }
        self.list.clear();
        let (count, mut first) = (fan.hits.len(), 0);
        while first < count {
            let landing = self.landing(fan, first);
            let mut end = count;
            for rays in slices(first + 1..count) {
                let other = rays.clone().find(|&ray| self.landing(fan, ray) != landing);
                stage.meter.spend(cost::field::scan(other.unwrap_or(rays.end) - rays.start)).await;
                if let Some(ray) = other {
                    end = ray;
                    break;
                }
            }
            let doubts = [first, end].map(|edge| doubt_before(stage, fan, edge));
            self.list.reserve(stage.meter, self.list.len() + 1).await;
            self.list.push(Opening { landing, first, rays: end - first, doubts });
            stage.meter.spend(cost::field::OPENING).await;
            first = end;
        }
    }

    /// For a ball that stays in the chain.
    pub fn slot_in_front_of(&self, number: u16) -> usize {
        self.slots[usize::from(number)].expect("the ball stays").into()
    }

    #[inline]
    fn landing(&self, fan: &Fan, ray: usize) -> Landing {
        let hit = &fan.hits[ray];
        match self.slots.get(usize::from(hit.number)) {
            Some(&Some(slot)) => Landing::Slot(slot + u16::from(HAS_SIDES && !hit.is_in_front)),
            _ if hit.is_none() => Landing::Discard,
            _ => Landing::Unknown,
        }
    }

    /// The openings, with neighbors joined where `class` is the same for both.
    pub fn joined(
        &self,
        fan: &Fan,
        class: impl Fn(Landing) -> Landing + Copy,
    ) -> impl Iterator<Item = Opening> {
        let classed =
            move |&opening: &Opening| Opening { landing: class(opening.landing), ..opening };
        // Round a circle, the first opening may go on from the last.
        let last = class(self.list[self.list.len() - 1].landing);
        let start = self.list.iter().position(|opening| class(opening.landing) != last);
        let (before, after) = self.list.split_at(start.filter(|_| fan.is_round()).unwrap_or(0));
        let mut openings = after.iter().chain(before).map(classed).peekable();
        std::iter::from_fn(move || {
            let mut opening = openings.next()?;
            while let Some(next) = openings.next_if(|next| next.landing == opening.landing) {
                opening = opening.joined(next);
            }
            Some(opening)
        })
    }

    /// The shot at the middle of an opening. The game's own balls have the numbers below `own_balls`.
    pub fn aim(&self, stage: Stage<'_>, fan: &Fan, opening: &Opening, own_balls: usize) -> Aim {
        let half = (opening.rays - 1) / 2;
        let ray = (opening.first + half) % fan.hits.len();
        let (hit, (origin, direction)) = (fan.hits[ray], fan.ray(ray));
        let time = hit.time.min(stage.horizon());
        let end = origin + direction * stage.shooter.distance_at(time);
        let Landing::Slot(slot) = self.landing(fan, ray) else {
            return Aim::new(origin, direction, half as f64 * fan.pitch(), end, time);
        };
        Aim {
            slot: Some(slot.into()),
            ball: Some(hit.number.into()).filter(|&number| number < own_balls),
            is_in_front: hit.is_in_front,
            ..Aim::new(origin, direction, half as f64 * fan.pitch(), end, time)
        }
    }
}

/// How many rays the edge between a ray and the one before it may be off: as many as either's ball.
fn doubt_before(stage: Stage<'_>, fan: &Fan, ray: usize) -> f64 {
    let count = fan.hits.len();
    let sides =
        if fan.is_round() { [ray + count - 1, ray] } else { [ray.max(1) - 1, ray.min(count - 1)] };
    let [before, after] = sides.map(|ray| {
        let hit = &fan.hits[ray % count];
        let distance =
            stage.shooter.distance_at(hit.time.min(stage.horizon())) + stage.shooter.reach();
        (LEAST_DOUBT * stage.ball_size() + f64::from(hit.doubt)) / fan.spacing_at(distance)
    });
    before.max(after)
}
