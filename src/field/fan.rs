//! Every shot that the shooter could make now, as evenly spaced rays, and what each of them hits.
//!
//! All rays fly together with the steps of the forecast. Within a step a ball rolls in a straight line, so
//! the moment at which it touches a ray's shot is the root of a quadratic.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::mover::Mover;
use super::paths::Path;
use super::settling::NO_BALL;
use super::stage::Stage;
use super::vector::{ANGLE_ERROR, Vector, first_touch};
use crate::budget::Buffer;
use crate::budget::cost::{self, SLICE};

/// The rays across one ball: at least so many at the far end of the field, or along a slide.
const RAYS_PER_BALL: f64 = 8.0;
const RAYS_PER_BALL_OF_SLIDE: f64 = 24.0;
const FEWEST_RAYS: usize = 1024;
const FEWEST_RAYS_OF_SLIDE: usize = 64;
const MOST_RAYS: usize = 16_384;

/// What a ray's shot touches first.
#[derive(Clone, Copy)]
pub(super) struct Hit {
    /// Infinite if it touches nothing.
    pub time: f64,
    /// The ball's doubt.
    pub doubt: f32,
    /// [`NO_BALL`] where it is not known what the shot would do.
    pub number: u16,
    /// Whether it is on the ball's side of the hole.
    pub is_in_front: bool,
}

impl Hit {
    const NONE: Self =
        Self { time: f64::INFINITY, doubt: 0.0, number: NO_BALL, is_in_front: false };

    pub fn is_none(&self) -> bool {
        self.time == f64::INFINITY
    }
}

#[derive(Clone, Copy, Default)]
enum Spread {
    /// All round one point. The rays are a power of two.
    #[default]
    Turning,
    /// Side by side, each this far from the last.
    Sliding { direction: Vector, pitch: Vector },
}

#[derive(Default)]
pub(super) struct Fan {
    pub hits: Buffer<Hit>,
    /// The rays that have hit nothing.
    flying: usize,
    origin: Vector,
    spread: Spread,
    /// Of the rays of a shooter that turns.
    directions: Buffer<Vector>,
}

impl Fan {
    pub async fn restart(&mut self, stage: Stage<'_>) {
        let Stage { meter, paths, shooter, .. } = stage;
        let count = if let Some(direction) = shooter.direction() {
            let count =
                (RAYS_PER_BALL_OF_SLIDE * shooter.slide().length() / stage.ball_size()) as usize;
            let count = count.clamp(FEWEST_RAYS_OF_SLIDE, MOST_RAYS);
            self.spread =
                Spread::Sliding { direction, pitch: shooter.slide() * (1.0 / (count - 1) as f64) };
            count
        } else {
            let count = (RAYS_PER_BALL * TAU * shooter.range(paths) / stage.ball_size()) as usize;
            let count = count.clamp(FEWEST_RAYS, MOST_RAYS).next_power_of_two();
            self.directions.reset(meter, count).await;
            self.spread_round(count);
            count
        };
        self.origin = shooter.place();
        self.flying = count;
        self.hits.reset(meter, count).await;
        self.hits.resize(count, Hit::NONE);
        meter.spend(cost::field::fan(count)).await;
    }

    fn spread_round(&mut self, count: usize) {
        let (turn, mut direction) =
            (Vector::at_small_angle(TAU / count as f64), Vector { x: 1.0, y: 0.0 });
        for _ in 0..count / 4 {
            self.directions.push(direction);
            direction = direction.turned(turn);
        }
        for ray in 0..count - count / 4 {
            let Vector { x, y } = self.directions[ray];
            self.directions.push(Vector { x: 0.0 - y, y: x });
        }
        self.spread = Spread::Turning;
    }

    pub fn is_spent(&self) -> bool {
        self.flying == 0
    }

    /// Whether the last ray is beside the first.
    pub fn is_round(&self) -> bool {
        matches!(self.spread, Spread::Turning)
    }

    /// Where the shooter is for a ray, and its direction.
    #[inline]
    pub fn ray(&self, ray: usize) -> (Vector, Vector) {
        match self.spread {
            Spread::Turning => (self.origin, self.directions[ray]),
            Spread::Sliding { direction, pitch } => (self.origin + pitch * ray as f64, direction),
        }
    }

    /// From one ray to the next: an angle, or a distance along the slide.
    pub fn pitch(&self) -> f64 {
        match self.spread {
            Spread::Turning => TAU / self.hits.len() as f64,
            Spread::Sliding { pitch, .. } => pitch.length(),
        }
    }

    /// How far apart two rays are at a distance from the shooter.
    pub fn spacing_at(&self, distance: f64) -> f64 {
        match self.spread {
            Spread::Turning => self.pitch() * distance,
            Spread::Sliding { direction, pitch } => pitch.cross(direction).abs(),
        }
    }

    /// The first and the number of the rays whose shots may enter a circle between two distances from the
    /// shooter. Past the last ray they go on with the first.
    #[inline]
    fn rays_through(&self, center: Vector, radius: f64, [near, far]: [f64; 2]) -> (usize, usize) {
        let (offset, count) = (center - self.origin, self.hits.len());
        match self.spread {
            Spread::Turning => {
                let (square, least, most) =
                    (offset.dot(offset), (near - radius).max(0.0), far + radius);
                if !(least * least..=most * most).contains(&square) {
                    return (0, 0);
                } else if square <= radius * radius {
                    return (0, count);
                }
                let half =
                    (radius / (square - radius * radius).sqrt()).min(FRAC_PI_2) + ANGLE_ERROR;
                let per_radian = count as f64 / TAU;
                let first = (offset.rough_angle() - half + TAU) * per_radian;
                (first as usize % count, (2.0 * half * per_radian) as usize + 2)
            }
            Spread::Sliding { direction, pitch } => {
                let area = pitch.cross(direction);
                let (depth, margin) =
                    (pitch.cross(offset) / area, radius * pitch.length() / area.abs());
                if !(near - margin..=far + margin).contains(&depth) {
                    return (0, 0);
                }
                let (middle, half) = (offset.cross(direction) / area, radius / area.abs());
                let end = ((middle + half + 1.0) as usize).min(count);
                let first = ((middle - half) as usize).min(end);
                (first, end - first)
            }
        }
    }

    /// Lets the shots fly between two times, past balls that take that step.
    pub async fn sweep(&mut self, stage: Stage<'_>, movers: &[Mover], times: [f64; 2]) {
        let distances = times.map(|time| stage.shooter.distance_at(time));
        let (reach, mut work) = (stage.shooter.reach(), 0);
        for mover in movers {
            let motion = mover.place[1] - mover.place[0];
            let radius = reach + motion.length() / 2.0;
            let rays = self.rays_through(mover.place[0] + motion * 0.5, radius, distances);
            work += cost::field::PASS;
            if rays.1 > 0 && mover.rolls_smoothly(stage.ball_size()) {
                work += self.strike(stage, mover, rays, times);
            }
            if work >= SLICE {
                stage.meter.spend(std::mem::take(&mut work)).await;
            }
        }
        stage.meter.spend(work).await;
    }

    /// Stops those of some rays that a ball touches first, and returns the work done.
    fn strike(
        &mut self,
        stage: Stage<'_>,
        mover: &Mover,
        (first, count): (usize, usize),
        times: [f64; 2],
    ) -> usize {
        let (path, size, reach) =
            (stage.paths.get(mover.track.into()), stage.ball_size(), stage.shooter.reach());
        let [from, to] = mover.along;
        let is_all_open = path.is_all_open(from.min(to) - size / 2.0, from.max(to) + size / 2.0);
        if is_all_open == Some(false) {
            return cost::field::strike(0, 0);
        }
        let [near, far] = times.map(|time| stage.shooter.distance_at(time));
        let (rolled, mut forward, mut tried) = (mover.place[1] - mover.place[0], None, 0);
        let (total, end) = (self.hits.len(), first + count);
        for ray in (first..end.min(total)).chain(0..end.saturating_sub(total)) {
            if self.hits[ray].time <= times[0] {
                continue;
            }
            tried += 1;
            let (origin, direction) = self.ray(ray);
            let offset = origin + direction * near - mover.place[0];
            let motion = direction * (far - near) - rolled;
            let Some(share) = first_touch(offset, motion, reach) else { continue };
            let time = times[0] + (times[1] - times[0]) * share;
            if time >= self.hits[ray].time {
                continue;
            }
            let forward = *forward.get_or_insert_with(|| path.forward(mover.along_at(0.5), size));
            let is_in_front = (offset + motion * share).dot(forward) > 0.0;
            let side = if is_in_front { size / 2.0 } else { -size / 2.0 };
            let is_open = is_all_open.or_else(|| is_side_open(path, mover.along_at(share), side));
            if is_open != Some(false) {
                self.flying -= usize::from(self.hits[ray].is_none());
                let number = if is_open.is_some() { mover.number } else { NO_BALL };
                self.hits[ray] = Hit { time, doubt: mover.doubt as f32, number, is_in_front };
            }
        }
        cost::field::strike(count, tried)
    }
}

/// Whether one side of a ball can be hit, or `None` at the mouth of a tunnel, where games differ.
fn is_side_open(path: Path<'_>, along: f64, side: f64) -> Option<bool> {
    let is_open = path.is_open(along);
    (is_open == path.is_open(along + side)).then_some(is_open)
}
