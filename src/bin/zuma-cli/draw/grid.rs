//! Move values as a grid of colors by slots, with each slot under its gap in the chain.

use std::ops::Range;

use console::{Term, style};
use zuma::{Color, MoveValue, Outcome};

use super::balls::{ball, supply};
use super::verdict::verdict;
use crate::answer::Answer;

/// The width of the labels at the left.
const MARGIN: usize = 5;
/// The width to fill when the output is not a terminal.
const PAGE_WIDTH: usize = 100;

pub fn grid(answer: &Answer, moves: &[MoveValue]) -> String {
    let slots = answer.puzzle.chain.len() + 1;
    let widest = moves.iter().map(|value| text(answer, value).len()).max().unwrap_or(0);
    // A cell has a space before it, and after it a place for the mark and the ball above.
    let cell_width = widest.max((slots - 1).to_string().len()) + 1;
    let page_width = Term::stdout().size_checked().map_or(PAGE_WIDTH, |(_, width)| width.into());
    let per_block = (page_width.saturating_sub(MARGIN + 1) / (cell_width + 1)).max(1);
    let grid = Grid { answer, moves, cell_width };

    let mut lines = Vec::new();
    for first in (0..slots).step_by(per_block) {
        lines.extend(grid.block(first..slots.min(first + per_block)));
        lines.push(String::new());
    }
    for value in moves.iter().filter(|value| value.shot.slot.is_none()) {
        lines.push(format!("discard {}{}", ball(value.shot.color), grid.cell(Some(value))));
    }
    lines.extend([legend(answer, moves), supply(&answer.puzzle.supply), verdict(answer)]);
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

struct Grid<'a> {
    answer: &'a Answer,
    moves: &'a [MoveValue],
    cell_width: usize,
}

impl Grid<'_> {
    fn block(&self, slots: Range<usize>) -> Vec<String> {
        let width = self.cell_width;
        let row = |label: String, cell: &dyn Fn(usize) -> String| {
            label + &slots.clone().map(cell).collect::<String>()
        };
        let ball_after = |slot| self.answer.puzzle.chain.get(slot).copied().map(ball);
        let mut lines = vec![
            row("chain".into(), &|slot| " ".repeat(width) + &ball_after(slot).unwrap_or_default()),
            row("slot ".into(), &|slot| format!("{slot:width$} ")),
        ];
        for values in self.moves.chunk_by(|one, other| one.shot.color == other.shot.color) {
            let color: Color = values[0].shot.color;
            let value = |slot| values.iter().find(|value| value.shot.slot == Some(slot));
            lines.push(row(ball(color) + &" ".repeat(MARGIN - 1), &|slot| self.cell(value(slot))));
        }
        lines
    }

    fn cell(&self, value: Option<&MoveValue>) -> String {
        let width = self.cell_width;
        let Some(value) = value else { return " ".repeat(width + 1) };
        let (report, text) = (&self.answer.report, text(self.answer, value));
        let is_best = report.outcome == Outcome::Optimal
            && (value.balls_left, value.shots) == (report.balls_left, report.shots);
        match value.outcome {
            _ if is_best => style(format!("{text:>width$}*")).bold().to_string(),
            Outcome::Solved => format!("{text:>width$}?"),
            _ => format!("{text:>width$} "),
        }
    }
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
