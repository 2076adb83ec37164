//! A walk through a sieved forest, which starts on each vertex's branches at a random one.
//!
//! It carries the least that the whole parse can use, given the choices so far, so it seldom backs up.

use oorandom::Rand32;

use super::sieve::Sieve;
use super::usage::Usage;
use super::walker::{Expander, Tried, Walker};
use crate::budget::{NONE, cost};
use crate::nesting::table::Head;
use crate::vectors::baseline;

#[derive(Clone, Copy)]
pub(super) struct VertexCursor {
    /// The least that all the rest of the parse uses.
    others: Usage,
    vertex: u32,
    /// The branch that it tries first, counted from the vertex's first.
    offset: u32,
    tried: u32,
}

pub(super) type PickerWalker = Walker<u32, VertexCursor>;

pub(super) struct Picker<'a> {
    pub sieve: &'a Sieve,
    pub random: &'a mut Rand32,
}

impl Picker<'_> {
    /// Where a walk starts, if the sieve has left any parse.
    pub fn root(&self) -> Option<(u32, Usage)> {
        (self.sieve.live_count > 0).then(|| (0, self.sieve.margins[0].least))
    }
}

impl Expander for Picker<'_> {
    type Symbol = u32;
    /// The usage of the whole parse, with all that is still to be parsed at its least.
    type Room = Usage;
    type Cursor = VertexCursor;

    fn expand(&mut self, vertex: u32, whole: Usage) -> VertexCursor {
        let simd = baseline();
        let others = whole.load(simd).minus(self.sieve.margins[vertex].least.load(simd)).store();
        let count = self.sieve.forest.vertices[vertex].branches().len() as u32;
        let offset = if count > 1 { self.random.rand_range(0..count) } else { 0 };
        VertexCursor { others, vertex, offset, tried: 0 }
    }

    fn try_next(&self, cursor: &mut VertexCursor, work: &mut usize) -> Tried<u32, Usage> {
        let (Sieve { forest, metrics, .. }, simd) = (self.sieve, baseline());
        let branches = forest.vertices[cursor.vertex].branches();
        *work += cost::fit::STEP;
        if cursor.tried == branches.len() as u32 {
            return Tried::NoneLeft;
        }
        let index = (cursor.offset + cursor.tried) % branches.len() as u32;
        let branch = &forest.branches[branches.start + index];
        cursor.tried += 1;
        let whole = cursor.others.load(simd).plus(self.sieve.least(simd, branch));
        if !whole.is_within(metrics.limit.load(simd)) {
            return Tried::TooLarge;
        }
        let head = match branch.sibling {
            NONE => Head::Block(branch.block),
            sibling => Head::Sibling(sibling),
        };
        Tried::Fits { head, rest: Some(branch.rest).filter(|&it| it != NONE), room: whole.store() }
    }
}
