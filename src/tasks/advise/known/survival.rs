//! How many of the known balls can be shot before a track overflows.
//!
//! A play has survived once it clears the chain, or has room for all the known balls that are left, or for
//! all up to and including one that is drawn again, since nothing is certain after that.

use super::super::setting::Setting;
use super::super::shooter::colors_on;
use super::path::{Path, ShotKind};
use crate::budget::cost;
use crate::rules::{COLORS, Color, Game, Mask, Position, Shot};

/// The shots of the longest play that starts with `first` and overflows nothing, or at least `known` if
/// one survives. The path's notes are the shots that can follow a position.
pub(super) async fn longest_play(
    setting: &Setting<'_>,
    path: &mut Path,
    first: Shot,
    known: u32,
) -> u32 {
    path.begin(setting, first).await;
    loop {
        let left = known - 1 - path.depth();
        let Some(mut shots) = enter(setting, path, left).await else { return known };
        loop {
            if path.depth() == 0 {
                return shots;
            }
            path.top().longest = shots.max(path.top().longest);
            if path.advance(setting).await {
                break;
            }
            let frame = path.pop();
            path.note(frame.place, frame.longest);
            shots = 1 + frame.longest;
        }
    }
}

/// `None` if the path's position survives `left` more shots. Otherwise the shots that are known to be
/// possible from the position before it, which are 0 if it has yet to be searched.
async fn enter(setting: &Setting<'_>, path: &mut Path, left: u32) -> Option<u32> {
    let Setting { meter, shooter, danger, .. } = setting;
    let position = path.position();
    let added = u32::from(!shooter.game.discard);
    let spare = danger.room.spare_shots(meter, position.chain, path.moment(), added, left).await;
    let Some(spare) = spare else { return Some(0) };
    if spare >= left || position.is_cleared() {
        return None;
    }
    meter.spend(cost::advice::next_pop(position.chain.len(), spare as usize)).await;
    let lasting = shooter.lasting(colors_on(position.chain));
    let mut coming = shooter.game.reach_all(position.stock, spare).colors();
    if spare > 0 && coming.any(|color| !lasting.contains(color)) {
        return None;
    }
    // Sweeps at nothing but wilds are no shot at all, and so overflow nothing.
    if !position.has_shot(&shooter.game, Mask::default()) {
        return None;
    }
    if !may_pop(&shooter.game, position, spare + 1) {
        return Some(1 + spare);
    }
    let (place, following) = path.visit(meter).await;
    if let Some(following) = following {
        return Some(1 + following);
    }
    path.push(setting, place, if spare == 0 { &[ShotKind::Popping] } else { ShotKind::ALL }).await;
    Some(0)
}

/// Whether one of the next shots might pop. Until one does, and with no special ball, a run grows only by the balls
/// shot into it.
fn may_pop(game: &Game<'_>, position: Position<'_>, shots: u32) -> bool {
    let coming = game.reach_all(position.stock, shots);
    if !coming.is_plain() || position.chain.contains(&Color::WILD) {
        return true;
    }
    let mut longest = [0; COLORS];
    let runs = position.chain.chunk_by(|left, &right| left.goes_with(right));
    for run in runs.filter(|run| !run[0].is_break()) {
        let longest = &mut longest[run[0].without_bomb().index()];
        *longest = run.len().max(*longest);
    }
    coming.colors().any(|color| {
        longest[color.index()] + coming.count(color).min(shots) as usize >= game.match_length
    })
}
