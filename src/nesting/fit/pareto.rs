//! The exact search for a parse that fits the hand: for each vertex of the forest, every way to parse
//! it that no other way beats in total shots and in each tracked color.

use super::forest::{Branch, Forest, Vertex};
use super::grammar::Parses;
use super::shape::{Passage, Shape};
use crate::budget::cost::{self, SLICE};
use crate::budget::{Buffer, Meter, NONE, Pile};
use crate::nesting::layout::Block;
use crate::rules::{COLORS, ColorSet, Hand};

/// A slice finishes no more vertices than this, and keeps no more items beside those of its last.
const PER_SLICE: usize = SLICE / cost::fit::store(0);

/// Shots by color, with 0 for the colors that are not tracked.
type Usage = [u16; COLORS];

/// One way to parse a vertex.
#[derive(Clone, Copy, Default)]
struct Item {
    usage: Usage,
    shots: u16,
    /// Its cost above the vertex's cheapest.
    excess: u16,
    /// Low if it draws on the colors in proportion to the hand. It decides what a full set keeps.
    strain: u32,
    branch: u32,
    /// The items of the branch's sibling and rest, or 0 where it has none.
    parts: [u32; 2],
    /// Left at its default unless gaps are being judged.
    shape: Shape,
}

impl Item {
    /// A color that is not tracked has the lowest weight, so this implies no more excess.
    #[inline(always)]
    fn covers<const SHAPES: bool>(&self, other: &Self) -> bool {
        (self.shots <= other.shots) & is_within(self.usage, other.usage)
            && (!SHAPES || self.shape == other.shape)
    }
}

#[inline(always)]
fn is_within(usage: Usage, limit: Usage) -> bool {
    std::array::from_fn(|i| usage[i].saturating_sub(limit[i])) == [0; COLORS]
}

/// What a parse must fit.
#[derive(Clone, Copy)]
pub(in crate::nesting) struct Terms {
    pub hand: Hand,
    /// The colors whose counts are enforced. Tracking plentiful ones makes the sets explode.
    pub tracked: ColorSet,
    pub shots: u32,
    pub parses: Parses,
    pub match_length: usize,
    /// The cost of a shot of the cheapest color.
    pub least_weight: u32,
    /// The most items that a vertex keeps.
    pub width: usize,
}

/// How a sweep went.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::nesting) enum Sweep {
    /// No parse within the terms beats its items.
    Complete,
    /// It dropped items for width, so those that it kept are parses but no bounds.
    Truncated,
}

#[derive(Clone, Copy, Default)]
struct Span {
    start: u32,
    end: u32,
}

/// How far the current vertex has got: its branch, and the pair of items within that.
#[derive(Clone, Copy, Default)]
struct Cursor {
    branch: u32,
    head: u32,
    rest: u32,
}

#[derive(Default)]
pub(in crate::nesting) struct Pareto {
    items: Pile<Item>,
    /// For each finished vertex, by [`Forest::turn`], its items in order of excess.
    spans: Pile<Span>,
    /// The items of the current vertex, in order of excess and then of strain.
    front: Buffer<Item>,
    shares: [u16; COLORS],
    cursor: Cursor,
    complete: bool,
    pending: Buffer<u32>,
}

impl Pareto {
    pub async fn sweep(&mut self, meter: &Meter, forest: &Forest, terms: Terms) -> Sweep {
        debug_assert!(2 * terms.shots + 2 < u16::MAX.into(), "the sum of two items fits an item");
        self.items.clear();
        self.spans.clear();
        // Item 0 stands in where a branch has no vertex.
        self.items.push(meter, Item::default()).await;
        self.front.reset(meter, terms.width + 1).await;
        self.shares = terms.hand.counts().map(|count| 1024 / count.max(1));
        (self.cursor, self.complete) = (Cursor::default(), true);
        while self.spans.len() < forest.vertices.len() {
            self.spans.reserve(meter, PER_SLICE).await;
            self.items.reserve(meter, PER_SLICE + terms.width).await;
            let work = match terms.parses {
                Parses::All => self.advance::<false>(forest, &terms),
                _ => self.advance::<true>(forest, &terms),
            };
            meter.spend(work).await;
        }
        if self.complete { Sweep::Complete } else { Sweep::Truncated }
    }

    /// The item of a vertex that has the fewest shots.
    pub fn best(&self, forest: &Forest, vertex: u32) -> Option<u32> {
        let items = self.span(forest, vertex);
        (items.start..items.end).min_by_key(|&item| self.items[item].shots)
    }

    pub fn shots(&self, item: u32) -> u32 {
        self.items[item].shots.into()
    }

    /// The branch of an item, and the items of its sibling and rest.
    pub fn origin(&self, forest: &Forest, item: u32) -> (Branch, [u32; 2]) {
        (forest.branches[self.items[item].branch], self.items[item].parts)
    }

    #[inline(never)]
    fn advance<const SHAPES: bool>(&mut self, forest: &Forest, terms: &Terms) -> usize {
        let mut work = 0;
        while work < SLICE && self.spans.len() < forest.vertices.len() {
            let vertex = &forest.vertices[forest.turn(self.spans.len())];
            for branch in vertex.branches().skip(self.cursor.branch as usize) {
                if !self.combine::<SHAPES>(forest, vertex, branch, terms, &mut work) {
                    return work;
                }
                self.cursor = Cursor { branch: self.cursor.branch + 1, head: 0, rest: 0 };
            }

            let start = self.items.len();
            self.front.iter().for_each(|&item| _ = self.items.push_reserved(item));
            self.spans.push_reserved(Span { start, end: self.items.len() });
            work += cost::fit::store(self.front.len());
            self.front.clear();
            self.cursor.branch = 0;
        }
        work
    }

    #[inline(always)]
    fn span(&self, forest: &Forest, vertex: u32) -> Span {
        if vertex == NONE { Span { start: 0, end: 1 } } else { self.spans[forest.turn(vertex)] }
    }

    /// Adds each pair of a branch's items to the front. Returns false if the slice ended first.
    #[inline(always)]
    fn combine<const SHAPES: bool>(
        &mut self,
        forest: &Forest,
        vertex: &Vertex,
        index: u32,
        terms: &Terms,
        work: &mut usize,
    ) -> bool {
        let branch = &forest.branches[index];
        let (heads, rests) = (self.span(forest, branch.sibling), self.span(forest, branch.rest));
        *work += cost::fit::BRANCH;
        if rests.start == rests.end {
            return true;
        }
        let own =
            u16::from(branch.block.shots) * u16::from(terms.tracked.contains(branch.block.color));
        let own: Usage =
            std::array::from_fn(|i| if i == branch.block.color.index() { own } else { 0 });
        for head_index in heads.start + self.cursor.head..heads.end {
            let head = self.items[head_index];
            for rest_index in rests.start + std::mem::take(&mut self.cursor.rest)..rests.end {
                if *work >= SLICE {
                    (self.cursor.head, self.cursor.rest) =
                        (head_index - heads.start, rest_index - rests.start);
                    return false;
                }
                *work += cost::fit::PAIR;
                let rest = &self.items[rest_index];
                let excess =
                    u32::from(branch.excess) + u32::from(head.excess) + u32::from(rest.excess);
                if excess > vertex.slack {
                    break;
                }
                let mut item = Item {
                    usage: std::array::from_fn(|i| own[i] + head.usage[i] + rest.usage[i]),
                    shots: u16::from(branch.block.shots) + head.shots + rest.shots,
                    excess: excess as u16,
                    strain: 0,
                    branch: index,
                    parts: [head_index, rest_index],
                    shape: Shape::default(),
                };
                if SHAPES
                    && !vertex.cell.is_row()
                    && !judge(&mut item, branch, head.shape, rest.shape, terms)
                {
                    continue;
                }
                let affordable =
                    u32::from(item.shots) <= terms.shots && u32::from(item.excess) <= vertex.slack;
                if affordable && is_within(item.usage, terms.hand.counts()) {
                    *work += self.insert::<SHAPES>(item, terms);
                }
            }
        }
        true
    }

    /// Returns the work done.
    #[inline(always)]
    fn insert<const SHAPES: bool>(&mut self, mut item: Item, terms: &Terms) -> usize {
        if let Some(covering) = self.front.iter().position(|other| other.covers::<SHAPES>(&item)) {
            return cost::fit::reject(covering);
        }
        let work = cost::fit::insert(self.front.len());
        self.front.retain(|other| !item.covers::<SHAPES>(other));
        // No count exceeds the hand's, so the first product is at most 1,024.
        item.strain = (0..COLORS)
            .map(|i| u32::from(item.usage[i] * self.shares[i]) * u32::from(item.usage[i]))
            .sum();
        let mut place = self.front.len();
        self.front.push(item);
        while place > 0
            && (item.excess, item.strain)
                < (self.front[place - 1].excess, self.front[place - 1].strain)
        {
            self.front.swap(place - 1, place);
            place -= 1;
        }
        self.complete &= self.front.len() <= terms.width;
        self.front.truncate(terms.width);
        work
    }

    /// Appends the blocks of an item. The layout has room for `blocks`, and no parse has more.
    pub async fn write(
        &mut self,
        meter: &Meter,
        forest: &Forest,
        item: u32,
        layout: &mut Buffer<Block>,
        blocks: usize,
    ) {
        self.pending.reset(meter, blocks + 2).await;
        self.pending.push(item);
        let before = layout.len();
        while let Some(item) = self.pending.pop() {
            if item != 0 {
                let (branch, [sibling, rest]) = self.origin(forest, item);
                self.pending.push(rest);
                if sibling == 0 { layout.push(branch.block) } else { self.pending.push(sibling) }
            }
        }
        meter.spend(cost::fit::write(layout.len() - before)).await;
    }
}

/// Gives an item its shape, and charges it for a gap that it completes. Returns whether it is allowed.
fn judge(item: &mut Item, branch: &Branch, head: Shape, rest: Shape, terms: &Terms) -> bool {
    if branch.sibling != NONE {
        item.shape = rest.after_sibling(head, terms.match_length);
        return true;
    }
    let passage;
    (item.shape, passage) = rest.after_block(branch.block, terms.match_length);
    if passage == Passage::Blocked {
        item.shots += 1;
        item.excess += terms.least_weight as u16;
    }
    passage == Passage::Open || terms.parses != Parses::Orderable
}
