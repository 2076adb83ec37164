//! What every solving method works on: one position, and the record of what is known about it.
//!
//! A plan enters a record only by being replayed through the rules, so no method can report a plan
//! that does not work.

use std::cell::Cell;

use crate::budget::{Buffer, Meter, Output, reserve_output};
use crate::rules::{Aftermath, Color, Game, Goal, Hand, Puzzle, Shot, Stock, count_runs};

/// The shots needed where no number of shots is enough. Small sums of it do not overflow.
pub(crate) const NO_PLAN: u32 = u32::MAX / 4;

/// What is known about a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// There is a plan, and none is better.
    Optimal,
    /// No plan exists.
    Impossible,
    /// There is a plan, but it is not yet proven best.
    Solved,
    /// There is no plan yet, and no proof that none exists.
    Unknown,
}

/// How good a play is. Fields are in order of importance, and less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score {
    pub balls: usize,
    pub shots: usize,
    pub runs: usize,
}

/// Worse than any play.
impl Default for Score {
    fn default() -> Self {
        Self { balls: usize::MAX, shots: 0, runs: 0 }
    }
}

/// The best play and the best bound so far.
#[derive(Default)]
pub(crate) struct Record {
    pub plan: Output<Shot>,
    replay: Output<Color>,
    /// Not an `Option`: compiled code may test the payload of a `None`, which valgrind reports.
    score: Cell<Score>,
    /// No play clears the chain in fewer shots.
    clearing_bound: Cell<u32>,
    /// No play that leaves balls behind beats the score.
    exhausted: Cell<bool>,
}

impl Record {
    pub fn clear(&self) {
        self.plan.borrow_mut().clear();
        self.score.take();
        self.clearing_bound.set(0);
        self.exhausted.set(false);
    }

    pub fn score(&self) -> Option<Score> {
        Some(self.score.get()).filter(|score| score.balls != usize::MAX)
    }

    pub fn clearing_bound(&self) -> u32 {
        self.clearing_bound.get()
    }

    /// The length of the best plan that clears the chain, or [`NO_PLAN`].
    pub fn clearing_shots(&self) -> u32 {
        self.score().filter(|score| score.balls == 0).map_or(NO_PLAN, |score| score.shots as u32)
    }

    /// The balls that the plan shoots.
    pub fn used(&self) -> Hand {
        let mut used = Hand::default();
        self.plan.borrow().iter().for_each(|shot| used.add(shot.color));
        used
    }

    /// Whether par is proven, or proven not to exist.
    pub fn knows_par(&self) -> bool {
        self.clearing_bound() >= self.clearing_shots()
    }

    pub fn is_settled(&self, goal: Goal) -> bool {
        self.knows_par()
            && (goal == Goal::Clear || self.clearing_shots() < NO_PLAN || self.exhausted.get())
    }

    pub fn outcome(&self, goal: Goal) -> Outcome {
        match (self.score(), self.is_settled(goal)) {
            (Some(_), true) => Outcome::Optimal,
            (Some(_), false) => Outcome::Solved,
            (None, true) => Outcome::Impossible,
            (None, false) => Outcome::Unknown,
        }
    }

    /// No plan that is best for `goal` has fewer shots.
    pub fn lower_bound(&self, goal: Goal) -> usize {
        if self.is_settled(goal) {
            self.score().map_or(0, |score| score.shots)
        } else if goal == Goal::Clear || self.clearing_shots() < NO_PLAN {
            self.clearing_bound() as usize
        } else {
            0
        }
    }
}

/// A position being solved.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub meter: &'a Meter,
    pub record: &'a Record,
    pub game: Game<'a>,
    pub chain: &'a [Color],
    pub stock: Stock,
    pub goal: Goal,
    /// The slots that the first shot can reach. Empty means all.
    pub mask: &'a [bool],
}

impl<'a> Job<'a> {
    pub fn new(meter: &'a Meter, record: &'a Record, puzzle: &'a Puzzle) -> Self {
        let (game, stock) = Game::of(puzzle);
        let (chain, goal, mask) = (&puzzle.chain, puzzle.goal, &puzzle.mask);
        Self { meter, record, game, chain, stock, goal, mask }
    }

    /// The mask that applies after `depth` shots.
    pub fn mask_at(&self, depth: usize) -> &'a [bool] {
        if depth == 0 { self.mask } else { &[] }
    }

    /// Notes a proof that clearing the chain takes at least `shots` shots.
    pub fn raise_bound(&self, shots: u32) {
        let possible = shots <= self.game.shots_left(self.stock);
        let bound = if possible { shots } else { NO_PLAN };
        self.record.clearing_bound.set(self.record.clearing_bound().max(bound));
    }

    /// Notes a proof that no play beats the record.
    pub fn settle(&self) {
        self.raise_bound(self.record.clearing_shots());
        self.record.exhausted.set(true);
    }

    /// Whether a play of `shots` shots that ends on `chain` would beat the record.
    #[inline]
    pub fn is_improved_by(&self, chain: &[Color], shots: usize) -> bool {
        let balls = chain.len();
        (balls == 0 || self.goal == Goal::BestEffort)
            && self.record.score().is_none_or(|best| {
                (balls, shots) <= (best.balls, best.shots)
                    && Score { balls, shots, runs: count_runs(chain) } < best
            })
    }

    /// Replays `opening` and then `ending`, and keeps the play if the mask allows it and it beats
    /// the record. An illegal play is a bug, and panics.
    pub async fn offer(&self, opening: &[Shot], ending: &[Shot]) {
        let first_slot = opening.first().or(ending.first()).and_then(|shot| shot.slot);
        if first_slot.is_some_and(|slot| self.mask.get(slot) == Some(&false)) {
            return;
        }
        let shots = opening.len() + ending.len();
        reserve_output(&self.record.plan, self.meter, shots).await;
        reserve_output(&self.record.replay, self.meter, self.chain.len() + shots).await;
        self.replay_and_keep(opening, ending);
        self.meter.spend(40 + shots * (30 + self.chain.len() / 32)).await;
    }

    fn replay_and_keep(&self, opening: &[Shot], ending: &[Shot]) {
        let mut chain = self.record.replay.borrow_mut();
        chain.clear();
        chain.extend(self.chain);
        let mut stock = self.stock;
        for &shot in opening.iter().chain(ending) {
            assert!(stock.ready.count(shot.color) > 0, "a plan takes only balls that are ready");
            assert!(shot.slot.is_some() || self.game.discard, "a plan discards only if allowed");
            stock = self.game.take(stock, shot.color);
            shoot_in_place(&mut chain, shot, self.game.match_length);
        }
        assert!(ending.is_empty() || chain.is_empty(), "an ending clears the chain");
        let shots = opening.len() + ending.len();
        if self.is_improved_by(&chain, shots) {
            let mut plan = self.record.plan.borrow_mut();
            plan.clear();
            plan.extend(opening);
            plan.extend(ending);
            self.record.score.set(Score { balls: chain.len(), shots, runs: count_runs(&chain) });
        }
    }
}

fn shoot_in_place(chain: &mut Buffer<Color>, shot: Shot, match_length: usize) {
    let (before, aftermath) = (chain.len(), Aftermath::of(chain, shot, match_length));
    chain.push(shot.color);
    aftermath.apply(chain, before);
    chain.truncate(aftermath.len(before));
}

/// Writes the chain that a shot leaves into `after`, which has room for one more ball than `before`.
#[inline]
pub(crate) fn shoot_into(
    after: &mut Buffer<Color>,
    before: &[Color],
    shot: Shot,
    match_length: usize,
) {
    let Aftermath { removed, added } = Aftermath::of(before, shot, match_length);
    after.clear();
    after.extend(&before[..removed.start]);
    if let Some(ball) = added {
        after.push(ball);
    }
    after.extend(&before[removed.end..]);
}
