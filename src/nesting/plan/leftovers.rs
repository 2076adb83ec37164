//! A bound on the balls that a play must leave behind because it has to shoot them.
//! `docs/proofs.md` has the argument.

use super::schedule::WantedPlay;
use crate::nesting::grammar::{Block, shots_in};
use crate::rules::{COLORS, Color, ColorSet};

/// What the spare balls add to those that a parse leaves.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Leftovers {
    pub balls: usize,
    pub runs: usize,
}

/// The least for a play of exactly the wanted shots, with no discards, whose parse is `layout`.
pub(super) fn least_leftovers(layout: &[Block], wanted: WantedPlay<'_>) -> Leftovers {
    let WantedPlay { game, start, shots, .. } = wanted;
    let (reach, used, whole) =
        (game.reach(start.stock, shots), shots_in(layout), game.match_length);
    let spare = |color| (reach.count(color) - used.count(color)) as usize;
    let rooms = rooms(layout, whole, Color::all().any(|color| spare(color) >= whole));
    let staying = layout.iter().filter(|block| block.stays);
    let staying = staying.fold(ColorSet::default(), |set, block| set.with(block.color));
    // The best for the colors so far, by how many of their balls are never shot.
    let mut best = [None; 8];
    best[0] = Some(Leftovers::default());
    let unshot = (reach.total() - shots) as usize;
    for color in reach.colors() {
        let own = |shot: usize| {
            let grouped = shot / whole * (2 * whole - 2);
            let balls = shot.saturating_sub(grouped + rooms[color.index()]);
            Leftovers { balls, runs: usize::from(balls > 0 && !staying.contains(color)) }
        };
        for total in (0..=unshot).rev() {
            let options = (0..=total.min(spare(color))).filter_map(|kept| {
                let (before, own): (Leftovers, _) = (best[total - kept]?, own(spare(color) - kept));
                Some(Leftovers { balls: before.balls + own.balls, runs: before.runs + own.runs })
            });
            best[total] = options.min();
        }
    }
    best[unshot].expect("the parse has no more shots than the play")
}

/// How many more shots than they need the groups of each color could take. A group of one block
/// takes more only around another group: a sibling beside it, or else one that is all shots.
fn rooms(layout: &[Block], whole: usize, may_add_groups: bool) -> [usize; COLORS] {
    let mut rooms = [0; COLORS];
    let is_popped = |block: Option<&Block>, test: fn(&Block) -> bool| {
        block.is_some_and(|block| !block.stays && test(block))
    };
    for (index, block) in layout.iter().enumerate().filter(|(_, block)| !block.stays) {
        let room = &mut rooms[block.color.index()];
        if block.opens_group && block.closes_group {
            let has_sibling = is_popped(layout[..index].last(), |block| block.closes_group)
                || is_popped(layout.get(index + 1), |block| block.opens_group);
            *room += if has_sibling || may_add_groups { whole - 2 } else { 0 };
            continue;
        }
        *room += if block.opens_group { 2 * whole - 2 } else { 0 };
        *room -= usize::from(block.balls).min(whole - 1) + usize::from(block.shots);
    }
    rooms
}
