//! Move values in the grid.

use console::Style;
use zuma::{MoveValue, Outcome};

use super::balls::supply;
use super::grid::{Cell, grid};
use super::verdict::verdict;
use crate::answer::Answer;

pub fn moves(answer: &Answer, moves: &[MoveValue]) -> String {
    let cells: Vec<Cell> = moves.iter().map(|value| cell(answer, value)).collect();
    let mut lines = grid(&answer.puzzle.chain, &cells);
    lines.extend([legend(answer, moves), supply(&answer.puzzle.supply), verdict(answer)]);
    lines.join("\n")
}

fn cell(answer: &Answer, value: &MoveValue) -> Cell {
    let report = &answer.report;
    let is_best = report.outcome == Outcome::Optimal
        && (value.balls_left, value.shots) == (report.balls_left, report.shots);
    let (mark, style) = match value.outcome {
        _ if is_best => ('*', Style::new().bold()),
        Outcome::Solved => ('?', Style::new()),
        _ => (' ', Style::new()),
    };
    Cell { shot: value.shot, text: text(answer, value), mark, style }
}

fn text(answer: &Answer, value: &MoveValue) -> String {
    match (value.shots, value.balls_left) {
        (Some(shots), Some(left)) if answer.is_best_effort() => format!("{left}/{shots}"),
        (Some(shots), _) => shots.to_string(),
        _ if value.outcome == Outcome::Impossible => ".".into(),
        _ => "?".into(),
    }
}

fn legend(answer: &Answer, moves: &[MoveValue]) -> String {
    let has = |outcome| moves.iter().any(|value| value.outcome == outcome);
    let number = if answer.is_best_effort() { "balls left/shots" } else { "fewest shots" };
    let keys = [
        (true, "* best"),
        (has(Outcome::Impossible), ". impossible"),
        (has(Outcome::Solved) || has(Outcome::Unknown), "? not proven"),
        (answer.puzzle.mask.contains(&false), "blank: outside the mask"),
    ];
    let keys: Vec<&str> = keys.iter().filter(|(shown, _)| *shown).map(|&(_, key)| key).collect();
    format!("{number}, this shot included ({})", keys.join(", "))
}
