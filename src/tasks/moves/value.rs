//! What is known of one first shot, and how that grows.

use crate::nesting::TableValue;
use crate::proof::{Bound, Outcome, Record, Score};
use crate::rules::{Goal, Shot};
use crate::tasks::findings::MoveValue;

impl MoveValue {
    pub(super) fn unknown(shot: Shot) -> Self {
        Self {
            shot,
            outcome: Outcome::Unknown,
            shots: None,
            lower_bound: 1,
            balls_left: None,
            runs_left: None,
        }
    }

    pub(super) fn is_settled(&self) -> bool {
        matches!(self.outcome, Outcome::Optimal | Outcome::Impossible)
    }

    fn score(&self) -> Option<Score> {
        Some(Score { balls: self.balls_left?, shots: self.shots?, runs: self.runs_left? })
    }

    fn set_score(&mut self, Score { balls, shots, runs }: Score) {
        self.balls_left = Some(balls);
        self.shots = Some(shots);
        self.runs_left = Some(runs);
    }

    /// The length of its best plan, if that clears the chain.
    pub(super) fn clearing_shots(&self) -> Option<usize> {
        self.shots.filter(|_| self.balls_left == Some(0))
    }

    /// Takes in what is known about the position after the shot, unless this already knows more.
    pub(super) fn learn(&mut self, record: &Record, goal: Goal) {
        let found = record.score().map(|score| Score { shots: score.shots + 1, ..score });
        let best = found.into_iter().chain(self.score()).min();
        best.into_iter().for_each(|best| self.set_score(best));
        self.lower_bound = self.lower_bound.max(record.lower_bound(goal) + 1);
        self.outcome = match record.outcome(goal) {
            Outcome::Unknown if best.is_some() => Outcome::Solved,
            outcome => outcome,
        };
        if self.outcome == Outcome::Impossible {
            self.lower_bound = 0;
        } else if self.clearing_shots() == Some(self.lower_bound) {
            self.outcome = Outcome::Optimal;
        }
    }

    /// Takes in a bound on the plays that start with it, and the length of one that clears the chain.
    pub(super) fn learn_from_tables(
        &mut self,
        TableValue { bound, shots }: TableValue,
        goal: Goal,
    ) {
        if let Some(shots) =
            shots.filter(|&new| self.clearing_shots().is_none_or(|old| old > new as usize))
        {
            self.outcome = Outcome::Solved;
            self.set_score(Score { shots: shots as usize, ..Score::BEST });
        }
        // Under best effort, a bound on clearing is one on the best plan only if that clears.
        if goal == Goal::BestEffort && self.clearing_shots().is_none() {
            return;
        }
        if bound == Bound::NEVER {
            self.outcome = Outcome::Impossible;
        }
        self.lower_bound = bound.shots().map_or(0, |shots| self.lower_bound.max(shots as usize));
        if self.clearing_shots() == Some(self.lower_bound) {
            self.outcome = Outcome::Optimal;
        }
    }
}
