//! The value of every first shot: one solve for each different position that a shot can leave.

use crate::budget::{Buffer, Output, reserve_output};
use crate::engine::{Engine, Method};
use crate::job::{Job, NO_PLAN, Outcome, Record, shoot_into};
use crate::rules::{Color, Goal, Shot};

/// Each position first gets this much work, then `TURN_GROWTH` times as much each round, so that one
/// hard position does not leave all later ones unknown when a budget ends.
const FIRST_TURN: u64 = 30_000_000;
const TURN_GROWTH: u64 = 8;

/// The best that can be done after one first shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveValue {
    /// The first shot.
    pub shot: Shot,
    /// What is known about plans that start with it.
    pub outcome: Outcome,
    /// The length of the best such plan, this shot included.
    pub shots: Option<usize>,
    /// The best such plan has at least this many shots. 0 if there is none.
    pub lower_bound: usize,
    /// The balls that the plan leaves: 0 unless the goal is best effort.
    pub balls_left: Option<usize>,
}

impl MoveValue {
    fn is_settled(&self) -> bool {
        matches!(self.outcome, Outcome::Optimal | Outcome::Impossible)
    }

    /// Takes in what is known about the position after the shot, unless this already knows more.
    fn learn(&mut self, record: &Record, goal: Goal) {
        let found = record.score().map(|score| (score.balls, score.shots + 1));
        let best = found.into_iter().chain(self.balls_left.zip(self.shots)).min();
        (self.balls_left, self.shots) = best.unzip();
        self.lower_bound = self.lower_bound.max(record.lower_bound(goal) + 1);
        self.outcome = match record.outcome(goal) {
            Outcome::Unknown if best.is_some() => Outcome::Solved,
            outcome => outcome,
        };
        if self.outcome == Outcome::Impossible {
            self.lower_bound = 0;
        }
    }
}

/// A position other than the puzzle's own, and what is known about it.
#[derive(Default)]
pub(crate) struct Trial {
    pub chain: Buffer<Color>,
    pub record: Record,
}

/// Solves the job, and fills `values`: by color, then by slot, with the discard last.
pub(crate) async fn value_moves(
    engine: &mut Engine,
    trial: &mut Trial,
    job: &Job<'_>,
    method: Method,
    values: &Output<MoveValue>,
) {
    list_moves(job, values).await;
    trial.chain.reset(job.meter, job.chain.len() + 1).await;
    let count = values.borrow().len();
    let mut turn = FIRST_TURN;
    let mut unsettled = true;
    while unsettled {
        if !job.record.is_settled(job.goal) {
            job.meter.attempt(turn, async || engine.solve(job, method).await).await;
        }
        unsettled = !job.record.is_settled(job.goal);
        for i in 0..count {
            let mut value = values.borrow()[i];
            let twin = i
                .checked_sub(1)
                .map(|i| values.borrow()[i])
                .filter(|twin| leave_the_same(job.chain, twin.shot, value.shot));
            if let Some(twin) = twin {
                value = MoveValue { shot: value.shot, ..twin };
            } else if !value.is_settled() {
                try_move(engine, trial, job, method, value.shot, turn).await;
                value.learn(&trial.record, job.goal);
            }
            values.borrow_mut()[i] = value;
            unsettled |= !value.is_settled();
            job.meter.spend(20).await;
        }
        turn = turn.saturating_mul(TURN_GROWTH);
    }
}

async fn list_moves(job: &Job<'_>, values: &Output<MoveValue>) {
    let slots = (0..=job.chain.len()).filter(|&slot| job.mask.get(slot) != Some(&false));
    let targets = slots.map(Some).chain(job.game.discard.then_some(None));
    let count = job.stock.ready.colors().count() * targets.clone().count();
    reserve_output(values, job.meter, count).await;
    for color in job.stock.ready.colors() {
        for slot in targets.clone() {
            let shot = Shot { slot, ..Shot::discard(color) };
            let outcome = Outcome::Unknown;
            values.borrow_mut().push(MoveValue {
                shot,
                outcome,
                shots: None,
                lower_bound: 1,
                balls_left: None,
            });
        }
    }
    job.meter.spend(8 * count).await;
}

/// Whether two shots, in order of slot, join the same run of their own color.
fn leave_the_same(chain: &[Color], first: Shot, second: Shot) -> bool {
    let between = first.slot.zip(second.slot).filter(|_| first.color == second.color);
    between.is_some_and(|(from, to)| chain[from..to].iter().all(|&ball| ball == first.color))
}

async fn try_move(
    engine: &mut Engine,
    trial: &mut Trial,
    job: &Job<'_>,
    method: Method,
    shot: Shot,
    turn: u64,
) {
    shoot_into(&mut trial.chain, job.chain, shot, job.game.match_length);
    trial.record.clear();
    let stock = job.game.take(job.stock, shot.color);
    let after = Job { record: &trial.record, chain: &trial.chain, stock, mask: &[], ..*job };
    // No first shot does better than the best one.
    let bound = job.record.clearing_bound();
    after.raise_bound(if bound == NO_PLAN { bound } else { bound.saturating_sub(1) });
    if job.goal == Goal::BestEffort {
        // One shot has been made, so stopping here is a play too.
        after.offer(&[], &[]).await;
    }
    if !trial.record.is_settled(job.goal) {
        job.meter.attempt(turn, async || engine.solve(&after, method).await).await;
    }
}
