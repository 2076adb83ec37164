//! What a gap allows, worked out from the inside of a parse outwards.
//!
//! A gap of several siblings in only two colors is *stuck*: whichever sibling pops first brings two
//! other groups of one color together. A play can only get past that with a shot that it puts between
//! them, of the sibling's color and another group. A parse has such a shot to spare only as a *fill*,
//! one that its group needs anyway. If the two groups would pop on meeting, that shot must be there
//! already, and kept from the sibling by a fill of the other color. A stuck gap with no such fills costs
//! the play a shot that the parse does not count. `docs/solver.md` has the proof.

use crate::nesting::layout::Block;
use crate::rules::Color;

/// What is true of a whole gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::nesting) enum Passage {
    /// It meets condition 3.
    Open,
    /// It is stuck, but a play might get past it at no extra cost.
    Narrow,
    /// Any play takes at least one more shot here.
    Blocked,
}

/// The end of a group, from some point on: as much of it as the rest of a parse depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::nesting) struct Shape {
    color: Color,
    /// The chain balls in the first and last block, up to the match length. 0 is a separator.
    first: u8,
    last: u8,
    has_fill: bool,
    gap: Gap,
}

/// The siblings that come before the group's next block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Gap {
    #[default]
    Empty,
    TwoColors(Siblings),
    ThreeColors,
}

/// Siblings that alternate between the enclosing color, index 0, and one other, index 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Siblings {
    other: Color,
    several: bool,
    /// The leftmost so far, which is judged once its left neighbor is known.
    front: Front,
    /// Whether a group of each color has a fill, the enclosing one included.
    fills: [bool; 2],
    /// Whether a sibling of each color has neighbors that could meet without popping.
    thin: [bool; 2],
    passable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        // A separator may be shot late, so nothing is claimed of a sibling beside one.
        self.passable |= left_neighbor == 0 || right_neighbor == 0;
        self.passable |= (thin && self.fills[side]) || (has_fill && self.thin[side]);
        self.fills[side] |= has_fill;
        self.thin[side] |= thin;
        self.passable |= self.fills == [true; 2];
        self
    }
}

impl Shape {
    /// The shape with a block in front, and the verdict on the gap after that block.
    pub fn after_block(self, block: Block, match_length: usize) -> (Self, Passage) {
        let first = usize::from(block.balls).min(match_length) as u8;
        if block.closes_group {
            let has_fill = block.fills() > 0;
            return (
                Self { color: block.color, first, last: first, has_fill, gap: Gap::Empty },
                Passage::Open,
            );
        }
        let passage = match self.gap {
            Gap::TwoColors(siblings) if siblings.several => {
                let passable = siblings.judge_front(first, match_length).passable;
                if passable { Passage::Narrow } else { Passage::Blocked }
            }
            _ => Passage::Open,
        };
        (Self { first, gap: Gap::Empty, ..self }, passage)
    }

    /// The shape with a whole group in front, in its gap.
    pub fn after_sibling(self, sibling: Self, match_length: usize) -> Self {
        let side = sibling.color != self.color;
        let front = Front { side, has_fill: sibling.has_fill, right_neighbor: self.first };
        let gap = match self.gap {
            Gap::Empty => Gap::TwoColors(Siblings {
                other: sibling.color,
                several: false,
                front,
                fills: [self.has_fill, false],
                thin: [false; 2],
                passable: false,
            }),
            Gap::TwoColors(siblings) if !side || sibling.color == siblings.other => {
                Gap::TwoColors(Siblings {
                    several: true,
                    front,
                    ..siblings.judge_front(sibling.last, match_length)
                })
            }
            _ => return Self { first: 0, gap: Gap::ThreeColors, ..self },
        };
        Self { first: sibling.first, gap, ..self }
    }
}
