//! A shot's worth from its own neighborhood, so that there is a hint before any table is filled.

use super::trial::Trial;
use crate::budget::cost;
use crate::rules::{
    Color, Game, Shot, goes_beside, is_inside_run, popped_by, pops_at_once, within_radius,
};

/// The balls that it looks at on each side, so that a chain full of long cascades takes no longer.
const SIGHT: usize = 24;
/// About what clearing one ball takes.
const SHOTS_PER_BALL: f32 = 0.3;
/// Splitting a run is a little worse than any other stray shot.
const SPLIT: f32 = 0.2;

pub(super) struct LocalGuess {
    /// About how the shot changes the shots to come, itself included.
    pub shots: f32,
    /// The balls that it adds. That is below 0 if it removes any.
    pub balls: i16,
    pub work: usize,
}

impl LocalGuess {
    pub fn new(shots: f32, balls: i16) -> Self {
        Self { shots, balls, work: cost::advice::local_guess(balls.unsigned_abs().into()) }
    }

    fn adding(balls: i16, more_work: usize) -> Self {
        let guess = Self::new(SHOTS_PER_BALL * f32::from(balls), balls);
        Self { work: guess.work + more_work, ..guess }
    }

    #[inline]
    pub fn of(game: &Game<'_>, chain: &[Color], shot: Shot) -> Self {
        let Some(slot) = shot.slot else { return Self::new(1.0, 0) };
        if shot.color == Color::SWEEP {
            let swept =
                chain.iter().filter(|ball| ball.without_bomb() == chain[slot].without_bomb());
            return Self::adding(-(swept.count() as i16), cost::play::score(chain.len()));
        } else if shot.color == Color::BLAST {
            return Self::adding(-(within_radius(chain, slot, game.radius.get()).len() as i16), 0);
        } else if shot.color == Color::WILD {
            // It pops nearly everywhere, so following each cascade would put off the first hint.
            let pops = pops_at_once(chain, shot, game.match_length);
            let balls = if pops { 1 - game.match_length as i16 } else { 1 };
            return Self::adding(balls, cost::advice::NO_POP);
        } else if !goes_beside(chain, slot, shot.color) {
            let split = if is_inside_run(chain, slot) { SPLIT } else { 0.0 };
            return Self::new(game.match_length as f32 + split, 1);
        }
        let from = slot.saturating_sub(SIGHT);
        let near = &chain[from..chain.len().min(slot + SIGHT)];
        let shot = Shot::new(slot - from, shot.color);
        if !game.is_plain {
            let trial = Trial::of(near, shot, game.rules(), &mut [Color::BREAK; 2 * SIGHT + 1]);
            return Self::adding(trial.balls, trial.work);
        }
        let popped = popped_by(near, shot, game.match_length);
        Self::adding(if popped.is_empty() { 1 } else { -(popped.len() as i16) }, 0)
    }
}
