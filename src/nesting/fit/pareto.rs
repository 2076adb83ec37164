//! The exact search for a parse that fits: for each vertex of a sieved forest, every way to parse it
//! that the rest leaves room for, and that no other way beats in every amount.

use fearless_simd::i16x16;
use fearless_simd::prelude::*;

use super::amounts::Measure;
use super::forest::{Branch, Forest};
use super::problem::ParseKind;
use super::sieve::Sieve;
use super::usage::{Metrics, Usage, UsageLanes};
use crate::budget::cost::{self, SLICE};
use crate::budget::{Buffer, Meter, NONE, Pile, sheds};
use crate::nesting::grammar::{Block, Cost, Passage, Shape};
use crate::rules::{COLORS, Color};
use crate::vectors::widest;

/// A slice finds no more items than this.
const PER_SLICE: usize = 2 * COLORS + SLICE / cost::fit::APPEND;

/// One way to parse a vertex.
#[derive(Clone, Copy, Default)]
struct Item {
    usage: Usage,
    branch: u32,
    /// The items of the branch's sibling and rest, or 0 where it has none.
    parts: [u32; 2],
    /// Left at its default unless gaps or runs are being judged.
    outline: Outline,
}

/// What the rest of a parse depends on, beside an item's usage.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Outline {
    shape: Shape,
    /// The color of the first ball of its track that stays.
    staying: Option<Color>,
}

/// What a pair of items uses beyond its sum.
#[derive(Clone, Copy)]
enum Surcharge {
    Nothing,
    Run,
    /// The gap at the front of this shape is blocked.
    Charge(Shape),
}

impl Surcharge {
    /// Each way to pay it, after a block.
    fn usages(
        self,
        metrics: &Metrics,
        block: Block,
        match_length: usize,
    ) -> impl Iterator<Item = Usage> {
        let (only, charges) = match self {
            Self::Nothing => (Some(Usage::default()), None),
            Self::Run => (Some(Usage::run()), None),
            Self::Charge(shape) => (None, Some(shape.charges(block, match_length))),
        };
        only.into_iter()
            .chain(charges.into_iter().flatten().filter_map(|shots| metrics.of_shots(shots)))
    }
}

/// An item of the current vertex.
#[derive(Clone, Copy)]
struct RankedItem {
    amounts: [Cost; 16],
    /// No item is beaten by one of a higher rank.
    rank: i32,
    draft: u32,
}

/// Which sweep to make.
#[derive(Clone, Copy)]
pub(crate) struct SweepKind {
    pub parses: ParseKind,
    pub measure: Measure,
    pub match_length: usize,
    /// The most items that a vertex keeps, if there is a limit: those that leave the most room.
    pub width: Option<usize>,
}

/// How a sweep went.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sweep {
    /// No parse within the limits beats its items.
    Complete,
    /// It dropped items for width, so those that it kept are parses but no bounds.
    Truncated,
}

#[derive(Clone, Copy, Default)]
struct Span {
    start: u32,
    end: u32,
}

/// How far the sweep has got: its vertex, the branch of that, and the pair of items within that.
#[derive(Clone, Copy, Default)]
struct Cursor {
    turn: u32,
    branch: u32,
    head: u32,
    rest: u32,
}

#[derive(Default)]
pub(crate) struct Pareto {
    items: Pile<Item, 128>,
    /// For each vertex that is finished, its items by rank.
    spans: Pile<Span>,
    /// The items of the current vertex by rank, and all that have been among them.
    front: Buffer<RankedItem>,
    drafts: Pile<Item, 128>,
    cursor: Cursor,
    is_truncated: bool,
    pending: Buffer<u32>,
}

sheds!(Pareto: items, spans, drafts);

impl Pareto {
    /// Sweeps the live vertices.
    pub async fn sweep(&mut self, meter: &Meter, sieve: &Sieve, kind: SweepKind) -> Sweep {
        let forest = &sieve.forest;
        self.items.clear();
        self.spans.clear();
        self.front.clear();
        self.drafts.clear();
        // Item 0 stands in where a branch has no vertex.
        self.items.push(meter, Item::default()).await;
        while self.spans.len() < forest.vertices.len() {
            self.spans.push_slice(meter, &[Span::default(); 64]).await;
            meter.spend(cost::fit::SPANS).await;
        }
        self.cursor = Cursor::default();
        self.is_truncated = false;
        while self.cursor.turn < sieve.live_count {
            self.front.reserve(meter, self.front.len() + PER_SLICE).await;
            self.drafts.reserve(meter, PER_SLICE).await;
            self.items.reserve(meter, self.front.len() + PER_SLICE).await;
            let work = if kind.parses == ParseKind::All && kind.measure != Measure::Runs {
                widest!(|simd| Slice::<false> { pareto: self, sieve, kind, work: 0 }.run(simd))
            } else {
                widest!(|simd| Slice::<true> { pareto: self, sieve, kind, work: 0 }.run(simd))
            };
            meter.spend(work).await;
        }
        if self.is_truncated { Sweep::Truncated } else { Sweep::Complete }
    }

    /// The item of a vertex that has the least of a measure, and that least.
    pub fn best(&self, vertex: u32, measure: Measure) -> Option<(u32, u32)> {
        let Span { start, end } = self.spans[vertex];
        let measured = (start..end).map(|item| (item, self.items[item].usage.get(measure)));
        measured.min_by_key(|&(_, amount)| amount)
    }

    /// The branch of an item, and the items of its sibling and rest.
    pub fn origin(&self, forest: &Forest, item: u32) -> (Branch, [u32; 2]) {
        (forest.branches[self.items[item].branch], self.items[item].parts)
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

/// A slice of a sweep, with or without outlines.
struct Slice<'a, const OUTLINES: bool> {
    pareto: &'a mut Pareto,
    sieve: &'a Sieve,
    kind: SweepKind,
    work: usize,
}

impl<const OUTLINES: bool> Slice<'_, OUTLINES> {
    #[inline(always)]
    fn run<S: Simd>(mut self, simd: S) -> usize {
        let (forest, live) = (&self.sieve.forest, self.sieve.live_count);
        while self.work < SLICE && self.pareto.cursor.turn < live {
            let Cursor { turn, branch: done, .. } = self.pareto.cursor;
            let vertex = self.sieve.live[live - 1 - turn];
            for branch in forest.vertices[vertex].branches().skip(done as usize) {
                if !self.combine(simd, vertex, branch) {
                    return self.work;
                }
                let cursor = &mut self.pareto.cursor;
                *cursor = Cursor { turn, branch: cursor.branch + 1, head: 0, rest: 0 };
            }
            let Pareto { items, spans, front, drafts, cursor, .. } = &mut *self.pareto;
            let start = items.len();
            front.iter().for_each(|entry| _ = items.push_reserved(drafts[entry.draft]));
            spans[vertex] = Span { start, end: items.len() };
            self.work += cost::fit::store(front.len());
            front.clear();
            drafts.clear();
            *cursor = Cursor { turn: turn + 1, ..Cursor::default() };
        }
        self.work
    }

    #[inline(always)]
    fn span(&self, vertex: u32) -> Span {
        if vertex == NONE { Span { start: 0, end: 1 } } else { self.pareto.spans[vertex] }
    }

    /// Adds each pair of a branch's items to the front. Returns false if the slice ended first.
    #[inline(always)]
    fn combine<S: Simd>(&mut self, simd: S, vertex: u32, index: u32) -> bool {
        let branch = &self.sieve.forest.branches[index];
        let (heads, rests) = (self.span(branch.sibling), self.span(branch.rest));
        self.work += cost::fit::BRANCH;
        if rests.start == rests.end {
            return true;
        }
        let own = self.sieve.metrics.of_block(simd, branch.block);
        let room = self.sieve.margins[vertex].room.load(simd);
        let is_by_cost = self.kind.width.is_none();
        // The same added to each item of a set leaves them in order, and none beating another.
        let is_shift = is_by_cost
            && !OUTLINES
            && self.pareto.cursor.branch == 0
            && (heads.end - heads.start == 1 || rests.end - rests.start == 1);
        let most_cost = self.sieve.margins[vertex].room.costs[0];
        for head in heads.start + self.pareto.cursor.head..heads.end {
            let begun = own.plus(self.pareto.items[head].usage.load(simd));
            let cost_left = most_cost.saturating_sub(begun.costs[0]);
            for rest in rests.start + std::mem::take(&mut self.pareto.cursor.rest)..rests.end {
                if self.work >= SLICE {
                    let cursor = &mut self.pareto.cursor;
                    cursor.head = head - heads.start;
                    cursor.rest = rest - rests.start;
                    return false;
                }
                self.work += cost::fit::PAIR;
                let usage = &self.pareto.items[rest].usage;
                if is_by_cost && usage.costs[0] > cost_left {
                    break;
                }
                let sum = begun.plus(usage.load(simd));
                if !sum.is_within(room) {
                    continue;
                }
                let mut item = Item {
                    usage: sum.store(),
                    branch: index,
                    parts: [head, rest],
                    outline: Outline::default(),
                };
                if is_shift {
                    self.append(&item);
                } else if !OUTLINES {
                    self.insert(simd, &item, room);
                } else if let Some((outline, surcharge)) = self.judge(vertex, branch, item.parts) {
                    for extra in
                        surcharge.usages(&self.sieve.metrics, branch.block, self.kind.match_length)
                    {
                        let sum = sum.plus(extra.load(simd));
                        item.usage = sum.store();
                        item.outline = outline;
                        if sum.is_within(room) {
                            self.insert(simd, &item, room);
                        }
                    }
                }
            }
        }
        true
    }

    #[inline(always)]
    fn append(&mut self, item: &Item) {
        let rank = item.usage.costs[0].into();
        let draft = self.pareto.drafts.push_reserved(*item);
        self.pareto.front.push(RankedItem { amounts: item.usage.amounts, rank, draft });
        self.work += cost::fit::APPEND;
    }

    #[inline(always)]
    fn insert<S: Simd>(&mut self, simd: S, item: &Item, room: UsageLanes<S>) {
        let rank = match self.kind.width {
            None => item.usage.costs[0].into(),
            Some(_) => strain(item.usage.load(simd), room),
        };
        let Pareto { front, drafts, is_truncated, .. } = &mut *self.pareto;
        let width = self.kind.width.unwrap_or(usize::MAX);
        if front.get(width - 1).is_some_and(|last| last.rank <= rank) {
            *is_truncated = true;
            self.work += cost::fit::RANK;
            return;
        }
        let amounts = i16x16::load_array_ref(simd, &item.usage.amounts);
        let is_alike =
            |entry: &RankedItem| !OUTLINES || drafts[entry.draft].outline == item.outline;
        let end = front.partition_point(|entry| entry.rank <= rank);
        for (compared, entry) in front[..end].iter().rev().enumerate() {
            let other = i16x16::load_array_ref(simd, &entry.amounts);
            if !other.simd_gt(amounts).any_true() && is_alike(entry) {
                self.work += cost::fit::reject(compared);
                return;
            }
        }
        self.work += cost::fit::insert(front.len());
        let start = front[..end].partition_point(|entry| entry.rank < rank);
        let (mut kept, mut place) = (start, end);
        for index in start..front.len() {
            let entry = front[index];
            let other = i16x16::load_array_ref(simd, &entry.amounts);
            if amounts.simd_gt(other).any_true() || !is_alike(&entry) {
                if kept < index {
                    front[kept] = entry;
                }
                kept += 1;
            } else {
                place -= usize::from(index < end);
            }
        }
        front.truncate(kept);
        let entry =
            RankedItem { amounts: item.usage.amounts, rank, draft: drafts.push_reserved(*item) };
        front.push(entry);
        front.copy_within(place..kept, place + 1);
        front[place] = entry;
        *is_truncated |= front.len() > width;
        front.truncate(width);
    }

    /// The outline of a pair of items, and what it adds to their usage. `None` if it is not allowed.
    #[inline(always)]
    fn judge(&self, vertex: u32, branch: &Branch, parts: [u32; 2]) -> Option<(Outline, Surcharge)> {
        let SweepKind { parses, measure, match_length, .. } = self.kind;
        let [head, rest] = parts.map(|item| self.pareto.items[item].outline);
        let (cell, mut outline, mut surcharge) =
            (self.sieve.forest.vertices[vertex].cell, Outline::default(), Surcharge::Nothing);
        if cell.is_row() {
            if measure == Measure::Runs {
                let is_same_track =
                    |rest| self.sieve.forest.vertices[rest].cell.column() == cell.column();
                outline.staying = rest.staying.filter(|_| is_same_track(branch.rest));
                if branch.block.stays && outline.staying != Some(branch.block.color) {
                    outline.staying = Some(branch.block.color);
                    surcharge = Surcharge::Run;
                }
            }
        } else if parses != ParseKind::All && branch.sibling != NONE {
            outline.shape = rest.shape.after_sibling(head.shape, match_length);
        } else if parses != ParseKind::All {
            let passage;
            (outline.shape, passage) = rest.shape.after_block(branch.block, match_length);
            if passage != Passage::Open && parses.is_orderable() {
                return None;
            }
            if passage == Passage::Blocked {
                surcharge = Surcharge::Charge(rest.shape);
            }
        }
        Some((outline, surcharge))
    }
}

/// How little room an item leaves: under the prices that suit it worst, and then under the table's.
#[inline(always)]
fn strain<S: Simd>(item: UsageLanes<S>, room: UsageLanes<S>) -> i32 {
    let over = item.costs - room.costs;
    // A metric that is not in use stays at 0, and has room for no more.
    let unused = room.costs.simd_eq(i16x16::splat(over.simd, 0));
    i32::from(unused.select(i16x16::splat(over.simd, Cost::MIN), over).reduce_max())
        + i32::from(over[0])
}
