//! Goes through parses one by one, depth first. What it chooses among is up to an [`Expander`]: the rules
//! of a table's cells (`descent.rs`), or the branches of a forest's vertices (`listing.rs`).

use crate::budget::cost::SLICE;
use crate::budget::{Buffer, Meter, NONE};
use crate::nesting::grammar::Block;
use crate::nesting::table::Head;

pub(super) trait Expander {
    /// A part of the chain that is still to be parsed.
    type Symbol: Copy;
    /// What the choices so far leave for the rest of the parse.
    type Room: Copy;
    /// A symbol with its room, and which of its rules comes next.
    type Cursor: Copy;

    fn expand(&mut self, symbol: Self::Symbol, room: Self::Room) -> Self::Cursor;

    /// Tries one more rule. `work` grows by the work done.
    fn try_next(
        &self,
        cursor: &mut Self::Cursor,
        work: &mut usize,
    ) -> Tried<Self::Symbol, Self::Room>;
}

pub(super) enum Tried<Symbol, Room> {
    Fits { head: Head<Symbol>, rest: Option<Symbol>, room: Room },
    TooLarge,
    NoneLeft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WalkEnd {
    Found,
    /// There is no parse, or no further one.
    Exhausted,
    GaveUp,
}

/// A symbol that is being expanded, with the rule that it has taken.
#[derive(Clone, Copy)]
struct Expanding<Symbol, Cursor> {
    cursor: Cursor,
    block: Option<Block>,
    rest: Option<Symbol>,
    /// The earlier one whose `rest` comes after this symbol, or [`NONE`].
    then: u32,
}

pub(super) struct Walker<Symbol, Cursor> {
    stack: Buffer<Expanding<Symbol, Cursor>>,
}

impl<Symbol, Cursor> Default for Walker<Symbol, Cursor> {
    fn default() -> Self {
        Self { stack: Buffer::default() }
    }
}

impl<Symbol: Copy, Cursor: Copy> Walker<Symbol, Cursor> {
    /// Starts on the parses of `root`, none of which has more than `blocks` blocks.
    pub async fn begin<E: Expander<Symbol = Symbol, Cursor = Cursor>>(
        &mut self,
        meter: &Meter,
        blocks: usize,
        expander: &mut E,
        root: Option<(Symbol, E::Room)>,
    ) {
        self.stack.reset(meter, 2 * blocks + 1).await;
        if let Some((symbol, room)) = root {
            self.push(expander.expand(symbol, room), NONE);
        }
    }

    /// Goes on to the next parse, and writes it into `layout`. The work done comes off `quota`.
    pub async fn next(
        &mut self,
        meter: &Meter,
        expander: &mut impl Expander<Symbol = Symbol, Cursor = Cursor>,
        quota: &mut usize,
        layout: &mut Buffer<Block>,
    ) -> WalkEnd {
        let end = loop {
            let mut work = 0;
            let end = self.advance(expander, SLICE.min(*quota), &mut work);
            *quota = quota.saturating_sub(work);
            meter.spend(work).await;
            if let Some(end) = end.or((*quota == 0).then_some(WalkEnd::GaveUp)) {
                break end;
            }
        };
        if end == WalkEnd::Found {
            layout.reset(meter, self.stack.len()).await;
            self.stack.iter().filter_map(|it| it.block).for_each(|block| layout.push(block));
        }
        end
    }

    #[inline(always)]
    fn push(&mut self, cursor: Cursor, then: u32) {
        self.stack.push(Expanding { cursor, block: None, rest: None, then });
    }

    fn advance(
        &mut self,
        expander: &mut impl Expander<Symbol = Symbol, Cursor = Cursor>,
        quota: usize,
        work: &mut usize,
    ) -> Option<WalkEnd> {
        while *work < quota {
            let depth = self.stack.len() as u32;
            let Some(top) = self.stack.last_mut() else { return Some(WalkEnd::Exhausted) };
            let (head, rest, room) = match expander.try_next(&mut top.cursor, work) {
                Tried::Fits { head, rest, room } => (head, rest, room),
                Tried::TooLarge => continue,
                Tried::NoneLeft => {
                    self.stack.pop();
                    continue;
                }
            };
            top.rest = rest;
            let next = if rest.is_some() { depth - 1 } else { top.then };
            let (symbol, then) = match head {
                Head::Sibling(sibling) => {
                    top.block = None;
                    (sibling, next)
                }
                Head::Block(block) => {
                    top.block = Some(block);
                    let Some(next) = self.stack.get(next as usize) else {
                        return Some(WalkEnd::Found);
                    };
                    (next.rest.expect("only a rule with a rest is returned to"), next.then)
                }
            };
            self.push(expander.expand(symbol, room), then);
        }
        None
    }
}
