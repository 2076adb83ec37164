//! Every cell and rule that lies on a parse within some slack of the cheapest, each cell once.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use super::grammar::{Block, Cell, Grammar, Head, Rule};
use crate::budget::{Buffer, Index, Meter, NONE, Pile};

#[derive(Clone, Copy)]
pub(super) struct Vertex {
    cell: Cell,
    /// The most by which a parse of this cell may exceed its cheapest.
    pub slack: u32,
    first_branch: u32,
    branch_end: u32,
    next_in_rank: u32,
}

impl Vertex {
    pub fn branches(&self) -> Range<u32> {
        self.first_branch..self.branch_end
    }
}

/// A rule, with its cells replaced by their vertices.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    /// A vertex, or [`NONE`] if the rule starts with `block`.
    pub sibling: u32,
    /// A vertex, or [`NONE`].
    pub rest: u32,
    pub block: Block,
    pub excess: u16,
}

#[derive(Default)]
pub(super) struct Forest {
    /// The root is vertex 0.
    pub vertices: Pile<Vertex>,
    pub branches: Pile<Branch>,
    /// The vertices, each before all that its branches lead to.
    pub order: Pile<u32>,
    index: Index,
    first_in_rank: Buffer<u32>,
}

impl Forest {
    pub async fn grow(&mut self, meter: &Meter, grammar: Grammar<'_>, slack: u32) {
        self.vertices.clear();
        self.branches.clear();
        self.order.clear();
        self.index.clear();
        self.first_in_rank.reset(meter, grammar.rank_count()).await;
        self.first_in_rank.resize(grammar.rank_count(), NONE);
        self.reach(meter, grammar, grammar.root(), slack).await;
        // By the time a rank comes up, every way into its cells is known, and so is their slack.
        for rank in 0..grammar.rank_count() {
            let mut vertex = self.first_in_rank[rank];
            while vertex != NONE {
                self.expand(meter, grammar, vertex).await;
                vertex = self.vertices[vertex].next_in_rank;
            }
        }
    }

    async fn expand(&mut self, meter: &Meter, grammar: Grammar<'_>, vertex: u32) {
        let Vertex { cell, slack, .. } = self.vertices[vertex];
        self.order.push(meter, vertex).await;
        self.vertices[vertex].first_branch = self.branches.len();
        let (mut cursor, mut work) = (0, 0);
        while let Some(Rule { head, rest, excess }) =
            grammar.next_rule(cell, slack, &mut cursor, &mut work)
        {
            let mut branch = Branch {
                sibling: NONE,
                rest: NONE,
                block: Block::default(),
                excess: excess as u16,
            };
            match head {
                Head::Block(block) => branch.block = block,
                Head::Sibling(cell) => {
                    branch.sibling = self.reach(meter, grammar, cell, slack - excess).await
                }
            }
            if let Some(cell) = rest {
                branch.rest = self.reach(meter, grammar, cell, slack - excess).await;
            }
            self.branches.push(meter, branch).await;
            meter.spend(50 + std::mem::take(&mut work)).await;
        }
        self.vertices[vertex].branch_end = self.branches.len();
        meter.spend(20 + work).await;
    }

    #[inline]
    async fn reach(&mut self, meter: &Meter, grammar: Grammar<'_>, cell: Cell, slack: u32) -> u32 {
        let hash = FxBuildHasher.hash_one(cell) as u32;
        if let Some(known) = self.index.find(hash, |vertex| self.vertices[vertex].cell == cell) {
            let vertex = &mut self.vertices[known];
            vertex.slack = vertex.slack.max(slack);
            return known;
        }
        let first = &mut self.first_in_rank[grammar.rank(cell)];
        let next_in_rank = std::mem::replace(first, self.vertices.len());
        self.index.push(meter, hash).await;
        self.vertices
            .push(meter, Vertex { cell, slack, first_branch: 0, branch_end: 0, next_in_rank })
            .await
    }
}
