//! The chain as it is about to be: with its gaps closed, and with all that is bound to pop gone.
//!
//! Each ball has a number. Those of the game's list come first, and then the flying ones.

use super::balls::{TOUCHING, TrackBall};
use super::checked::Field;
use super::stage::Stage;
use crate::budget::{Buffer, cost};
use crate::rules::{Aftermath, Color, Event, Gaps, MatchLength, Shot, close_gaps};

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
    }

    fn take_up(&mut self, stage: Stage<'_>, field: &Field) {
        let mut gaps = Gaps::NONE;
        for (track, balls) in field.balls_by_track().enumerate() {
            if track > 0 {
                self.push(NO_BALL, Color::BREAK);
            }
            let mut front: Option<&TrackBall> = None;
            for (number, ball) in balls {
                let meets = |front: &TrackBall| {
                    front.is_joining || is_closing(front, ball, stage.ball_size())
                };
                if ball.is_popping || ball.is_joining || front.is_some_and(meets) {
                    gaps.add(self.chain.len());
                }
                if !ball.is_popping {
                    self.push(*number, ball.color);
                }
                front = Some(ball);
            }
        }
        self.close(&gaps, stage.match_length());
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

    fn close(&mut self, gaps: &Gaps, match_length: usize) {
        let Self { chain, numbers, stays } = self;
        let left = close_gaps(
            chain,
            gaps,
            MatchLength::new(match_length).expect("it was checked").into(),
            &mut |pop: Event| remove(numbers, stays, pop.start, pop.start + pop.count),
        );
        chain.truncate(left);
    }

    /// Lands a flying ball.
    pub fn shoot(&mut self, number: u16, slot: usize, color: Color, match_length: usize) {
        let Aftermath { removed, added } =
            Aftermath::of(&self.chain, Shot::new(slot, color), match_length);
        if added.is_some() {
            self.push(number, color);
            self.chain[slot..].rotate_right(1);
            self.numbers[slot..].rotate_right(1);
        } else {
            remove(&mut self.numbers, &mut self.stays, removed.start, removed.end);
            self.chain.copy_within(removed.end.., removed.start);
            self.chain.truncate(self.numbers.len());
        }
    }
}

fn remove(numbers: &mut Buffer<u16>, stays: &mut [bool], start: usize, end: usize) {
    numbers[start..end].iter().for_each(|&number| stays[usize::from(number)] = false);
    numbers.copy_within(end.., start);
    numbers.truncate(numbers.len() - (end - start));
}
