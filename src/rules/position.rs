//! A chain together with the balls that are left to shoot: all that changes during a play.

use std::hash::{BuildHasher, Hasher};

use rustc_hash::FxBuildHasher;

use super::shot::Aftermath;
use super::{Color, Game, Hand, Mask, Puzzle, Shot, Shots, Stock, count_breaks};
use crate::budget::Buffer;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Position<'a> {
    pub stock: Stock,
    /// No shot changes it.
    pub breaks: usize,
    pub chain: &'a [Color],
}

impl<'a> Position<'a> {
    pub fn new(chain: &'a [Color], stock: Stock) -> Self {
        Self { stock, breaks: count_breaks(chain), chain }
    }

    /// Where a puzzle starts.
    pub fn of(puzzle: &'a Puzzle) -> Self {
        Self::new(&puzzle.chain, Stock::of(&puzzle.supply))
    }

    /// The balls on the chain.
    #[inline]
    pub fn balls(self) -> usize {
        self.chain.len() - self.breaks
    }

    #[inline]
    pub fn is_cleared(self) -> bool {
        self.balls() == 0
    }

    /// The balls that a shot would leave on the chain.
    #[inline]
    pub fn balls_after(self, game: &Game<'_>, shot: Shot) -> usize {
        Aftermath::of(self.chain, shot, game.match_length).len(self.balls())
    }

    /// The position after a shot. Its chain goes into `storage`, which has room for one more ball.
    #[inline]
    pub fn play<'b>(
        self,
        game: &Game<'_>,
        shot: Shot,
        storage: &'b mut Buffer<Color>,
    ) -> Position<'b> {
        let Aftermath { removed, added } = Aftermath::of(self.chain, shot, game.match_length);
        storage.clear();
        storage.extend(&self.chain[..removed.start]);
        if let Some(ball) = added {
            storage.push(ball);
        }
        storage.extend(&self.chain[removed.end..]);
        Position { stock: game.take(self.stock, shot.color), breaks: self.breaks, chain: storage }
    }

    /// The position after a play, in `chain`, which has room for a ball more with each shot. An illegal
    /// play is a bug, and panics.
    pub fn replay<'b>(
        self,
        game: &Game<'_>,
        play: impl Iterator<Item = Shot>,
        chain: &'b mut Buffer<Color>,
    ) -> Position<'b> {
        chain.clear();
        chain.extend(self.chain);
        let mut stock = self.stock;
        for shot in play {
            assert!(stock.ready.count(shot.color) > 0, "a plan takes only balls that are ready");
            assert!(shot.slot.is_some() || game.discard, "a plan discards only if allowed");
            stock = game.take(stock, shot.color);
            let (before, aftermath) = (chain.len(), Aftermath::of(chain, shot, game.match_length));
            chain.push(shot.color);
            aftermath.apply(chain, before);
            chain.truncate(aftermath.len(before));
        }
        Position { stock, breaks: self.breaks, chain }
    }

    /// Every shot that may be made: by color, then by slot, with the discard last.
    pub fn legal_shots(
        self,
        game: &Game<'_>,
        mask: Mask<'_>,
    ) -> impl Iterator<Item = Shot> + Clone {
        let slots = (0..=self.chain.len()).filter(move |&slot| mask.reaches(slot));
        let targets = slots.map(Some).chain(game.discard.then_some(None));
        let of_color =
            move |color| targets.clone().map(move |slot| Shot { slot, ..Shot::discard(color) });
        self.stock.ready.colors().flat_map(of_color)
    }

    /// Whether there is any.
    pub fn has_shot(self, game: &Game<'_>, mask: Mask<'_>) -> bool {
        self.stock.ready != Hand::default()
            && (game.discard || mask.is_absent() || mask.0.contains(&true))
    }

    /// One shot for each different position that can follow.
    pub fn distinct_shots(self, game: &Game<'_>) -> Shots {
        Shots::all(self.chain, self.stock.ready.colors(), game.discard)
    }

    /// A hash. Equal positions have equal keys.
    #[inline]
    pub fn key(self) -> u32 {
        let mut hasher = FxBuildHasher.build_hasher();
        for balls in self.chain.chunks(16) {
            hasher
                .write_u64(balls.iter().fold(1, |bits, ball| bits << 3 ^ u64::from(ball.number())));
        }
        FxBuildHasher.hash_one((hasher.finish(), self.stock)) as u32
    }
}
