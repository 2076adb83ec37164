//! The ways to cut a chain into blocks, as a graph.
//!
//! An edge is a *segment* (adjacent chain balls of one color) or a *separator* (one shot of another
//! color, which parts them). Along any path successive edges differ in color, so the graph itself
//! enforces that neighbors differ, and the table needs only one number for a gap.
//!
//! For `RRY` with blues in hand, the edges are `R`, `RR` and `Y`, and the separator `b` between the reds:
//!
//! ```text
//! 0 --R--> 1 --b--> 2 --R--> 3 --Y--> 4
//! '-------------RR-----------^
//! ```
//!
//! Each track that has balls is a graph of its own, with no edge to the next, so no group spans a break.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::lanes::{Cost, LANES, Lanes, Vector};
use super::weights::Weights;
use crate::budget::{Buffer, Meter, cost};
use crate::nesting::query::Query;
use crate::rules::{COLORS, Color, ColorSet, runs, tracks};
use crate::vectors::baseline;

/// Where a separator may stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Cuts {
    /// Nowhere, and no group takes more than one shot. This bounds only plays whose every shot pops.
    OnlyPopping,
    /// Nowhere. This bounds only plays that never split a run.
    Nowhere,
    /// Inside runs, which is enough for a true lower bound.
    #[default]
    InsideRuns,
    /// Between runs too. The bound is the same, but more parses can be ordered.
    Everywhere,
}

impl Cuts {
    pub fn split_runs(self) -> bool {
        matches!(self, Self::InsideRuns | Self::Everywhere)
    }
}

/// A point between two blocks.
#[derive(Clone, Copy, Default)]
pub(crate) struct Node {
    /// The first of this node's columns: one for each color that an edge into it can have.
    pub column: u32,
    /// The slot where it lies, if its run is not shortened.
    pub position: u16,
    /// The number of segments that start here.
    pub segments: u16,
    /// The end of the shortest segment. Each longer one has one more ball, and ends two nodes on.
    pub target: u16,
    pub shortest: u16,
    /// The last node of its track.
    pub track_end: u16,
    /// The color of the segments.
    pub color: Color,
    /// The colors of the separators that lead to the next node.
    pub separators: ColorSet,
}

impl Node {
    /// The number of balls in a segment, and the node where it ends.
    #[inline]
    pub fn segment(&self, index: usize) -> (usize, usize) {
        (usize::from(self.shortest) + index, usize::from(self.target) + 2 * index)
    }
}

/// Facts about [`LANES`] columns, in the form that the kernel reads.
#[derive(Clone, Copy)]
pub(crate) struct Columns {
    pub node: Lanes,
    /// One bit, for the column's color. A padding column has none.
    pub color_bit: Lanes,
    /// The cost of one shot of that color.
    pub weight: Lanes,
    /// The most shots of that color that one group may take.
    pub supply: Lanes,
}

#[derive(Default)]
pub(crate) struct Lattice {
    /// In chain order, with a sentinel that marks where the columns end.
    pub nodes: Buffer<Node>,
    pub columns: Buffer<Columns>,
    pub cuts: Cuts,
    /// The most shots of each color that one group may take.
    supply: [u16; COLORS],
    column_count: usize,
}

impl Lattice {
    /// Builds the graph of a query's chain.
    ///
    /// Segments of M − 1 balls and longer ones are alike to a group, and each cut costs a shot. So a run
    /// is shortened to what the ceiling could cut into such segments, and `restore_runs` undoes that.
    ///
    /// Between runs, a slot that `wanted` lists gets only separators of those colors.
    pub async fn build(
        &mut self,
        meter: &Meter,
        query: Query<'_>,
        cuts: Cuts,
        wanted: &[ColorSet],
    ) {
        let (chain, shots) = (query.chain, query.hand.colors());
        let longest = (query.ceiling as usize + 1) * (query.match_length - 1);
        let columns = chain.len() * (1 + shots.bits().count_ones() as usize);
        debug_assert!(i16::try_from(2 * chain.len() + 2).is_ok(), "a lane can name any node");
        self.nodes.reset(meter, 2 * chain.len() + 2).await;
        self.columns.reset(meter, columns / LANES + 1).await;
        self.column_count = 0;
        self.cuts = cuts;
        let most = if cuts == Cuts::OnlyPopping { 1 } else { query.match_length as u16 };
        self.supply = query.hand.counts().map(|count| count.min(most));
        let mut front = 0;
        for track in tracks(chain) {
            if !track.is_empty() {
                self.add_track(track, front, shots, cuts, longest, wanted);
            }
            front += track.len() + 1;
        }
        self.add_node(ColorSet::default(), Node::default());
        meter.spend(cost::table::lattice(self.nodes.len(), self.column_count, query.breaks)).await;
    }

    /// Adds the track whose first slot is `front`.
    fn add_track(
        &mut self,
        track: &[Color],
        front: usize,
        shots: ColorSet,
        cuts: Cuts,
        longest: usize,
        wanted: &[ColorSet],
    ) {
        let (first_node, mut position) = (self.nodes.len(), front);
        // The colors of the edges into the next node.
        let mut entering = ColorSet::default();
        for run in runs(track) {
            let color = run[0];
            let separators = shots.without(color);
            if cuts == Cuts::Everywhere && position > front {
                let wanted = wanted.get(position).copied().unwrap_or(separators);
                let separators = wanted.without(color).without(track[position - front - 1]);
                entering = self.add_separator(entering, position, separators);
            }
            let pieces = if !cuts.split_runs() || separators.is_empty() {
                1
            } else {
                run.len().min(longest)
            };
            for piece in 0..pieces {
                if piece > 0 {
                    entering = self.add_separator(entering, position + piece, separators);
                }
                let node = Node {
                    position: (position + piece) as u16,
                    segments: (pieces - piece) as u16,
                    target: self.nodes.len() as u16 + 1,
                    shortest: if pieces == 1 { run.len() as u16 } else { 1 },
                    color,
                    ..Node::default()
                };
                self.add_node(entering, node);
                entering = ColorSet::default().with(color);
            }
            if cuts == Cuts::Everywhere && position > front {
                self.bypass_separator(pieces, position);
            }
            position += run.len();
        }
        self.add_node(entering, Node { position: position as u16, ..Node::default() });
        let track_end = self.nodes.len() as u16 - 1;
        self.nodes[first_node..].iter_mut().for_each(|node| node.track_end = track_end);
    }

    /// Adds the node before a separator, if one is possible, and returns the colors into the next.
    #[inline(always)]
    fn add_separator(
        &mut self,
        entering: ColorSet,
        position: usize,
        separators: ColorSet,
    ) -> ColorSet {
        if separators.is_empty() {
            return entering;
        }
        self.add_node(entering, Node { position: position as u16, separators, ..Node::default() });
        separators
    }

    /// A separator between two runs is optional: the node before it starts the same segments.
    fn bypass_separator(&mut self, pieces: usize, position: usize) {
        let first = self.nodes.len() + 1 - 2 * pieces;
        let (before, after) = (self.nodes[first - 1], self.nodes[first]);
        if usize::from(before.position) == position {
            self.nodes[first - 1] =
                Node { column: before.column, separators: before.separators, ..after };
        }
    }

    #[inline(always)]
    fn add_node(&mut self, entering: ColorSet, node: Node) {
        let (index, mut count) = (self.nodes.len() as i16, self.column_count);
        self.nodes.push(Node { column: count as u32, ..node });
        for color in entering {
            if count % LANES == 0 {
                let (node, zero) = (Lanes([-1; LANES]), Lanes([0; LANES]));
                self.columns.push(Columns { node, color_bit: zero, weight: zero, supply: zero });
            }
            let columns = self.columns.last_mut().expect("the column has its chunk");
            columns.node.0[count % LANES] = index;
            columns.color_bit.0[count % LANES] = 1 << color.index();
            count += 1;
        }
        self.column_count = count;
    }

    pub fn set_weights(&mut self, weights: &Weights) {
        let simd = baseline();
        let splat = |value: Cost| Vector::splat(simd, value);
        for columns in self.columns.iter_mut() {
            let (mut weight, mut supply) = (splat(0), splat(0));
            for color in weights.hand.colors() {
                let is_own = columns.color_bit.load(simd).simd_eq(splat(1 << color.index()));
                weight = is_own.select(splat(weights.of(color)), weight);
                supply = is_own.select(splat(self.supply[color.index()] as Cost), supply);
            }
            weight.store_array(&mut columns.weight.0);
            supply.store_array(&mut columns.supply.0);
        }
    }

    /// The edges of a color that end at a node, where separators stand only inside runs: the start, the
    /// balls and the shots of each, longest first.
    pub fn edges_into(
        &self,
        node: usize,
        color: Color,
    ) -> impl Iterator<Item = (usize, usize, u8)> {
        let separator = self.nodes[node - 1].separators.contains(color).then_some((node - 1, 1, 1));
        let starts = (0..node).rev().step_by(2).enumerate().map_while(move |(index, start)| {
            let own = self.nodes[start];
            let (balls, end) = own.segment(index);
            (own.color == color && index < own.segments.into() && end == node)
                .then_some((start, balls, 0))
        });
        separator.into_iter().chain(starts)
    }

    /// Whether one group may take this many shots.
    #[inline]
    pub fn supplies(&self, color: Color, shots: usize) -> bool {
        shots <= self.supply[color.index()].into()
    }

    /// The node at the end of the chain.
    pub fn last_node(&self) -> usize {
        self.nodes.len() - 2
    }

    pub fn last_column(&self) -> usize {
        self.column_count - 1
    }

    /// Where the columns of a node's track end. No span from the node reaches further.
    #[inline]
    pub fn column_end(&self, node: usize) -> usize {
        self.first_column(usize::from(self.nodes[node].track_end) + 1)
    }

    /// The first node of the track after this node's.
    #[inline]
    pub fn next_track(&self, node: usize) -> Option<usize> {
        Some(usize::from(self.nodes[node].track_end) + 1).filter(|&next| next < self.last_node())
    }

    /// The first node of each track.
    pub fn fronts(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(0), |&front| self.next_track(front))
    }

    /// The number of later nodes in a node's track.
    #[inline]
    pub fn nodes_after(&self, node: usize) -> usize {
        usize::from(self.nodes[node].track_end) - node
    }

    #[inline]
    pub fn first_column(&self, node: usize) -> usize {
        self.nodes[node].column as usize
    }

    #[inline]
    pub fn columns_of(&self, node: usize) -> Range<usize> {
        self.first_column(node)..self.first_column(node + 1)
    }

    #[inline]
    pub fn node_of(&self, column: usize) -> usize {
        self.columns[column / LANES].node.0[column % LANES] as usize
    }

    #[inline]
    pub fn color_of(&self, column: usize) -> Color {
        let bit = self.columns[column / LANES].color_bit.0[column % LANES];
        Color::from_index(bit.trailing_zeros() as usize)
    }
}
