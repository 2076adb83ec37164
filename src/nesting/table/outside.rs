//! For each entry of a table, the cheapest way to parse all the rest of the chain around it.
//!
//! It is worked out node by node from the left, and only for the entries that lie on some parse within
//! the table's ceiling. The others may be too high.

use fearless_simd::prelude::*;

use super::Table;
use crate::budget::{Buffer, Meter, NONE, Pile, cost, sheds};
use crate::nesting::grammar::group::{self, ROW};
use crate::nesting::grammar::{Cost, LANES, Lanes, NEVER, Vector, never_unless_equal};
use crate::rules::ColorSet;
use crate::vectors::baseline;

/// A chunk of the current node's row that has an entry within the ceiling.
#[derive(Clone, Copy)]
struct Live {
    costs: Lanes,
    /// Where it would be stored for node 0.
    origin: usize,
    chunk: usize,
    plane: usize,
}

/// A group that the table found useful, listed at the node where it ends.
#[derive(Clone, Copy, Default)]
struct Arrival {
    start: u16,
    cost: Cost,
    next: u32,
}

#[derive(Default)]
pub(crate) struct Outside {
    /// Stored as the table's are.
    entries: Buffer<Lanes>,
    live: Buffer<Live>,
    /// How many of them, which come first, have a row of groups under way.
    rows: usize,
    /// For each later node, [`View::around`] with the node that it was last worked out for.
    arounds: Buffer<(u16, Cost)>,
    arrivals: Pile<Arrival>,
    first_arrivals: Buffer<u32>,
}

sheds!(Outside: entries, arrivals);

impl Outside {
    /// Begins on a table whose cheapest parse is within its ceiling.
    pub async fn begin(&mut self, meter: &Meter, table: &Table) {
        let (lattice, planes) = (&table.lattice, table.planes);
        let nodes = lattice.last_node() + 1;
        self.entries.reset(meter, table.strips.last().map_or(0, |it| it.places(planes).end)).await;
        for strip in table.strips.iter() {
            self.entries.resize(strip.places(planes).end, Lanes([NEVER; LANES]));
            meter.spend(cost::outside::clear(strip.rows().len() * planes)).await;
        }
        self.live.reset(meter, table.strips.len() * planes).await;
        self.arounds.reset(meter, nodes).await;
        self.arounds.resize(nodes, (u16::MAX, NEVER));
        self.arrivals.clear();
        self.first_arrivals.reset(meter, nodes).await;
        self.first_arrivals.resize(nodes, NONE);
        let whole = table.cheapest;
        for front in lattice.fronts() {
            let column = lattice.column_end(front) - 1;
            *self.entry(table, front, ROW, column) =
                (whole - table.cost(front, ROW, column)) as Cost;
        }
    }

    /// Makes room for the next [`Outside::advance`].
    pub async fn reserve(&mut self, meter: &Meter, table: &Table, node: usize) {
        self.arrivals.reserve(meter, table.shortlists.of(node).len()).await;
    }

    /// Finishes the row of a node, after those of all earlier nodes, and passes it on to later ones.
    /// Returns the work done.
    #[inline(always)]
    pub fn advance<S: Simd>(&mut self, simd: S, table: &Table, node: usize) -> usize {
        self.live.clear();
        let mut view = self.view(simd, table, node);
        let whole_group = group::start(table.match_length);
        view.list_live(0..whole_group);
        view.outside.rows = view.outside.live.len();
        if view.is_live() {
            view.pass_over_groups();
            view.enter_groups();
            view.list_live(whole_group..whole_group + 1);
            view.pass_over_edges();
        }
        view.work
    }

    /// The row of the node that it last advanced to.
    #[inline(always)]
    pub fn view<'a, S: Simd>(&'a mut self, simd: S, table: &'a Table, node: usize) -> View<'a, S> {
        View { simd, table, outside: self, node, work: 0 }
    }

    #[inline(always)]
    fn entry(&mut self, table: &Table, node: usize, plane: usize, column: usize) -> &mut Cost {
        &mut self.entries[table.place(node, plane, column / LANES)].0[column % LANES]
    }

    #[inline(always)]
    pub fn cost(&self, table: &Table, node: usize, plane: usize, column: usize) -> u32 {
        self.entries[table.place(node, plane, column / LANES)].0[column % LANES] as u32
    }

    /// The start and cost of each useful group that ends at a node.
    pub fn arrivals(&self, node: usize) -> impl Iterator<Item = (usize, u32)> {
        let some = |index: u32| (index != NONE).then(|| self.arrivals[index]);
        let listed =
            std::iter::successors(some(self.first_arrivals[node]), move |it| some(it.next));
        listed.map(|arrival| (arrival.start.into(), arrival.cost as u32))
    }

    /// The plane and column of the entry that is cheapest around the span from `node` to `end`.
    pub fn best_around(&self, table: &Table, node: usize, end: usize) -> (usize, usize) {
        let (simd, mut best) = (baseline(), (NEVER, 0, 0));
        for chunk in table.chunks_of(end) {
            for plane in 0..group::start(table.match_length) {
                let outside = self.entries[table.place(node, plane, chunk)].load(simd);
                let sum = outside.saturating_add(table.lanes(end, plane, chunk).load(simd));
                if sum.simd_lt(Vector::splat(simd, best.0)).any_true() {
                    let least = sum.reduce_min();
                    let lane = sum.to_array().iter().take_while(|&&cost| cost != least).count();
                    best = (least, plane, chunk * LANES + lane);
                }
            }
        }
        (best.1, best.2)
    }
}

/// The finished row of one node.
pub(crate) struct View<'a, S: Simd> {
    simd: S,
    pub table: &'a Table,
    outside: &'a mut Outside,
    pub node: usize,
    /// The work done so far.
    pub work: usize,
}

/// The columns of a chunk whose cost is at most their limit, each with that cost.
#[inline(always)]
fn within<S: Simd>(
    chunk: usize,
    costs: Vector<S>,
    limits: Vector<S>,
) -> impl Iterator<Item = (usize, u32)> {
    let (mut bits, costs) = (costs.simd_le(limits).to_bitmask(), costs.to_array());
    std::iter::from_fn(move || {
        let lane = (bits != 0).then(|| bits.trailing_zeros() as usize % LANES)?;
        bits &= bits - 1;
        Some((chunk * LANES + lane, costs[lane] as u32))
    })
}

impl<S: Simd> View<'_, S> {
    #[inline(always)]
    fn splat(&self, cost: u32) -> Vector<S> {
        Vector::splat(self.simd, cost.min(NEVER as u32) as Cost)
    }

    #[inline(always)]
    fn inside(&self, node: usize, plane: usize, chunk: usize) -> Vector<S> {
        self.table.lanes(node, plane, chunk).load(self.simd)
    }

    #[inline(always)]
    fn list_live(&mut self, planes: std::ops::Range<usize>) {
        let (table, ceiling) = (self.table, self.splat(self.table.ceiling));
        for chunk in table.chunks_of(self.node).rev() {
            for plane in planes.clone() {
                let costs = self.outside.entries[table.place(self.node, plane, chunk)];
                let sum =
                    costs.load(self.simd).saturating_add(self.inside(self.node, plane, chunk));
                if sum.simd_le(ceiling).any_true() {
                    let origin = table.place(self.node, plane, chunk) - self.node * table.planes;
                    self.outside.live.push(Live { costs, origin, chunk, plane });
                }
            }
        }
        self.work += cost::outside::sums(table.chunks_of(self.node).len() * planes.len());
    }

    #[inline(always)]
    fn lower(&mut self, node: usize, plane: usize, chunk: usize, costs: Vector<S>) {
        let entry = &mut self.outside.entries[self.table.place(node, plane, chunk)];
        costs.min(entry.load(self.simd)).store_array(&mut entry.0);
    }

    /// Rows of the other groups are no cheaper than rows of the useful ones.
    #[inline(always)]
    fn pass_over_groups(&mut self) {
        let (simd, table) = (self.simd, self.table);
        for group in table.shortlists.of(self.node) {
            let end = usize::from(group.end);
            let first = table.chunks_of(end).start;
            let Outside { entries, arrivals, first_arrivals, live, .. } = &mut *self.outside;
            let arrival =
                Arrival { start: self.node as u16, cost: group.cost, next: first_arrivals[end] };
            first_arrivals[end] = arrivals.push_reserved(arrival);
            let (row, cost) = (&mut entries[end * table.planes..], Vector::splat(simd, group.cost));
            for live in live.iter().take_while(|live| live.chunk >= first) {
                let entry = &mut row[live.origin];
                live.costs
                    .load(simd)
                    .saturating_add(cost)
                    .min(entry.load(simd))
                    .store_array(&mut entry.0);
            }
            self.work += cost::outside::sums(live.len());
        }
    }

    #[inline(always)]
    fn enter_groups(&mut self) {
        let (table, node) = (self.table, self.node);
        let plane = group::start(table.match_length);
        for chunk in table.chunks_of(node) {
            for (column, _) in self.promising(node, plane, chunk, table.ceiling) {
                let around = self.around(table.lattice.node_of(column));
                *self.outside.entry(table, node, plane, column) = around as Cost;
                self.work += cost::outside::ENTRY;
            }
        }
    }

    #[inline(always)]
    fn pass_over_edges(&mut self) {
        let node = self.table.lattice.nodes[self.node];
        for segment in 0..node.segments.into() {
            let (balls, end) = node.segment(segment);
            self.pass_over_block(balls, end, ColorSet::default().with(node.color), false);
        }
        if !node.separators.is_empty() {
            self.pass_over_block(1, self.node + 1, node.separators, true);
        }
    }

    #[inline(always)]
    fn pass_over_block(&mut self, balls: usize, end: usize, colors: ColorSet, is_shot: bool) {
        let (table, first) = (self.table, self.table.chunks_of(end).start);
        for index in 0..self.outside.live.len() {
            let Live { costs, chunk, plane, .. } = self.outside.live[index];
            if let Some(next) = table.next_plane(plane, balls).filter(|_| chunk >= first) {
                let columns = &table.lattice.columns[chunk];
                let own = columns.color_bit.load(self.simd);
                let mut price = never_unless_equal(own & self.splat(colors.bits().into()), own);
                if is_shot {
                    price = price.max(columns.weight.load(self.simd));
                }
                self.lower(end, next, chunk, costs.load(self.simd).saturating_add(price));
            }
        }
        self.work += cost::outside::sums(2 * self.outside.live.len());
    }

    /// Whether some parse within the ceiling passes through the node.
    pub fn is_live(&self) -> bool {
        !self.outside.live.is_empty()
    }

    pub fn cost(&self, plane: usize, column: usize) -> u32 {
        self.outside.cost(self.table, self.node, plane, column)
    }

    /// The cheapest parse of all but the span from this node to `end`, which holds whole groups.
    #[inline(always)]
    pub fn around(&mut self, end: usize) -> u32 {
        if usize::from(self.outside.arounds[end].0) != self.node {
            let (first, mut least) = (self.table.chunks_of(end).start, self.splat(u32::MAX));
            let row = &self.table.entries[end * self.table.planes..];
            let mut count = 0;
            for live in
                self.outside.live[..self.outside.rows].iter().take_while(|live| live.chunk >= first)
            {
                least = least.min(
                    live.costs.load(self.simd).saturating_add(row[live.origin].load(self.simd)),
                );
                count += 1;
            }
            self.outside.arounds[end] = (self.node as u16, least.reduce_min());
            self.work += cost::outside::sums(count);
        }
        self.outside.arounds[end].1 as u32
    }

    /// The entries of a chunk of some row that could stand for the span from this node to their column,
    /// in a parse of at most `most`. A row of groups could stand there too, so they cost no more above
    /// that row than the parse does above the cheapest.
    #[inline(always)]
    pub fn promising(
        &mut self,
        node: usize,
        plane: usize,
        chunk: usize,
        most: u32,
    ) -> impl Iterator<Item = (usize, u32)> + use<S> {
        let slack = Vector::splat(self.simd, most as Cost - self.table.cheapest as Cost);
        let limits = self.inside(self.node, ROW, chunk).saturating_add(slack);
        self.work += cost::outside::SUM;
        within(chunk, self.inside(node, plane, chunk), limits.min(self.splat(most)))
    }

    /// Gives `visit` each way for an open group to take a block of `balls` here, and go on from `end` at
    /// a cost of at most `most` for all else: the plane that it was in, its column, and that cost.
    #[inline(always)]
    pub fn continuations(
        &mut self,
        balls: usize,
        end: usize,
        most: u32,
        mut visit: impl FnMut(usize, usize, u32),
    ) {
        let first = self.table.chunks_of(end).start;
        for &Live { costs, chunk, plane, .. } in self.outside.live.iter() {
            if let Some(next) = self.table.next_plane(plane, balls).filter(|_| chunk >= first) {
                let costs = costs.load(self.simd).saturating_add(self.inside(end, next, chunk));
                for (column, cost) in within(chunk, costs, self.splat(most)) {
                    visit(plane, column, cost);
                    self.work += cost::outside::ENTRY;
                }
            }
        }
        self.work += cost::outside::sums(2 * self.outside.live.len());
    }
}
