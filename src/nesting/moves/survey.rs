//! One forest that values most first shots at once, where the counts of the hand matter.
//!
//! A first shot that touches no ball of its own color is a separator of the lattice that has cuts
//! everywhere. So the cheapest fitting parse through that edge bounds every plan that starts with the
//! shot, and is nearly always such a plan itself.
//!
//! To find all of those parses, the forest gains an *outside* vertex for each of its own, which stands for
//! the rest of a parse around it, and an *opening* vertex for each slot and color. A branch of either takes
//! an outside vertex as its sibling. The sieve then keeps only what a parse through a wanted opening can use,
//! which is little, since most of them waste a shot. One Pareto sweep serves them all.

use crate::budget::{Buffer, Meter, NONE, cost};
use crate::nesting::fit::{Branch, Fitter, Forest, Measure, ParseKind, Problem, SweepKind, Vertex};
use crate::nesting::grammar::{Block, Cuts, Lattice, shots_in};
use crate::nesting::query::{MAX_CEILING, Query};
use crate::proof::Bound;
use crate::rules::{COLORS, Color, ColorSet, Shot, is_inner_slot, joins_run};

/// A stretch of a layout.
#[derive(Clone, Copy)]
enum Stretch {
    Block(Block),
    Item(u32),
}

/// The storage of a survey, beside that of the fit.
#[derive(Default)]
pub(crate) struct Stretches(Buffer<Stretch>);

impl Forest {
    fn outside(&self, vertex: u32) -> u32 {
        self.grown + vertex
    }

    fn opening(&self, slot: usize, color: Color) -> u32 {
        2 * self.grown + (slot * COLORS + color.index()) as u32
    }

    /// The branches that a branch of `vertex` gives to the added vertices, each with its vertex.
    fn turned(
        &self,
        lattice: &Lattice,
        wanted: &[ColorSet],
        vertex: u32,
        index: u32,
    ) -> impl Iterator<Item = (u32, Branch)> + use<> {
        let branch @ Branch { sibling, rest, block, .. } = self.branches[index];
        let with = |other| Branch { sibling: self.outside(vertex), rest: other, ..branch };
        let slot: usize = lattice.nodes[self.vertices[vertex].cell.node()].position.into();
        let first = match sibling {
            NONE => (block.is_separator() && wanted[slot].contains(block.color))
                .then(|| self.opening(slot, block.color)),
            _ => Some(self.outside(sibling)),
        };
        let second = (rest != NONE).then(|| (self.outside(rest), with(sibling)));
        first.map(|owner| (owner, with(rest))).into_iter().chain(second)
    }

    /// Adds the outside and opening vertices, sorting their branches by a count of each vertex's.
    async fn add_outside(
        &mut self,
        meter: &Meter,
        lattice: &Lattice,
        wanted: &[ColorSet],
        slack: u32,
    ) {
        let end = self.opening(wanted.len(), Color::default());
        while self.vertices.len() < end {
            self.vertices.push(meter, Vertex { slack, ..Vertex::default() }).await;
            meter.spend(cost::fit::BARE_VERTEX).await;
        }
        let root = self.outside(0);
        self.vertices[root].branch_end = 1;
        self.for_each_turned(meter, lattice, wanted, |forest, owner, _| {
            forest.vertices[owner].branch_end += 1
        })
        .await;
        for vertex in root..end {
            let (start, count) = (self.branches.len(), self.vertices[vertex].branch_end);
            self.branches.reserve(meter, count as usize).await;
            let nothing = Branch { sibling: NONE, rest: NONE, ..Branch::default() };
            (0..count).for_each(|_| _ = self.branches.push_reserved(nothing));
            // The root has nothing around it, so that one branch stays as it is.
            self.vertices[vertex].first_branch = start;
            self.vertices[vertex].branch_end = start + u32::from(vertex == root);
            meter.spend(cost::fit::room(count as usize)).await;
        }
        let place = |forest: &mut Self, owner: u32, branch| {
            forest.branches[forest.vertices[owner].branch_end] = branch;
            forest.vertices[owner].branch_end += 1;
        };
        self.for_each_turned(meter, lattice, wanted, place).await;
    }

    async fn for_each_turned(
        &mut self,
        meter: &Meter,
        lattice: &Lattice,
        wanted: &[ColorSet],
        visit: impl Fn(&mut Self, u32, Branch),
    ) {
        for vertex in 0..self.grown {
            let branches = self.vertices[vertex].branches();
            for index in branches.clone() {
                self.turned(lattice, wanted, vertex, index)
                    .for_each(|(owner, branch)| visit(self, owner, branch));
            }
            meter.spend(cost::fit::turn(branches.len())).await;
        }
    }
}

/// What a survey shows about the plans that start with one shot.
#[derive(Default)]
pub(crate) struct SurveyValue<'a> {
    /// On their length, that shot included.
    pub bound: Bound,
    /// The shots after the first, of one such plan.
    pub plan: Option<&'a [Shot]>,
}

/// The swept forest of one position.
pub(crate) struct Survey<'a> {
    query: Query<'a>,
    fitter: &'a mut Fitter,
    stretches: &'a mut Stretches,
}

impl<'a> Survey<'a> {
    /// Surveys the plans within the query's ceiling, which is at least par. Only the counts of the
    /// `tracked` colors inform its bounds. `wanted` has the colors of the first shots to value, by slot.
    pub async fn take(
        meter: &Meter,
        fitter: &'a mut Fitter,
        stretches: &'a mut Stretches,
        query: Query<'a>,
        tracked: ColorSet,
        wanted: &[ColorSet],
    ) -> Self {
        let problem @ Problem { limits, .. } = Problem::clearing(meter, query, None);
        let prices = fitter.prices_for_all(problem).await;
        let (table, sieve) = (&mut fitter.table, &mut fitter.rounds.sieve);
        // Slots are being counted, so no run may be shortened.
        table.table.lay_out(meter, query.up_to(MAX_CEILING), Cuts::Everywhere, wanted).await;
        table.fill(meter, prices, limits).await;
        let slack = table.cover(meter, limits).await;
        let tracked = tracked.union(table.prices.weights.dear_colors());
        sieve.grow(meter, table.grammar(), slack).await;
        sieve.sift(meter, limits, tracked, table.prices).await;
        sieve.forest.add_outside(meter, &table.table.lattice, wanted, slack).await;
        sieve.adopt(meter, 2 * sieve.forest.grown..sieve.forest.vertices.len()).await;
        sieve.sift(meter, limits, tracked, table.prices).await;
        let (parses, measure) = (ParseKind::All, Measure::Shots);
        let kind = SweepKind { parses, measure, match_length: query.match_length, width: None };
        fitter.rounds.pareto.sweep(meter, sieve, kind).await;
        Self { query, fitter, stretches }
    }

    /// The shot is one that was wanted, and `after` is the chain that it leaves.
    pub async fn value(&mut self, meter: &Meter, shot: Shot, after: &[Color]) -> SurveyValue<'_> {
        let Query { chain, hand, match_length, ceiling, .. } = self.query;
        let Some(slot) = shot.slot.filter(|&slot| is_separator(chain, slot, shot.color)) else {
            return SurveyValue::default();
        };
        let opening = self.fitter.rounds.sieve.forest.opening(slot, shot.color);
        let Some((item, _)) = self.fitter.rounds.pareto.best(opening, Measure::Shots) else {
            return SurveyValue { bound: Bound::of(ceiling + 1), plan: None };
        };
        self.write_opening(meter, item).await;
        let (orderer, layout) = (&mut self.fitter.best.orderer, &self.fitter.table.layout);
        let mut used = shots_in(layout);
        used.add(shot.color);
        let mut plan = None;
        if hand.covers(used) {
            plan =
                orderer.order(meter, layout, after, used.total() as usize, match_length).await.ok();
        }
        SurveyValue { bound: Bound::of(used.total()), plan }
    }

    /// Writes the layout of an opening's item, in which its separator is already on the chain.
    async fn write_opening(&mut self, meter: &Meter, item: u32) {
        let Fitter { table, rounds, .. } = self.fitter;
        let (pareto, forest) = (&mut rounds.pareto, &rounds.sieve.forest);
        let (blocks, layout, parts) =
            (table.most_blocks(), &mut table.layout, &mut self.stretches.0);
        layout.reset(meter, blocks).await;
        parts.reset(meter, 2 * blocks + 2).await;
        let (Branch { block, .. }, [outside, rest]) = pareto.origin(forest, item);
        // Each step outwards adds one part, before all so far or after them.
        let outwards =
            std::iter::successors(Some(pareto.origin(forest, outside)), |(_, [outside, _])| {
                Some(pareto.origin(forest, *outside))
            });
        let steps = outwards.take_while(|(branch, _)| branch.sibling != NONE).map(
            |(branch, [_, other])| {
                let node = |vertex: u32| forest.vertices[vertex].cell.node();
                match branch.rest {
                    NONE if branch.block.balls > 0 || branch.block.shots > 0 => {
                        (true, Stretch::Block(branch.block))
                    }
                    NONE => (false, Stretch::Item(other)),
                    _ => (
                        node(branch.rest) == node(branch.sibling - forest.grown),
                        Stretch::Item(other),
                    ),
                }
            },
        );
        steps.clone().filter(|&(is_before, _)| is_before).for_each(|(_, part)| parts.push(part));
        parts.reverse();
        parts.extend(&[
            Stretch::Block(Block { balls: 1, shots: block.shots - 1, ..block }),
            Stretch::Item(rest),
        ]);
        steps.filter(|&(is_before, _)| !is_before).for_each(|(_, part)| parts.push(part));
        for &part in parts.iter() {
            match part {
                Stretch::Block(block) => layout.push(block),
                Stretch::Item(item) => pareto.write(meter, forest, item, layout, blocks).await,
            }
        }
        meter.spend(cost::fit::assemble(parts.len())).await;
    }
}

fn is_separator(chain: &[Color], slot: usize, color: Color) -> bool {
    is_inner_slot(chain, slot) && !joins_run(chain, slot, color)
}
