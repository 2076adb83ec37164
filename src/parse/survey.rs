//! One forest that values most first shots at once.
//!
//! A first shot that touches no ball of its own color is a separator of the lattice that has cuts
//! everywhere. So the cheapest parse through that edge bounds every plan that starts with the shot, and
//! is usually such a plan itself. Inside and outside costs over the forest find all of those parses.

use super::forest::{Branch, Forest};
use super::grammar::Block;
use super::table::MAX_COST;
use super::{Cuts, Parser, Query, shots_in};
use crate::budget::{Buffer, Meter, NONE, Pile};
use crate::rules::{COLORS, Color, Hand, Shot};

/// A branch, and the cost of the best parse that uses it. The cost is the excess in its high half, and
/// in its low half a penalty for scarce colors, so that ties go to parses that fit the hand.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    cost: u64,
    vertex: u32,
    branch: u32,
}

impl Default for Way {
    fn default() -> Self {
        Self { cost: u64::MAX, vertex: NONE, branch: NONE }
    }
}

#[derive(Clone, Copy, Default)]
struct Ways {
    /// The branch that parses the vertex best.
    down: Way,
    /// The branch that leads to it best, with the cost of all but the vertex itself.
    up: Way,
}

#[derive(Default)]
pub(super) struct Survey {
    ways: Pile<Ways>,
    /// For each slot and color, the best branch that shoots there.
    openings: Buffer<Way>,
    /// The branches from the root down to an opening, innermost first.
    spine: Buffer<Way>,
    pending: Buffer<u32>,
}

impl Survey {
    async fn measure(
        &mut self,
        meter: &Meter,
        forest: &Forest,
        hand: Hand,
        slot_of: impl Fn(usize) -> usize,
    ) {
        let penalties = hand.counts().map(|count| (1 << 16) / u64::from(count.max(1)).pow(2));
        let through = |ways: &Pile<Ways>, branch: &Branch| {
            let own = u64::from(branch.block.shots) * penalties[branch.block.color.index()];
            let parts = [branch.sibling, branch.rest].into_iter().filter(|&part| part != NONE);
            (u64::from(branch.excess) << 32)
                + own
                + parts.map(|part| ways[part].down.cost).sum::<u64>()
        };
        self.ways.clear();
        for _ in 0..forest.vertices.len() {
            self.ways.push(meter, Ways::default()).await;
            meter.spend(5).await;
        }
        for vertex in (0..forest.vertices.len()).rev() {
            let branches = forest.vertices[vertex].branches();
            let way = |branch| Way {
                cost: through(&self.ways, &forest.branches[branch]),
                vertex,
                branch,
            };
            self.ways[vertex].down =
                branches.clone().map(way).min().expect("a cell has a cheapest rule");
            meter.spend(10 + 10 * branches.len()).await;
        }
        self.ways[0].up.cost = 0;
        for vertex in 0..forest.vertices.len() {
            let branches = forest.vertices[vertex].branches();
            for index in branches.clone() {
                let branch = &forest.branches[index];
                let way = Way {
                    cost: self.ways[vertex].up.cost + through(&self.ways, branch),
                    vertex,
                    branch: index,
                };
                for part in [branch.sibling, branch.rest].into_iter().filter(|&part| part != NONE) {
                    let Ways { down, up } = &mut self.ways[part];
                    *up = (*up).min(Way { cost: way.cost - down.cost, ..way });
                }
                if branch.sibling == NONE && branch.block.balls == 0 {
                    let slot = slot_of(forest.vertices[vertex].cell.node());
                    let best = &mut self.openings[slot * COLORS + branch.block.color.index()];
                    *best = (*best).min(way);
                }
            }
            meter.spend(10 + 20 * branches.len()).await;
        }
    }

    /// Writes the best parse through an opening, in which its separator is already on the chain.
    fn write(&mut self, forest: &Forest, opening: Way, layout: &mut Buffer<Block>) {
        let mut way = opening;
        while way.vertex != NONE {
            self.spine.push(way);
            way = self.ways[way.vertex].up;
        }
        self.pending.push(0);
        while let Some(vertex) = self.pending.pop() {
            let on_spine = self.spine.last().is_some_and(|way| way.vertex == vertex);
            let way =
                if on_spine { self.spine.pop() } else { None }.unwrap_or(self.ways[vertex].down);
            let Branch { sibling, rest, block, .. } = forest.branches[way.branch];
            if way == opening {
                layout.push(Block { balls: 1, shots: block.shots - 1, ..block });
            } else if sibling == NONE {
                layout.push(block);
            }
            [rest, sibling]
                .into_iter()
                .filter(|&part| part != NONE)
                .for_each(|part| self.pending.push(part));
        }
    }
}

impl Parser {
    /// Prepares [`Parser::open_with`] for a position. Its ceiling is ignored.
    pub async fn survey(&mut self, meter: &Meter, query: Query<'_>) -> bool {
        if self.cheapest(meter, Query { ceiling: MAX_COST, ..query }, Cuts::Everywhere).await
            > MAX_COST / 2
        {
            return false;
        }
        // A shot that is of no use is cleared by a group of its own, so few cost more than this.
        self.forest.grow(meter, &self.table, query.match_length as u32).await;
        let openings = (query.chain.len() + 1) * COLORS;
        self.survey.openings.reset(meter, openings).await;
        self.survey.openings.resize(openings, Way::default());
        let slot_of = |node: usize| self.table.lattice.nodes[node].position.into();
        self.survey.measure(meter, &self.forest, query.hand, slot_of).await;
        true
    }

    /// A lower bound on the plans of the surveyed position that start with `shot`, itself included. If
    /// it finds a plan that meets it, [`Parser::plan`] has the shots after the first.
    pub async fn open_with(&mut self, meter: &Meter, query: Query<'_>, shot: Shot) -> u32 {
        self.plan.clear();
        let Some(slot) = shot.slot.filter(|&slot| is_separator(query.chain, slot, shot.color))
        else {
            return 0;
        };
        let opening = self.survey.openings[slot * COLORS + shot.color.index()];
        let excess = (opening.cost >> 32).min(query.match_length as u64 + 1);
        let bound = self.table.whole_cost() + excess as u32;
        if opening.vertex == NONE {
            return bound;
        }
        let blocks = self.table.lattice.last_node();
        self.layout.reset(meter, blocks).await;
        self.survey.spine.reset(meter, 2 * blocks).await;
        self.survey.pending.reset(meter, blocks + 2).await;
        self.survey.write(&self.forest, opening, &mut self.layout);
        meter.spend(25 * self.layout.len()).await;
        let mut used = shots_in(&self.layout);
        used.add(shot.color);
        let fits = used.colors().all(|color| used.count(color) <= query.hand.count(color));
        if fits
            && self
                .orderer
                .order(meter, &self.layout, bound as usize, query.match_length)
                .await
                .is_ok()
        {
            self.plan.reset(meter, bound as usize).await;
            self.plan.extend(&self.orderer.plan);
        }
        bound
    }
}

fn is_separator(chain: &[Color], slot: usize, color: Color) -> bool {
    (1..chain.len()).contains(&slot) && !chain[slot - 1..=slot].contains(&color)
}
