//! The groups that can stand in the row of a hole, and the ways in which each can pop.

use std::ops::RangeInclusive;

use super::costs::Costs;
use super::hole::Hole;
use super::spans::{Edge, Spans, start_list};
use crate::budget::cost::{self, SLICE};
use crate::nesting::grammar::group;
use crate::rules::{COLORS, Color};

/// A group has at most 2M − 2 blocks.
pub(super) const MOST_BLOCKS: usize = 8;

#[derive(Clone, Copy, Default)]
pub(super) struct Group {
    pub color: Color,
    edges: [Edge; MOST_BLOCKS],
    count: u8,
}

/// What makes a group pop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Popping {
    /// The last of its own shots.
    ByShot,
    /// A pop in the gap before this block, which has one piece on either side.
    AcrossGap(u8),
    /// A pop beside it, which has its blocks on one side, and a piece of its shots on the other.
    Around,
}

impl Group {
    pub fn blocks(&self) -> &[Edge] {
        &self.edges[..self.count.into()]
    }

    pub fn separators(&self) -> usize {
        self.blocks().iter().filter(|edge| edge.is_separator()).count()
    }

    /// What is left of its hole before one of its blocks, or after the last.
    pub fn gap(&self, hole: Hole, block: usize) -> Hole {
        let mut gap = hole;
        if let Some(before) = block.checked_sub(1) {
            gap.from = self.edges[before].to;
            gap.beside[0] = self.color;
        }
        if let Some(after) = self.blocks().get(block) {
            gap.to = after.from;
            gap.beside[1] = self.color;
        }
        gap
    }

    /// All that is left of its hole, in order.
    pub fn gaps(&self, hole: Hole) -> impl Iterator<Item = Hole> {
        (0..=self.blocks().len())
            .map(move |block| self.gap(hole, block))
            .filter(|it| !it.is_empty())
    }

    /// The balls in the blocks of each of its two pieces.
    pub fn pieces(&self, popping: Popping) -> [usize; 2] {
        let (first, second) = self.blocks().split_at(self.cut(popping));
        [first, second].map(|blocks| blocks.iter().map(|edge| edge.size()).sum())
    }

    /// The blocks in its first piece.
    pub fn cut(&self, popping: Popping) -> usize {
        let Popping::AcrossGap(block) = popping else { return self.count.into() };
        block.into()
    }

    /// The shots that it can take if it pops in this way, its separators included.
    pub fn shots(&self, popping: Popping, whole: usize) -> Option<RangeInclusive<usize>> {
        let ([first, second], cut) = (self.pieces(popping), self.cut(popping));
        let is_piece = |balls, blocks| balls < whole || blocks == 1;
        if !is_piece(first, cut) || !is_piece(second, self.blocks().len() - cut) {
            return None;
        }
        let lacking = whole.saturating_sub(first + second).max(usize::from(second == 0));
        let room = (whole - 1).saturating_sub(first) + (whole - 1).saturating_sub(second);
        let most = if popping == Popping::ByShot { lacking } else { room };
        Some(self.separators() + lacking..=self.separators() + most)
    }

    /// The same for any way to pop.
    #[inline]
    pub fn any_shots(&self, whole: usize) -> RangeInclusive<usize> {
        let balls: usize = self.blocks().iter().map(|edge| edge.size().min(whole - 1)).sum();
        let separators = self.separators();
        separators + whole.saturating_sub(balls)..=separators + 2 * whole - 2 - balls
    }
}

/// The choice of one block. Segments come before separators, and the longest segment of a start comes first.
#[derive(Clone, Copy, Default)]
struct BlockCursor {
    /// The state of the group before the block.
    plane: u8,
    after: u8,
    /// The starts that it may have are before this node.
    end: u8,
    is_separator: bool,
    start: u16,
    /// The edges of that start that have been tried.
    tried: u8,
}

pub(super) enum Listed {
    Group(Group),
    /// It has done a slice of work, and can go on.
    Paused,
    NoneLeft,
}

/// A place in the list of the groups whose row is within some costs.
#[derive(Clone, Copy)]
pub(super) struct Groups {
    /// What is left after the blocks so far and the gaps before them.
    left: Costs,
    pub hole: Hole,
    /// No group starts at this node or after it.
    end: u8,
    colors_left: u8,
    group: Group,
    cursors: [BlockCursor; MOST_BLOCKS],
    depth: u8,
}

impl Groups {
    /// Those anywhere in a hole whose row costs at most `slack` above its least, from a color on.
    pub fn anywhere(spans: &Spans, hole: Hole, slack: &Costs, color: Color) -> Self {
        Self::new(spans, hole, hole.to, slack, color)
    }

    /// Those that come first in it.
    pub fn leading(spans: &Spans, hole: Hole, slack: &Costs) -> Self {
        let node = spans.node(hole.from);
        let mut groups = Self::new(spans, hole, hole.from + 1, slack, node.color);
        if node.segments > 0 {
            groups.colors_left = 0;
        }
        groups
    }

    #[inline]
    fn new(spans: &Spans, hole: Hole, end: u8, slack: &Costs, color: Color) -> Self {
        let mut groups = Self {
            left: slack.plus(spans.row(hole.from, hole.to)),
            hole,
            end,
            colors_left: COLORS as u8 - 1,
            group: Group { color, ..Group::default() },
            cursors: Default::default(),
            depth: 0,
        };
        groups.open(spans, group::start(spans.match_length), hole.from, end);
        groups
    }

    #[inline]
    fn open(&mut self, spans: &Spans, plane: usize, after: u8, end: u8) {
        let start = spans.first_starts[usize::from(after)][start_list(self.group.color, false)];
        self.cursors[usize::from(self.depth)] =
            BlockCursor { plane: plane as u8, after, end, is_separator: false, start, tried: 0 };
    }

    /// `work` grows by the work done.
    pub fn next(&mut self, spans: &Spans, work: &mut usize) -> Listed {
        while *work < SLICE {
            *work += cost::backward::BLOCK;
            match self.next_edge(spans) {
                Some(edge) if self.place(spans, edge) => return Listed::Group(self.group),
                Some(_) => {}
                None if self.depth > 0 => self.back_up(spans),
                None if self.colors_left == 0 => return Listed::NoneLeft,
                None => {
                    self.colors_left -= 1;
                    self.group.color = Color::from_index((self.group.color.index() + 1) % COLORS);
                    self.open(spans, group::start(spans.match_length), self.hole.from, self.end);
                }
            }
        }
        Listed::Paused
    }

    #[inline]
    fn next_edge(&mut self, spans: &Spans) -> Option<Edge> {
        let (cursor, color) = (&mut self.cursors[usize::from(self.depth)], self.group.color);
        let first_start = |node: u8, is_separator| {
            spans.first_starts[usize::from(node)][start_list(color, is_separator)]
        };
        while cursor.start >= first_start(cursor.end, cursor.is_separator) {
            if std::mem::replace(&mut cursor.is_separator, true) {
                return None;
            }
            cursor.start = first_start(cursor.after, true);
        }
        let from = spans.starts[usize::from(cursor.start)];
        let edges = spans.node(from).segments.max(1) as u8;
        cursor.tried += 1;
        let edge = spans.edge(from, usize::from(edges - cursor.tried));
        if cursor.tried == edges {
            cursor.start += 1;
            cursor.tried = 0;
        }
        Some(edge)
    }

    /// The cost of a block, with the gap before it.
    #[inline]
    fn step(&self, spans: &Spans, edge: Edge) -> Costs {
        let gap = spans.row(self.cursors[usize::from(self.depth)].after, edge.from);
        gap.plus(spans.shots(self.group.color, edge.is_separator().into()))
    }

    /// Makes an edge the group's next block, and stays on it if more can follow. Returns whether it can be the last.
    #[inline]
    fn place(&mut self, spans: &Spans, edge: Edge) -> bool {
        let (color, to, depth) = (self.group.color, self.hole.to, usize::from(self.depth));
        let extended =
            group::extend(spans.match_length, self.cursors[depth].plane.into(), edge.size());
        let Some(extended) = extended.filter(|_| edge.to <= to) else { return false };
        let Some(left) = self.left.pay(&self.step(spans, edge)) else { return false };
        self.group.edges[depth] = edge;
        self.group.count = self.depth + 1;
        if let Some(plane) = extended.plane.filter(|_| edge.to < to)
            && left.covers(spans.rest(color, edge, plane, to))
        {
            self.left = left;
            self.depth += 1;
            self.open(spans, plane, edge.to, to);
        }
        left.covers(&spans.shots(color, extended.missing).plus(spans.row(edge.to, to)))
    }

    #[inline]
    fn back_up(&mut self, spans: &Spans) {
        self.depth -= 1;
        self.left = self.left.plus(&self.step(spans, self.group.edges[usize::from(self.depth)]));
    }
}
