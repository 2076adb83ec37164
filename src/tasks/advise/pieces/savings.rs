//! The shots that wilds, bombs and special balls are taken to save. The constants were chosen by trial.

use super::super::model::dot;
use super::super::setting::Setting;
use super::super::shooter::Shooter;
use crate::rules::{Color, Hand, Radius};

/// What a wild saves, as a shot or on the chain.
const WILD: f32 = 0.9;
/// What a blast saves for each ball that it removes.
const BLAST_PER_BALL: f32 = 0.3;
/// What a sweep saves on a chain of a usual length.
const SWEEP: f32 = 5.0;
/// A bomb on the chain costs a little for each ball that it reaches: it breaks up the cascades that soft par counts on.
/// With any worth at all, play would put off popping it.
const BOMB_PER_BALL: f32 = -0.05;
/// However many there are, they change the shots by at most this share.
const MOST_SAVED: f32 = 0.5;
/// A special ball that is held saves this share of what it would save now.
const PRESENT: f32 = 0.7;
/// And this share of what is usual, which is more where balls may join, since a better target may come with them.
const PATIENCE: f32 = 0.15;
const FED_PATIENCE: f32 = 0.7;

/// What each of [`Color::SPECIALS`] usually saves, beside the shot of a color.
fn usual(radius: Radius) -> [f32; 3] {
    [WILD, BLAST_PER_BALL * (2 * radius.get() + 1) as f32, SWEEP]
}

/// The share of its shots that a chain takes, given the special balls that may be drawn.
pub(in super::super) fn share_of_shots(shooter: &Shooter<'_>) -> f32 {
    1.0 / (1.0 + dot(&shooter.special_odds, &usual(shooter.game.radius)))
}

/// What each wild and each bomb on one chain saves.
#[derive(Clone, Copy)]
pub(super) struct OnChain {
    pub wild: f32,
    bomb: f32,
}

impl OnChain {
    pub fn new(chain: &[Color], radius: Radius, soft_par: f32) -> Self {
        let full = Self { wild: WILD, bomb: BOMB_PER_BALL * (2 * radius.get()) as f32 };
        let (sum, most) = (full.of(chain).abs(), MOST_SAVED * soft_par.max(0.0));
        let share = if sum > most { most / sum } else { 1.0 };
        Self { wild: share * full.wild, bomb: share * full.bomb }
    }

    /// What those among some balls save.
    #[inline]
    pub fn of(self, balls: &[Color]) -> f32 {
        let wilds: u16 = balls.iter().map(|&ball| u16::from(ball == Color::WILD)).sum();
        let bombs: u16 = balls.iter().map(|ball| u16::from(ball.has_bomb())).sum();
        self.wild * f32::from(wilds) + self.bomb * f32::from(bombs)
    }
}

/// What the special balls that have yet to be shot save, after a move from one chain.
#[derive(Clone, Copy, Default)]
pub(in super::super) struct Held([f32; 3]);

impl Held {
    /// Further balls of one kind are taken to save nothing, so they are used freely.
    pub const MOST: u32 = 4;

    /// `now` is what each would save if it were shot at this chain, where it can be.
    pub fn new(setting: &Setting<'_>, now: [Option<f32>; 3]) -> Self {
        let patience = if setting.danger.room.may_be_fed() { FED_PATIENCE } else { PATIENCE };
        let usual = usual(setting.shooter.game.radius);
        let own = |i: usize| PRESENT * now[i].unwrap_or(0.0) + patience * usual[i];
        Self(std::array::from_fn(|i| own(i).max(0.0)))
    }

    /// What is left of so many shots, with these balls still to come.
    #[inline]
    pub fn shorten(self, shots: f32, left: Hand) -> f32 {
        let counts = Color::SPECIALS.map(|ball| left.count(ball).min(Self::MOST) as f32);
        shots - dot(&counts, &self.0).min(MOST_SAVED * shots.max(0.0))
    }
}
