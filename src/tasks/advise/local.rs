//! A shot's worth from its own neighborhood, so that there is a hint before any table is filled.

use crate::rules::{Color, Game, Shot, is_inside_run, joins_run, popped_by};

/// The balls that it looks at on each side, so that a chain full of long cascades takes no longer.
const SIGHT: usize = 24;
/// About what clearing one ball takes.
const SHOTS_PER_BALL: f32 = 0.3;
/// Splitting a run is a little worse than any other stray shot.
const SPLIT: f32 = 0.2;

/// About how a shot changes the shots to come, itself included, and the balls that it adds.
#[inline]
pub(super) fn local_guess(game: &Game<'_>, chain: &[Color], shot: Shot) -> (f32, i16) {
    let Some(slot) = shot.slot else { return (1.0, 0) };
    if !joins_run(chain, slot, shot.color) {
        let split = if is_inside_run(chain, slot) { SPLIT } else { 0.0 };
        return (game.match_length as f32 + split, 1);
    }
    let from = slot.saturating_sub(SIGHT);
    let near = &chain[from..chain.len().min(slot + SIGHT)];
    let popped = popped_by(near, Shot::new(slot - from, shot.color), game.match_length);
    let balls = if popped.is_empty() { 1 } else { -(popped.len() as i16) };
    (SHOTS_PER_BALL * f32::from(balls), balls)
}
