//! The inner loop of the table. `mod.rs` says what the entries mean.
//!
//! A row is the minimum of a few later rows, each plus a constant: one row for each edge that leaves
//! its node, and one for each group that starts there. A group that costs no less than some row of
//! smaller groups over the same span adds nothing and is skipped, which leaves few.

use fearless_simd::prelude::*;

use super::shortlists::{Group, Shortlists};
use super::strip::Strip;
use crate::budget::{Buffer, cost};
use crate::nesting::grammar::group::{self, ROW};
use crate::nesting::grammar::{
    Columns, Cost, LANES, Lanes, Lattice, NEVER, Node, Vector, first_less, never_unless_equal,
};

/// How far the table is filled. Strips go from left to right, each from its last node to its first.
#[derive(Clone, Copy, Default)]
pub(super) struct Progress {
    pub chunk: usize,
    /// The rows of that strip that are done.
    rows: usize,
}

pub(super) struct Kernel<'a, const PLANES: usize> {
    pub lattice: &'a Lattice,
    pub strips: &'a [Strip],
    pub entries: &'a mut Buffer<Lanes>,
    pub shortlists: &'a mut Shortlists,
    pub progress: &'a mut Progress,
    pub ceiling: Cost,
}

impl<const PLANES: usize> Kernel<'_, PLANES> {
    /// Fills the next slice of the table, and returns the work done.
    #[inline(always)]
    pub fn run<S: Simd>(self, simd: S) -> usize {
        let Self { lattice, strips, entries, shortlists, progress, ceiling } = self;
        let too_costly = Vector::splat(simd, ceiling + 1);
        let mut work = 0;
        while let Some(strip) = strips.get(progress.chunk) {
            let (rows, places) = (strip.rows(), strip.places(PLANES));
            work += cost::table::shortlists(shortlists.open(lattice, rows.end));
            if entries.len() < places.end {
                entries.resize(places.end, Lanes([NEVER; LANES]));
            }
            let entries = entries[places].as_chunks_mut::<PLANES>().0;
            let (nodes, lists) = (&lattice.nodes[..rows.end], &mut shortlists.lists[..rows.end]);
            let (groups, columns) = (&mut *shortlists.groups, &lattice.columns[progress.chunk]);
            let first_end = columns.node.0[0] as usize;
            for row in (rows.start..rows.end - progress.rows).rev() {
                if work >= cost::table::SLICE {
                    progress.rows = rows.end - 1 - row;
                    return work;
                }
                let (node, list) = (&nodes[row], &mut lists[row]);
                let best = [Vector::splat(simd, NEVER); PLANES];
                let mut sum = Sum { simd, best, columns, first_end, entries };
                if row >= first_end {
                    sum.best[ROW] = sum.never_unless_at(row);
                }
                sum.add_edges(node, row);
                let known = &groups[list.start as usize..list.end as usize];
                work += cost::table::chunk(usize::from(node.segments) + known.len(), PLANES);
                for &group in known {
                    sum.add_group(group);
                }
                let mut last_end = known.last().map(|group| group.end);
                while let Some(group) = sum.next_useful_group(too_costly) {
                    // Several colors can end at one node, and a later one is only found if cheaper.
                    list.end += u32::from(last_end != Some(group.end));
                    groups[list.end as usize - 1] = group;
                    last_end = Some(group.end);
                    sum.add_group(group);
                    work += cost::table::GROUP;
                }
                debug_assert!((list.end - list.start) as usize <= lattice.nodes_after(row));
                let best = sum.best;
                for (entry, best) in entries[row].iter_mut().zip(best) {
                    best.store_array(&mut entry.0);
                }
            }
            *progress = Progress { chunk: progress.chunk + 1, rows: 0 };
        }
        work
    }
}

/// One chunk of one row, held in registers while it is summed.
struct Sum<'a, S: Simd, const PLANES: usize> {
    simd: S,
    best: [Vector<S>; PLANES],
    columns: &'a Columns,
    /// The node of the strip's first column. Spans to earlier nodes end in earlier strips.
    first_end: usize,
    /// The strip's rows, by node.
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
    fn add_edges(&mut self, node: &Node, index: usize) {
        if node.segments > 0 {
            let price = self.never_unless_among(1 << node.color.index());
            for segment in 0..node.segments.into() {
                // A constant size lets the compiler resolve the automaton.
                match node.segment(segment) {
                    (1, end) => self.add_block(1, 0, end, price),
                    (2, end) if Self::MATCH_LENGTH > 3 => self.add_block(2, 0, end, price),
                    (3, end) if Self::MATCH_LENGTH > 4 => self.add_block(3, 0, end, price),
                    (_, end) => self.add_block(Self::MATCH_LENGTH - 1, 0, end, price),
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
    /// its `balls` are shot, and `price` is what they cost.
    #[inline(always)]
    fn add_block(&mut self, balls: usize, shots: usize, end: usize, price: Vector<S>) {
        let Some(rest) = self.entries.get(end) else { return };
        for plane in 1..PLANES {
            let extended = group::extend(Self::MATCH_LENGTH, plane, balls);
            if let Some(next) = extended.and_then(|extended| extended.plane) {
                self.best[plane] =
                    self.best[plane].min(rest[next].load(self.simd).saturating_add(price));
            }
        }
        if end >= self.first_end {
            let price = price.max(self.never_unless_at(end));
            for plane in 1..PLANES {
                if let Some(extended) = group::extend(Self::MATCH_LENGTH, plane, balls) {
                    let finish = self.with_fills(price, shots, extended.missing);
                    self.best[plane] = self.best[plane].min(finish);
                }
            }
        }
    }

    /// The cost of a group's last block together with the shots that the group still lacks.
    #[inline(always)]
    fn with_fills(&self, price: Vector<S>, shots: usize, fills: usize) -> Vector<S> {
        if fills == 0 {
            return price;
        }
        let needed = Vector::splat(self.simd, (shots + fills) as Cost);
        let supplied = never_unless_equal(self.columns.supply.load(self.simd).min(needed), needed);
        let mut cost = price.max(supplied);
        for _ in 0..fills {
            cost = cost.saturating_add(self.columns.weight.load(self.simd));
        }
        cost
    }

    /// Lets a whole group come first, in a row of groups or in the gap of an open one.
    #[inline(always)]
    fn add_group(&mut self, group: Group) {
        let cost = Vector::splat(self.simd, group.cost);
        let rest = &self.entries[usize::from(group.end)];
        for (best, rest) in self.best.iter_mut().zip(rest).take(Self::GROUP) {
            *best = best.min(rest.load(self.simd).saturating_add(cost));
        }
    }

    #[inline(always)]
    fn next_useful_group(&self, too_costly: Vector<S>) -> Option<Group> {
        let lane = first_less(self.best[Self::GROUP], self.best[ROW].min(too_costly))? % LANES;
        let end = self.columns.node.0[lane] as u16;
        Some(Group { cost: self.best[Self::GROUP].to_array()[lane], end })
    }
}
