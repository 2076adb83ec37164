//! What a gap allows, worked out from the inside of a parse outwards.
//!
//! A gap of several siblings in only two colors is *stuck*: whichever sibling pops first brings two
//! other groups of one color together. A play can only get past that with a shot that it puts between
//! them, of the sibling's color and another group. A parse has such a shot to spare only as a *fill*,
//! one that its group needs anyway. If the two groups would pop on meeting, that shot must be there
//! already, and kept from the sibling by a shot of the other color. Or else the play builds a whole group
//! of shots there. What the fills do not cover is the gap's *charge*. `docs/proofs.md` has the proof.

use crate::nesting::layout::Block;
use crate::rules::{COLORS, Color};

/// What is true of a whole gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::nesting) enum Passage {
    /// It meets condition 3.
    Open,
    /// It is stuck, but a play might get past it at no extra cost.
    Narrow,
    /// Any play takes more shots here: one of [`Shape::charges`].
    Blocked,
}

/// The end of a group, from some point on: as much of it as the rest of a parse depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::nesting) struct Shape {
    color: Color,
    /// The balls in the first and last block, up to one short of the match length.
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

    /// The ways to pay for the gap after a block, which is [`Passage::Blocked`], in shots of each color.
    pub fn charges(self, block: Block, match_length: usize) -> impl Iterator<Item = [u16; COLORS]> {
        let Gap::TwoColors(siblings) = self.gap else { unreachable!("the gap is blocked") };
        let Siblings { other, fills, thin, .. } =
            siblings.judge_front(size(block, match_length), match_length);
        let colors = [self.color.index(), other.index()];
        let only = |color, shots| std::array::from_fn(|i| if i == color { shots } else { 0 });
        let suffices = move |side: usize| thin[side] || fills[1 - side];
        let single =
            (0..2).filter(move |&side| suffices(side)).map(move |side| only(colors[side], 1));
        let both = std::array::from_fn(|i| u16::from(colors.contains(&i)));
        let whole_groups = (0..COLORS).map(move |color| only(color, match_length as u16));
        single.chain((!suffices(0) && !suffices(1)).then_some(both)).chain(whole_groups)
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
