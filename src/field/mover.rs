//! One ball on a track during a step of the forecast: what moves it, and how sure that is.
//!
//! Time is counted in the way that a shot flies, and lengths in ball sizes, so the constants hold in any units.

use super::paths::Path;
use super::stage::Stage;
use super::vector::Vector;

/// A speed is cut to so many times a shot's. A game that measures speeds has such spikes when a ball jumps.
pub(super) const FASTEST: f64 = 4.0;
/// While a shot flies one ball size, a ball that is pulled back gains this share of the shot's speed.
const PULL: f64 = 0.08;
/// In that time, any other ball that rolls back loses about this share of its own speed.
const DRAG: f64 = 0.3;

/// A ball's doubt grows by this share of the way that it rolls on or is pushed,
const ROLLING_ON_DOUBT: f64 = 0.05;
/// and by this share of the way that it is pulled or rolls back.
const ROLLING_BACK_DOUBT: f64 = 0.3;
/// After a jolt it also grows by this share of the way that a shot flies,
const JOLT_DOUBT: f64 = 0.1;
/// or by this share in front of a pop.
const POP_DOUBT: f64 = 0.05;

/// What moves a ball.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Drive {
    /// Its own speed, and the ball behind it.
    Rolling,
    /// Matching balls pull it back across a gap, faster and faster.
    Pulled,
    /// It rolls, but a gap has just snapped shut, and games differ in what that does.
    Jolted,
    /// The game says where it goes, so nothing pushes it.
    Predicted,
    /// It has yet to come onto its track, and follows the last ball.
    Entering,
}

#[derive(Clone, Copy)]
pub(super) struct Mover {
    pub number: u16,
    pub track: u16,
    pub is_popping: bool,
    pub drive: Drive,
    pub speed: f64,
    /// The least distance to the ball behind it.
    pub spacing: f64,
    /// These two are at the step's start and at its end.
    pub along: [f64; 2],
    pub place: [Vector; 2],
    /// The piece of its path that it was last found on.
    pub piece: u16,
    /// About how far from there it may really be.
    pub doubt: f64,
}

/// The length of a step, and what it does to every ball alike.
pub(super) struct Step {
    time: f64,
    /// How far a shot flies.
    flown: f64,
    /// What a pull adds to the speed of a ball, and the most that it can reach.
    pull: f64,
    fastest: f64,
    /// The share that is left of any other backward speed.
    undragged: f64,
}

impl Step {
    pub fn new(stage: Stage<'_>, time: f64) -> Self {
        let (speed, flown) = (stage.shot_speed(), stage.shot_speed() * time);
        let sizes = flown / stage.ball_size();
        let undragged = 1.0 / (1.0 + DRAG * sizes);
        Self { time, flown, pull: PULL * speed * sizes, fastest: FASTEST * speed, undragged }
    }
}

impl Mover {
    /// A ball that stands still.
    pub fn new(stage: Stage<'_>, number: u16, track: u16, along: f64) -> Self {
        let mut piece = 0;
        let place = stage.paths.get(track.into()).at_near(along, &mut piece);
        Self {
            number,
            track,
            is_popping: false,
            drive: Drive::Rolling,
            speed: 0.0,
            spacing: stage.ball_size(),
            along: [along; 2],
            place: [place; 2],
            piece,
            doubt: 0.0,
        }
    }

    /// Takes one step, in front of a ball that has taken it.
    #[inline]
    pub fn roll(&mut self, step: &Step, path: Path<'_>, behind: Option<&Self>) {
        let (from, first_speed) = (self.along[1], self.speed);
        self.speed = match self.drive {
            Drive::Pulled => (first_speed - step.pull).max(-step.fastest),
            Drive::Rolling | Drive::Jolted if first_speed < 0.0 => first_speed * step.undragged,
            _ => first_speed,
        };
        let mut to = from + (first_speed + self.speed) / 2.0 * step.time;
        if self.is_free()
            && let Some(behind) = behind.filter(|behind| to < behind.along[1] + self.spacing)
        {
            to = behind.along[1] + self.spacing;
            self.speed = self.speed.max(behind.speed);
            if self.drive == Drive::Pulled && behind.drive != Drive::Pulled {
                self.drive = Drive::Jolted;
            }
        }
        self.along = [from, to];
        self.place[0] = self.place[1];
        if to != from {
            self.place[1] = path.at_near(to, &mut self.piece);
        }
    }

    /// Adds the doubt of the step that it has just taken.
    #[inline]
    pub fn gather_doubt(&mut self, step: &Step, is_before_pop: bool) {
        if self.is_free() {
            let rolled = if self.speed < 0.0 { ROLLING_BACK_DOUBT } else { ROLLING_ON_DOUBT };
            let waited = match self.drive {
                Drive::Jolted => JOLT_DOUBT,
                _ if is_before_pop => POP_DOUBT,
                _ => 0.0,
            };
            self.doubt += rolled * (self.along[1] - self.along[0]).abs() + waited * step.flown;
        }
    }

    /// Whether the forecast moves it, and may be wrong.
    #[inline]
    fn is_free(&self) -> bool {
        !matches!(self.drive, Drive::Predicted | Drive::Entering)
    }

    /// Where it is along its track, after this share of the step.
    #[inline]
    pub fn along_at(&self, share: f64) -> f64 {
        self.along[0] + (self.along[1] - self.along[0]) * share
    }

    /// For a shot that touches it after this share of the step: when it first does so in the open, and where
    /// the ball then is. It may come out of a tunnel under the shot. The shot moves as for `first_touch`.
    pub fn touch_in_the_open(
        &self,
        path: Path<'_>,
        share: f64,
        [offset, motion]: [Vector; 2],
        reach: f64,
    ) -> Option<(f64, f64)> {
        let ([from, to], touched) = (self.along, self.along_at(share));
        let along = path.first_open(touched, to)?;
        if along == touched || from == to {
            return Some((share, along));
        }
        let share = (along - from) / (to - from);
        ((offset + motion * share).length() <= reach).then_some((share, along))
    }

    /// Whether it stays in one piece of its path. A hidden stretch may lead to quite another place.
    #[inline]
    pub fn rolls_smoothly(&self, ball_size: f64) -> bool {
        let motion = self.place[1] - self.place[0];
        let most = 2.0 * (self.along[1] - self.along[0]).abs() + ball_size;
        motion.dot(motion) <= most * most
    }
}
