//! A depth-first walk through the grammar for a parse that fits the hand.
//!
//! The table tells it the exact cost of every choice, so it only backtracks for the hand's counts or
//! for condition 3. That settles most puzzles at once. It has no memo, so it gives up after a quota
//! and leaves the hard ones to `pareto.rs`.

use super::grammar::{Cell, Grammar, Head};
use super::terms::Terms;
use crate::budget::cost::SLICE;
use crate::budget::{Buffer, Meter};
use crate::nesting::layout::Block;
use crate::rules::COLORS;

/// The parses that a descent accepts.
#[derive(Clone, Copy)]
pub(in crate::nesting) struct Wanted {
    pub terms: Terms,
    /// The most cost above the cheapest parse.
    pub slack: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::nesting) enum Walk {
    Found,
    /// There is no such parse.
    Exhausted,
    GaveUp,
}

/// A cell being expanded, with the rule that it is trying.
#[derive(Clone, Copy)]
struct Frame {
    cell: Cell,
    cursor: u32,
    slack: u32,
    /// The frame whose `rest` comes after this cell.
    then: Option<u32>,
    rest: Option<Cell>,
    block: Option<Block>,
}

#[derive(Default)]
pub(in crate::nesting) struct Descent {
    frames: Buffer<Frame>,
    spare: [u16; COLORS],
    spare_total: u32,
    /// The balls that may yet stay.
    spare_balls: u32,
}

impl Descent {
    /// Looks for a parse. The work done comes off `quota`.
    pub async fn run(
        &mut self,
        meter: &Meter,
        grammar: Grammar<'_>,
        wanted: Wanted,
        quota: &mut usize,
    ) -> Walk {
        self.frames.reset(meter, 2 * grammar.table.lattice.last_node() + 1).await;
        let Terms { hand, shots, balls, .. } = wanted.terms;
        (self.spare, self.spare_total, self.spare_balls) = (hand.counts(), shots, balls);
        self.enter(grammar.root(), wanted.slack, None);
        loop {
            let mut work = 0;
            let end = self.advance(grammar, SLICE.min(*quota), &mut work);
            *quota = quota.saturating_sub(work);
            meter.spend(work).await;
            if let Some(end) = end.or((*quota == 0).then_some(Walk::GaveUp)) {
                return end;
            }
        }
    }

    /// The blocks of the parse that was found.
    pub fn blocks(&self) -> impl Iterator<Item = Block> {
        self.frames.iter().filter_map(|frame| frame.block)
    }

    #[inline]
    fn enter(&mut self, cell: Cell, slack: u32, then: Option<u32>) {
        self.frames.push(Frame { cell, cursor: 0, slack, then, rest: None, block: None });
    }

    fn advance(&mut self, grammar: Grammar<'_>, quota: usize, work: &mut usize) -> Option<Walk> {
        while *work < quota {
            let Some(top) = self.frames.len().checked_sub(1) else { return Some(Walk::Exhausted) };
            let frame = &mut self.frames[top];
            if let Some(block) = frame.block.take() {
                self.spare[block.color.index()] += u16::from(block.shots);
                self.spare_total += u32::from(block.shots);
                self.spare_balls += block.balls_staying();
            }
            let Some(rule) =
                grammar.choice(frame.cell, frame.slack).next_rule(&mut frame.cursor, work)
            else {
                self.frames.pop();
                continue;
            };
            frame.rest = rule.rest;
            let (slack, then) = (frame.slack - rule.excess, frame.then);
            match rule.head {
                Head::Sibling(sibling) => {
                    self.enter(sibling, slack, rule.rest.map(|_| top as u32).or(then))
                }
                Head::Block(block) => {
                    let spare = &mut self.spare[block.color.index()];
                    if u32::from(block.shots) > self.spare_total.min((*spare).into())
                        || block.balls_staying() > self.spare_balls
                    {
                        continue;
                    }
                    *spare -= u16::from(block.shots);
                    self.spare_total -= u32::from(block.shots);
                    self.spare_balls -= block.balls_staying();
                    frame.block = Some(block);
                    let Some(next) = rule.rest.map(|_| top as u32).or(then) else {
                        return Some(Walk::Found);
                    };
                    let Frame { rest, then, .. } = self.frames[next as usize];
                    self.enter(rest.expect("only a frame with a rest is returned to"), slack, then);
                }
            }
        }
        None
    }
}
