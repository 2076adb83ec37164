//! A walk down the table for a parse that fits the hand.
//!
//! The table tells it the exact cost of every choice, so it only backs up for the hand's counts or
//! for condition 3. That settles most puzzles at once. It has no memo, so it gives up after a quota
//! and leaves the hard ones to `rounds.rs`.

use super::walker::{Expander, Tried, Walker};
use crate::nesting::grammar::Block;
use crate::nesting::table::{Cell, Grammar, Head};
use crate::rules::Counts;

/// What the rest of a parse may still take.
#[derive(Clone, Copy)]
pub(super) struct Spare {
    pub hand: Counts,
    pub shots: u32,
    /// The balls that may stay.
    pub balls: u32,
    /// The cost above that of its cheapest way.
    pub slack: u32,
}

impl Spare {
    #[inline(always)]
    fn after(self, block: Block) -> Option<Self> {
        Some(Self {
            hand: self.hand.take(block.color, block.shots.into())?,
            shots: self.shots.checked_sub(block.shots.into())?,
            balls: self.balls.checked_sub(block.balls_staying())?,
            slack: self.slack,
        })
    }
}

#[derive(Clone, Copy)]
pub(super) struct CellCursor {
    cell: Cell,
    rule: u32,
    spare: Spare,
}

pub(super) type DescentWalker = Walker<Cell, CellCursor>;

pub(super) struct Descent<'a>(pub Grammar<'a>);

impl Expander for Descent<'_> {
    type Symbol = Cell;
    type Room = Spare;
    type Cursor = CellCursor;

    #[inline(always)]
    fn expand(&mut self, cell: Cell, spare: Spare) -> CellCursor {
        CellCursor { cell, rule: 0, spare }
    }

    #[inline(always)]
    fn try_next(&self, cursor: &mut CellCursor, work: &mut usize) -> Tried<Cell, Spare> {
        let expansion = self.0.expansion(cursor.cell, cursor.spare.slack);
        let Some(rule) = expansion.next_rule(&mut cursor.rule, work) else {
            return Tried::NoneLeft;
        };
        let spare = Spare { slack: cursor.spare.slack - rule.excess, ..cursor.spare };
        let room = match rule.head {
            Head::Block(block) if block.shots > 0 || block.stays => spare.after(block),
            _ => Some(spare),
        };
        room.map_or(Tried::TooLarge, |room| Tried::Fits { head: rule.head, rest: rule.rest, room })
    }
}
