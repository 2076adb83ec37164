//! A bound on the balls that a play must leave behind because it has to shoot them.
//! `docs/proofs.md` has the argument.

use super::{Errand, Parse};
use crate::budget::{Meter, cost};
use crate::nesting::layout::{Block, balls_staying, runs_staying};
use crate::rules::{COLORS, Color, ColorSet};

/// What the spare balls of one color come to.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Strays {
    balls: usize,
    runs: usize,
}

impl Parse<'_> {
    /// The fewest balls, and then runs, that a play of exactly the errand's shots leaves if this is its
    /// parse.
    pub async fn least_left(self, meter: &Meter, errand: Errand<'_>) -> (usize, usize) {
        meter.spend(cost::schedule::strays(self.0.len(), errand.start.breaks, errand.shots)).await;
        let mut strays = Strays::default();
        if !errand.game.discard && !errand.game.waiting(errand.start.stock).is_empty() {
            strays = self.strays(errand);
        }
        let (balls, runs) = (balls_staying(self.0), runs_staying(self.0, errand.start.chain));
        (balls as usize + strays.balls, runs as usize + strays.runs)
    }

    fn strays(self, Errand { game, start, shots, .. }: Errand<'_>) -> Strays {
        let (reach, used, whole) =
            (game.reach(start.stock, shots), self.shots(), game.match_length);
        let spare = |color| (reach.count(color) - used.count(color)) as usize;
        let rooms = self.rooms(whole, Color::all().any(|color| spare(color) >= whole));
        let staying = self.0.iter().filter(|block| block.stays);
        let staying = staying.fold(ColorSet::default(), |set, block| set.with(block.color));
        // The best for the colors so far, by how many of their balls are never shot.
        let mut best = [None; 8];
        best[0] = Some(Strays::default());
        let unshot = (reach.total() - shots) as usize;
        for color in reach.colors() {
            let own = |shot: usize| {
                let grouped = shot / whole * (2 * whole - 2);
                let balls = shot.saturating_sub(grouped + rooms[color.index()]);
                Strays { balls, runs: usize::from(balls > 0 && !staying.contains(color)) }
            };
            for total in (0..=unshot).rev() {
                let options = (0..=total.min(spare(color))).filter_map(|kept| {
                    let (before, own): (Strays, _) =
                        (best[total - kept]?, own(spare(color) - kept));
                    Some(Strays { balls: before.balls + own.balls, runs: before.runs + own.runs })
                });
                best[total] = options.min();
            }
        }
        best[unshot].expect("the parse has no more shots than the play")
    }

    /// How many more shots than they need the groups of each color could take. A group of one block
    /// takes more only around another group: a sibling beside it, or else one that is all shots.
    fn rooms(self, whole: usize, may_add_groups: bool) -> [usize; COLORS] {
        let mut rooms = [0; COLORS];
        let is_popped = |block: Option<&Block>, test: fn(&Block) -> bool| {
            block.is_some_and(|block| !block.stays && test(block))
        };
        for (index, block) in self.0.iter().enumerate().filter(|(_, block)| !block.stays) {
            let room = &mut rooms[block.color.index()];
            if block.opens_group && block.closes_group {
                let has_sibling = is_popped(self.0[..index].last(), |block| block.closes_group)
                    || is_popped(self.0.get(index + 1), |block| block.opens_group);
                *room += if has_sibling || may_add_groups { whole - 2 } else { 0 };
                continue;
            }
            *room += if block.opens_group { 2 * whole - 2 } else { 0 };
            *room -= usize::from(block.balls).min(whole - 1) + usize::from(block.shots);
        }
        rooms
    }
}
