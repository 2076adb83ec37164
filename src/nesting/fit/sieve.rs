//! Takes out of a forest the branches that no parse within the limits can use.
//!
//! One pass finds the least that a parse can use inside each vertex, by each metric. A second finds the most
//! that the rest of a parse leaves room for, and drops each branch that needs more by any metric. What one
//! metric drops raises the others' least, so the passes repeat while they gain.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::amounts::{Amounts, Prices};
use super::forest::{Branch, Forest};
use super::usage::{Metrics, Usage, UsageLanes};
use crate::budget::cost::{self, SLICE};
use crate::budget::{Meter, NONE, Pile, sheds};
use crate::nesting::grammar::Cost;
use crate::nesting::table::Grammar;
use crate::rules::ColorSet;
use crate::vectors::widest;

/// The passes stop once they keep this percentage of the vertices.
const SETTLED: u64 = 85;

#[derive(Clone, Copy, Default)]
pub(super) struct Margins {
    pub least: Usage,
    pub room: Usage,
}

#[derive(Default)]
pub(crate) struct Sieve {
    pub forest: Forest,
    pub metrics: Metrics,
    pub(super) margins: Pile<Margins, 64>,
    /// The vertices that still have branches, each before all that it leads to.
    pub live: Pile<u32>,
    pub live_count: u32,
    /// The vertices that stand for a whole parse.
    roots: Range<u32>,
}

sheds!(Sieve: forest, margins, live);

impl Sieve {
    /// Starts on the forest of the parses that cost at most `slack` more than the cheapest.
    pub async fn grow(&mut self, meter: &Meter, grammar: Grammar<'_>, slack: u32) {
        self.forest.grow(meter, grammar, slack).await;
        self.margins.clear();
        self.live.clear();
        for vertex in 0..self.forest.grown {
            self.margins.skip(meter).await;
            self.live.push(meter, vertex).await;
            meter.spend(cost::fit::LIST).await;
        }
        self.live_count = self.forest.grown;
        self.roots = 0..1;
    }

    /// Takes in the vertices that were added to the forest, each of which leads only to earlier ones or to those that
    /// it grew with. From here on only the parses of `roots` count.
    pub async fn adopt(&mut self, meter: &Meter, roots: Range<u32>) {
        let (grown, end) = (self.forest.grown, self.forest.vertices.len());
        while self.margins.len() < end {
            self.margins.skip(meter).await;
            meter.spend(cost::fit::LIST).await;
        }
        self.live.clear();
        for vertex in (grown..end).rev().chain(0..grown) {
            if self.forest.vertices[vertex].branches().is_empty() {
                self.margins[vertex].least = Usage::all(Cost::MAX);
            } else {
                self.live.push(meter, vertex).await;
            }
            meter.spend(cost::fit::LIST).await;
        }
        self.live_count = self.live.len();
        self.roots = roots;
    }

    /// Returns whether any parse is left. Of the hand's counts, only those of the `tracked` colors are held to.
    pub async fn sift(
        &mut self,
        meter: &Meter,
        limits: Amounts,
        tracked: ColorSet,
        prices: Prices,
    ) -> bool {
        self.metrics.set(limits, tracked, prices);
        meter.spend(cost::fit::METRICS).await;
        while self.live_count > 0 {
            let (before, mut done) = (self.live_count, 0);
            while done < before {
                meter.spend(widest!(|simd| self.find_least(simd, &mut done))).await;
            }
            self.live_count = 0;
            done = 0;
            while done < before {
                meter.spend(widest!(|simd| self.drop_branches(simd, &mut done, before))).await;
            }
            if u64::from(self.live_count) * 100 >= u64::from(before) * SETTLED {
                break;
            }
        }
        self.live_count > 0
    }

    /// The least that a parse through a branch uses.
    #[inline(always)]
    pub fn least<S: Simd>(&self, simd: S, branch: &Branch) -> UsageLanes<S> {
        let head = match branch.sibling {
            NONE => self.metrics.of_block(simd, branch.block),
            sibling if branch.block.shots == 0 => self.margins[sibling].least.load(simd),
            sibling => self
                .metrics
                .of_block(simd, branch.block)
                .plus(self.margins[sibling].least.load(simd)),
        };
        match branch.rest {
            NONE => head,
            rest => head.plus(self.margins[rest].least.load(simd)),
        }
    }

    /// A slice of the first pass, after `done` vertices. Returns its work.
    #[inline(always)]
    fn find_least<S: Simd>(&mut self, simd: S, done: &mut u32) -> usize {
        let mut work = 0;
        while work < SLICE && *done < self.live_count {
            *done += 1;
            let vertex = self.live[self.live_count - *done];
            let branches = self.forest.vertices[vertex].branches();
            work += cost::fit::sift(branches.len());
            let mut least = Usage::all(Cost::MAX).load(simd);
            for index in branches {
                least = least.min(self.least(simd, &self.forest.branches[index]));
            }
            let room =
                if self.roots.contains(&vertex) { self.metrics.limit } else { Usage::all(-1) };
            self.margins[vertex] = Margins { least: least.store(), room };
        }
        work
    }

    /// The same for the second pass, over the `end` vertices that were live.
    #[inline(always)]
    fn drop_branches<S: Simd>(&mut self, simd: S, done: &mut u32, end: u32) -> usize {
        let mut work = 0;
        while work < SLICE && *done < end {
            let vertex = self.live[*done];
            *done += 1;
            let mut branches = self.forest.vertices[vertex].branches();
            let (room, mut kept) = (self.margins[vertex].room.load(simd), branches.start);
            if !self.margins[vertex].least.load(simd).is_within(room) {
                branches = 0..0;
            }
            work += cost::fit::sift(branches.len());
            for index in branches {
                let branch = self.forest.branches[index];
                let least = self.least(simd, &branch);
                if !least.is_within(room) {
                    continue;
                }
                self.forest.branches[kept] = branch;
                kept += 1;
                for part in [branch.sibling, branch.rest] {
                    if part != NONE {
                        let margins = &mut self.margins[part];
                        let room = room.minus(least).plus(margins.least.load(simd));
                        margins.room = room.max(margins.room.load(simd)).store();
                    }
                }
            }
            self.forest.vertices[vertex].branch_end = kept;
            if kept > self.forest.vertices[vertex].first_branch {
                self.live[self.live_count] = vertex;
                self.live_count += 1;
            } else {
                self.margins[vertex].least = Usage::all(Cost::MAX);
            }
        }
        work
    }
}
