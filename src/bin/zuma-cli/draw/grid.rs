//! A grid of colors by slots, with each slot under its gap in the chain. A blast or a sweep hits a ball, so
//! its cells stand under the balls.

use std::ops::Range;

use console::{Style, Term};
use zuma::{Color, Shot};

use super::balls::{ball, hits_a_ball};

/// The width of the labels at the left.
const MARGIN: usize = 5;
/// The width to fill when the output is not a terminal.
const PAGE_WIDTH: usize = 100;

/// For the legend of a grid that has a blast or a sweep.
pub const HIT_KEY: &str = "! and ~ hit the ball above";

/// What is shown for one shot.
pub struct GridCell {
    pub shot: Shot,
    pub text: String,
    /// It follows the text, and is a space for most shots.
    pub mark: char,
    pub style: Style,
}

/// The lines of the grid, in blocks that fit the page, and then a line for each discard. The cells
/// come grouped by color.
pub fn grid(chain: &[Color], cells: &[GridCell]) -> Vec<String> {
    let slots = chain.len() + 1;
    let widest = cells.iter().map(|cell| cell.text.len()).max().unwrap_or(0);
    // A cell has a space before it, and after it a place for the mark and the ball above.
    // A bomb's sign takes the first place of the next cell, which is always blank in the chain's line.
    let cell_width = widest.max((slots - 1).to_string().len()) + 1;
    let page_width = Term::stdout().size_checked().map_or(PAGE_WIDTH, |(_, width)| width.into());
    let per_block = (page_width.saturating_sub(MARGIN + 1) / (cell_width + 1)).max(1);
    let grid = Grid { chain, cells, cell_width };

    let mut lines = Vec::new();
    for first in (0..slots).step_by(per_block) {
        lines.extend(grid.block(first..slots.min(first + per_block)));
        lines.push(String::new());
    }
    for cell in cells.iter().filter(|cell| cell.shot.slot.is_none()) {
        lines.push(format!("discard {}{}", ball(cell.shot.color), grid.cell(Some(cell))));
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

struct Grid<'a> {
    chain: &'a [Color],
    cells: &'a [GridCell],
    cell_width: usize,
}

impl Grid<'_> {
    fn block(&self, slots: Range<usize>) -> Vec<String> {
        let width = self.cell_width;
        let row = |label: String, cell: &dyn Fn(usize) -> String| {
            label + &slots.clone().map(cell).collect::<String>()
        };
        let ball_after = |slot| self.chain.get(slot).copied().map(ball);
        let follows_bomb = |slot: usize| slot > slots.start && self.chain[slot - 1].has_bomb();
        let gap = |slot| " ".repeat(width - usize::from(follows_bomb(slot)));
        let mut lines = vec![
            row("chain".into(), &|slot| gap(slot) + &ball_after(slot).unwrap_or_default()),
            row("slot ".into(), &|slot| format!("{slot:width$} ")),
        ];
        for cells in self.cells.chunk_by(|one, other| one.shot.color == other.shot.color) {
            let color = cells[0].shot.color;
            let label = ball(color) + &" ".repeat(MARGIN - 1 + usize::from(hits_a_ball(color)));
            let at = |slot| cells.iter().find(|cell| cell.shot.slot == Some(slot));
            lines.push(row(label, &|slot| self.cell(at(slot))));
        }
        lines
    }

    fn cell(&self, cell: Option<&GridCell>) -> String {
        let width = self.cell_width;
        let Some(GridCell { text, mark, style, .. }) = cell else { return " ".repeat(width + 1) };
        style.apply_to(format!("{text:>width$}{mark}")).to_string()
    }
}
