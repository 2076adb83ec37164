//! The balls of every track, moved by rules that marble games share.
//!
//! A ball keeps its speed until it meets the one behind it, which then pushes it. A segment that is pulled
//! back jolts all that is behind it when its gap closes. How long a pop takes, and what the gap then does,
//! differs between games. So a ball that pops stays where it is, and those in front of it gather doubt.

use super::balls::{MAKING_ROOM, TOUCHING, TrackBall};
use super::checked::Field;
use super::mover::{Drive, FASTEST, Mover, Step};
use super::number::within;
use super::settling::{NO_BALL, Settling};
use super::stage::Stage;
use crate::budget::Buffer;
use crate::budget::cost::{self, SLICE};

/// A last ball within so many ball sizes of the entrance has others behind it, if any are to come.
pub(super) const ENTERING: f64 = 1.5;
/// The most of those that are played on each track.
const MOST_ENTERING: usize = 32;

#[derive(Default)]
pub(super) struct Trains {
    /// By track, and the nearest to the hole first.
    pub movers: Buffer<Mover>,
}

/// A ball as the game tells it, in front of another and what that has become.
fn take_up(
    stage: Stage<'_>,
    (number, ball): &(u16, TrackBall),
    behind: Option<(&TrackBall, &Mover)>,
) -> Mover {
    let (along, size) = (f64::from(ball.along), stage.ball_size());
    let mut mover = Mover::new(stage, *number, ball.track as u16, along);
    mover.is_popping = ball.is_popping;
    mover.speed = ball.speed.into();
    if let Some((other, its)) = behind {
        let (distance, is_joining) = (along - its.along[0], ball.is_joining || other.is_joining);
        if !is_joining {
            mover.spacing = distance.min(size);
        }
        // A ball that outruns the one which it touches is making room for a shot, and will soon stop.
        if distance <= size * if is_joining { MAKING_ROOM } else { TOUCHING } {
            mover.speed = mover.speed.min(its.speed);
        }
        let falls_back = mover.speed < its.speed.min(0.0);
        let is_pulled = if distance <= TOUCHING * size {
            its.drive == Drive::Pulled || ball.is_joining && falls_back
        } else {
            falls_back || ball.is_joining && ball.color.goes_with(other.color) && mover.speed <= 0.0
        };
        mover.drive = if is_pulled { Drive::Pulled } else { Drive::Rolling };
    }
    if ball.future_time > 0.0 {
        mover.drive = Drive::Predicted;
        mover.speed = (f64::from(ball.future_along) - along) / f64::from(ball.future_time);
    }
    let fastest = FASTEST * stage.shot_speed();
    Mover { speed: within(mover.speed, -fastest, fastest), ..mover }
}

/// A gap has snapped shut in front of these balls.
fn jolt(stage: Stage<'_>, train: &mut [Mover]) {
    let stops = stage.has_recoil(train[0].track.into());
    for mover in train {
        match mover.drive {
            Drive::Pulled | Drive::Predicted => continue,
            Drive::Rolling => mover.drive = Drive::Jolted,
            Drive::Jolted | Drive::Entering => {}
        }
        if stops {
            mover.speed = 0.0;
        }
    }
}

impl Trains {
    /// It also sets room aside for the flying balls.
    pub async fn restart(&mut self, stage: Stage<'_>, field: &Field) {
        self.movers.clear();
        for (track, balls) in field.balls_by_track().enumerate() {
            let (first, search) = (self.movers.len(), stage.paths.get(track).search_cost());
            let most = first + balls.len() + MOST_ENTERING + field.flying.len();
            self.movers.reserve(stage.meter, most).await;
            let mut behind = None;
            for ball in balls.iter().rev() {
                let mover = take_up(stage, ball, behind.zip(self.movers.last()));
                self.movers.push(mover);
                behind = Some(&ball.1);
                stage.meter.spend(cost::field::take_up(search)).await;
            }
            self.movers[first..].reverse();
            if !balls.is_empty() && stage.puzzle.may_be_fed(track) {
                self.add_entering(stage);
            }
            stage.meter.spend(cost::field::track(self.movers.len() - first - balls.len())).await;
        }
    }

    /// Adds the balls that will follow the last one onto its track. Their colors are not known, so they
    /// only stop shots.
    fn add_entering(&mut self, stage: Stage<'_>) {
        let Mover { track, speed, along: [last, _], .. } = self.movers[self.movers.len() - 1];
        let (entered, size) = (last - stage.paths.get(track.into()).entrance(), stage.ball_size());
        if entered > ENTERING * size {
            return;
        }
        let count = ((entered + speed * stage.horizon()) / size) as usize;
        for index in 1..=count.min(MOST_ENTERING) {
            let mover = Mover::new(stage, NO_BALL, track, last - index as f64 * size);
            self.movers.push(Mover { speed, drive: Drive::Entering, ..mover });
        }
    }

    /// The speed of the fastest ball.
    pub fn top_speed(&self) -> f64 {
        self.movers.iter().fold(0.0, |top, mover| mover.speed.abs().max(top))
    }

    /// Plays one step of this length.
    pub async fn roll(&mut self, stage: Stage<'_>, settling: &Settling, time: f64) {
        let (step, mut work) = (Step::new(stage, time), 0);
        for train in self.movers.chunk_by_mut(|left, right| left.track == right.track) {
            let path = stage.paths.get(train[0].track.into());
            let units = cost::field::roll(path.search_cost());
            let (mut behind, mut is_before_pop, mut jolted) = (None, false, None);
            for (index, mover) in train.iter_mut().enumerate().rev() {
                let drive = mover.drive;
                mover.roll(&step, path, behind);
                mover.gather_doubt(&step, is_before_pop);
                if mover.drive != drive {
                    jolted = Some(index);
                }
                is_before_pop |= mover.number != NO_BALL && !settling.stays(mover.number);
                behind = Some(&*mover);
                work += units;
                if work >= SLICE {
                    stage.meter.spend(std::mem::take(&mut work)).await;
                }
            }
            if let Some(first) = jolted {
                jolt(stage, &mut train[first..]);
            }
        }
        stage.meter.spend(work).await;
    }

    /// Puts a ball that has landed beside the one that it struck, and returns its index. If there is no room
    /// for it there, the next step makes some.
    pub fn insert(
        &mut self,
        stage: Stage<'_>,
        number: u16,
        struck: usize,
        is_in_front: bool,
    ) -> usize {
        let (Mover { track, speed, doubt, drive, along: [_, along], .. }, size) =
            (self.movers[struck], stage.ball_size());
        let drive =
            if matches!(drive, Drive::Pulled | Drive::Jolted) { drive } else { Drive::Rolling };
        let along = along + if is_in_front { size } else { -size };
        let index = struck + usize::from(!is_in_front);
        self.movers.push(Mover { speed, doubt, drive, ..Mover::new(stage, number, track, along) });
        self.movers[index..].rotate_right(1);
        if !is_in_front {
            self.movers[struck].spacing = size;
        }
        index
    }
}
