//! The field played forward in small steps, by rules that marble games share.
//!
//! A ball keeps its speed until it meets the one behind it, which then pushes it. A flying ball lands at the
//! first ball that it touches, and pushes those in front. How long a pop takes, and what the gap then does,
//! differs between games. So a ball that pops stays where it is, and those in front of it gather doubt.

use super::balls::TrackBall;
use super::checked::Field;
use super::paths::{Path, Paths};
use super::settling::{NO_BALL, Settling};
use super::shooter::Shooter;
use super::vector::{Vector, first_touch};
use crate::budget::{Buffer, Meter, cost};
use crate::rules::{Color, Gaps, Puzzle};

/// Balls whose centers are within so many ball sizes count as touching.
const TOUCHING: f64 = 1.1;
/// A gap is closing if its sides' speeds differ by this share of the greater.
const CLOSING: f64 = 0.25;
/// A speed is cut to so many times a shot's. A game that measures speeds has such spikes when a ball jumps.
const FASTEST: f64 = 4.0;
/// A last ball within so many ball sizes of the entrance has others behind it, if any are to come.
pub(super) const ENTERING: f64 = 1.5;
/// The most of those that are played on each track.
const MOST_ENTERING: usize = 32;

/// A ball's doubt grows by this share of the way that it rolls, and of a push.
const ROLLING_DOUBT: f64 = 0.1;
/// In front of a pop, it also grows by this share of the way that a shot flies.
const POP_DOUBT: f64 = 0.05;

/// A ball on a track, during one step.
#[derive(Clone, Copy)]
pub(super) struct Mover {
    pub number: u16,
    pub track: u16,
    is_popping: bool,
    /// The game says where it goes, so nothing pushes it.
    is_predicted: bool,
    speed: f64,
    /// The least distance to the ball behind it.
    spacing: f64,
    /// These two are at the step's start and at its end.
    pub along: [f64; 2],
    pub place: [Vector; 2],
    /// About how far from there it may really be.
    pub doubt: f64,
}

impl Mover {
    fn new(number: u16, track: u16, along: f64, path: Path<'_>, spacing: f64) -> Self {
        let (along, place) = ([along; 2], [path.at(along); 2]);
        let (is_popping, is_predicted) = (false, false);
        Self {
            number,
            track,
            is_popping,
            is_predicted,
            speed: 0.0,
            spacing,
            along,
            place,
            doubt: 0.0,
        }
    }

    /// Where it is along its track, after this share of the step.
    #[inline]
    pub fn along_at(&self, share: f64) -> f64 {
        self.along[0] + (self.along[1] - self.along[0]) * share
    }

    /// Whether it stays in one piece of its path. A hidden stretch may lead to quite another place.
    #[inline]
    pub fn rolls_smoothly(&self, ball_size: f64) -> bool {
        let (motion, most) = (
            self.place[1] - self.place[0],
            2.0 * (self.along[1] - self.along[0]).abs() + ball_size,
        );
        motion.dot(motion) <= most * most
    }
}

#[derive(Clone, Copy)]
struct Flier {
    number: u16,
    color: Color,
    place: Vector,
    velocity: Vector,
}

/// What stays the same during a forecast.
#[derive(Clone, Copy)]
pub(super) struct Stage<'a> {
    pub meter: &'a Meter,
    pub paths: &'a Paths,
    pub shooter: &'a Shooter,
    pub match_length: usize,
}

impl Stage<'_> {
    pub fn ball_size(&self) -> f64 {
        self.shooter.ball_size.into()
    }

    /// When the last shot has left the field.
    pub fn horizon(&self) -> f64 {
        let shooter = self.shooter;
        f64::from(shooter.delay)
            + (shooter.range(self.paths) + shooter.reach()) / f64::from(shooter.speed)
    }
}

#[derive(Default)]
pub(super) struct Forecast {
    /// By track, and the nearest to the hole first.
    pub movers: Buffer<Mover>,
    fliers: Buffer<Flier>,
    pub settling: Settling,
}

/// Whether a gap between two neighbors is shrinking.
fn is_closing(front: &TrackBall, back: &TrackBall, ball_size: f64) -> bool {
    let (ahead, behind) = (f64::from(front.speed), f64::from(back.speed));
    f64::from(front.along) - f64::from(back.along) > TOUCHING * ball_size
        && behind - ahead > CLOSING * ahead.abs().max(behind.abs())
}

impl Forecast {
    /// The puzzle says on which tracks balls are still to come.
    pub async fn restart(&mut self, stage: Stage<'_>, field: &Field, puzzle: &Puzzle) {
        let longest = field.longest_chain();
        self.settling.restart(stage.meter, longest).await;
        self.movers.clear();
        let mut rest = &field.balls[..];
        for track in 0..field.tracks() {
            let balls = rest.split_off(..rest.partition_point(|(_, ball)| ball.track == track));
            let balls = balls.expect("the point is within the list");
            let most = self.movers.len() + balls.len() + MOST_ENTERING + field.flying.len();
            self.movers.reserve(stage.meter, most).await;
            let first = self.movers.len();
            self.add_track(stage, balls);
            if !balls.is_empty() && puzzle.may_be_fed(track) {
                self.add_entering(stage);
            }
            stage.meter.spend(cost::field::track(self.movers.len() - first)).await;
        }
        self.settle(stage, field);
        self.fliers.reset(stage.meter, field.flying.len()).await;
        for (number, ball) in (field.balls.len() as u16..).zip(&field.flying) {
            let (place, velocity) = (Vector::new(ball.x, ball.y), Vector::new(ball.vx, ball.vy));
            self.fliers.push(Flier { number, color: ball.color, place, velocity });
        }
        stage.meter.spend(cost::field::settle(longest)).await;
    }

    fn add_track(&mut self, stage: Stage<'_>, balls: &[(u16, TrackBall)]) {
        let (first, size) = (self.movers.len(), stage.ball_size());
        let fastest = FASTEST * f64::from(stage.shooter.speed);
        let mut behind: Option<(&TrackBall, f64)> = None;
        for (number, ball) in balls.iter().rev() {
            let (along, path) = (f64::from(ball.along), stage.paths.get(ball.track));
            let mut mover = Mover::new(*number, ball.track as u16, along, path, size);
            mover.speed = ball.speed.into();
            if let Some((other, its_speed)) = behind {
                let distance = along - f64::from(other.along);
                if !ball.is_joining && !other.is_joining {
                    mover.spacing = distance.min(size);
                }
                // A ball that outruns the one which it touches is making room for a shot, and will soon stop.
                if distance <= TOUCHING * size {
                    mover.speed = mover.speed.min(its_speed);
                }
            }
            behind = Some((ball, mover.speed));
            mover.is_popping = ball.is_popping;
            mover.is_predicted = ball.future_time > 0.0;
            if mover.is_predicted {
                mover.speed = (f64::from(ball.future_along) - along) / f64::from(ball.future_time);
            }
            mover.speed = mover.speed.clamp(-fastest, fastest);
            self.movers.push(mover);
        }
        self.movers[first..].reverse();
    }

    /// Adds the balls that will follow the last one onto its track. Their colors are not known, so they
    /// only stop shots.
    fn add_entering(&mut self, stage: Stage<'_>) {
        let (last, size) = (self.movers[self.movers.len() - 1], stage.ball_size());
        let path = stage.paths.get(last.track.into());
        if last.along[0] - path.entrance() > ENTERING * size {
            return;
        }
        let end = last.along[0] + last.speed * stage.horizon();
        let count = ((end - path.entrance()) / size) as usize;
        for index in 1..=count.min(MOST_ENTERING) {
            let mover =
                Mover::new(NO_BALL, last.track, last.along[0] - index as f64 * size, path, 0.0);
            self.movers.push(Mover { speed: last.speed, is_predicted: true, ..mover });
        }
    }

    /// Makes the chain, without the balls that are popping, or that will when the gaps close.
    fn settle(&mut self, stage: Stage<'_>, field: &Field) {
        let (settling, mut gaps, mut track) = (&mut self.settling, Gaps::NONE, 0);
        let mut front: Option<&TrackBall> = None;
        for (number, ball) in &field.balls {
            for _ in track..ball.track {
                settling.push(NO_BALL, Color::BREAK);
            }
            track = ball.track;
            let meets =
                |front: &TrackBall| front.is_joining || is_closing(front, ball, stage.ball_size());
            if ball.is_popping || ball.is_joining || front.is_some_and(meets) {
                gaps.add(settling.chain.len());
            }
            if !ball.is_popping {
                settling.push(*number, ball.color);
            }
            front = Some(ball);
        }
        for _ in track + 1..field.tracks() {
            settling.push(NO_BALL, Color::BREAK);
        }
        settling.close(&gaps, stage.match_length);
    }

    pub fn has_fliers(&self) -> bool {
        !self.fliers.is_empty()
    }

    /// The speed of the fastest ball on a track.
    pub fn top_speed(&self) -> f64 {
        self.movers.iter().fold(0.0, |top, mover| mover.speed.abs().max(top))
    }

    /// Plays one step of this length.
    pub async fn advance(&mut self, stage: Stage<'_>, time: f64) {
        self.roll(stage, time);
        stage.meter.spend(cost::field::roll(self.movers.len())).await;
        let mut index = 0;
        while let Some(&flier) = self.fliers.get(index) {
            let motion = flier.velocity * time;
            if let Some(place) = self.first_touched(stage, flier, motion) {
                self.land(stage, flier, place);
                self.fliers.retain(|other| other.number != flier.number);
                stage.meter.spend(cost::field::settle(self.movers.len())).await;
            } else {
                self.fliers[index].place = flier.place + motion;
                index += 1;
            }
            stage.meter.spend(cost::field::fly(self.movers.len())).await;
        }
    }

    fn roll(&mut self, stage: Stage<'_>, time: f64) {
        let pop_doubt = POP_DOUBT * f64::from(stage.shooter.speed) * time;
        for track in self.movers.chunk_by_mut(|left, right| left.track == right.track) {
            let path = stage.paths.get(track[0].track.into());
            let (mut behind, mut its_speed, mut is_before_pop) = (f64::NEG_INFINITY, 0.0, false);
            for mover in track.iter_mut().rev() {
                let from = mover.along[1];
                let mut to = from + mover.speed * time;
                if !mover.is_predicted {
                    if to < behind + mover.spacing {
                        to = behind + mover.spacing;
                        mover.speed = mover.speed.max(its_speed);
                    }
                    mover.doubt += ROLLING_DOUBT * (to - from).abs();
                    mover.doubt += if is_before_pop { pop_doubt } else { 0.0 };
                }
                mover.along = [from, to];
                mover.place =
                    [mover.place[1], if to == from { mover.place[1] } else { path.at(to) }];
                behind = to;
                its_speed = mover.speed;
                is_before_pop |= mover.number != NO_BALL && !self.settling.stays(mover.number);
            }
        }
    }

    /// The ball that a flier touches first in this step, and whether on the side of the hole.
    fn first_touched(
        &self,
        stage: Stage<'_>,
        flier: Flier,
        motion: Vector,
    ) -> Option<(usize, bool)> {
        let (reach, size) = (stage.shooter.reach(), stage.ball_size());
        let mut first: Option<(f64, usize, bool)> = None;
        for (index, mover) in self.movers.iter().enumerate().filter(|(_, mover)| !mover.is_popping)
        {
            let offset = flier.place - mover.place[0];
            let motion = motion - (mover.place[1] - mover.place[0]);
            let Some(share) = first_touch(offset, motion, reach) else { continue };
            let (path, along) = (stage.paths.get(mover.track.into()), mover.along_at(share));
            // Of two balls that it already overlaps, the nearer one is first.
            let rank = if share > 0.0 { share } else { offset.length() - reach };
            if path.is_open(along)
                && mover.rolls_smoothly(size)
                && first.is_none_or(|first| rank < first.0)
            {
                first = Some((
                    rank,
                    index,
                    (offset + motion * share).dot(path.forward(along, size)) > 0.0,
                ));
            }
        }
        first.map(|(_, index, is_in_front)| (index, is_in_front))
    }

    fn land(&mut self, stage: Stage<'_>, flier: Flier, (index, is_in_front): (usize, bool)) {
        let (struck, size) = (self.movers[index], stage.ball_size());
        let place = index + usize::from(!is_in_front);
        let ahead = self.movers[..place].iter().filter(|mover| self.settling.stays(mover.number));
        let slot = ahead.count() + usize::from(struck.track);
        self.settling.shoot(flier.number, slot, flier.color, stage.match_length);
        // If there is no room for it there, the next step makes some.
        let along = struck.along[1] + if is_in_front { size } else { -size };
        let mover = Mover::new(
            flier.number,
            struck.track,
            along,
            stage.paths.get(struck.track.into()),
            size,
        );
        self.movers.push(Mover { speed: struck.speed, doubt: struck.doubt, ..mover });
        self.movers[place..].rotate_right(1);
        if !is_in_front {
            self.movers[index].spacing = size;
        }
    }
}
