//! The least that any span of the lattice costs, under each list of prices apart.
//!
//! It reads the same grammar as `table/`. That table has one list of prices and a vector of spans, and this one has
//! a vector of lists for each span.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::costs::Costs;
use super::quotas::{MOST_OF_A_COLOR, group_totals};
use crate::budget::cost::{self, SLICE};
use crate::budget::{Buffer, Meter, sheds};
use crate::nesting::grammar::{Cuts, Lattice, Node, group};
use crate::nesting::query::{MAX_CEILING, Query};
use crate::rules::{COLORS, Color, runs_and_breaks};
use crate::vectors::widest;

/// A byte names any node.
pub(super) const MOST_NODES: usize = u8::MAX as usize;
/// At the longest match length.
const MOST_PLANES: usize = group::start(5);
const MULTIPLES: usize = MOST_OF_A_COLOR as usize + 1;
/// Each color has a list of the nodes where its segments start, and then one for its separators.
const START_LISTS: usize = 2 * COLORS;

/// A block, as an edge of the lattice.
#[derive(Clone, Copy, Default)]
pub(super) struct Edge {
    pub from: u8,
    pub to: u8,
    /// Its chain balls. With none, it is a separator.
    pub balls: u8,
}

impl Edge {
    pub fn is_separator(self) -> bool {
        self.balls == 0
    }

    /// The balls that it gives its group.
    pub fn size(self) -> usize {
        self.balls.max(1).into()
    }
}

/// What lies before a node, a byte for each color.
#[derive(Clone, Copy, Default)]
pub(super) struct Before {
    pub balls: u64,
    /// Those of them that are in runs of the match length or more.
    pub in_long_runs: u64,
}

#[derive(Default)]
pub(super) struct Spans {
    pub lattice: Lattice,
    pub match_length: usize,
    /// The numbers of balls that groups add up to, as bits.
    pub totals: u64,
    pub before: Buffer<Before>,
    /// The lists of starts, one after another.
    pub starts: Buffer<u8>,
    /// For each node, where each list has its first start at that node or after it.
    pub first_starts: Buffer<[u16; START_LISTS]>,
    multiples: Buffer<Costs>,
    rows: Buffer<Costs>,
    rests: Buffer<Costs>,
    /// For each node, where the rests that end there begin.
    first_rests: Buffer<u32>,
    /// For each start and each plane of an open group, the cost from that block to the end that is being filled in.
    from_starts: Buffer<Costs>,
}

sheds!(Spans: rows, rests);

/// The nodes of a chain's lattice, at most.
pub(super) fn count_nodes(chain: &[Color]) -> usize {
    runs_and_breaks(chain).map(|run| 2 * run.len() - 1).sum::<usize>() + 1
}

/// Where the rows that end at a node begin.
#[inline(always)]
fn first_row(to: u8) -> usize {
    usize::from(to) * (usize::from(to) + 1) / 2
}

pub(super) fn start_list(color: Color, is_separator: bool) -> usize {
    2 * color.index() + usize::from(is_separator)
}

impl Spans {
    /// The cost of so many shots of a color.
    #[inline(always)]
    pub fn shots(&self, color: Color, count: usize) -> &Costs {
        &self.multiples[color.index() * MULTIPLES + count]
    }

    /// The cost of a row of whole groups.
    #[inline(always)]
    pub fn row(&self, from: u8, to: u8) -> &Costs {
        &self.rows[first_row(to) + usize::from(from)]
    }

    /// The cost of more blocks for a group that is in `plane` after `edge`, and then of the row up to `to`.
    #[inline(always)]
    pub fn rest(&self, color: Color, edge: Edge, plane: usize, to: u8) -> &Costs {
        &self.rests[self.first_rest(self.column_after(color, edge), self.planes(), to) + plane - 1]
    }

    #[inline(always)]
    fn column_after(&self, color: Color, edge: Edge) -> usize {
        let earlier = self.node(edge.from).separators.bits() & ((1 << color.index()) - 1);
        self.lattice.first_column(edge.to.into()) + earlier.count_ones() as usize
    }

    #[inline(always)]
    fn first_rest(&self, column: usize, planes: usize, to: u8) -> usize {
        self.first_rests[usize::from(to)] as usize + column * (planes - 1)
    }

    #[inline(always)]
    pub fn node(&self, node: u8) -> &Node {
        &self.lattice.nodes[usize::from(node)]
    }

    /// One of the edges of a color that start at a node. The segments are numbered from the shortest.
    #[inline(always)]
    pub fn edge(&self, from: u8, index: usize) -> Edge {
        let node = self.node(from);
        let (balls, to) =
            if node.segments == 0 { (0, usize::from(from) + 1) } else { node.segment(index) };
        Edge { from, to: to as u8, balls: balls as u8 }
    }

    /// The planes of a group, which are numbered from 1. The last is the one with no block yet.
    #[inline(always)]
    fn planes(&self) -> usize {
        group::start(self.match_length)
    }

    /// Works out every span of a chain that has at most [`MOST_NODES`]. It serves for any hand that has no more than
    /// the query's of each color that the query's has under M of.
    pub async fn fill(&mut self, meter: &Meter, query: Query<'_>) {
        // Plans are written from these blocks, so no run may be shortened.
        self.lattice.build(meter, query.up_to(MAX_CEILING), Cuts::InsideRuns, &[]).await;
        self.match_length = query.match_length;
        self.totals = group_totals(query.match_length);
        let nodes = self.lattice.last_node() + 1;
        let columns: usize = (0..nodes).map(|node| self.lattice.first_column(node)).sum();
        self.multiples.reset(meter, COLORS * MULTIPLES).await;
        self.before.reset(meter, nodes).await;
        self.starts.reset(meter, self.lattice.last_column() + 1).await;
        self.first_starts.reset(meter, nodes).await;
        self.first_rests.reset(meter, nodes).await;
        self.rows.reset(meter, nodes * (nodes + 1) / 2).await;
        self.rests.reset(meter, columns * (self.planes() - 1)).await;
        self.from_starts.reset(meter, self.starts.capacity() * (self.planes() - 1)).await;
        self.list_multiples(query);
        self.count_balls(query.chain);
        self.list_starts();
        self.from_starts.resize(self.starts.len() * (self.planes() - 1), Costs::NEVER);
        meter.spend(cost::backward::lists(nodes, self.from_starts.len())).await;
        let mut front = 0;
        for to in 0..nodes as u8 {
            if to > self.node(front).track_end as u8 {
                front = to;
            }
            let (mut from, mut work) = (to, self.make_room(to));
            while from > front {
                widest!(|simd| while from > front && work < SLICE {
                    from -= 1;
                    // The usual match length gets a copy whose planes stay in registers.
                    work += match self.match_length {
                        3 => self.fill_span(simd, 3, from, to),
                        other => self.fill_span(simd, other, from, to),
                    };
                });
                meter.spend(std::mem::take(&mut work)).await;
            }
            meter.spend(work).await;
        }
    }

    fn list_multiples(&mut self, query: Query<'_>) {
        for (color, price) in Color::all().zip(Costs::prices(query.hand)) {
            let (held, mut sum) = (query.hand.count(color) as usize, Costs::FREE);
            for count in 0..MULTIPLES {
                self.multiples.push(sum);
                let has_more = count < held || held >= query.match_length;
                sum = if has_more { sum.plus(&price) } else { Costs::NEVER };
            }
        }
    }

    fn count_balls(&mut self, chain: &[Color]) {
        let mut nodes = self.lattice.nodes[..=self.lattice.last_node()].iter().peekable();
        let (mut before, mut slot) = (Before::default(), 0);
        for run in runs_and_breaks(chain) {
            let one = if run[0].is_break() { 0 } else { 1 << (8 * run[0].index()) };
            for _ in run {
                while nodes.next_if(|node| node.position == slot).is_some() {
                    self.before.push(before);
                }
                before.balls += one;
                before.in_long_runs += if run.len() >= self.match_length { one } else { 0 };
                slot += 1;
            }
        }
        nodes.for_each(|_| self.before.push(before));
    }

    fn list_starts(&mut self) {
        let nodes = &self.lattice.nodes[..=self.lattice.last_node()];
        self.first_starts.resize(nodes.len(), [0; START_LISTS]);
        for color in Color::all() {
            for is_separator in [false, true] {
                for (index, node) in nodes.iter().enumerate() {
                    self.first_starts[index][start_list(color, is_separator)] =
                        self.starts.len() as u16;
                    let has_segments = node.segments > 0 && node.color == color;
                    if if is_separator { node.separators.contains(color) } else { has_segments } {
                        self.starts.push(index as u8);
                    }
                }
            }
        }
    }

    /// Adds the spans that end at a node, of which only the empty one is right. Returns its work.
    fn make_room(&mut self, to: u8) -> usize {
        let rests = self.lattice.first_column(to.into()) * (self.planes() - 1);
        self.first_rests.push(self.rests.len() as u32);
        self.rests.resize(self.rests.len() + rests, Costs::NEVER);
        self.rows.resize(self.rows.len() + usize::from(to) + 1, Costs::FREE);
        cost::backward::room(rests + usize::from(to))
    }

    /// Needs every shorter span. Returns its work.
    #[inline(always)]
    fn fill_span<S: Simd>(&mut self, simd: S, whole: usize, from: u8, to: u8) -> usize {
        let (node, mut row, mut sums) = (*self.node(from), Costs::NEVER.load(simd), 0);
        let colors =
            if node.segments > 0 { node.separators.with(node.color) } else { node.separators };
        let planes = group::start(whole);
        for color in colors {
            let (least, edges) = self.after_block(simd, whole, color, from, to);
            let start = self.first_starts[usize::from(from)][start_list(color, node.segments == 0)];
            let own = self.shots(color, usize::from(node.segments == 0)).load(simd);
            let costs = &mut self.from_starts[usize::from(start) * (planes - 1)..][..planes - 1];
            for plane in 1..planes {
                costs[plane - 1] = Costs::store(least[plane].saturating_add(own));
            }
            row = row.min(least[planes].saturating_add(own));
            sums += edges * planes;
        }
        self.rows[first_row(to) + usize::from(from)] = Costs::store(row);
        let mut terms = 0;
        for column in self.lattice.columns_of(from.into()) {
            terms += self.fill_rests(simd, planes, column, from, to);
        }
        cost::backward::span(sums, terms)
    }

    /// By plane, the cost after a block that starts at `from`. Also returns the edges that it tried.
    #[inline(always)]
    fn after_block<S: Simd>(
        &self,
        simd: S,
        whole: usize,
        color: Color,
        from: u8,
        to: u8,
    ) -> ([u8x32<S>; MOST_PLANES + 1], usize) {
        let (never, planes) = (Costs::NEVER.load(simd), group::start(whole));
        let fills = &self.multiples[color.index() * MULTIPLES..][..whole];
        let (mut least, mut edges) = ([never; _], 0);
        while edges < self.node(from).segments.max(1).into()
            && let edge = self.edge(from, edges)
            && edge.to <= to
        {
            let (row, mut rests) = (self.row(edge.to, to).load(simd), [never; MOST_PLANES]);
            if edge.to < to {
                let first = self.first_rest(self.column_after(color, edge), planes, to);
                let costs = &self.rests[first..][..planes - 1];
                for plane in 1..planes {
                    rests[plane] = costs[plane - 1].load(simd);
                }
            }
            let mut add = |size| {
                for (plane, least) in (1..planes + 1).zip(&mut least[1..]) {
                    let Some(extended) = group::extend(whole, plane, size) else { continue };
                    let closed = row.saturating_add(fills[extended.missing].load(simd));
                    *least = (*least).min(closed).min(rests[extended.plane.unwrap_or(0)]);
                }
            };
            // All blocks of M − 1 balls or more are alike to a group.
            if edge.size() == 1 {
                add(1)
            } else {
                add(edge.size().max(2).min(whole - 1))
            }
            edges += 1;
        }
        (least, edges)
    }

    /// The rests after a block that ends in a column of `from`. Returns the terms that it took.
    #[inline(always)]
    fn fill_rests<S: Simd>(
        &mut self,
        simd: S,
        planes: usize,
        column: usize,
        from: u8,
        to: u8,
    ) -> usize {
        let list = start_list(self.lattice.color_of(column), false);
        let [first, end] = [from, to].map(|node| &self.first_starts[usize::from(node)]);
        let (mut least, mut terms) = ([Costs::NEVER.load(simd); MOST_PLANES], 0);
        for list in [list, list + 1] {
            let (first, end) = (usize::from(first[list]), usize::from(end[list]));
            let costs = &self.from_starts[first * (planes - 1)..end * (planes - 1)];
            for (&start, costs) in
                self.starts[first..end].iter().zip(costs.chunks_exact(planes - 1))
            {
                let gap = self.row(from, start).load(simd);
                for plane in 0..planes - 1 {
                    least[plane] = least[plane].min(gap.saturating_add(costs[plane].load(simd)));
                }
            }
            terms += end - first;
        }
        let first = self.first_rest(column, planes, to);
        let rests = &mut self.rests[first..][..planes - 1];
        for plane in 0..planes - 1 {
            rests[plane] = Costs::store(least[plane]);
        }
        (planes - 1) * (2 + terms)
    }
}
