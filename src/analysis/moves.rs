//! The value of every first shot: most from one survey of the parse, and the rest by a solve of each
//! different position that a shot can leave.

use crate::budget::{Buffer, Output, reserve_output};
use crate::engine::{Engine, Method};
use crate::job::{Job, NO_PLAN, Outcome, Record, shoot_into};
use crate::rules::{Color, Goal, Shot};

/// Each position first gets this much work, then `TURN_GROWTH` times as much each round, so that one
/// hard position does not leave all later ones unknown when a budget ends.
const FIRST_TURN: u64 = 30_000_000;
const TURN_GROWTH: u64 = 8;
/// The survey stands in for hundreds of solves, so it may take as long as many.
const SURVEY_TURN: u64 = 400_000_000;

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
    let mut valuer = Valuer { engine, trial, job, method, values };
    let mut turn = FIRST_TURN;
    loop {
        if !job.record.is_settled(job.goal) {
            job.meter.attempt(turn, async || valuer.engine.solve(job, method).await).await;
        }
        if turn == FIRST_TURN && method == Method::Auto {
            let surveyed = job.meter.attempt(SURVEY_TURN, async || valuer.engine.survey(job).await);
            if surveyed.await == Some(true) {
                valuer.round(Means::Survey).await;
            }
        }
        if valuer.round(Means::Solving { turn }).await && job.record.is_settled(job.goal) {
            return;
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

#[derive(Clone, Copy)]
enum Means {
    Survey,
    Solving { turn: u64 },
}

struct Valuer<'a> {
    engine: &'a mut Engine,
    trial: &'a mut Trial,
    job: &'a Job<'a>,
    method: Method,
    values: &'a Output<MoveValue>,
}

impl Valuer<'_> {
    /// Works on each move that is not yet settled. Returns whether all are now.
    async fn round(&mut self, means: Means) -> bool {
        let (count, mut all_settled) = (self.values.borrow().len(), true);
        let mut previous: Option<MoveValue> = None;
        for i in 0..count {
            let mut value = self.values.borrow()[i];
            if let Some(twin) =
                previous.filter(|twin| leave_the_same(self.job.chain, twin.shot, value.shot))
            {
                value = MoveValue { shot: value.shot, ..twin };
            } else if !value.is_settled() {
                self.work_on(&mut value, means).await;
            }
            self.values.borrow_mut()[i] = value;
            previous = Some(value);
            all_settled &= value.is_settled();
            self.job.meter.spend(30).await;
        }
        all_settled
    }

    async fn work_on(&mut self, value: &mut MoveValue, means: Means) {
        let (job, Trial { chain, record }) = (self.job, &mut *self.trial);
        shoot_into(chain, job.chain, value.shot, job.game.match_length);
        record.clear();
        let after = Job {
            record,
            chain,
            stock: job.game.take(job.stock, value.shot.color),
            mask: &[],
            ..*job
        };
        // No first shot does better than the best one.
        let bound = job.record.clearing_bound().max(value.lower_bound as u32);
        after.raise_bound(if bound == NO_PLAN { bound } else { bound - 1 });
        if job.goal == Goal::BestEffort {
            // One shot has been made, so stopping here is a play too.
            after.offer(&[], &[]).await;
        }
        match means {
            _ if record.is_settled(job.goal) => {}
            Means::Survey => self.engine.open_with(job, value.shot, &after).await,
            Means::Solving { turn } => {
                job.meter
                    .attempt(turn, async || self.engine.solve(&after, self.method).await)
                    .await;
            }
        }
        value.learn(record, job.goal);
    }
}
