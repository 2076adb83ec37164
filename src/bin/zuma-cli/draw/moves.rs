//! Move values in the grid.

use console::Style;
use zuma::{MoveValue, Outcome};

use super::balls::{hits_a_ball, supply};
use super::grid::{GridCell, HIT_KEY, grid};
use super::verdict::verdict;
use crate::answer::Answer;

pub fn moves(answer: &Answer, moves: &[MoveValue]) -> String {
    let report = &answer.report;
    let ties = |value: &MoveValue| {
        report.outcome == Outcome::Optimal
            && (value.balls_left, value.shots) == (report.balls_left, report.shots)
    };
    let runs = moves.iter().filter(|value| ties(value)).map(|value| value.runs_left).min();
    let is_best = |value: &MoveValue| ties(value) && Some(value.runs_left) == runs;
    let cells: Vec<GridCell> =
        moves.iter().map(|value| cell(answer, value, is_best(value))).collect();
    let mut lines = grid(&answer.puzzle.chain, &cells);
    lines.extend([legend(answer, moves), supply(&answer.puzzle.supply), verdict(answer)]);
    lines.join("\n")
}

fn cell(answer: &Answer, value: &MoveValue, is_best: bool) -> GridCell {
    let (mark, style) = match value.outcome {
        _ if is_best => ('*', Style::new().bold()),
        Outcome::Solved => ('?', Style::new()),
        _ => (' ', Style::new()),
    };
    GridCell { shot: value.shot, text: text(answer, value), mark, style }
}

fn text(answer: &Answer, value: &MoveValue) -> String {
    match (value.shots, value.balls_left.zip(value.runs_left)) {
        (Some(shots), Some((balls, runs))) if answer.is_best_effort() => {
            format!("{balls}/{shots}/{runs}")
        }
        (Some(shots), _) => shots.to_string(),
        _ if value.outcome == Outcome::Impossible => ".".into(),
        _ => "?".into(),
    }
}

fn legend(answer: &Answer, moves: &[MoveValue]) -> String {
    let has = |outcome| moves.iter().any(|value| value.outcome == outcome);
    let number =
        if answer.is_best_effort() { "balls left/shots/runs left" } else { "fewest shots" };
    let keys = [
        (true, "* best"),
        (has(Outcome::Impossible), ". impossible"),
        (has(Outcome::Solved) || has(Outcome::Unknown), "? not proven"),
        (answer.puzzle.mask.contains(&false), "blank: outside the mask"),
        (moves.iter().any(|value| hits_a_ball(value.shot.color)), HIT_KEY),
    ];
    let keys: Vec<&str> = keys.iter().filter(|(shown, _)| *shown).map(|&(_, key)| key).collect();
    format!("{number}, this shot included ({})", keys.join(", "))
}
