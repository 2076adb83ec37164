//! The JSON of `solve`, `moves` and `advise`. A field that only some flags give is left out without
//! them.

use std::time::Duration;

use serde::Serialize;
use zuma::{MoveScore, MoveValue, Puzzle, Report, Shot, Supply};

use crate::advice::Advice;
use crate::answer::Answer;
use crate::words::{self, StopCause};

#[derive(Serialize)]
pub struct ShotFields {
    slot: Option<usize>,
    color: char,
    #[serde(skip_serializing_if = "Option::is_none")]
    window_index: Option<usize>,
}

impl ShotFields {
    fn of(puzzle: &Puzzle, shot: Shot) -> Self {
        let window_index = matches!(puzzle.supply, Supply::Queue(_)).then_some(shot.window_index);
        Self { window_index, ..Self::from_queue(shot) }
    }

    fn from_queue(shot: Shot) -> Self {
        Self { slot: shot.slot, color: shot.color.letter(), window_index: Some(shot.window_index) }
    }
}

pub fn plan(puzzle: &Puzzle, shots: &[Shot]) -> Vec<ShotFields> {
    shots.iter().map(|&shot| ShotFields::of(puzzle, shot)).collect()
}

#[derive(Serialize)]
struct OutcomeFields {
    outcome: &'static str,
    shots: Option<usize>,
    lower_bound: usize,
    /// Present for best effort, and then null with no plan.
    #[serde(skip_serializing_if = "Option::is_none")]
    balls_left: Option<Option<usize>>,
}

impl OutcomeFields {
    fn of(answer: &Answer) -> Self {
        let Report { outcome, shots, lower_bound, balls_left, .. } = answer.report;
        let balls_left = answer.is_best_effort().then_some(balls_left);
        Self { outcome: words::outcome(outcome), shots, lower_bound, balls_left }
    }
}

#[derive(Serialize)]
struct WorkFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped_by: Option<&'static str>,
    work: u64,
    nanos: u64,
}

impl WorkFields {
    fn new(stop_cause: Option<StopCause>, report: &Report, elapsed: Duration) -> Self {
        Self {
            stopped_by: stop_cause.map(|stop_cause| stop_cause.word),
            work: report.work,
            nanos: elapsed.as_nanos().try_into().unwrap_or(u64::MAX),
        }
    }

    fn of(answer: &Answer) -> Self {
        Self::new(answer.stop_cause(), &answer.report, answer.elapsed)
    }
}

#[derive(Serialize)]
struct Solution {
    #[serde(flatten)]
    verdict: OutcomeFields,
    plan: Vec<ShotFields>,
    #[serde(flatten)]
    cost: WorkFields,
}

impl Solution {
    fn of(answer: &Answer) -> Self {
        let plan = plan(&answer.puzzle, &answer.plan);
        Self { verdict: OutcomeFields::of(answer), plan, cost: WorkFields::of(answer) }
    }
}

#[derive(Serialize)]
struct MoveFields {
    #[serde(flatten)]
    shot: ShotFields,
    #[serde(flatten)]
    verdict: OutcomeFields,
    /// Present for best effort, and then null with no plan.
    #[serde(skip_serializing_if = "Option::is_none")]
    runs_left: Option<Option<usize>>,
}

impl MoveFields {
    fn of(answer: &Answer, value: &MoveValue) -> Self {
        let MoveValue { shot, outcome, shots, lower_bound, balls_left, .. } = *value;
        let balls_left = answer.is_best_effort().then_some(balls_left);
        let verdict =
            OutcomeFields { outcome: words::outcome(outcome), shots, lower_bound, balls_left };
        let runs_left = answer.is_best_effort().then_some(value.runs_left);
        Self { shot: ShotFields::of(&answer.puzzle, shot), verdict, runs_left }
    }
}

#[derive(Serialize)]
struct Moves {
    moves: Vec<MoveFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    discards: Option<Vec<MoveFields>>,
    #[serde(flatten)]
    verdict: OutcomeFields,
    #[serde(flatten)]
    cost: WorkFields,
}

impl Moves {
    fn of(answer: &Answer, values: &[MoveValue]) -> Self {
        let fields = values.iter().map(|value| MoveFields::of(answer, value));
        let (moves, discards) = fields.partition(|fields| fields.shot.slot.is_some());
        let may_discard =
            matches!(&answer.puzzle.supply, Supply::Queue(queue) if queue.allows_discard());
        let discards = may_discard.then_some(discards);
        Self { moves, discards, verdict: OutcomeFields::of(answer), cost: WorkFields::of(answer) }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Fields {
    Solution(Solution),
    Moves(Moves),
}

pub fn answer(answer: &Answer) -> impl Serialize {
    match &answer.moves {
        None => Fields::Solution(Solution::of(answer)),
        Some(moves) => Fields::Moves(Moves::of(answer, moves)),
    }
}

/// A shot's fields are spelled out, since flattening is slow and a row has hundreds of these.
#[derive(Serialize)]
struct ScoreFields {
    slot: Option<usize>,
    color: char,
    window_index: usize,
    score: f64,
}

impl ScoreFields {
    fn of(scored: &MoveScore) -> Self {
        let Shot { slot, color, window_index, .. } = scored.shot;
        let score = (f64::from(scored.score) * 1000.0).round() / 1000.0;
        Self { slot, color: color.letter(), window_index, score }
    }
}

#[derive(Serialize)]
pub struct Scores {
    hint: Option<ShotFields>,
    moves: Vec<ScoreFields>,
    #[serde(flatten)]
    cost: WorkFields,
}

impl Scores {
    pub fn of(advice: &Advice) -> Self {
        Self {
            hint: advice.report.hint.map(ShotFields::from_queue),
            moves: advice.scores.iter().map(ScoreFields::of).collect(),
            cost: WorkFields::new(advice.stop_cause(), &advice.report, advice.elapsed),
        }
    }
}
