//! Goes through the parses of a sieved forest one by one, or picks one at random.
//!
//! It carries the least that the whole parse can read, given the choices so far, so it seldom backs up.

use oorandom::Rand32;

use super::forest::Forest;
use super::gauges::{Gauges, Reading};
use super::sieve::Sieve;
use crate::budget::cost::{self, SLICE};
use crate::budget::{Buffer, Meter, NONE};
use crate::nesting::layout::Block;
use crate::vectors::baseline;

/// A vertex being expanded.
#[derive(Clone, Copy)]
struct Frame {
    /// The least that all the rest of the parse reads.
    others: Reading,
    vertex: u32,
    /// The branch that it tries first, counted from the vertex's first.
    offset: u32,
    tried: u32,
    branch: u32,
    /// The frame whose rest comes after this vertex, or [`NONE`].
    then: u32,
}

#[derive(Clone, Copy)]
pub(in crate::nesting) struct Ground<'a> {
    pub forest: &'a Forest,
    pub sieve: &'a Sieve,
    pub gauges: &'a Gauges,
}

#[derive(Default)]
pub(in crate::nesting) struct Roam {
    frames: Buffer<Frame>,
    random: Option<Rand32>,
}

impl Roam {
    /// Starts again, in an order that depends on `seed`. No parse has more than `blocks` blocks.
    pub async fn restart(&mut self, meter: &Meter, ground: Ground<'_>, blocks: usize, seed: u64) {
        self.frames.reset(meter, 2 * blocks + 1).await;
        self.random = Some(Rand32::new(seed));
        if ground.sieve.live_count > 0 {
            self.enter(ground, 0, ground.sieve.bounds[0].least, NONE);
        }
    }

    /// Goes on to the next parse. Returns false if there is none.
    pub async fn next(&mut self, meter: &Meter, ground: Ground<'_>) -> bool {
        loop {
            let mut work = 0;
            let found = self.advance(ground, &mut work);
            meter.spend(work).await;
            if let Some(found) = found {
                return found;
            }
        }
    }

    /// The blocks of the current parse.
    pub fn blocks(&self, forest: &Forest) -> impl Iterator<Item = Block> {
        let branches = self.frames.iter().map(|frame| &forest.branches[frame.branch]);
        branches.filter(|branch| branch.sibling == NONE).map(|branch| branch.block)
    }

    /// `whole` counts the vertex at its least.
    fn enter(&mut self, ground: Ground<'_>, vertex: u32, whole: Reading, then: u32) {
        let simd = baseline();
        let others = whole.load(simd).minus(ground.sieve.bounds[vertex].least.load(simd)).store();
        let offset = match (ground.forest.vertices[vertex].branches().len(), &mut self.random) {
            (count @ 2.., Some(random)) => random.rand_range(0..count as u32),
            _ => 0,
        };
        self.frames.push(Frame { others, vertex, offset, tried: 0, branch: NONE, then });
    }

    fn advance(&mut self, ground: Ground<'_>, work: &mut usize) -> Option<bool> {
        let (Ground { forest, sieve, gauges }, simd) = (ground, baseline());
        while *work < SLICE {
            let Some(top) = self.frames.len().checked_sub(1) else { return Some(false) };
            *work += cost::fit::STEP;
            let frame = &mut self.frames[top];
            let branches = forest.vertices[frame.vertex].branches();
            if frame.tried == branches.len() as u32 {
                self.frames.pop();
                continue;
            }
            frame.branch = branches.start + (frame.offset + frame.tried) % branches.len() as u32;
            frame.tried += 1;
            let branch = &forest.branches[frame.branch];
            let whole = frame.others.load(simd).plus(sieve.least(simd, gauges, branch));
            if !whole.is_within(gauges.limit.load(simd)) {
                continue;
            }
            let next = if branch.rest == NONE { frame.then } else { top as u32 };
            if branch.sibling != NONE {
                self.enter(ground, branch.sibling, whole.store(), next);
            } else if next == NONE {
                return Some(true);
            } else {
                let Frame { branch, then, .. } = self.frames[next as usize];
                self.enter(ground, forest.branches[branch].rest, whole.store(), then);
            }
        }
        None
    }
}
