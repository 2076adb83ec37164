//! Every cell and rule that lies on a parse within some slack of the cheapest, each cell once.
//!
//! Nodes are taken from left to right. A rule's sibling starts at the same node and its rest at a later
//! one, so by the time a cell is expanded every way into it is known, and so is its slack.
//! The groups of all colors that end on one separator share a vertex, which spares most branches.

use std::ops::Range;

use crate::budget::{Buffer, Meter, NONE, Pile, cost, sheds};
use crate::nesting::grammar::Block;
use crate::nesting::table::{Cell, Expansion, Grammar, Head, Rule, Sibling};
use crate::rules::COLORS;

/// Opening a group of one color takes as long as trying this many rules.
const GROUP_RULES: usize = 3;

#[derive(Clone, Copy, Default)]
pub(crate) struct Vertex {
    pub cell: Cell,
    /// The most by which a parse of this cell may exceed its cheapest.
    pub slack: u32,
    pub first_branch: u32,
    pub branch_end: u32,
}

impl Vertex {
    pub fn branches(&self) -> Range<u32> {
        self.first_branch..self.branch_end
    }
}

/// A rule, with its cells replaced by their vertices.
#[derive(Clone, Copy, Default)]
pub(crate) struct Branch {
    /// A vertex, or [`NONE`] if the rule starts with `block`.
    pub sibling: u32,
    /// A vertex, or [`NONE`].
    pub rest: u32,
    pub block: Block,
}

/// The rest of a branch, waiting for its node to come up.
#[derive(Clone, Copy, Default)]
struct PendingRest {
    cell: Cell,
    slack: u32,
    branch: u32,
    next: u32,
}

#[derive(Default)]
pub(crate) struct Forest {
    /// Each comes before all that its branches lead to, so the root is vertex 0.
    pub vertices: Pile<Vertex>,
    pub branches: Pile<Branch>,
    /// The number of vertices that [`Forest::grow`] made. Any added later lead only to earlier ones.
    pub grown: u32,
    requests: Pile<PendingRest>,
    first_request: Buffer<u32>,
    /// For each entry of a row, a vertex that may be the current node's. It is never cleared.
    guesses: Buffer<u32>,
    siblings: Buffer<Sibling>,
}

sheds!(Forest: vertices, branches, requests);

impl Forest {
    pub async fn grow(&mut self, meter: &Meter, grammar: Grammar<'_>, slack: u32) {
        let table = grammar.table;
        let nodes = table.lattice.last_node();
        self.branches.clear();
        self.requests.clear();
        self.first_request.reset(meter, nodes).await;
        self.first_request.resize(nodes, NONE);
        self.siblings.reset(meter, table.lattice.last_column() + 1).await;
        self.guesses.reserve(meter, grammar.row_size()).await;
        self.guesses.resize(self.guesses.len().max(grammar.row_size()), NONE);
        self.vertices.clear();
        self.vertices.reserve(meter, 1).await;
        self.reach(grammar, grammar.root(), slack);
        let mut vertex = 0;
        for node in 0..nodes {
            let mut most_slack = if node == 0 { slack } else { 0 };
            let mut next = self.first_request[node];
            while next != NONE {
                let request = self.requests[next];
                self.vertices.reserve(meter, 1).await;
                self.branches[request.branch].rest =
                    self.reach(grammar, request.cell, request.slack);
                most_slack = most_slack.max(request.slack);
                next = request.next;
                meter.spend(cost::fit::REQUEST).await;
            }
            if vertex < self.vertices.len() {
                meter.spend(self.list_siblings(grammar, node, most_slack)).await;
            }
            let blocks = COLORS + usize::from(table.lattice.nodes[node].segments);
            let first_group = self.vertices.len();
            while vertex < self.vertices.len() {
                self.vertices.reserve(meter, self.siblings.len()).await;
                self.branches.reserve(meter, self.siblings.len() + blocks).await;
                self.requests.reserve(meter, self.siblings.len() + blocks).await;
                meter.spend(self.expand(grammar, vertex, vertex >= first_group)).await;
                vertex += 1;
            }
        }
        self.grown = vertex;
    }

    fn list_siblings(&mut self, grammar: Grammar<'_>, node: usize, slack: u32) -> usize {
        let lattice = &grammar.table.lattice;
        let (from, to) = (lattice.first_column(node + 1), lattice.column_end(node));
        self.siblings.clear();
        for (column, _) in grammar.table.groups(node, from, to, slack) {
            let end = lattice.node_of(column);
            if self.siblings.last().is_none_or(|last| usize::from(last.end) < end) {
                self.siblings.push(grammar.any_sibling(node, end));
            }
        }
        cost::table::scan(to - from, self.siblings.len())
    }

    fn expand(&mut self, grammar: Grammar<'_>, vertex: u32, is_group: bool) -> usize {
        let Vertex { cell, slack, .. } = self.vertices[vertex];
        let (first_branch, mut tried) = (self.branches.len(), 0);
        if is_group {
            let (node, lattice) = (cell.node(), &grammar.table.lattice);
            let end = lattice.node_of(cell.column());
            let cheapest = grammar.any_sibling(node, end).cost;
            for column in lattice.columns_of(end) {
                let excess = grammar.group_cost(node, column) - cheapest;
                if excess <= slack {
                    let expansion = grammar.expansion(grammar.group(node, column), slack - excess);
                    tried += GROUP_RULES + self.add_blocks(grammar, &expansion, excess, slack);
                }
            }
        } else {
            let expansion = grammar.expansion(cell, slack);
            tried += self.add_blocks(grammar, &expansion, 0, slack);
            let siblings = std::mem::take(&mut self.siblings);
            for &sibling in
                siblings.iter().take_while(|sibling| sibling.column < expansion.sibling_end)
            {
                if let Some(rule) = expansion.take_sibling(sibling) {
                    self.add(grammar, rule, slack);
                }
                tried += 1;
            }
            self.siblings = siblings;
        }
        let vertex = &mut self.vertices[vertex];
        vertex.first_branch = first_branch;
        vertex.branch_end = self.branches.len();
        cost::fit::vertex(tried, vertex.branches().len())
    }

    #[inline(always)]
    fn add_blocks(
        &mut self,
        grammar: Grammar<'_>,
        expansion: &Expansion<'_>,
        excess: u32,
        slack: u32,
    ) -> usize {
        for index in 0..expansion.blocks {
            if let Some(rule) = expansion.take_block(index) {
                self.add(grammar, Rule { excess: rule.excess + excess, ..rule }, slack);
            }
        }
        expansion.blocks as usize
    }

    #[inline(always)]
    fn add(&mut self, grammar: Grammar<'_>, rule: Rule, slack: u32) {
        debug_assert!(rule.excess <= slack && u16::try_from(slack).is_ok());
        let slack = slack - rule.excess;
        let (sibling, block) = match rule.head {
            Head::Block(block) => (NONE, block),
            Head::Sibling(cell) => (self.reach(grammar, cell, slack), Block::default()),
        };
        let branch = self.branches.push_reserved(Branch { sibling, rest: NONE, block });
        if let Some(cell) = rule.rest {
            let first = &mut self.first_request[cell.node()];
            *first = self.requests.push_reserved(PendingRest { cell, slack, branch, next: *first });
        }
    }

    /// The vertex of a cell of the current node.
    #[inline(always)]
    fn reach(&mut self, grammar: Grammar<'_>, cell: Cell, slack: u32) -> u32 {
        let guess = &mut self.guesses[grammar.place_in_row(cell)];
        if *guess < self.vertices.len() && self.vertices[*guess].cell == cell {
            let vertex = &mut self.vertices[*guess];
            vertex.slack = vertex.slack.max(slack);
        } else {
            *guess =
                self.vertices.push_reserved(Vertex { cell, slack, first_branch: 0, branch_end: 0 });
        }
        *guess
    }
}
