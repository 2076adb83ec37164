//! A chain together with the balls that are left to shoot: all that changes during a play.

use std::hash::{BuildHasher, Hasher};

use rustc_hash::FxBuildHasher;

use super::{
    Aftermath, Cascade, Color, Game, Hand, Mask, Puzzle, Shot, Shots, Stock, are_plain,
    count_breaks, play_in_place, runs,
};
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

    /// Whether every play from here on is one under the plain rules: no special ball is left, and a cascade can
    /// only join. A one-sided cascade pops a run that was long already, and no play leaves a new one.
    #[inline]
    pub fn is_plain(self, game: &Game<'_>) -> bool {
        game.is_plain || self.has_become_plain(game)
    }

    fn has_become_plain(self, game: &Game<'_>) -> bool {
        game.cascade != Cascade::Off
            && self.stock.ready.is_plain()
            && are_plain(self.chain)
            && are_plain(game.waiting(self.stock))
            && (game.cascade == Cascade::Joined
                || runs(self.chain).all(|run| run.len() < game.match_length))
    }

    /// The balls that a shot would leave on the chain, in a plain game.
    #[inline]
    pub fn balls_after(self, game: &Game<'_>, shot: Shot) -> usize {
        debug_assert!(game.is_plain);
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
        storage.clear();
        if game.is_plain {
            let Aftermath { removed, added } = Aftermath::of(self.chain, shot, game.match_length);
            storage.extend(&self.chain[..removed.start]);
            if let Some(ball) = added {
                storage.push(ball);
            }
            storage.extend(&self.chain[removed.end..]);
        } else {
            storage.extend(self.chain);
            play_by_any_rules(game, shot, storage);
        }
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
            if game.is_plain {
                let (before, aftermath) =
                    (chain.len(), Aftermath::of(chain, shot, game.match_length));
                chain.push(shot.color);
                aftermath.apply(chain, before);
                chain.truncate(aftermath.len(before));
            } else {
                assert!(shot.fits(chain), "a plan hits only what it can");
                play_by_any_rules(game, shot, chain);
            }
        }
        Position { stock, breaks: self.breaks, chain }
    }

    /// [`Position::replay`] for a play that was made for other balls or rules. It stops once the chain is cleared,
    /// and also returns the number of shots. `None` if one is illegal.
    pub fn try_replay<'b>(
        self,
        game: &Game<'_>,
        play: impl Iterator<Item = Shot>,
        chain: &'b mut Buffer<Color>,
    ) -> Option<(Position<'b>, usize)> {
        chain.clear();
        chain.extend(self.chain);
        let (mut stock, mut shots) = (self.stock, 0);
        for shot in play {
            if chain.len() == self.breaks {
                break;
            }
            let may_go = shot.fits(chain) && (shot.slot.is_some() || game.discard);
            if !may_go || stock.ready.count(shot.color) == 0 {
                return None;
            }
            stock = game.take(stock, shot.color);
            play_by_any_rules(game, shot, chain);
            shots += 1;
        }
        Some((Position { stock, breaks: self.breaks, chain }, shots))
    }

    /// Every shot that may be made: by color, then by slot, with the discard last.
    pub fn legal_shots(
        self,
        game: &Game<'_>,
        mask: Mask<'_>,
    ) -> impl Iterator<Item = Shot> + Clone {
        let slots = 0..=self.chain.len();
        let targets = slots.map(Some).chain(game.discard.then_some(None));
        let of_color =
            move |color| targets.clone().map(move |slot| Shot { slot, ..Shot::discard(color) });
        self.stock
            .ready
            .kinds()
            .flat_map(of_color)
            .filter(move |shot| mask.allows(*shot) && shot.fits(self.chain))
    }

    /// Whether there is any.
    pub fn has_shot(self, game: &Game<'_>, mask: Mask<'_>) -> bool {
        if !game.is_plain {
            return self.legal_shots(game, mask).next().is_some();
        }
        self.stock.ready != Hand::default()
            && (game.discard || mask.is_absent() || mask.0.contains(&true))
    }

    /// A shot for each different position that can follow. In a plain position, just one.
    pub fn distinct_shots(self, game: &Game<'_>) -> Shots {
        Shots::all(self.chain, self.stock.ready.kinds(), game.discard)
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

/// The chain has room for one more ball.
#[inline(never)]
fn play_by_any_rules(game: &Game<'_>, shot: Shot, chain: &mut Buffer<Color>) {
    let before = chain.len();
    chain.push(shot.color);
    let after = play_in_place(chain, before, shot, game.rules(), &mut ());
    chain.truncate(after);
}
