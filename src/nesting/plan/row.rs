//! A play drawn into its chain: a row of pieces, each with the balls that it has and the shots that are
//! due to it. It knows which shots keep every group apart and able to pop.
//!
//! A piece with no balls yet is a *placeholder*. It has a place in the row, but the chain does not show it.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use crate::budget::{Buffer, Meter};
use crate::nesting::grammar::{Block, Gap, group};
use crate::rules::Color;

/// A piece's number. The first stands before the chain, and is in no group.
pub(super) type Id = u16;
pub(super) const FRONT: Id = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Left,
    Right,
}

impl Side {
    pub fn opposite(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }
}

/// Adjacent balls of one group, or a break. The row is a ring, closed by [`FRONT`].
#[derive(Clone, Copy, Default)]
pub(super) struct Piece {
    pub color: Color,
    pub balls: u16,
    pub due: u16,
    /// Whether it never pops.
    pub stays: bool,
    /// On each [`Side`], the next piece of the row.
    beside: [Id; 2],
    /// On each side, the next piece of the group, or [`FRONT`] if there is none.
    kin: [Id; 2],
}

impl Piece {
    pub fn size(self) -> usize {
        usize::from(self.balls + self.due)
    }

    pub fn is_whole_group(self) -> bool {
        self.kin == [FRONT; 2]
    }

    pub fn is_placeholder(self) -> bool {
        self.balls == 0 && !self.color.is_break()
    }

    pub fn beside(self, side: Side) -> Id {
        self.beside[side as usize]
    }

    pub fn kin(self, side: Side) -> Option<Id> {
        Some(self.kin[side as usize]).filter(|&id| id != FRONT)
    }
}

#[derive(Default)]
pub(super) struct Row {
    pieces: Buffer<Piece>,
    pub match_length: usize,
    /// How often a piece was looked at. Every walk along the row adds to it, so none goes uncharged.
    /// No two threads share it, but a `Cell` would keep a paused task from moving between them.
    looks: AtomicUsize,
}

impl std::ops::Index<Id> for Row {
    type Output = Piece;

    fn index(&self, id: Id) -> &Piece {
        self.add_looks(1);
        &self.pieces[usize::from(id)]
    }
}

impl std::ops::IndexMut<Id> for Row {
    fn index_mut(&mut self, id: Id) -> &mut Piece {
        &mut self.pieces[usize::from(id)]
    }
}

impl Row {
    pub fn add_looks(&self, looks: usize) {
        self.looks.store(self.looks.load(Relaxed) + looks, Relaxed);
    }

    /// The looks since the last call.
    pub fn take_looks(&mut self) -> usize {
        std::mem::take(self.looks.get_mut())
    }

    /// Makes room for the pieces of a chain's parse, and for one more with each of `shots` shots.
    pub async fn reserve(&mut self, meter: &Meter, chain: &[Color], shots: u32) {
        self.pieces.reset(meter, 1 + 2 * chain.len() + shots as usize).await;
    }

    /// Draws a layout of `chain`, with each group's fills due to its last piece.
    pub fn draw(&mut self, layout: &[Block], chain: &[Color], match_length: usize) {
        self.match_length = match_length;
        self.pieces.clear();
        self.take_looks();
        self.pieces.push(Piece { color: Color::BREAK, stays: true, ..Piece::default() });
        let mut rest = chain;
        for block in layout {
            rest = &self.draw_breaks(rest)[block.balls.into()..];
            let id = self.insert(FRONT, Side::Left, block.color, block.shots.into());
            self[id].balls = block.balls;
            self[id].stays = block.stays;
            if !block.opens_group {
                // The nearest piece at this depth that is still open, which a link to itself marks.
                let mut open = self[id].beside(Side::Left);
                while self[open].kin(Side::Right) != Some(open) {
                    open = self[self.end_of_group(open, Side::Left)].beside(Side::Left);
                }
                self.adopt(open, Side::Right, id);
            }
            if !block.closes_group {
                self[id].kin[Side::Right as usize] = id;
            }
        }
        self.draw_breaks(rest);
    }

    fn draw_breaks<'a>(&mut self, mut chain: &'a [Color]) -> &'a [Color] {
        while let [Color::BREAK, rest @ ..] = chain {
            let id = self.insert(FRONT, Side::Left, Color::BREAK, 0);
            self[id].balls = 1;
            self[id].stays = true;
            chain = rest;
        }
        chain
    }

    /// How many pieces have been made. Until a shot, they are all in the row.
    pub fn made(&self) -> Id {
        self.pieces.len() as Id
    }

    /// The pieces in order.
    pub fn ids(&self) -> impl Iterator<Item = Id> + Clone {
        let next = |&id: &Id| Some(self[id].beside(Side::Right)).filter(|&next| next != FRONT);
        std::iter::successors(next(&FRONT), next)
    }

    /// The pieces in order, each with the slot where it ends.
    pub fn ends(&self) -> impl Iterator<Item = (Id, usize)> + Clone {
        self.ids().scan(0, |slot, id| {
            *slot += usize::from(self[id].balls);
            Some((id, *slot))
        })
    }

    /// Adds a placeholder on one side of a piece, as a group of its own.
    pub fn insert(&mut self, at: Id, side: Side, color: Color, due: u16) -> Id {
        let (id, other) = (self.made(), self[at].beside(side));
        let beside = if side == Side::Right { [at, other] } else { [other, at] };
        self.add_looks(4);
        self.pieces.push(Piece { color, due, beside, ..Piece::default() });
        self[at].beside[side as usize] = id;
        self[other].beside[side.opposite() as usize] = id;
        id
    }

    /// Takes a piece out of the row.
    pub fn remove(&mut self, id: Id) {
        let [left, right] = self[id].beside;
        self[left].beside[Side::Right as usize] = right;
        self[right].beside[Side::Left as usize] = left;
    }

    /// Makes `other` the next piece of the group of `id`, on one side.
    pub fn adopt(&mut self, id: Id, side: Side, other: Id) {
        self[id].kin[side as usize] = other;
        self[other].kin[side.opposite() as usize] = id;
    }

    /// The pieces of a group from `id` on, toward one side.
    pub fn group_from(&self, id: Id, side: Side) -> impl Iterator<Item = Id> + Clone {
        std::iter::successors(Some(id), move |&id| self[id].kin(side))
    }

    pub fn end_of_group(&self, id: Id, side: Side) -> Id {
        self.group_from(id, side).last().unwrap_or(id)
    }

    /// The color that the chain shows on one side of a piece.
    fn shown_beside(&self, mut id: Id, side: Side) -> Color {
        loop {
            id = self[id].beside(side);
            if !self[id].is_placeholder() {
                return self[id].color;
            }
        }
    }

    /// Whether the balls of a piece are a whole run of the chain.
    pub fn stands_apart(&self, id: Id) -> bool {
        [Side::Left, Side::Right].iter().all(|&side| self.shown_beside(id, side) != self[id].color)
    }

    /// Condition 1 for the group of `id`, once its piece `joined`, if any, has joined the next.
    pub fn can_pop(&self, id: Id, joined: Option<Id>) -> bool {
        let (mut plane, mut carried) = (Some(group::start(self.match_length)), 0);
        for id in self.group_from(self.end_of_group(id, Side::Left), Side::Right) {
            let size = self[id].size() + std::mem::take(&mut carried);
            if Some(id) == joined {
                carried = size;
                continue;
            }
            let is_untouched = size == usize::from(self[id].balls);
            let extended = plane.and_then(|plane| group::extend(self.match_length, plane, size));
            match extended.filter(|_| size < self.match_length || is_untouched) {
                Some(extended) => plane = extended.plane,
                None => return false,
            }
        }
        true
    }

    /// Condition 3 for the gap that holds these two pieces, with nothing left between them but `gap`.
    pub fn is_open(&self, left: Id, right: Id, mut gap: Gap) -> bool {
        for (mut id, side) in [(left, Side::Left), (right, Side::Right)] {
            loop {
                if self[id].color.is_break() {
                    return true;
                }
                let color = self[id].color;
                gap = gap.within(color);
                if gap == Gap::OPEN {
                    return true;
                }
                if self[id].stays || self[id].kin(side.opposite()).is_some() {
                    break;
                }
                gap = gap.beside(color);
                id = self[self.end_of_group(id, side)].beside(side);
            }
        }
        !gap.is_stuck()
    }

    /// Whether the next shot that is due to a piece pops it.
    pub fn is_primed(&self, id: Id) -> bool {
        !self[id].stays && usize::from(self[id].balls) + 1 >= self.match_length
    }

    /// Whether the next shot that is due to a piece leaves a row that can still be cleared.
    pub fn accepts(&self, id: Id) -> bool {
        self.stands_apart(id) && (!self.is_primed(id) || self.may_go(id))
    }

    /// Whether two pieces are meant to be one once the gap between them is gone.
    fn will_merge(&self, left: Id, right: Id) -> bool {
        let (one, other) = (self[left], self[right]);
        one.kin(Side::Right) == Some(right)
            || one.stays && other.stays && one.color.matches(other.color)
    }

    /// Whether a whole group may pop now, with its cascade.
    fn may_go(&self, id: Id) -> bool {
        let (mut first, mut last) = (id, id);
        loop {
            let (left, right) = (self[first].beside(Side::Left), self[last].beside(Side::Right));
            let shown =
                [self.shown_beside(first, Side::Left), self.shown_beside(last, Side::Right)];
            let (one, other) = (self[left], self[right]);
            if self.will_merge(left, right) && one.stays {
                return one.size() + other.size() < self.match_length && one.due + other.due == 0;
            }
            if !self.will_merge(left, right) {
                return !one.color.matches(other.color)
                    && !shown[0].matches(shown[1])
                    && self.is_open(left, right, Gap::default());
            }
            let are_shown = !one.is_placeholder() && !other.is_placeholder();
            let outside =
                [self.shown_beside(left, Side::Left), self.shown_beside(right, Side::Right)];
            if outside.contains(&one.color) || (!are_shown && shown[0].matches(shown[1])) {
                return false;
            }
            let size = one.size() + other.size();
            if one.kin(Side::Left).is_some() || other.kin(Side::Right).is_some() {
                return size < self.match_length && self.can_pop(left, Some(left));
            }
            if one.due + other.due > 0 {
                return size == self.match_length;
            }
            first = left;
            last = right;
        }
    }

    /// Makes a shot that the piece [accepts](Self::accepts).
    pub fn shoot(&mut self, mut id: Id) {
        self[id].due -= 1;
        self[id].balls += 1;
        while usize::from(self[id].balls) >= self.match_length {
            let [left, right] = self[id].beside;
            self.remove(id);
            if !self.will_merge(left, right) {
                return;
            }
            let Piece { balls, due, kin: [_, after], .. } = self[right];
            self.remove(right);
            self[left].balls += balls;
            self[left].due += due;
            self[left].kin[Side::Right as usize] = after;
            if after != FRONT {
                self[after].kin[Side::Left as usize] = left;
            }
            id = left;
        }
    }
}
