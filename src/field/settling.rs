//! The chain as it is about to be: with its gaps closed, and with all that is bound to pop gone.
//!
//! Each ball has a number. Those of the game's list come first, and then the flying ones.

use super::balls::{MAKING_ROOM, TOUCHING, TrackBall};
use super::checked::Field;
use super::stage::Stage;
use crate::budget::{Buffer, cost};
use crate::rules::{
    Cascade, Color, Event, EventKind, Gaps, Rules, Shot, close_gaps, play_in_place, run_at,
};

/// The number of a break, and of a ball that has yet to come onto its track.
pub(super) const NO_BALL: u16 = u16::MAX;
/// A gap is closing if its sides' speeds differ by this share of the greater.
const CLOSING: f64 = 0.25;

#[derive(Default)]
pub(super) struct Settling {
    pub chain: Buffer<Color>,
    /// For each entry of the chain.
    pub numbers: Buffer<u16>,
    /// By number, whether a ball is in the chain.
    stays: Buffer<bool>,
}

/// Whether a gap between two neighbors is shrinking.
fn is_closing(front: &TrackBall, back: &TrackBall, ball_size: f64) -> bool {
    let (ahead, behind) = (f64::from(front.speed), f64::from(back.speed));
    f64::from(front.along) - f64::from(back.along) > TOUCHING * ball_size
        && behind - ahead > CLOSING * ahead.abs().max(behind.abs())
}

/// Whether a junction is tested in front of a ball. A shot that slides in leaves none, which makes no difference where
/// cascades join.
fn is_junction(stage: Stage<'_>, front: Option<&TrackBall>, ball: &TrackBall) -> bool {
    let Some(front) = front else { return false };
    let (size, distance) = (stage.ball_size(), f64::from(front.along) - f64::from(ball.along));
    let is_joined = match stage.rules().cascade {
        Cascade::Joined => front.is_joining || ball.is_joining,
        _ => front.is_joining && distance > MAKING_ROOM * size,
    };
    is_joined || is_closing(front, ball, size)
}

impl Settling {
    /// Makes the chain, without the balls that are popping, or that will when the gaps close.
    pub async fn restart(&mut self, stage: Stage<'_>, field: &Field) {
        let (meter, longest) = (stage.meter, field.longest_chain());
        self.chain.reset(meter, longest).await;
        self.numbers.reset(meter, longest).await;
        self.stays.reset(meter, longest).await;
        self.stays.resize(longest, false);
        self.take_up(stage, field);
        meter.spend(cost::field::settle(longest)).await;
        if stage.rules().cascade != Cascade::Joined {
            self.join(stage, field).await;
        }
    }

    /// Pops the long run of each ball that is joining, as if it were shot there. Where cascades join, the junctions on
    /// its two sides have done that.
    async fn join(&mut self, stage: Stage<'_>, field: &Field) {
        for &(number, ball) in field.balls.iter().filter(|(_, ball)| ball.is_joining) {
            if let Some(index) = self.numbers.iter().position(|&other| other == number)
                && run_at(&self.chain, index).len() >= stage.rules().match_length.get()
            {
                self.chain[index..].rotate_left(1);
                self.chain.pop();
                remove(&mut self.numbers, &mut self.stays, index, index + 1);
                self.shoot(number, Shot::new(index, ball.color), stage.rules());
            }
            stage.meter.spend(cost::field::settle(self.chain.len())).await;
        }
    }

    fn take_up(&mut self, stage: Stage<'_>, field: &Field) {
        let mut gaps = Gaps::NONE;
        for (track, balls) in field.balls_by_track().enumerate() {
            if track > 0 {
                self.push(NO_BALL, Color::BREAK);
            }
            let mut front: Option<&TrackBall> = None;
            for (number, ball) in balls {
                if ball.is_popping || is_junction(stage, front, ball) {
                    gaps.add(self.chain.len());
                }
                if !ball.is_popping {
                    self.push(*number, ball.color);
                }
                front = Some(ball);
            }
        }
        self.close(&gaps, stage.rules());
    }

    fn push(&mut self, number: u16, color: Color) {
        self.chain.push(color);
        self.numbers.push(number);
        if let Some(stays) = self.stays.get_mut(usize::from(number)) {
            *stays = true;
        }
    }

    #[inline]
    pub fn stays(&self, number: u16) -> bool {
        self.stays.get(usize::from(number)) == Some(&true)
    }

    fn close(&mut self, gaps: &Gaps, rules: Rules) {
        let Self { chain, numbers, stays } = self;
        let mut follow = |it: Event| remove(numbers, stays, it.start, it.start + it.count);
        let left = close_gaps(chain, gaps, rules, &mut follow);
        chain.truncate(left);
    }

    /// Lands the flying ball with this number. A sweep that hits a wild does nothing.
    pub fn shoot(&mut self, number: u16, shot: Shot, rules: Rules) {
        let Self { chain, numbers, stays } = self;
        if !shot.fits(chain) {
            return;
        }
        let mut follow = |Event { kind, start, count, .. }| {
            if kind == EventKind::Insert {
                numbers.push(number);
                numbers[start..].rotate_right(1);
                stays[usize::from(number)] = true;
            } else {
                remove(numbers, stays, start, start + count);
            }
        };
        let before = chain.len();
        chain.push(shot.color);
        let left = play_in_place(chain, before, shot, rules, &mut follow);
        chain.truncate(left);
    }
}

fn remove(numbers: &mut Buffer<u16>, stays: &mut [bool], start: usize, end: usize) {
    numbers[start..end].iter().for_each(|&number| stays[usize::from(number)] = false);
    numbers.copy_within(end.., start);
    numbers.truncate(numbers.len() - (end - start));
}
