//! The best play and the best bound so far.
//!
//! A play enters a record only by being replayed through the rules, so no method can report a plan
//! that does not work.

use std::cell::Cell;

use super::Bound;
use crate::budget::{Buffer, Meter, Shared, cost};
use crate::error::Result;
use crate::rules::{Color, Counts, Game, Goal, Position, Shot, count_runs};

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

impl Score {
    /// No play beats it.
    pub const BEST: Self = Self { balls: 0, shots: 0, runs: 0 };

    fn of(end: Position<'_>, shots: usize) -> Self {
        Self { balls: end.balls(), shots, runs: count_runs(end.chain) }
    }
}

/// Worse than any play.
impl Default for Score {
    fn default() -> Self {
        Self { balls: usize::MAX, shots: 0, runs: 0 }
    }
}

/// A play in two parts. If there is an ending, it meets the goal.
#[derive(Clone, Copy)]
pub(super) struct Play<'a> {
    pub opening: &'a [Shot],
    pub ending: &'a [Shot],
}

#[derive(Default)]
pub(crate) struct Record {
    pub plan: Shared<Buffer<Shot>>,
    replay: Shared<Buffer<Color>>,
    /// Not an `Option`: compiled code may test the payload of a `None`, which valgrind reports.
    score: Cell<Score>,
    lower: Cell<Bound>,
    /// No play that leaves balls behind beats the score.
    is_exhausted: Cell<bool>,
    /// If it is not 0, par is not asked, but only whether so many shots are enough.
    quota: Cell<u32>,
}

impl Record {
    pub fn clear(&self) {
        self.plan.write().clear();
        self.score.take();
        self.lower.take();
        self.is_exhausted.set(false);
        self.quota.set(0);
    }

    /// Clears the record for a lesser question than par: whether `shots` shots are enough.
    pub fn ask_within(&self, shots: u32) {
        debug_assert!(shots > 0);
        self.clear();
        self.quota.set(shots);
    }

    /// Plans of more shots than this are of no interest.
    pub fn ceiling(&self) -> u32 {
        if self.quota.get() == 0 { u32::MAX } else { self.quota.get() }
    }

    /// Any plan of at most so many shots answers what was asked.
    pub fn enough(&self) -> u32 {
        self.quota.get()
    }

    /// Whether a clearing plan of `shots` shots would answer nothing that the record's does not.
    pub fn has_as_good_as(&self, shots: u32) -> bool {
        self.upper().is_at_most(shots.max(self.quota.get()))
    }

    pub fn score(&self) -> Option<Score> {
        Some(self.score.get()).filter(|score| score.balls != usize::MAX)
    }

    /// No play clears the chain in fewer shots.
    pub fn lower(&self) -> Bound {
        self.lower.get()
    }

    /// The length of the best plan that clears the chain.
    pub fn upper(&self) -> Bound {
        self.score().filter(|score| score.balls == 0).map(|score| score.shots as u32).into()
    }

    pub fn has_clearing_plan(&self) -> bool {
        self.upper() != Bound::NEVER
    }

    /// The most shots that may follow `spent` others in a clearing plan that beats the record's.
    pub fn shots_to_spare(&self, spent: u32) -> u32 {
        let fewer = self.upper().shots().map_or(u32::MAX, |shots| shots.saturating_sub(1));
        fewer.min(self.ceiling()).saturating_sub(spent)
    }

    /// The plan cannot be borrowed across a pause, and a copy can.
    pub async fn copy_plan(&self, meter: &Meter, copy: &mut Buffer<Shot>) {
        let shots = self.plan.read().len();
        copy.reset(meter, shots).await;
        copy.extend(&self.plan.read());
    }

    /// The balls that the plan shoots.
    pub fn used(&self) -> Counts {
        let mut used = Counts::default();
        self.plan.read().iter().for_each(|shot| used.add(shot.color));
        used
    }

    /// Whether par is proven, or proven not to exist, or known as well as was asked.
    pub fn knows_par(&self) -> bool {
        self.lower()
            .shots()
            .is_none_or(|least| least > self.ceiling() || self.has_as_good_as(least))
    }

    pub fn is_settled(&self, goal: Goal) -> bool {
        self.knows_par()
            && (goal == Goal::Clear || self.has_clearing_plan() || self.is_exhausted.get())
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
        } else if goal == Goal::Clear || self.has_clearing_plan() {
            self.lower().shots().expect("an unsettled bound is below some plan") as usize
        } else {
            0
        }
    }

    /// Whether a play of `shots` shots that ends on `end` would beat the record.
    #[inline]
    pub fn is_improved_by(&self, goal: Goal, end: Position<'_>, shots: usize) -> bool {
        (end.is_cleared() || goal == Goal::BestEffort)
            && self.score().is_none_or(|best| {
                (end.balls(), shots) <= (best.balls, best.shots) && Score::of(end, shots) < best
            })
    }

    pub(super) fn raise(&self, lower: Bound) {
        self.lower.set(self.lower().max(lower));
    }

    pub(super) fn exhaust(&self) {
        self.is_exhausted.set(true);
    }

    /// Makes room for [`Job::recall`](super::Job::recall) of so many shots, on a chain of so many entries.
    pub fn set_aside(&self, meter: &Meter, entries: usize, shots: usize) -> Result<()> {
        self.plan.write().set_aside(meter, shots)?;
        self.replay.write().set_aside(meter, entries + shots)
    }

    /// Replays a play that may be illegal, and keeps it if it meets the goal. Returns whether it did.
    pub(super) fn enter_if_legal(
        &self,
        game: &Game<'_>,
        start: Position<'_>,
        goal: Goal,
        play: impl Iterator<Item = Shot> + Clone,
    ) -> bool {
        let mut storage = self.replay.write();
        let Some((end, shots)) = start.try_replay(game, play.clone(), &mut storage) else {
            return false;
        };
        // A best effort has at least one shot.
        let is_kept = (shots > 0 || end.is_cleared()) && self.is_improved_by(goal, end, shots);
        if is_kept {
            let mut plan = self.plan.write();
            plan.clear();
            play.take(shots).for_each(|shot| plan.push(shot));
            self.score.set(Score::of(end, shots));
        }
        is_kept
    }

    /// Replays a play from `start`, and keeps it if it beats the record. An illegal one panics.
    pub(super) async fn enter(
        &self,
        meter: &Meter,
        game: &Game<'_>,
        start: Position<'_>,
        goal: Goal,
        play: Play<'_>,
    ) {
        let shots = play.opening.len() + play.ending.len();
        self.plan.reserve(meter, |plan| plan, shots).await;
        self.replay.reserve(meter, |chain| chain, start.chain.len() + shots).await;
        {
            let mut storage = self.replay.write();
            let end =
                start.replay(game, play.opening.iter().chain(play.ending).copied(), &mut storage);
            let meets_goal = goal == Goal::BestEffort || end.is_cleared();
            assert!(play.ending.is_empty() || meets_goal, "an ending meets the goal");
            if self.is_improved_by(goal, end, shots) {
                let mut plan = self.plan.write();
                plan.clear();
                plan.extend(play.opening);
                plan.extend(play.ending);
                self.score.set(Score::of(end, shots));
            }
        }
        meter.spend(cost::play::replay(shots, start.chain.len())).await;
    }
}
