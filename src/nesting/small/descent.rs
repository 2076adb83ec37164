//! A walk down the bare table, for a parse that fits the hand.
//!
//! Each span that is still to be parsed has the shots set aside that its balls lack, so a color that will run out does so
//! early. It keeps its place on the call stack, which is no deeper than the chain is long.

use std::ops::ControlFlow::{self, Break, Continue};

use super::balls::{Balls, Tray};
use super::table::{BareTable, NEVER};
use crate::budget::{Buffer, cost};
use crate::nesting::grammar::Block;
use crate::nesting::grammar::group::{self, ROW};

/// It gives up after so many blocks in all.
const QUOTA: usize = cost::table::SLICE / cost::small::BLOCK;

/// What a block may be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Runs {
    Whole,
    Cut,
}

#[derive(Clone, Copy)]
pub(super) enum Outcome {
    /// With so many shots.
    Found(u32),
    NoParse,
    GaveUp,
}

/// An entry of the table that is still to be expanded.
#[derive(Clone, Copy)]
struct Span {
    from: u8,
    to: u8,
    plane: u8,
}

/// The spans that follow the current one, each with what is set aside for it.
struct Pending<'a> {
    span: Span,
    balls: Tray,
    shots: u8,
    then: Option<&'a Pending<'a>>,
}

pub(super) struct Descent<'a, const M: usize, const PLANES: usize, const BALLS: usize> {
    table: &'a BareTable<M, PLANES, BALLS>,
    balls: &'a Balls<'a>,
    /// For each ball, the block that was last made to start on it.
    blocks: &'a mut [Block; BALLS],
    /// A bit for each slot that is not inside a run, and the same for those where a block may begin or end.
    run_ends: u64,
    cuts: u64,
    most: u8,
    tried: usize,
}

impl<'a, const M: usize, const PLANES: usize, const BALLS: usize> Descent<'a, M, PLANES, BALLS> {
    pub fn new(
        table: &'a BareTable<M, PLANES, BALLS>,
        balls: &'a Balls<'a>,
        blocks: &'a mut [Block; BALLS],
    ) -> Self {
        Self { table, balls, blocks, run_ends: balls.run_ends(), cuts: 0, most: 0, tried: 0 }
    }

    pub fn work(&self) -> usize {
        cost::small::BLOCK * self.tried
    }

    /// Looks for a parse of at most `most` shots.
    pub fn run(&mut self, runs: Runs, most: u32) -> Outcome {
        self.cuts = if runs == Runs::Whole { self.run_ends } else { u64::MAX };
        self.most = most.min(u32::from(NEVER) - 1) as u8;
        let whole = Span { from: 0, to: self.balls.chain.len() as u8, plane: ROW as u8 };
        self.expand(whole, None, self.balls.hand, self.most)
            .break_value()
            .unwrap_or(Outcome::NoParse)
    }

    /// Lists the blocks of the parse that was last found.
    pub fn write(&self, layout: &mut Buffer<Block>) {
        let mut ball = 0;
        while ball < self.balls.chain.len() {
            layout.push(self.blocks[ball]);
            ball += usize::from(self.blocks[ball].balls);
        }
    }

    /// Tries each next block of a span. `hand` and `shots` are all that is not set aside for later ones.
    fn expand(
        &mut self,
        mut span: Span,
        mut then: Option<&Pending<'_>>,
        mut hand: Tray,
        mut shots: u8,
    ) -> ControlFlow<Outcome> {
        while span.from == span.to {
            let Some(next) = then else { return Break(Outcome::Found((self.most - shots).into())) };
            (span, then) = (next.span, next.then);
            hand = hand.plus(next.balls);
            shots += next.shots;
        }
        let [from, to, plane] = [span.from, span.to, span.plane].map(usize::from);
        if plane == ROW {
            return self.place(
                Span { plane: group::start(M) as u8, ..span },
                from,
                then,
                hand,
                shots,
            );
        }
        let color = self.balls.chain[from - 1];
        let mut starts = self.balls.places(color, from, to) & self.cuts;
        while starts != 0 {
            let start = starts.trailing_zeros() as usize;
            starts &= starts - 1;
            let gap = self.table.gap(self.balls, from, start, color);
            if gap <= shots {
                // A group of shots alone is paid for here, and any other gap as it is parsed.
                self.place(
                    span,
                    start,
                    then,
                    hand,
                    if start == from { shots - gap } else { shots },
                )?;
            }
        }
        Continue(())
    }

    /// Tries each block that starts on a ball of a span, after the gap before that ball.
    #[inline(always)]
    fn place(
        &mut self,
        span: Span,
        start: usize,
        then: Option<&Pending<'_>>,
        hand: Tray,
        shots: u8,
    ) -> ControlFlow<Outcome> {
        let [from, to, plane] = [span.from, span.to, span.plane].map(usize::from);
        let left = shots - if start == from { 0 } else { self.table.cost(from, ROW, start) };
        let mut end = to.min(start + 1 + (self.run_ends >> (start + 1)).trailing_zeros() as usize);
        while end > start && self.cuts >> end & 1 != 0 {
            self.tried += 1;
            if let Some(extended) = group::extend(M, plane, end - start) {
                let gap = Span { from: span.from, to: start as u8, plane: ROW as u8 };
                let (color, balls) = (self.balls.chain[start], (end - start) as u16);
                let block = Block {
                    color,
                    balls,
                    opens_group: plane == group::start(M),
                    ..Block::default()
                };
                if let Some(rest) = extended.plane
                    && self.table.cost(end, rest, to) <= left
                {
                    self.go_on(
                        block,
                        gap,
                        Span { from: end as u8, plane: rest as u8, ..span },
                        then,
                        hand,
                        shots,
                    )?;
                }
                let last = Block { shots: extended.missing as u8, closes_group: true, ..block };
                if self.table.cost(end, ROW, to).saturating_add(last.shots) <= left {
                    self.go_on(
                        last,
                        gap,
                        Span { from: end as u8, plane: ROW as u8, ..span },
                        then,
                        hand,
                        shots,
                    )?;
                }
            }
            end -= 1;
        }
        Continue(())
    }

    /// Takes a block, and goes on with the gap before it and the rest after it, if the hand may last.
    #[inline(always)]
    fn go_on(
        &mut self,
        block: Block,
        gap: Span,
        rest: Span,
        then: Option<&Pending<'_>>,
        hand: Tray,
        shots: u8,
    ) -> ControlFlow<Outcome> {
        self.tried += 1;
        if self.tried > QUOTA {
            return Break(Outcome::GaveUp);
        }
        let [from, to] = [rest.from, rest.to].map(usize::from);
        let Some(hand) = hand.minus(Tray::of(block.color, block.shots.into())) else {
            return Continue(());
        };
        let (shots, lacking) = (shots - block.shots, self.balls.lacking(from, to));
        // The balls of a group that goes on may be all that it needs.
        let lacking = if block.closes_group { lacking } else { lacking.without(block.color) };
        let Some(others) = hand.minus(lacking) else { return Continue(()) };
        self.blocks[usize::from(gap.to)] = block;
        if gap.from == gap.to {
            return self.expand(rest, then, hand, shots);
        }
        if others.minus(self.balls.lacking(gap.from.into(), gap.to.into())).is_none() {
            return Continue(());
        }
        let pending = Pending {
            span: rest,
            balls: lacking,
            shots: self.table.cost(from, rest.plane.into(), to),
            then,
        };
        self.expand(gap, Some(&pending), others, shots - pending.shots)
    }
}
