//! Every shot that the shooter could make now, as evenly spaced rays, and what each of them hits.
//!
//! All rays fly together with the steps of the forecast. Within a step a ball rolls in a straight line, so
//! the moment at which it touches a ray's shot is the root of a quadratic.

use std::f64::consts::{FRAC_PI_2, TAU};
use std::ops::Range;

use super::mover::Mover;
use super::paths::Path;
use super::settling::NO_BALL;
use super::stage::Stage;
use super::vector::{ANGLE_ERROR, Vector, first_touch};
use crate::budget::cost::{self, SLICE};
use crate::budget::{Buffer, Meter};

/// The rays across one ball: at least so many at the far end of the field, or along a slide.
const RAYS_PER_BALL: f64 = 8.0;
const RAYS_PER_BALL_OF_SLIDE: f64 = 24.0;
const FEWEST_RAYS: usize = 1024;
const FEWEST_RAYS_OF_SLIDE: usize = 64;
const MOST_RAYS: usize = 16_384;
const RAYS_PER_SLICE: usize = 256;

/// What a ray's shot touches first.
#[derive(Clone, Copy)]
pub(super) struct Hit {
    /// Infinite if it touches nothing.
    pub time: f64,
    /// The ball's doubt.
    pub doubt: f32,
    /// [`NO_BALL`] where it is not known what the shot would do.
    pub number: u16,
    /// Whether it is on the side toward the hole.
    pub is_in_front: bool,
    /// How deep it is in the ball, in 255ths of its reach. A shot may start within several.
    depth: u8,
}

impl Hit {
    const NONE: Self =
        Self { time: f64::INFINITY, doubt: 0.0, number: NO_BALL, is_in_front: false, depth: 0 };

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
    /// Of the first quarter of the rays of a shooter that turns.
    directions: Buffer<Vector>,
}

/// Some rays, in parts that are short enough to come between two pauses.
pub(super) fn slices(rays: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let end = rays.end;
    rays.step_by(RAYS_PER_SLICE).map(move |first| first..end.min(first + RAYS_PER_SLICE))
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
            self.spread_round(meter, count).await;
            count
        };
        self.origin = shooter.place();
        self.flying = count;
        self.hits.reset(meter, count).await;
        for rays in slices(0..count) {
            self.hits.resize(rays.end, Hit::NONE);
            meter.spend(cost::field::fan(rays.len())).await;
        }
    }

    async fn spread_round(&mut self, meter: &Meter, count: usize) {
        self.spread = Spread::Turning;
        self.directions.reset(meter, count).await;
        let turn = Vector::at_small_angle(TAU / count as f64);
        let mut direction = Vector { x: 1.0, y: 0.0 };
        for rays in slices(0..count / 4) {
            for _ in rays.clone() {
                self.directions.push(direction);
                direction = direction.turned(turn);
            }
            meter.spend(cost::field::spread(rays.len())).await;
        }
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
            Spread::Turning => {
                let quarter = self.directions.len();
                let Vector { x, y } = self.directions[ray & (quarter - 1)];
                let (x, y) = if ray & quarter == 0 { (x, y) } else { (0.0 - y, x) };
                let (x, y) = if ray < 2 * quarter { (x, y) } else { (0.0 - x, 0.0 - y) };
                (self.origin, Vector { x, y })
            }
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
        let (reach, total, mut work) = (stage.shooter.reach(), self.hits.len(), 0);
        for mover in movers {
            let motion = mover.place[1] - mover.place[0];
            let radius = reach + motion.length() / 2.0;
            let (first, count) =
                self.rays_through(mover.place[0] + motion * 0.5, radius, distances);
            work += cost::field::PASS;
            if count > 0 && mover.rolls_smoothly(stage.ball_size()) {
                let end = first + count;
                for rays in
                    slices(first..end.min(total)).chain(slices(0..end.saturating_sub(total)))
                {
                    work += self.strike(stage, mover, rays, times);
                    if work >= SLICE {
                        stage.meter.spend(std::mem::take(&mut work)).await;
                    }
                }
            } else if work >= SLICE {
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
        rays: Range<usize>,
        times: [f64; 2],
    ) -> usize {
        let is_flying = |hit: &Hit| hit.time >= times[0];
        let Some(stopped) = self.hits[rays.clone()].iter().position(is_flying) else {
            return cost::field::shadow(rays.len());
        };
        let (path, size, reach) =
            (stage.paths.get(mover.track.into()), stage.ball_size(), stage.shooter.reach());
        let [from, to] = mover.along;
        let is_all_open = path.is_all_open(from.min(to) - size / 2.0, from.max(to) + size / 2.0);
        let looking = cost::field::shadow(rays.len()) + cost::field::strike(path.search_cost());
        if is_all_open == Some(false) {
            return looking;
        }
        let [near, far] = times.map(|time| stage.shooter.distance_at(time));
        let (rolled, mut forward, mut work) = (mover.place[1] - mover.place[0], None, looking);
        for ray in rays.skip(stopped) {
            let earlier = self.hits[ray];
            if !is_flying(&earlier) {
                continue;
            }
            work += cost::field::TRY;
            let (origin, direction) = self.ray(ray);
            let offset = origin + direction * near - mover.place[0];
            let motion = direction * (far - near) - rolled;
            let Some(share) = first_touch(offset, motion, reach) else { continue };
            let time = times[0] + (times[1] - times[0]) * share;
            let depth =
                if share > 0.0 { 0 } else { (255.0 * (1.0 - offset.length() / reach)) as u8 };
            if time > earlier.time || (time == earlier.time && depth <= earlier.depth) {
                continue;
            }
            let contact = offset + motion * share;
            let side = if is_all_open.is_some() {
                let forward =
                    forward.get_or_insert_with(|| path.forward(mover.along_at(0.5), size));
                Side::Open { is_in_front: contact.dot(*forward) > 0.0 }
            } else {
                work += cost::field::strike(path.search_cost());
                Side::near_a_tunnel(path, mover.along_at(share), contact, size)
            };
            let (number, is_in_front) = match side {
                Side::Open { is_in_front } => (mover.number, is_in_front),
                Side::Hidden
                    if mover.touch_in_the_open(path, share, [offset, motion], reach).is_none() =>
                {
                    continue;
                }
                Side::Hidden | Side::HalfHidden => (NO_BALL, false),
            };
            self.flying -= usize::from(earlier.is_none());
            self.hits[ray] = Hit { time, doubt: mover.doubt as f32, number, is_in_front, depth };
        }
        work
    }
}

/// The side of a ball that a shot touches.
enum Side {
    Open {
        is_in_front: bool,
    },
    /// At the mouth of a tunnel, where games differ.
    HalfHidden,
    Hidden,
}

impl Side {
    /// `contact` leads from the ball's center to the shot's.
    fn near_a_tunnel(path: Path<'_>, along: f64, contact: Vector, size: f64) -> Self {
        let is_in_front = contact.dot(path.forward(along, size)) > 0.0;
        let edge = along + if is_in_front { size / 2.0 } else { -size / 2.0 };
        match (path.is_open(along), path.is_open(edge)) {
            (true, true) => Self::Open { is_in_front },
            (false, false) => Self::Hidden,
            _ => Self::HalfHidden,
        }
    }
}
