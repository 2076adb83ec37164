//! A shot's worth from its own neighborhood, so that there is a hint before any table is filled.

use crate::rules::{Game, Position, Shot, is_inside_run, joins_run};

/// About what clearing one ball takes.
const SHOTS_PER_BALL: f32 = 0.3;
/// Splitting a run is a little worse than any other stray shot.
const SPLIT: f32 = 0.2;

/// About how a shot changes the shots to come, itself included, and the balls that it adds.
#[inline]
pub(super) fn glance(game: &Game<'_>, position: Position<'_>, shot: Shot) -> (f32, i16) {
    let Some(slot) = shot.slot else { return (1.0, 0) };
    if !joins_run(position.chain, slot, shot.color) {
        let split = if is_inside_run(position.chain, slot) { SPLIT } else { 0.0 };
        return (game.match_length as f32 + split, 1);
    }
    let balls = position.balls_after(game, shot) as i16 - position.balls() as i16;
    (SHOTS_PER_BALL * f32::from(balls), balls)
}
