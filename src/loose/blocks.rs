//! A chain as the table reads it: a ball at a time, or a run at a time where cutting one can gain nothing.

use std::ops::Range;

use super::automaton::{Features, Next};
use super::query::LooseQuery;
use crate::budget::{Buffer, Meter, cost};
use crate::rules::{Cascade, Color, ColorSet};

#[derive(Clone, Copy)]
pub(super) struct Block {
    /// Or a break.
    pub ball: Color,
    pub balls: u16,
    pub next: Next,
    /// The break that ends its track, and the first block that is not in its run.
    pub track_end: u16,
    pub run_end: u16,
}

#[derive(Default)]
pub(super) struct Blocks {
    /// With one more break at the end.
    pub list: Buffer<Block>,
    pub features: Features,
    /// From the first bomb to the last.
    pub bombs: Range<usize>,
    /// A long run pops for nothing if a sibling lies behind it, or in front of it.
    pub pops_in_front: bool,
    pub pops_behind: bool,
}

impl Blocks {
    /// `swept` is `None` for plays with no sweep. A piece ends with a break of no balls, between two runs.
    pub async fn read(&mut self, meter: &Meter, query: LooseQuery<'_>, swept: Option<ColorSet>) {
        let LooseQuery { game, chain, hand, piece, .. } = query;
        let is_one_sided = !matches!(game.cascade, Cascade::Joined | Cascade::Off);
        let (chain_wilds, bombs) =
            (chain.contains(&Color::WILD), chain.iter().any(|ball| ball.has_bomb()));
        let [wild_shots, blasts] = [Color::WILD, Color::BLAST].map(|ball| hand.count(ball) > 0);
        let cuts_runs = is_one_sided || chain_wilds || bombs || wild_shots || blasts;
        self.features = Features {
            match_length: game.match_length as u8,
            radius: game.radius.get() as u8,
            largest_block: if cuts_runs { 1 } else { game.match_length as u8 },
            joins: game.cascade != Cascade::Off,
            pops_unaided: is_one_sided && bombs,
            chain_wilds,
            bombs,
            wild_shots,
            blasts,
            sweeps: hand.count(Color::SWEEP) > 0,
        };
        self.pops_in_front = !bombs && matches!(game.cascade, Cascade::Front | Cascade::Either);
        self.pops_behind = !bombs && matches!(game.cascade, Cascade::Back | Cascade::Either);
        self.list.reset(meter, chain.len() + chain.len() / piece + 1).await;
        let (mut start, mut last) = (0, Color::BREAK);
        for balls in chain.chunk_by(|&left, &right| !cuts_runs && left.matches(right)) {
            if self.list.len() - start >= piece && !last.goes_with(balls[0]) {
                self.push(Color::BREAK, 0, ColorSet::default());
                start = self.list.len();
            }
            last = balls[0];
            self.push(balls[0], balls.len(), swept.unwrap_or_default());
        }
        self.push(Color::BREAK, 1, ColorSet::default());
        self.find_ends();
        meter.spend(cost::loose::blocks(chain.len())).await;
    }

    fn push(&mut self, ball: Color, balls: usize, swept: ColorSet) {
        let color = ball.without_bomb();
        let next = match ball {
            Color::WILD => Next::WILD,
            _ if ball.has_bomb() => Next::BOMB,
            _ => Next::plain(balls.min(self.features.match_length.into()) as u8),
        };
        let next = next.swept(color.is_color() && swept.contains(color));
        self.list.push(Block { ball, balls: balls as u16, next, track_end: 0, run_end: 0 });
    }

    fn find_ends(&mut self) {
        let (mut track_end, mut run_end, mut behind) = (0, 0, Color::BREAK);
        for (index, block) in self.list.iter_mut().enumerate().rev() {
            track_end = if block.ball.is_break() { index as u16 } else { track_end };
            run_end = if block.ball.goes_with(behind) { run_end } else { index as u16 + 1 };
            *block = Block { track_end, run_end, ..*block };
            behind = block.ball;
        }
        let has_bomb = |block: &Block| block.ball.has_bomb();
        let (first, last) =
            (self.list.iter().position(has_bomb), self.list.iter().rposition(has_bomb));
        self.bombs = first.unwrap_or(0)..last.unwrap_or(0);
    }

    /// The blocks of each track that has any.
    pub fn tracks(&self) -> impl Iterator<Item = Range<usize>> {
        let first = |start: usize| Some(start..self.list.get(start)?.track_end.into());
        std::iter::successors(first(0), move |track| first(track.end + 1))
            .filter(|it| !it.is_empty())
    }

    /// The ends of the long runs that start at a block, where blocks are single balls.
    #[inline]
    pub fn long_runs(&self, start: usize) -> Range<usize> {
        start + usize::from(self.features.match_length)..usize::from(self.list[start].run_end) + 1
    }
}
