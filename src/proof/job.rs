//! A position being solved: its rules, its goal, and where work is charged and results go.

use super::record::Play;
use super::{Bound, Record};
use crate::budget::{Buffer, Meter, cost};
use crate::rules::{Color, Game, Goal, Mask, Position, Puzzle, Shot};

#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub meter: &'a Meter,
    pub record: &'a Record,
    pub game: Game<'a>,
    pub start: Position<'a>,
    pub goal: Goal,
    /// The slots that the first shot can reach.
    pub mask: Mask<'a>,
}

impl<'a> Job<'a> {
    pub fn new(meter: &'a Meter, record: &'a Record, puzzle: &'a Puzzle) -> Self {
        let (game, start) = (Game::of(puzzle), Position::of(puzzle));
        Self { meter, record, game, start, goal: puzzle.goal, mask: Mask::of(puzzle) }
    }

    /// The mask that applies after `depth` shots.
    pub fn mask_at(&self, depth: u32) -> Mask<'a> {
        if depth == 0 { self.mask } else { Mask::default() }
    }

    #[inline]
    pub fn play<'b>(
        &self,
        position: Position<'_>,
        shot: Shot,
        storage: &'b mut Buffer<Color>,
    ) -> impl Future<Output = Position<'b>> {
        play_charged(self.meter, &self.game, position, shot, storage)
    }

    /// The most shots that a plan of interest can have.
    pub fn most_shots(&self) -> u32 {
        self.game.shots_left(self.start.stock).min(self.record.ceiling())
    }

    /// Notes a proof that clearing the chain takes at least so many shots.
    pub fn raise_bound(&self, bound: Bound) {
        let is_possible = bound.is_at_most(self.game.shots_left(self.start.stock));
        self.record.raise(if is_possible { bound } else { Bound::NEVER });
    }

    /// Notes a proof that no play beats the record.
    pub fn exhaust(&self) {
        self.raise_bound(self.record.upper());
        self.record.exhaust();
    }

    pub fn is_settled(&self) -> bool {
        self.record.is_settled(self.goal)
    }

    /// Whether a play of `shots` shots that ends on `end` would beat the record.
    #[inline]
    pub fn is_improved_by(&self, end: Position<'_>, shots: u32) -> bool {
        self.record.is_improved_by(self.goal, end, shots as usize)
    }

    /// Replays `opening` and then `ending`, and keeps the play if the mask allows it and it beats
    /// the record. An illegal play is a bug, and panics.
    pub async fn offer(&self, opening: &[Shot], ending: &[Shot]) {
        if opening.first().or(ending.first()).is_none_or(|&first| self.mask.allows(first)) {
            let play = Play { opening, ending };
            self.record.enter(self.meter, &self.game, self.start, self.goal, play).await;
        }
    }

    /// Keeps a plan that was made earlier for the same chain, if it is still one, and returns whether it is. It
    /// never pauses, so the record has [set room aside](Record::set_aside).
    pub fn recall(&self, plan: &[Shot]) -> bool {
        let chain = self.start.chain;
        let first = plan.first().filter(|shot| shot.fits(chain));
        let first = first.and_then(|&shot| self.mask.stand_in(chain, shot));
        let rest = first.map_or(&[][..], |_| &plan[1..]);
        let play = first.into_iter().chain(rest.iter().copied());
        self.record.enter_if_legal(&self.game, self.start, self.goal, play)
    }
}

/// [`Position::play`], with the room for it and the charge.
#[inline]
pub(crate) async fn play_charged<'a>(
    meter: &Meter,
    game: &Game<'_>,
    position: Position<'_>,
    shot: Shot,
    storage: &'a mut Buffer<Color>,
) -> Position<'a> {
    storage.reset(meter, position.chain.len() + 1).await;
    let (length, after) = (position.chain.len(), position.play(game, shot, storage));
    let popped = length.saturating_sub(after.chain.len());
    let more = if game.is_plain { 0 } else { cost::play::any_rules(popped) };
    meter.spend(cost::play::shot(length) + popped + more).await;
    after
}
