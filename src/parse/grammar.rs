//! The grammar read from the top down: the rules that can expand a cell of the table, and what each
//! costs above the cheapest.

use super::group::{self, ROW};
use super::table::Table;
use crate::rules::Color;

/// Which parses count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Parses {
    /// Conditions 1 and 2. Only this may feed a bound.
    All,
    /// Condition 3 as well, so that the parse can be ordered into a plan.
    Orderable,
}

/// The siblings so far in the current gap, as far as condition 3 cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Gap {
    /// The gap shows three colors, or nothing is being checked.
    Unchecked,
    Empty,
    Single(Color),
    /// Several siblings, which alternate between this color and the enclosing one.
    Stuck(Color),
}

impl Gap {
    fn followed_by(self, sibling: Color, enclosing: Color) -> Self {
        match self {
            Self::Empty => Self::Single(sibling),
            Self::Single(first) | Self::Stuck(first)
                if sibling == first || sibling == enclosing =>
            {
                Self::Stuck(first)
            }
            _ => Self::Unchecked,
        }
    }
}

/// An entry of the table that is still to be expanded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Cell {
    column: u32,
    node: u16,
    plane: u8,
    gap: Gap,
}

/// One block of a layout.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Block {
    pub color: Color,
    /// Its chain balls. With none, it is a separator.
    pub balls: u16,
    /// The shots of its color that come with it: a separator, and those that its group lacks.
    pub shots: u8,
    pub opens_group: bool,
    pub closes_group: bool,
}

/// What comes first in a cell.
#[derive(Clone, Copy)]
pub(super) enum Head {
    Block(Block),
    Sibling(Cell),
}

#[derive(Clone, Copy)]
pub(super) struct Rule {
    pub head: Head,
    pub rest: Option<Cell>,
    /// How much more than the cell's cheapest parse the cheapest one through this rule costs.
    pub excess: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Grammar<'a> {
    pub table: &'a Table,
    pub parses: Parses,
}

impl Grammar<'_> {
    pub fn root(&self) -> Cell {
        let column = self.table.lattice.last_column() as u32;
        Cell { column, node: 0, plane: ROW as u8, gap: Gap::Unchecked }
    }

    /// A rule leads only to cells of a higher rank.
    pub fn rank(&self, cell: Cell) -> usize {
        2 * usize::from(cell.node) + usize::from(self.is_whole_group(cell))
    }

    pub fn rank_count(&self) -> usize {
        2 * self.table.lattice.last_node()
    }

    fn is_whole_group(&self, cell: Cell) -> bool {
        usize::from(cell.plane) == group::start(self.table.match_length)
    }

    /// The next rule with an excess of at most `slack`. `cursor` starts at 0, and `work` grows by
    /// the work done.
    #[inline]
    pub fn next_rule(
        &self,
        cell: Cell,
        slack: u32,
        cursor: &mut u32,
        work: &mut usize,
    ) -> Option<Rule> {
        let (table, lattice) = (self.table, &self.table.lattice);
        let (node, plane, column) = (cell.node.into(), cell.plane.into(), cell.column as usize);
        let cheapest = table.cost(node, plane, column);
        let (color, end) = (lattice.color_of(column), lattice.node_of(column));
        let within_slack = |(head, rest, cost): (Head, Option<Cell>, u32)| {
            (cost <= cheapest + slack).then(|| Rule { head, rest, excess: cost - cheapest })
        };
        *work += 20;

        let blocks = self.block_count(cell, color);
        while *cursor < blocks {
            *cursor += 1;
            *work += 10;
            // Longest first, since plans that split fewer runs are easier to order.
            let found = self.take_block(cell, color, end, (blocks - *cursor) as usize);
            if let Some(rule) = found.and_then(within_slack) {
                return Some(rule);
            }
        }
        if self.is_whole_group(cell) {
            return None;
        }

        let first = lattice.first_column(node + 1);
        let to = if plane == ROW { column + 1 } else { lattice.first_column(end) };
        loop {
            let from = first + (*cursor - blocks) as usize;
            let found = table.next_group(node, from, to, slack);
            *work += 12 + found.unwrap_or(to).saturating_sub(from) / 4;
            *cursor = blocks + (found? + 1 - first) as u32;
            if let Some(rule) = within_slack(self.take_sibling(cell, color, end, found?)) {
                return Some(rule);
            }
        }
    }

    /// The number of edges that the cell's open group could take next.
    #[inline]
    fn block_count(&self, cell: Cell, color: Color) -> u32 {
        let node = &self.table.lattice.nodes[usize::from(cell.node)];
        if usize::from(cell.plane) == ROW || matches!(cell.gap, Gap::Stuck(_)) {
            0
        } else if node.separators.contains(color) {
            1
        } else if node.color == color {
            node.segments.into()
        } else {
            0
        }
    }

    #[inline]
    fn take_block(
        &self,
        cell: Cell,
        color: Color,
        end: usize,
        index: usize,
    ) -> Option<(Head, Option<Cell>, u32)> {
        let table = self.table;
        let node = &table.lattice.nodes[usize::from(cell.node)];
        let separator = node.separators.contains(color);
        let (balls, next) =
            if separator { (0, usize::from(cell.node) + 1) } else { node.segment(index) };
        let extended = group::extend(table.match_length, cell.plane.into(), balls.max(1))?;
        let closes_group = next == end;
        let shots = usize::from(separator) + if closes_group { extended.missing } else { 0 };
        let mut cost = shots as u32 * table.weights.of(color) as u32;
        let mut rest = None;
        if !closes_group {
            let plane = extended.plane.filter(|_| next < end)?;
            let gap = if self.parses == Parses::All { Gap::Unchecked } else { Gap::Empty };
            cost += table.cost(next, plane, cell.column as usize);
            rest = Some(Cell { node: next as u16, plane: plane as u8, gap, ..cell });
        }
        let (balls, shots, opens_group) = (balls as u16, shots as u8, self.is_whole_group(cell));
        Some((Head::Block(Block { color, balls, shots, opens_group, closes_group }), rest, cost))
    }

    #[inline]
    fn take_sibling(
        &self,
        cell: Cell,
        color: Color,
        end: usize,
        column: usize,
    ) -> (Head, Option<Cell>, u32) {
        let (table, lattice) = (self.table, &self.table.lattice);
        let (next, plane) = (lattice.node_of(column), group::start(table.match_length));
        let sibling =
            Cell { column: column as u32, plane: plane as u8, gap: Gap::Unchecked, ..cell };
        let gap = cell.gap.followed_by(lattice.color_of(column), color);
        let rest = (next < end).then_some(Cell { node: next as u16, gap, ..cell });
        let cost = table.cost(cell.node.into(), plane, column)
            + table.cost(next, cell.plane.into(), cell.column as usize);
        (Head::Sibling(sibling), rest, cost)
    }
}
