//! The casual player whose tries the difficulty counts. Generator version 2 rests on it, so it is frozen.
//!
//! It picks one of three nested sets of shots, and then any shot of that set alike. A set that is empty
//! passes its share on to the next wider one.

use crate::rules::{Game, Mask, Position, Shot, joins_next, runs_and_breaks};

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
        let joins = |&index: &usize| joins_next(position.chain, index, shot.color);
        let before = (0..slot).rev().take_while(joins).count();
        let after = (slot..position.chain.len()).take_while(joins).count();
        let set = match before + after {
            0 => 2,
            run => usize::from(run + 1 < self.match_length),
        };
        self.chances[set] * count_reached(mask, slot - before..=slot + after) as f64
    }
}

fn count_reached(mask: Mask<'_>, slots: std::ops::RangeInclusive<usize>) -> usize {
    slots.filter(|&slot| mask.reaches(slot)).count()
}
