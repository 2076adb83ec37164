//! The grammar read from the top down: the rules that can expand a cell of the table, and what each
//! costs above the cheapest.

use super::Table;
use super::tail::Tail;
use crate::budget::cost;
use crate::nesting::grammar::group::{self, ROW};
use crate::nesting::grammar::{Block, Gap};
use crate::rules::Color;

/// An entry of the table that is still to be expanded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Default)]
pub(crate) struct Cell {
    column: u32,
    node: u16,
    plane: u8,
    /// The siblings so far in the gap that it starts in.
    gap: Gap,
}

impl Cell {
    #[inline(always)]
    pub fn new(node: usize, plane: usize, column: usize) -> Self {
        Self { column: column as u32, node: node as u16, plane: plane as u8, gap: Gap::OPEN }
    }

    pub fn plane(self) -> usize {
        self.plane.into()
    }

    pub fn node(self) -> usize {
        self.node.into()
    }

    pub fn column(self) -> usize {
        self.column as usize
    }

    /// Whether it lies outside every group.
    pub fn is_row(self) -> bool {
        usize::from(self.plane) == ROW
    }
}

/// A whole group that could come first in a cell.
#[derive(Clone, Copy)]
pub(crate) struct Sibling {
    pub column: u32,
    pub cost: u32,
    pub end: u16,
}

/// What comes first in a cell.
#[derive(Clone, Copy)]
pub(crate) enum Head<Symbol = Cell> {
    Block(Block),
    Sibling(Symbol),
}

#[derive(Clone, Copy)]
pub(crate) struct Rule {
    pub head: Head,
    pub rest: Option<Cell>,
    /// How much more than the cell's cheapest parse the cheapest one through this rule costs.
    pub excess: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Grammar<'a> {
    pub table: &'a Table,
    /// The costs of rows, if balls may stay.
    tail: Option<&'a Tail>,
    /// The state of a gap that has just opened.
    fresh: Gap,
}

impl<'a> Grammar<'a> {
    /// Conditions 1 and 2.
    pub fn new(table: &'a Table, tail: Option<&'a Tail>) -> Self {
        Self { table, tail, fresh: Gap::OPEN }
    }

    /// Condition 3 as well.
    pub fn orderable(self) -> Self {
        Self { fresh: Gap::default(), ..self }
    }

    /// The cost of the cheapest parse, or one more than the table's ceiling if it is higher.
    pub fn whole_cost(&self) -> u32 {
        let Some(tail) = self.tail else { return self.table.cheapest };
        self.table
            .lattice
            .fronts()
            .map(|front| tail.cost(front))
            .sum::<u32>()
            .min(self.table.ceiling + 1)
    }

    /// The cost of the cheapest parse of a cell, from `node` on.
    #[inline(always)]
    fn cost(&self, node: usize, cell: Cell) -> u32 {
        match self.tail {
            Some(tail) if cell.is_row() => tail.cost(node),
            _ => self.table.cost(node, cell.plane.into(), cell.column as usize),
        }
    }

    /// The row of groups that is the first track. Where a track's row ends, the next one's follows.
    pub fn root(&self) -> Cell {
        self.track(0)
    }

    #[inline(always)]
    fn track(&self, front: usize) -> Cell {
        Cell::new(front, ROW, self.table.lattice.column_end(front) - 1)
    }

    /// The number of cells that start at one node.
    pub fn row_size(&self) -> usize {
        (self.table.lattice.last_column() + 1) * group::plane_count(self.table.match_length)
    }

    #[inline(always)]
    pub fn place_in_row(&self, cell: Cell) -> usize {
        cell.column as usize * group::plane_count(self.table.match_length) + usize::from(cell.plane)
    }

    #[inline(always)]
    pub fn group_cost(&self, node: usize, column: usize) -> u32 {
        self.table.cost(node, group::start(self.table.match_length), column)
    }

    /// The groups of every color from `node` to `end` as one sibling, named by the first column.
    #[inline(always)]
    pub fn any_sibling(&self, node: usize, end: usize) -> Sibling {
        let columns = self.table.lattice.columns_of(end);
        let cost = columns.clone().map(|column| self.group_cost(node, column)).min();
        Sibling { column: columns.start as u32, cost: cost.unwrap_or(0), end: end as u16 }
    }

    /// The cell of a group from `node` to exactly `column`.
    #[inline(always)]
    pub fn group(&self, node: usize, column: usize) -> Cell {
        Cell::new(node, group::start(self.table.match_length), column)
    }

    #[inline(always)]
    pub fn expansion(self, cell: Cell, slack: u32) -> Expansion<'a> {
        let (lattice, column) = (&self.table.lattice, cell.column as usize);
        let (color, end) = (lattice.color_of(column), lattice.node_of(column));
        let node = &lattice.nodes[cell.node()];
        let blocks = match () {
            () if cell.is_row() && self.tail.is_some() => {
                u32::from(node.segments) + node.separators.count() as u32
            }
            () if cell.is_row() || cell.gap.is_stuck() => 0,
            () if node.separators.contains(color) => 1,
            () if node.color == color => node.segments.into(),
            () => 0,
        };
        let sibling_end = match usize::from(cell.plane) {
            ROW => cell.column + 1,
            plane if plane == group::start(self.table.match_length) => 0,
            _ => lattice.first_column(end) as u32,
        };
        let cheapest = self.cost(cell.node(), cell);
        Expansion { grammar: self, cell, color, end, cheapest, slack, blocks, sibling_end }
    }
}

/// The rules of one cell that have an excess of at most `slack`.
pub(crate) struct Expansion<'a> {
    grammar: Grammar<'a>,
    cell: Cell,
    color: Color,
    /// The node where the cell ends.
    end: usize,
    cheapest: u32,
    slack: u32,
    /// The number of edges that the cell's open group could take next.
    pub blocks: u32,
    /// A sibling must end before this column.
    pub sibling_end: u32,
}

impl Expansion<'_> {
    /// The next rule. `cursor` starts at 0, and `work` grows by the work done.
    #[inline(always)]
    pub fn next_rule(&self, cursor: &mut u32, work: &mut usize) -> Option<Rule> {
        *work += cost::fit::CELL;
        while *cursor < self.blocks {
            *cursor += 1;
            *work += cost::fit::BLOCK;
            // Longest first, since plans that split fewer runs are easier to order.
            if let Some(rule) = self.take_block(self.blocks - *cursor) {
                return Some(rule);
            }
        }
        let (table, node, to) = (self.grammar.table, self.cell.node(), self.sibling_end as usize);
        if to == 0 {
            return None;
        }
        let first = table.lattice.first_column(node + 1);
        let mut from = first + (*cursor - self.blocks) as usize;
        for (column, cost) in table.groups(node, from, to, self.slack) {
            *work += cost::table::scan(column - from, 1);
            from = column + 1;
            let end = table.lattice.node_of(column) as u16;
            if let Some(rule) = self.take_sibling(Sibling { column: column as u32, cost, end }) {
                *cursor = self.blocks + (from - first) as u32;
                return Some(rule);
            }
        }
        *work += cost::table::scan(to.saturating_sub(from), 1);
        None
    }

    #[inline(always)]
    fn excess(&self, cost: u32) -> Option<u32> {
        debug_assert!(cost >= self.cheapest, "the table holds each cell's cheapest parse");
        Some(cost - self.cheapest).filter(|&excess| excess <= self.slack)
    }

    #[inline(always)]
    pub fn take_block(&self, index: u32) -> Option<Rule> {
        let Self { grammar: Grammar { table, fresh, .. }, cell, color, .. } = *self;
        if cell.is_row() {
            return self.leave_block(index);
        }
        let node = &table.lattice.nodes[cell.node()];
        let separator = node.separators.contains(color);
        let (balls, next) =
            if separator { (0, cell.node() + 1) } else { node.segment(index as usize) };
        let extended = group::extend(table.match_length, cell.plane.into(), balls.max(1))?;
        let closes_group = next == self.end;
        let shots = usize::from(separator) + if closes_group { extended.missing } else { 0 };
        let mut cost = table.price(color, shots)?;
        let mut rest = None;
        if !closes_group {
            let plane = extended.plane.filter(|_| next < self.end)?;
            cost += table.cost(next, plane, cell.column as usize);
            rest = Some(Cell { node: next as u16, plane: plane as u8, gap: fresh, ..cell });
        }
        let opens_group = usize::from(cell.plane) == group::start(table.match_length);
        let block = Block {
            color,
            balls: balls as u16,
            shots: shots as u8,
            opens_group,
            closes_group,
            stays: false,
        };
        Some(Rule { head: Head::Block(block), rest, excess: self.excess(cost)? })
    }

    /// Lets a separator or a segment stay on the chain.
    fn leave_block(&self, index: u32) -> Option<Rule> {
        let (Grammar { table, tail, .. }, cell) = (self.grammar, self.cell);
        let (node, tail) = (&table.lattice.nodes[cell.node()], tail?);
        let (color, shots, (balls, next)) = match { node.separators }.nth(index as usize) {
            Some(color) => (color, 1, (0, cell.node() + 1)),
            None => (node.color, 0, node.segment(index as usize - node.separators.count())),
        };
        let cost = table.price(color, shots)? + balls.max(1) as u32 * tail.price + tail.cost(next);
        let (balls, shots) = (balls as u16, shots as u8);
        let block =
            Block { color, balls, shots, opens_group: true, closes_group: true, stays: true };
        let rest = self.after(Cell { node: next as u16, ..cell });
        Some(Rule { head: Head::Block(block), rest, excess: self.excess(cost)? })
    }

    /// The cell that follows a rule, given the part of this one that is left.
    #[inline(always)]
    fn after(&self, left: Cell) -> Option<Cell> {
        if left.node() < self.end {
            return Some(left);
        }
        debug_assert!(left.is_row(), "a group ends with a block");
        self.grammar.table.lattice.next_track(self.end).map(|front| self.grammar.track(front))
    }

    #[inline(always)]
    pub fn take_sibling(&self, sibling: Sibling) -> Option<Rule> {
        let cell = self.cell;
        let rest_cost = self.grammar.cost(sibling.end.into(), cell);
        let excess = self.excess(sibling.cost + rest_cost)?;
        let head = Head::Sibling(self.grammar.group(cell.node(), sibling.column as usize));
        let color = || self.grammar.table.lattice.color_of(sibling.column as usize);
        let gap = if cell.gap == Gap::OPEN {
            cell.gap
        } else {
            cell.gap.within(self.color).beside(color())
        };
        let rest = self.after(Cell { node: sibling.end, gap, ..cell });
        Some(Rule { head, rest, excess })
    }
}
