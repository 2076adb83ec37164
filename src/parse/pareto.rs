//! The exact search for a parse that fits the hand: for each vertex of the forest, every way to parse
//! it that no other way beats in total shots and in each tracked color.

use super::forest::{Branch, Forest};
use super::grammar::Block;
use crate::budget::{Buffer, Meter, NONE, Pile};
use crate::rules::{COLORS, Color, ColorSet, Hand};

/// Shots by color, with 0 for the colors that are not tracked.
type Usage = [u16; COLORS];

/// One way to parse a vertex.
#[derive(Clone, Copy)]
struct Item {
    usage: Usage,
    shots: u16,
    /// Its cost above the vertex's cheapest.
    excess: u16,
    branch: u32,
    /// The items of the branch's sibling and rest, or 0 where it has none.
    parts: [u32; 2],
}

impl Item {
    const NOTHING: Self =
        Self { usage: [0; COLORS], shots: 0, excess: 0, branch: NONE, parts: [NONE; 2] };

    /// A color that is not tracked has the lowest weight, so this implies no more excess.
    #[inline]
    fn covers(&self, other: &Self) -> bool {
        (self.shots <= other.shots) & is_within(self.usage, other.usage)
    }
}

#[inline]
fn is_within(usage: Usage, limit: Usage) -> bool {
    std::array::from_fn(|i| usage[i].saturating_sub(limit[i])) == [0; COLORS]
}

/// What a parse must fit.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub hand: Hand,
    /// The colors whose counts are enforced. Tracking plentiful ones makes the sets explode.
    pub tracked: ColorSet,
    pub shots: u32,
    /// The most items that a vertex keeps.
    pub width: usize,
}

pub(super) struct Sweep {
    /// The shots of the cheapest parse that was found.
    pub shots: Option<u32>,
    /// Nothing was dropped for width, so no cheaper parse meets the terms.
    pub complete: bool,
}

#[derive(Clone, Copy, Default)]
struct Span {
    start: u32,
    end: u32,
}

#[derive(Default)]
pub(super) struct Pareto {
    items: Pile<Item>,
    /// For each vertex, its items, in order of excess.
    spans: Pile<Span>,
    front: Buffer<Item>,
    pending: Buffer<u32>,
    best: u32,
}

impl Pareto {
    pub async fn sweep(&mut self, meter: &Meter, forest: &Forest, terms: Terms) -> Sweep {
        self.items.clear();
        self.spans.clear();
        // Item 0 stands in where a branch has no vertex.
        self.items.push(meter, Item::NOTHING).await;
        for _ in 0..forest.vertices.len() {
            self.spans.push(meter, Span::default()).await;
            meter.spend(3).await;
        }
        let mut complete = true;
        for place in (0..forest.order.len()).rev() {
            let vertex = forest.order[place];
            self.front.clear();
            for branch in forest.vertices[vertex].branches() {
                let heads = self.span(forest.branches[branch].sibling);
                let rests = self.span(forest.branches[branch].rest);
                for head in heads.start..heads.end {
                    let mut rests = rests;
                    self.front
                        .reserve(meter, self.front.len() + (rests.end - rests.start) as usize)
                        .await;
                    while rests.start < rests.end {
                        let slack = forest.vertices[vertex].slack;
                        let head = self.head_item(&forest.branches[branch], branch, head, &terms);
                        meter.spend(self.combine(head, &mut rests, slack, &terms)).await;
                    }
                    if self.front.len() > 2 * terms.width {
                        complete &= self.narrow(&terms);
                        meter.spend(80 * terms.width).await;
                    }
                }
            }
            complete &= self.narrow(&terms);
            let start = self.items.len();
            for i in 0..self.front.len() {
                self.items.push(meter, self.front[i]).await;
            }
            self.spans[vertex] = Span { start, end: self.items.len() };
            meter.spend(20 + 25 * self.front.len()).await;
        }
        let roots = self.spans[0];
        self.best =
            (roots.start..roots.end).min_by_key(|&item| self.items[item].shots).unwrap_or(NONE);
        Sweep { shots: (self.best != NONE).then(|| self.items[self.best].shots.into()), complete }
    }

    #[inline]
    fn span(&self, vertex: u32) -> Span {
        if vertex == NONE { Span { start: 0, end: 1 } } else { self.spans[vertex] }
    }

    /// A branch with one of the items of its sibling, and nothing yet of its rest.
    #[inline]
    fn head_item(&self, rule: &Branch, branch: u32, sibling: u32, terms: &Terms) -> Item {
        let mut item = Item { branch, parts: [sibling, 0], ..self.items[sibling] };
        item.excess += rule.excess;
        item.shots += u16::from(rule.block.shots);
        if terms.tracked.contains(rule.block.color) {
            item.usage[rule.block.color.index()] += u16::from(rule.block.shots);
        }
        item
    }

    /// Adds `head` with each of the first few `rests` to the front. Returns the work done.
    fn combine(&mut self, head: Item, rests: &mut Span, slack: u32, terms: &Terms) -> usize {
        let mut work = 15;
        while rests.start < rests.end && work < 4096 {
            let (index, rest) = (rests.start, &self.items[rests.start]);
            let excess = u32::from(head.excess) + u32::from(rest.excess);
            if excess > slack {
                rests.start = rests.end;
                break;
            }
            rests.start += 1;
            work += 8;
            let usage = std::array::from_fn(|i| head.usage[i] + rest.usage[i]);
            let (shots, parts) = (head.shots + rest.shots, [head.parts[0], index]);
            if u32::from(shots) > terms.shots || !is_within(usage, terms.hand.counts()) {
                continue;
            }
            let item = Item { usage, shots, excess: excess as u16, parts, ..head };
            if let Some(covering) = self.front.iter().position(|other| other.covers(&item)) {
                work += 2 * covering;
            } else {
                work += 5 * self.front.len();
                self.front.retain(|other| !item.covers(other));
                self.front.push(item);
            }
        }
        work
    }

    /// Sorts the front and cuts it to width. Returns whether all of it was kept.
    fn narrow(&mut self, terms: &Terms) -> bool {
        let kept = self.front.len() <= terms.width;
        if kept {
            self.front.sort_unstable_by_key(|item| (item.excess, item.branch, item.parts));
        } else {
            // Among equals, prefer those that draw on the colors in proportion to the hand.
            let shares = terms.hand.counts().map(|count| 4096 / u64::from(count.max(1)));
            let strain = |item: &Item| -> u64 {
                let squared = |color: Color| u64::from(item.usage[color.index()]).pow(2);
                terms.tracked.map(|color| squared(color) * shares[color.index()]).sum()
            };
            self.front
                .sort_unstable_by_key(|item| (item.excess, strain(item), item.branch, item.parts));
            self.front.truncate(terms.width);
        }
        kept
    }

    /// Writes the blocks of the parse that the last sweep found. `layout` has room for them.
    pub async fn write_best(&mut self, meter: &Meter, forest: &Forest, layout: &mut Buffer<Block>) {
        self.pending.reset(meter, layout.capacity() + 2).await;
        self.pending.push(self.best);
        layout.clear();
        while let Some(item) = self.pending.pop() {
            let Item { branch, parts: [sibling, rest], .. } = self.items[item];
            if sibling == 0 {
                layout.push(forest.branches[branch].block);
            }
            [rest, sibling]
                .into_iter()
                .filter(|&part| part != 0)
                .for_each(|part| self.pending.push(part));
        }
        meter.spend(20 * layout.len()).await;
    }
}
