//! The cheapest parse of every span of the lattice, blind to the hand's counts.
//!
//! A row belongs to the node where spans start, and a column to a node and a color where they end, in the
//! same track. In plane 0 an entry is the cost of a row of whole groups over the span. In the other planes it
//! is the cost of finishing, exactly at that column, a group of its color that is in the plane's state
//! (`grammar/group.rs`). Entries above the ceiling may be too high. In plane 0 so may all but the last
//! column of a node, which only makes a search look at more groups than it must.

mod expansion;
mod kernel;
mod outside;
mod shortlists;
mod strip;
mod tail;
#[cfg(test)]
mod tests;

use fearless_simd::prelude::*;

pub(super) use expansion::{Cell, Expansion, Grammar, Head, Rule, Sibling};
pub(super) use outside::{Outside, View};
pub(super) use tail::Tail;

use super::grammar::group::{self, ROW};
use super::grammar::{Cost, Cuts, LANES, Lanes, Lattice, Vector, Weights};
use super::query::{MAX_CEILING, Query};
use crate::budget::{Buffer, Meter, sheds};
use crate::rules::{Color, ColorSet};
use crate::vectors::{baseline, widest};
use kernel::{Kernel, Progress};
use shortlists::Shortlists;
use strip::Strip;

#[derive(Default)]
pub(crate) struct Table {
    pub(super) lattice: Lattice,
    pub(super) match_length: usize,
    planes: usize,
    pub(super) weights: Weights,
    pub(super) ceiling: u32,
    /// The cost of the cheapest parse of every track, or `ceiling + 1` if it is higher.
    pub(super) cheapest: u32,
    /// One for each chunk of columns.
    strips: Buffer<Strip>,
    entries: Buffer<Lanes>,
    shortlists: Shortlists,
    #[cfg(test)]
    keeps_to_baseline: bool,
}

sheds!(Table: entries, shortlists);

impl Table {
    /// Builds the lattice. Where `wanted` has an entry for a slot between runs, only separators of those
    /// colors stand there.
    pub(super) async fn lay_out(
        &mut self,
        meter: &Meter,
        query: Query<'_>,
        cuts: Cuts,
        wanted: &[ColorSet],
    ) {
        self.match_length = query.match_length;
        self.planes = group::plane_count(query.match_length);
        self.lattice.build(meter, query, cuts, wanted).await;
        self.shortlists.reserve(meter, &self.lattice).await;
        self.strips.reset(meter, self.lattice.columns.len()).await;
        Strip::all(&self.lattice, self.planes).for_each(|strip| self.strips.push(strip));
        let len = self.strips.last().map_or(0, |strip| strip.places(self.planes).end);
        if len > self.entries.capacity() {
            self.entries.reset(meter, len).await;
        }
    }

    /// Fills the table. Returns the cost of the whole chain, or `ceiling + 1` if it is higher.
    pub(super) async fn fill(&mut self, meter: &Meter, weights: Weights, ceiling: u32) -> u32 {
        self.weights = weights;
        self.ceiling = ceiling.min(MAX_CEILING);
        self.lattice.set_weights(&weights);
        self.shortlists.clear();
        let mut progress = Progress::default();
        while progress.chunk < self.strips.len() {
            let work = match self.match_length {
                3 => self.fill_slice::<{ group::plane_count(3) }>(&mut progress),
                4 => self.fill_slice::<{ group::plane_count(4) }>(&mut progress),
                _ => self.fill_slice::<{ group::plane_count(5) }>(&mut progress),
            };
            meter.spend(work).await;
        }
        let costs = self
            .lattice
            .fronts()
            .map(|front| self.cost(front, ROW, self.lattice.column_end(front) - 1));
        self.cheapest = costs.sum::<u32>().min(self.ceiling + 1);
        self.cheapest
    }

    #[inline(never)]
    fn fill_slice<const PLANES: usize>(&mut self, progress: &mut Progress) -> usize {
        let kernel = Kernel::<PLANES> {
            lattice: &self.lattice,
            strips: &self.strips,
            entries: &mut self.entries,
            shortlists: &mut self.shortlists,
            progress,
            ceiling: self.ceiling as Cost,
        };
        #[cfg(test)]
        if self.keeps_to_baseline {
            return kernel.run(baseline());
        }
        widest!(|simd| kernel.run(simd))
    }

    /// The cost of some shots of one color, if one group may take so many.
    #[inline(always)]
    pub(super) fn price(&self, color: Color, shots: usize) -> Option<u32> {
        self.lattice.supplies(color, shots).then(|| shots as u32 * self.weights.of(color) as u32)
    }

    /// The state of a group after it takes a block, if it is open and can then go on.
    #[inline(always)]
    pub(super) fn next_plane(&self, plane: usize, balls: usize) -> Option<usize> {
        group::extend(self.match_length, plane, balls).filter(|_| plane != ROW)?.plane
    }

    /// The chunks of columns that a node's row has.
    #[inline(always)]
    pub(super) fn chunks_of(&self, node: usize) -> std::ops::Range<usize> {
        self.lattice.first_column(node) / LANES..self.lattice.column_end(node).div_ceil(LANES)
    }

    #[inline(always)]
    fn place(&self, node: usize, plane: usize, chunk: usize) -> usize {
        self.strips[chunk].place(node, self.planes) + plane
    }

    #[inline(always)]
    fn lanes(&self, node: usize, plane: usize, chunk: usize) -> &Lanes {
        &self.entries[self.place(node, plane, chunk)]
    }

    /// An entry. The column must lie in the node's track, and not before the node.
    #[inline(always)]
    pub(super) fn cost(&self, node: usize, plane: usize, column: usize) -> u32 {
        debug_assert!(
            (self.lattice.first_column(node)..self.lattice.column_end(node)).contains(&column)
        );
        self.lanes(node, plane, column / LANES).0[column % LANES] as u32
    }

    /// The columns in `from..to` where a group from `node` ends that costs at most `slack` more than the
    /// cheapest row of groups over its span, each with that cost. No other group is part of a parse that is
    /// within `slack` of the best, since that row could replace it.
    #[inline(always)]
    pub(super) fn groups(
        &self,
        node: usize,
        from: usize,
        to: usize,
        slack: u32,
    ) -> impl Iterator<Item = (usize, u32)> {
        let simd = baseline();
        let margin = Vector::splat(simd, slack.min(MAX_CEILING) as Cost + 1);
        let (mut next, mut found, mut costs) = (from, 0_u64, &Lanes([0; LANES]));
        std::iter::from_fn(move || {
            while found == 0 {
                (next < to).then_some(())?;
                let planes = &self.entries[self.place(node, ROW, next / LANES)..][..self.planes];
                costs = &planes[self.planes - 1];
                let is_near =
                    costs.load(simd).simd_lt(planes[ROW].load(simd).saturating_add(margin));
                found = is_near.to_bitmask() & (u64::MAX << (next % LANES));
                next = (next / LANES + 1) * LANES;
            }
            let lane = found.trailing_zeros() as usize % LANES;
            found &= found - 1;
            Some((next - LANES + lane, costs.0[lane] as u32)).filter(|&(column, _)| column < to)
        })
    }
}
