//! The inner loop of the table. `table.rs` says what the entries mean.
//!
//! A row is the minimum of a few later rows, each plus a constant: one row for each edge that leaves
//! its node, and one for each group that starts there. A group that costs no less than some row of
//! smaller groups over the same span adds nothing and is skipped, which leaves a handful out of
//! hundreds.

use fearless_simd::prelude::*;

use super::group::{self, ROW};
use super::lanes::{Cost, LANES, Lanes, NEVER, Vector, first_less, never_unless_equal};
use super::lattice::{Columns, Lattice, Node};
use crate::budget::{Buffer, cost};
use crate::vectors::Vectorized;

/// A group that starts at the current node and beats every way to split its span.
#[derive(Clone, Copy)]
pub(super) struct Group {
    cost: Cost,
    /// The row of the node where it ends.
    row: u32,
}

/// How far the table is filled. Rows go from the last node to the first, each from left to right.
#[derive(Clone, Copy, Default)]
pub(super) struct Progress {
    pub rows_left: usize,
    /// The next chunk of a row that is under way, or 0.
    pub chunk: usize,
}

pub(super) struct Kernel<'a, const PLANES: usize> {
    pub lattice: &'a Lattice,
    pub rows: &'a [u32],
    pub entries: &'a mut Buffer<Lanes>,
    pub groups: &'a mut Buffer<Group>,
    pub progress: &'a mut Progress,
    pub ceiling: Cost,
}

impl<const PLANES: usize> Vectorized for Kernel<'_, PLANES> {
    type Output = usize;

    /// Fills the next slice of the table, and returns the work done.
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> usize {
        let Self { lattice, rows, entries, groups, progress, ceiling } = self;
        let (nodes, columns) = (&*lattice.nodes, &*lattice.columns);
        let too_costly = Vector::splat(simd, ceiling + 1);
        let mut work = 0;
        while progress.rows_left > 0 {
            let index = progress.rows_left - 1;
            let (row, chunks) = (rows[index], lattice.chunks_of(index));
            let end = place(row, chunks.end) * PLANES;
            if entries.len() < end {
                entries.resize(end, Lanes([NEVER; LANES]));
            }
            let entries = entries.as_chunks_mut::<PLANES>().0;
            for chunk in chunks.start.max(progress.chunk)..chunks.end {
                if work >= cost::table::SLICE {
                    progress.chunk = chunk;
                    return work;
                }
                let best = [Vector::splat(simd, NEVER); PLANES];
                let mut sum =
                    Sum { simd, best, chunk, columns: &columns[chunk], nodes, rows, entries };
                if chunk * LANES < nodes[index + 1].column as usize {
                    sum.best[ROW] = sum.never_unless_at(index);
                }
                sum.add_edges(index);
                for &group in groups.iter() {
                    sum.add_group(group);
                }
                while let Some(group) = sum.next_useful_group(too_costly) {
                    // Several colors can end at one node, and a later one is only found if cheaper.
                    if groups.last().is_some_and(|last| last.row == group.row) {
                        groups.pop();
                    }
                    groups.push(group);
                    sum.add_group(group);
                    work += cost::table::GROUP;
                }
                let best = sum.best;
                for (entry, best) in entries[place(row, chunk)].iter_mut().zip(best) {
                    best.store_array(&mut entry.0);
                }
                work +=
                    cost::table::chunk(usize::from(nodes[index].segments) + groups.len(), PLANES);
            }
            groups.clear();
            *progress = Progress { rows_left: index, chunk: 0 };
        }
        work
    }
}

/// Where a chunk of a row is stored. A row omits its leading chunks, so `row` may have wrapped.
#[inline(always)]
pub(super) fn place(row: u32, chunk: usize) -> usize {
    row.wrapping_add(chunk as u32) as usize
}

/// One chunk of one row, held in registers while it is summed.
struct Sum<'a, S: Simd, const PLANES: usize> {
    simd: S,
    best: [Vector<S>; PLANES],
    chunk: usize,
    columns: &'a Columns,
    nodes: &'a [Node],
    rows: &'a [u32],
    entries: &'a [[Lanes; PLANES]],
}

impl<S: Simd, const PLANES: usize> Sum<'_, S, PLANES> {
    const MATCH_LENGTH: usize = PLANES.div_ceil(2);
    const GROUP: usize = group::start(Self::MATCH_LENGTH);

    #[inline(always)]
    fn never_unless_at(&self, node: usize) -> Vector<S> {
        never_unless_equal(
            self.columns.node.load(self.simd),
            Vector::splat(self.simd, node as Cost),
        )
    }

    #[inline(always)]
    fn never_unless_among(&self, color_bits: u8) -> Vector<S> {
        let own = self.columns.color_bit.load(self.simd);
        never_unless_equal(own & Vector::splat(self.simd, color_bits.into()), own)
    }

    #[inline(always)]
    fn add_edges(&mut self, index: usize) {
        let node = &self.nodes[index];
        if node.segments > 0 {
            let toll = self.never_unless_among(1 << node.color.index());
            for segment in 0..node.segments.into() {
                // A constant size lets the compiler resolve the automaton.
                match node.segment(segment) {
                    (1, end) => self.add_block(1, 0, end, toll),
                    (2, end) if Self::MATCH_LENGTH > 3 => self.add_block(2, 0, end, toll),
                    (3, end) if Self::MATCH_LENGTH > 4 => self.add_block(3, 0, end, toll),
                    (_, end) => self.add_block(Self::MATCH_LENGTH - 1, 0, end, toll),
                }
            }
        }
        if !node.separators.is_empty() {
            let weight = self.columns.weight.load(self.simd);
            self.add_block(
                1,
                1,
                index + 1,
                self.never_unless_among(node.separators.bits()).max(weight),
            );
        }
    }

    /// Lets each open group take a block that ends at node `end`, and then go on or finish. `shots` of
    /// its `balls` are shot, and `toll` is what they cost.
    #[inline(always)]
    fn add_block(&mut self, balls: usize, shots: usize, end: usize, toll: Vector<S>) {
        if self.nodes[end].column as usize / LANES > self.chunk {
            return;
        }
        let rest = &self.entries[place(self.rows[end], self.chunk)];
        for plane in 1..PLANES {
            let extended = group::extend(Self::MATCH_LENGTH, plane, balls);
            if let Some(next) = extended.and_then(|extended| extended.plane) {
                self.best[plane] =
                    self.best[plane].min(rest[next].load(self.simd).saturating_add(toll));
            }
        }
        if self.chunk * LANES < self.nodes[end + 1].column as usize {
            let toll = toll.max(self.never_unless_at(end));
            for plane in 1..PLANES {
                if let Some(extended) = group::extend(Self::MATCH_LENGTH, plane, balls) {
                    let finish = self.with_fills(toll, shots, extended.missing);
                    self.best[plane] = self.best[plane].min(finish);
                }
            }
        }
    }

    /// The cost of a group's last block together with the shots that the group still lacks.
    #[inline(always)]
    fn with_fills(&self, toll: Vector<S>, shots: usize, fills: usize) -> Vector<S> {
        if fills == 0 {
            return toll;
        }
        let needed = Vector::splat(self.simd, (shots + fills) as Cost);
        let supplied = never_unless_equal(self.columns.supply.load(self.simd).min(needed), needed);
        let mut cost = toll.max(supplied);
        for _ in 0..fills {
            cost = cost.saturating_add(self.columns.weight.load(self.simd));
        }
        cost
    }

    /// Lets a whole group come first, in a row of groups or in the gap of an open one.
    #[inline(always)]
    fn add_group(&mut self, group: Group) {
        let cost = Vector::splat(self.simd, group.cost);
        let rest = &self.entries[place(group.row, self.chunk)];
        for (best, rest) in self.best.iter_mut().zip(rest).take(Self::GROUP) {
            *best = best.min(rest.load(self.simd).saturating_add(cost));
        }
    }

    #[inline(always)]
    fn next_useful_group(&self, too_costly: Vector<S>) -> Option<Group> {
        let lane = first_less(self.best[Self::GROUP], self.best[ROW].min(too_costly), 0)? % LANES;
        let end = self.columns.node.0[lane] as usize;
        Some(Group { cost: self.best[Self::GROUP].to_array()[lane], row: self.rows[end] })
    }
}
