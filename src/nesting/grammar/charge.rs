//! What a stuck gap costs, worked out from the inside of a parse outwards.
//!
//! Whichever of its siblings pops first brings two other groups of one color together. A play can only get
//! past that with a shot that it puts between them, of the sibling's color and another group. A parse has
//! such a shot to spare only as a *fill*, one that its group needs anyway. If the two groups would pop on
//! meeting, that shot must be there already, and kept from the sibling by a shot of the other color. Or else
//! the play builds a whole group of shots there. What the fills do not cover is the gap's *charge*.
//! `docs/proofs.md` has the proof.

use super::gap::Gap;
use super::layout::Block;
use crate::rules::{Color, Counts};

/// What is true of a whole gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Passage {
    /// It meets condition 3.
    Open,
    /// It is stuck, but a play might get past it at no extra cost.
    Narrow,
    /// Any play takes more shots here: one of [`Shape::charges`].
    Blocked,
}

/// The end of a group, from some point on: as much of it as the rest of a parse depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shape {
    color: Color,
    /// The balls in the first and last block, up to one short of the match length.
    first: u8,
    last: u8,
    has_fill: bool,
    /// What comes before the group's next block.
    gap: Gap,
    /// Left at the default unless that is one or more siblings, and shows just two colors.
    siblings: Siblings,
}

/// Siblings that alternate between the enclosing color, index 0, and one other, index 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Siblings {
    /// The leftmost so far, which is judged once its left neighbor is known.
    front: Front,
    /// Whether a group of each color has a fill, the enclosing one included.
    fills: [bool; 2],
    /// Whether a sibling of each color has neighbors that could meet without popping.
    thin: [bool; 2],
    passable: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Front {
    side: bool,
    has_fill: bool,
    right_neighbor: u8,
}

impl Siblings {
    fn judge_front(mut self, left_neighbor: u8, match_length: usize) -> Self {
        let Front { side, has_fill, right_neighbor } = self.front;
        let side = usize::from(side);
        let thin = usize::from(left_neighbor + right_neighbor) < match_length;
        self.passable |= (thin && self.fills[side]) || (has_fill && self.thin[side]);
        self.fills[side] |= has_fill;
        self.thin[side] |= thin;
        self.passable |= self.fills == [true; 2];
        self
    }
}

/// The balls of a block, as far as they decide whether it pops on meeting another.
fn size(block: Block, match_length: usize) -> u8 {
    usize::from(block.balls).clamp(1, match_length - 1) as u8
}

impl Shape {
    /// The shape with a block in front, and the verdict on the gap after that block.
    pub fn after_block(self, block: Block, match_length: usize) -> (Self, Passage) {
        let first = size(block, match_length);
        if block.closes_group {
            let has_fill = block.fills() > 0;
            let shape =
                Self { color: block.color, first, last: first, has_fill, ..Self::default() };
            return (shape, Passage::Open);
        }
        let passage = if !self.gap.is_stuck() {
            Passage::Open
        } else if self.siblings.judge_front(first, match_length).passable {
            Passage::Narrow
        } else {
            Passage::Blocked
        };
        (Self { first, gap: Gap::default(), siblings: Siblings::default(), ..self }, passage)
    }

    /// The ways to pay for the gap after a block, which is [`Passage::Blocked`], each as its shots.
    pub fn charges(self, block: Block, match_length: usize) -> impl Iterator<Item = Counts> {
        let Siblings { fills, thin, .. } =
            self.siblings.judge_front(size(block, match_length), match_length);
        let other = self.gap.colors().without(self.color).next().expect("the gap has siblings");
        let colors = [self.color, other];
        let suffices = move |side: usize| thin[side] || fills[1 - side];
        let single =
            (0..2).filter(move |&side| suffices(side)).map(move |side| Counts::of(colors[side], 1));
        let both = (!suffices(0) && !suffices(1)).then(|| Counts::default().plus(&colors));
        single
            .chain(both)
            .chain(Color::all().map(move |color| Counts::of(color, match_length as u16)))
    }

    /// The shape with a whole group in front, in its gap.
    pub fn after_sibling(self, sibling: Self, match_length: usize) -> Self {
        let gap = self.gap.within(self.color).beside(sibling.color);
        if gap == Gap::OPEN {
            return Self { first: 0, gap, siblings: Siblings::default(), ..self };
        }
        let later = if self.gap == Gap::default() {
            Siblings { fills: [self.has_fill, false], ..Siblings::default() }
        } else {
            self.siblings.judge_front(sibling.last, match_length)
        };
        let side = sibling.color != self.color;
        let front = Front { side, has_fill: sibling.has_fill, right_neighbor: self.first };
        Self { first: sibling.first, gap, siblings: Siblings { front, ..later }, ..self }
    }
}
