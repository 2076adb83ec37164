//! The casual player whose tries the difficulty counts. Generator version 2 rests on it, so it is frozen.
//!
//! It picks one of three nested sets of shots, and then any shot of that set alike. A set that is empty
//! passes its share on to the next wider one.

use crate::rules::{
    Color, Game, Mask, Position, Shot, goes_beside, joins_next, pops_at_once, runs_and_breaks,
};

/// How often it picks a shot that pops, a shot beside its own color, and any shot.
const SHARES: [f64; 3] = [0.7, 0.2, 0.1];

/// The player's habits in one position.
pub(in crate::tasks) struct CasualPlayer {
    match_length: usize,
    /// The chance of each shot that pops, that is beside its own color and does not, and that is neither.
    chances: [f64; 3],
}

impl CasualPlayer {
    pub fn at(game: &Game<'_>, position: Position<'_>, mask: Mask<'_>) -> Self {
        let sizes = if game.is_plain {
            count_by_runs(game, position, mask)
        } else {
            count_by_shots(game, position, mask)
        };
        let (mut chances, mut share) = ([0.0; 3], 0.0);
        for set in 0..3 {
            share += SHARES[set];
            if sizes[set] > 0 {
                let each = std::mem::take(&mut share) / sizes[set] as f64;
                chances[..=set].iter_mut().for_each(|chance| *chance += each);
            }
        }
        Self { match_length: game.match_length, chances }
    }

    /// The chance that the player makes this shot, or another that leaves the same position.
    pub fn chance_of(&self, position: Position<'_>, mask: Mask<'_>, shot: Shot) -> f64 {
        let Some(slot) = shot.slot else { return self.chances[2] };
        let chain = position.chain;
        let twins = if shot.color == Color::SWEEP {
            let is_twin =
                |&other: &usize| chain[other].without_bomb() == chain[slot].without_bomb();
            (0..chain.len())
                .filter(|&other| mask.allows(Shot::new(other, Color::SWEEP)))
                .filter(is_twin)
                .count()
        } else {
            let joins = |&index: &usize| joins_next(chain, index, shot.color);
            let before = (0..slot).rev().take_while(joins).count();
            count_reached(
                mask,
                slot - before..=slot + (slot..chain.len()).take_while(joins).count(),
            )
        };
        self.chances[narrowest_set(chain, shot, self.match_length)] * twins as f64
    }
}

/// A blast and a sweep count among the shots that pop.
pub(in crate::tasks) fn narrowest_set(chain: &[Color], shot: Shot, match_length: usize) -> usize {
    match shot.slot {
        _ if pops_at_once(chain, shot, match_length) => 0,
        Some(slot) if goes_beside(chain, slot, shot.color) => 1,
        _ => 2,
    }
}

/// The size of each set.
fn count_by_shots(game: &Game<'_>, position: Position<'_>, mask: Mask<'_>) -> [usize; 3] {
    let mut sizes = [0; 3];
    for shot in position.legal_shots(game, mask) {
        sizes[narrowest_set(position.chain, shot, game.match_length)..]
            .iter_mut()
            .for_each(|size| *size += 1);
    }
    sizes
}

/// The same, quickly, in a plain game.
fn count_by_runs(game: &Game<'_>, position: Position<'_>, mask: Mask<'_>) -> [usize; 3] {
    let (ready, reached) = (position.stock.ready, |slots| count_reached(mask, slots));
    let targets = reached(0..=position.chain.len()) + usize::from(game.discard);
    let (mut sizes, mut start) = ([0, 0, targets * ready.colors().count()], 0);
    for run in runs_and_breaks(position.chain) {
        if ready.count(run[0]) > 0 {
            let slots = reached(start..=start + run.len());
            sizes[0] += if run.len() + 1 >= game.match_length { slots } else { 0 };
            sizes[1] += slots;
        }
        start += run.len();
    }
    sizes
}

fn count_reached(mask: Mask<'_>, slots: std::ops::RangeInclusive<usize>) -> usize {
    slots.filter(|&slot| mask.reaches(slot)).count()
}
