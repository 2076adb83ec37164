//! Takes out of a forest the branches that no parse within the terms can use.
//!
//! One pass finds the least that each gauge can read inside each vertex. A second finds the most that
//! the rest of a parse leaves room for, and drops each branch that needs more on any gauge. What one
//! gauge drops raises the others' least, so the passes repeat while they gain.

use fearless_simd::prelude::*;

use super::forest::{Branch, Forest};
use super::gauges::{Gauges, Needles, Reading};
use crate::budget::cost::{self, SLICE};
use crate::budget::{Meter, NONE, Pile, sheds};
use crate::nesting::table::Cost;
use crate::vectors::{Vectorized, run_widest};

/// The passes stop once they keep this percentage of the vertices.
const SETTLED: u64 = 85;

#[derive(Clone, Copy, Default)]
pub(in crate::nesting) struct Bounds {
    pub least: Reading,
    pub room: Reading,
}

#[derive(Default)]
pub(in crate::nesting) struct Sieve {
    pub bounds: Pile<Bounds, 64>,
    /// The vertices that still have branches, each before all that it leads to.
    pub live: Pile<u32>,
    pub live_count: u32,
}

sheds!(Sieve: bounds, live);

impl Sieve {
    /// Starts on a forest that has just grown.
    pub async fn begin(&mut self, meter: &Meter, forest: &Forest) {
        self.bounds.clear();
        self.live.clear();
        for vertex in 0..forest.grown {
            self.bounds.skip(meter).await;
            self.live.push(meter, vertex).await;
            meter.spend(cost::fit::LIST).await;
        }
        self.live_count = forest.grown;
    }

    /// Returns whether any parse is left.
    pub async fn run(&mut self, meter: &Meter, forest: &mut Forest, gauges: &Gauges) -> bool {
        while self.live_count > 0 {
            let (before, mut done) = (self.live_count, 0);
            while done < before {
                let pass = Inward { sieve: self, forest, gauges, done: &mut done };
                let work = run_widest(pass);
                meter.spend(work).await;
            }
            self.bounds[0].room = gauges.limit;
            (self.live_count, done) = (0, 0);
            while done < before {
                let pass = Outward { sieve: self, forest, gauges, done: &mut done, end: before };
                let work = run_widest(pass);
                meter.spend(work).await;
            }
            if u64::from(self.live_count) * 100 >= u64::from(before) * SETTLED {
                break;
            }
        }
        self.live_count > 0
    }

    /// The least that a parse through a branch reads.
    #[inline(always)]
    pub fn least<S: Simd>(&self, simd: S, gauges: &Gauges, branch: &Branch) -> Needles<S> {
        let head = match branch.sibling {
            NONE => gauges.read(simd, branch.block),
            sibling => self.bounds[sibling].least.load(simd),
        };
        match branch.rest {
            NONE => head,
            rest => head.plus(self.bounds[rest].least.load(simd)),
        }
    }
}

struct Inward<'a> {
    sieve: &'a mut Sieve,
    forest: &'a Forest,
    gauges: &'a Gauges,
    done: &'a mut u32,
}

impl Vectorized for Inward<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> usize {
        let Self { sieve, forest, gauges, done } = self;
        let mut work = 0;
        while work < SLICE && *done < sieve.live_count {
            *done += 1;
            let vertex = sieve.live[sieve.live_count - *done];
            let branches = forest.vertices[vertex].branches();
            work += cost::fit::sift(branches.len());
            let mut least = Reading::all(Cost::MAX).load(simd);
            for index in branches {
                least = least.min(sieve.least(simd, gauges, &forest.branches[index]));
            }
            sieve.bounds[vertex] = Bounds { least: least.store(), room: Reading::all(-1) };
        }
        work
    }
}

struct Outward<'a> {
    sieve: &'a mut Sieve,
    forest: &'a mut Forest,
    gauges: &'a Gauges,
    done: &'a mut u32,
    end: u32,
}

impl Vectorized for Outward<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> usize {
        let Self { sieve, forest, gauges, done, end } = self;
        let mut work = 0;
        while work < SLICE && *done < end {
            let vertex = sieve.live[*done];
            *done += 1;
            let mut branches = forest.vertices[vertex].branches();
            let (room, mut kept) = (sieve.bounds[vertex].room.load(simd), branches.start);
            if !sieve.bounds[vertex].least.load(simd).is_within(room) {
                branches = 0..0;
            }
            work += cost::fit::sift(branches.len());
            for index in branches {
                let branch = forest.branches[index];
                let least = sieve.least(simd, gauges, &branch);
                if !least.is_within(room) {
                    continue;
                }
                forest.branches[kept] = branch;
                kept += 1;
                for part in [branch.sibling, branch.rest] {
                    if part != NONE {
                        let bounds = &mut sieve.bounds[part];
                        let room = room.minus(least).plus(bounds.least.load(simd));
                        bounds.room = room.max(bounds.room.load(simd)).store();
                    }
                }
            }
            forest.vertices[vertex].branch_end = kept;
            if kept > forest.vertices[vertex].first_branch {
                sieve.live[sieve.live_count] = vertex;
                sieve.live_count += 1;
            } else {
                sieve.bounds[vertex].least = Reading::all(Cost::MAX);
            }
        }
        work
    }
}
