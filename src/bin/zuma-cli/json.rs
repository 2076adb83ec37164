//! The JSON of `solve` and `moves`. A field that only some flags give is left out without them.

use serde::Serialize;
use zuma::{MoveValue, Shot, Supply};

use crate::answer::Answer;
use crate::words;

#[derive(Serialize)]
struct ShotFields {
    slot: Option<usize>,
    color: char,
    #[serde(skip_serializing_if = "Option::is_none")]
    window_index: Option<usize>,
}

impl ShotFields {
    fn of(answer: &Answer, shot: Shot) -> Self {
        let window_index = answer.has_queue().then_some(shot.window_index);
        Self { slot: shot.slot, color: shot.color.letter(), window_index }
    }
}

#[derive(Serialize)]
struct Verdict {
    outcome: &'static str,
    shots: Option<usize>,
    lower_bound: usize,
    /// Present for best effort, and then null with no plan.
    #[serde(skip_serializing_if = "Option::is_none")]
    balls_left: Option<Option<usize>>,
}

impl Verdict {
    fn of(answer: &Answer) -> Self {
        let zuma::Report { outcome, shots, lower_bound, balls_left, .. } = answer.report;
        let balls_left = answer.is_best_effort().then_some(balls_left);
        Self { outcome: words::outcome(outcome), shots, lower_bound, balls_left }
    }
}

#[derive(Serialize)]
struct Cost {
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped_by: Option<&'static str>,
    work: u64,
    nanos: u64,
}

impl Cost {
    fn of(answer: &Answer) -> Self {
        Self {
            stopped_by: answer.obstacle().map(|obstacle| obstacle.word),
            work: answer.report.work,
            nanos: answer.elapsed.as_nanos().try_into().unwrap_or(u64::MAX),
        }
    }
}

#[derive(Serialize)]
pub struct Solution {
    #[serde(flatten)]
    verdict: Verdict,
    plan: Vec<ShotFields>,
    #[serde(flatten)]
    cost: Cost,
}

impl Solution {
    pub fn of(answer: &Answer) -> Self {
        let plan = answer.plan.iter().map(|&shot| ShotFields::of(answer, shot)).collect();
        Self { verdict: Verdict::of(answer), plan, cost: Cost::of(answer) }
    }
}

#[derive(Serialize)]
struct MoveFields {
    #[serde(flatten)]
    shot: ShotFields,
    #[serde(flatten)]
    verdict: Verdict,
}

impl MoveFields {
    fn of(answer: &Answer, value: &MoveValue) -> Self {
        let MoveValue { shot, outcome, shots, lower_bound, balls_left, .. } = *value;
        let balls_left = answer.is_best_effort().then_some(balls_left);
        let verdict = Verdict { outcome: words::outcome(outcome), shots, lower_bound, balls_left };
        Self { shot: ShotFields::of(answer, shot), verdict }
    }
}

#[derive(Serialize)]
pub struct Moves {
    moves: Vec<MoveFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    discards: Option<Vec<MoveFields>>,
    #[serde(flatten)]
    verdict: Verdict,
    #[serde(flatten)]
    cost: Cost,
}

impl Moves {
    pub fn of(answer: &Answer, values: &[MoveValue]) -> Self {
        let fields = values.iter().map(|value| MoveFields::of(answer, value));
        let (moves, discards) = fields.partition(|fields| fields.shot.slot.is_some());
        let may_discard =
            matches!(&answer.puzzle.supply, Supply::Queue(queue) if queue.allows_discard());
        let discards = may_discard.then_some(discards);
        Self { moves, discards, verdict: Verdict::of(answer), cost: Cost::of(answer) }
    }
}
