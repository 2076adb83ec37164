//! The value of every first shot: most from the nesting all at once, and the rest by a solve of each
//! different position that a shot can leave.

use super::findings::{Findings, MoveValue};
use super::trial::Trial;
use crate::budget::{Shared, cost};
use crate::engine::{Engine, Method};
use crate::nesting::{MoveTables, Survey};
use crate::proof::{Bound, Job, Outcome, Record, Score};
use crate::rules::{ColorSet, Goal, Mask, Shot, joins_run, leave_the_same};

/// Each position first gets this much work, then `TURN_GROWTH` times as much each round, so that one
/// hard position does not leave all later ones unknown when a budget ends.
const FIRST_TURN: u64 = 30_000_000;
const TURN_GROWTH: u64 = 8;
/// The survey stands in for hundreds of solves, so it may take as long as many.
const SURVEY_TURN: u64 = 400_000_000;
/// It is taken only if more moves than this are open that it could settle.
const WORTH_A_SURVEY: usize = 16;

impl MoveValue {
    fn unknown(shot: Shot) -> Self {
        Self {
            shot,
            outcome: Outcome::Unknown,
            shots: None,
            lower_bound: 1,
            balls_left: None,
            runs_left: None,
        }
    }

    fn is_settled(&self) -> bool {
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

    /// Takes in what is known about the position after the shot, unless this already knows more.
    fn learn(&mut self, record: &Record, goal: Goal) {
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
        } else if self.balls_left == Some(0) && self.shots == Some(self.lower_bound) {
            self.outcome = Outcome::Optimal;
        }
    }
}

/// Solves the job, and values each of its legal shots.
pub(super) async fn value_moves(
    engine: &mut Engine,
    trial: &mut Trial,
    job: &Job<'_>,
    method: Method,
    findings: &Shared<Findings>,
) {
    list_moves(job, findings).await;
    let mut valuer = Valuer { trial, job, findings };
    let mut turn = FIRST_TURN;
    loop {
        if !job.is_settled() {
            job.meter.attempt(turn, || engine.solve(job, method)).await;
        }
        if turn == FIRST_TURN && method == Method::Auto && job.start.is_plain(&job.game) {
            valuer.value_together(engine).await;
        }
        if valuer.round(Means::Solving { engine, method, turn }).await && job.is_settled() {
            return;
        }
        turn = turn.saturating_mul(TURN_GROWTH);
    }
}

async fn list_moves(job: &Job<'_>, findings: &Shared<Findings>) {
    let count = job.start.legal_shots(&job.game, job.mask).count();
    findings.reserve(job.meter, |findings| &mut findings.moves, count).await;
    for shot in job.start.legal_shots(&job.game, job.mask) {
        findings.write().moves.push(MoveValue::unknown(shot));
    }
    job.meter.spend(cost::task::list(count)).await;
}

/// How a round learns about the position that a shot leaves.
enum Means<'a> {
    Survey(Survey<'a>),
    Solving { engine: &'a mut Engine, method: Method, turn: u64 },
}

impl Means<'_> {
    async fn work_on(&mut self, shot: Shot, after: &Job<'_>) {
        match self {
            Self::Survey(survey) => {
                let found = survey.value(after.meter, shot, after.start.chain).await;
                after.raise_bound(found.bound.minus_one());
                if let Some(plan) = found.plan {
                    after.offer(&[], plan).await;
                }
            }
            Self::Solving { engine, method, turn } => {
                after.meter.attempt(*turn, || engine.solve(after, *method)).await;
            }
        }
    }
}

struct Valuer<'a> {
    trial: &'a mut Trial,
    job: &'a Job<'a>,
    findings: &'a Shared<Findings>,
}

impl Valuer<'_> {
    /// Settles as many moves as it can at once: by the tables, and then by a survey if the hand's counts
    /// have left many open.
    async fn value_together(&mut self, engine: &mut Engine) {
        let job = self.job;
        if let Some(tables) = engine.move_tables(job).await {
            self.read_off(tables).await;
        }
        let (wanted, mut open) = (&mut self.trial.wanted, 0);
        wanted.reset(job.meter, job.start.chain.len() + 1).await;
        wanted.resize(job.start.chain.len() + 1, ColorSet::default());
        for value in self.findings.read().moves.iter().filter(|value| !value.is_settled()) {
            let Shot { slot, color, .. } = value.shot;
            if let Some(slot) = slot.filter(|&slot| !joins_run(job.start.chain, slot, color)) {
                wanted[slot] = wanted[slot].with(color);
                open += 1;
            }
        }
        if open > WORTH_A_SURVEY
            && let Some(Some(survey)) =
                job.meter.attempt(SURVEY_TURN, || engine.survey(job, wanted)).await
        {
            self.round(Means::Survey(survey)).await;
        }
    }

    /// Takes in what the tables show of every move.
    async fn read_off(&mut self, tables: &mut MoveTables) {
        let (job, count) = (self.job, self.findings.read().moves.len());
        for i in 0..count {
            let mut value = self.findings.read().moves[i];
            let found = tables.value(job.meter, value.shot).await;
            let bound = found.bound.max(job.record.lower());
            if let Some(shots) = found.shots {
                let is_best = bound == Bound::of(shots);
                value.outcome = if is_best { Outcome::Optimal } else { Outcome::Solved };
                value.set_score(Score { shots: shots as usize, ..Score::BEST });
            }
            // Under best effort, a bound on clearing is one on the best plan only if that clears.
            if job.goal == Goal::Clear || found.shots.is_some() {
                value.lower_bound = bound.shots().unwrap_or(0) as usize;
                if bound == Bound::NEVER {
                    value.outcome = Outcome::Impossible;
                }
            }
            self.findings.write().moves[i] = value;
        }
    }

    /// Works on each move that is not yet settled. Returns whether all are now.
    async fn round(&mut self, mut means: Means<'_>) -> bool {
        let (count, mut all_settled) = (self.findings.read().moves.len(), true);
        let mut previous: Option<MoveValue> = None;
        for i in 0..count {
            let mut value = self.findings.read().moves[i];
            if let Some(twin) =
                previous.filter(|twin| leave_the_same(self.job.start.chain, twin.shot, value.shot))
            {
                value = MoveValue { shot: value.shot, ..twin };
            } else if !value.is_settled() {
                self.value(&mut value, &mut means).await;
            }
            self.findings.write().moves[i] = value;
            previous = Some(value);
            all_settled &= value.is_settled();
            self.job.meter.spend(cost::task::MOVE).await;
        }
        all_settled
    }

    async fn value(&mut self, value: &mut MoveValue, means: &mut Means<'_>) {
        let (job, Trial { chain, record, .. }) = (self.job, &mut *self.trial);
        record.clear();
        let start = job.play(job.start, value.shot, chain).await;
        let after = Job { record, start, mask: Mask::default(), ..*job };
        // No first shot does better than the best one.
        after.raise_bound(job.record.lower().max(Bound::of(value.lower_bound as u32)).minus_one());
        if job.goal == Goal::BestEffort {
            // One shot has been made, so stopping here is a play too.
            after.offer(&[], &[]).await;
        }
        if !after.is_settled() {
            means.work_on(value.shot, &after).await;
        }
        value.learn(record, job.goal);
    }
}
