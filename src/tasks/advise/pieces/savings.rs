//! The shots that wilds, bombs and special balls are taken to save. The constants were chosen by trial.

use super::super::model::dot;
use super::super::shooter::Shooter;
use crate::rules::{Cascade, Color, Hand, Radius, Rules, runs};

/// What a wild saves, as a shot or on the chain.
const WILD: f32 = 0.9;
/// What a blast saves for each ball that it removes, and a bomb for each that it takes with it.
const BLAST_PER_BALL: f32 = 0.3;
const BOMB_PER_BALL: f32 = 0.22;
/// What a long run saves for each side from which a cascade can pop it.
const LONG_RUN_PER_SIDE: f32 = 0.2;
/// What a sweep saves on a chain of a usual length.
const SWEEP: f32 = 5.0;
/// However many there are, they save at most this share of the shots.
const MOST_SAVED: f32 = 0.5;
/// A special ball that is held saves this share of what it would save now, and for the rest what is usual.
const PRESENT: f32 = 0.7;
/// What it costs that a held ball keeps a color out of the window.
const CROWDING: f32 = 0.2;

/// What each of [`Color::SPECIALS`] usually saves, beside the shot of a color.
fn usual(radius: Radius) -> [f32; 3] {
    [WILD, (BLAST_PER_BALL * (2 * radius.get() + 1) as f32 - 1.0).max(0.0), SWEEP]
}

/// The share of its shots that a chain takes, given the special balls that may be drawn.
pub(in super::super) fn share_of_shots(shooter: &Shooter<'_>) -> f32 {
    1.0 / (1.0 + dot(&shooter.special_odds, &usual(shooter.game.radius)))
}

/// What each wild, each bomb and each long run on one chain saves.
#[derive(Clone, Copy)]
pub(super) struct OnChain {
    pub wild: f32,
    bomb: f32,
    long_run: f32,
    match_length: usize,
}

impl OnChain {
    pub fn new(chain: &[Color], rules: Rules, soft_par: f32) -> Self {
        let sides = match rules.cascade {
            Cascade::Joined | Cascade::Off => 0.0,
            Cascade::Front | Cascade::Back => 1.0,
            Cascade::Either => 2.0,
        };
        let full = Self {
            wild: WILD,
            bomb: BOMB_PER_BALL * (2 * rules.radius.get()) as f32,
            long_run: LONG_RUN_PER_SIDE * sides,
            match_length: rules.match_length.get(),
        };
        let (sum, most) = (full.of(chain), MOST_SAVED * soft_par.max(0.0));
        let share = if sum > most { most / sum } else { 1.0 };
        Self {
            wild: share * full.wild,
            bomb: share * full.bomb,
            long_run: share * full.long_run,
            ..full
        }
    }

    /// What those among some balls save.
    #[inline]
    pub fn of(self, balls: &[Color]) -> f32 {
        let wilds: u16 = balls.iter().map(|&ball| u16::from(ball == Color::WILD)).sum();
        let bombs: u16 = balls.iter().map(|ball| u16::from(ball.has_bomb())).sum();
        let is_long = |run: &&[Color]| run.len() >= self.match_length;
        let long_runs = if self.long_run > 0.0 { runs(balls).filter(is_long).count() } else { 0 };
        self.wild * f32::from(wilds)
            + self.bomb * f32::from(bombs)
            + self.long_run * long_runs as f32
    }
}

/// What the special balls that have yet to be shot save, after a move from one chain.
#[derive(Clone, Copy, Default)]
pub(in super::super) struct Held([f32; 3]);

impl Held {
    /// Further balls of one kind are taken to save nothing, so they are used freely.
    pub const MOST: u32 = 4;

    /// `now` is what each would save if it were shot at this chain, where it can be.
    pub fn new(now: [Option<f32>; 3], radius: Radius) -> Self {
        let usual = usual(radius);
        let blend = |i: usize| PRESENT * now[i].unwrap_or(0.0) + (1.0 - PRESENT) * usual[i];
        Self(std::array::from_fn(|i| (blend(i) - CROWDING).max(0.0)))
    }

    /// What is left of so many shots, with these balls still to come.
    #[inline]
    pub fn shorten(self, shots: f32, left: Hand) -> f32 {
        let counts = Color::SPECIALS.map(|ball| left.count(ball).min(Self::MOST) as f32);
        let saved: f32 = counts.iter().zip(self.0).map(|(count, each)| count * each).sum();
        shots - saved.min(MOST_SAVED * shots.max(0.0))
    }
}
