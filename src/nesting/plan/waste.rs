//! Finds places for the balls that a parse does not need, where none may be thrown away.
//!
//! M of one color make a group of their own. The rest go to groups that have room: a group may be two
//! pieces of M − 1, and a group of one piece can get a second, on the far side of a sibling.

use oorandom::Rand32;

use super::row::{FRONT, Id, Piece, Row, Side};
use crate::nesting::grammar::Gap;
use crate::rules::{Color, Mask};

pub(super) fn below(random: &mut Rand32, end: usize) -> usize {
    ((u64::from(random.rand_u32()) * end as u64) >> 32) as usize
}

fn sides(random: &mut Rand32) -> [Side; 2] {
    let side = if below(random, 2) == 0 { Side::Left } else { Side::Right };
    [side, side.opposite()]
}

/// Every piece of a row that has had no shot yet, from a random one on.
fn pieces(row: &Row, random: &mut Rand32) -> impl Iterator<Item = Id> + use<> {
    let start = below(random, row.made().into()) as Id;
    (start..row.made()).chain(0..start)
}

impl Row {
    /// Shares each group's fills among its pieces.
    pub fn spread_fills(&mut self, random: &mut Rand32) {
        for id in 1..self.made() {
            let piece = self[id];
            let fills = piece.due - u16::from(piece.is_placeholder());
            if fills > 0 && piece.kin(Side::Left).is_some() && piece.kin(Side::Right).is_none() {
                let count = self.group_from(id, Side::Left).count();
                self[id].due -= fills;
                for _ in 0..fills {
                    let chosen = self.group_from(id, Side::Left).nth(below(random, count));
                    self[chosen.unwrap_or(id)].due += 1;
                }
            }
        }
    }

    /// Gives one more shot to some group of a color. Returns whether one had room.
    pub fn absorb(&mut self, color: Color, random: &mut Rand32) -> bool {
        // A second piece ties a group to a sibling, so it is mostly the last resort.
        let is_eager = below(random, 4) == 0;
        [is_eager, true].into_iter().any(|may_wrap| {
            pieces(self, random).any(|id| {
                self[id].color == color
                    && !self[id].stays
                    && match self[id].is_whole_group() {
                        true => may_wrap && self.wrap(id, random),
                        false => self.enlarge(id),
                    }
            })
        })
    }

    fn enlarge(&mut self, id: Id) -> bool {
        self[id].due += 1;
        let fits = self.can_pop(id, None);
        self[id].due -= u16::from(!fits);
        fits
    }

    /// Moves the last shot of a group of one piece past a sibling, and adds one to it there.
    fn wrap(&mut self, id: Id, random: &mut Rand32) -> bool {
        let color = self[id].color;
        sides(random).into_iter().any(|side| {
            let sibling = self[id].beside(side);
            if self[sibling].stays || self[sibling].kin(side.opposite()).is_some() {
                return false;
            }
            let end = self.end_of_group(sibling, side);
            let (near, far) = (self[id].beside(side.opposite()), self[end].beside(side));
            let (left, right) = if side == Side::Right { (near, far) } else { (far, near) };
            let fits =
                self[far].color != color && self.is_open(left, right, Gap::default().beside(color));
            if fits {
                self[id].due -= 1;
                let placeholder = self.insert(end, side, color, 2);
                self.adopt(id, side, placeholder);
            }
            fits
        })
    }

    /// Finds a piece and a slot for a ball that will stay, as the last shot that is due to the piece. It
    /// joins a run that stays if one has room, and otherwise parts no such run if it can.
    pub fn add_leftover(
        &mut self,
        color: Color,
        random: &mut Rand32,
        mask: Mask<'_>,
    ) -> Option<(Id, usize)> {
        let host = self.ends().find(|&(id, slot)| {
            let piece = self[id];
            piece.stays
                && piece.color == color
                && piece.due == 0
                && mask.reaches(slot)
                && self.final_run(id) + 1 < self.match_length
                && self.stands_apart(id)
        });
        let is_settled =
            |row: &Self, left: Id| row[left].stays && row[row[left].beside(Side::Right)].stays;
        let (id, slot) = host
            .or_else(|| self.add_group(color, random, mask, is_settled))
            .or_else(|| self.add_group(color, random, mask, Self::is_outermost))?;
        self[id].stays = true;
        self[id].due = 1;
        Some((id, slot))
    }

    /// The length that the run of a piece that stays will have in the end.
    fn final_run(&self, id: Id) -> usize {
        let along = |side| {
            let ids = std::iter::successors(Some(id), move |&id| Some(self[id].beside(side)));
            let staying = ids.map(|id| self[id]).filter(|piece| piece.stays);
            staying
                .take_while(|piece| piece.color == self[id].color)
                .map(Piece::size)
                .sum::<usize>()
        };
        along(Side::Left) + along(Side::Right) - self[id].size()
    }

    /// Whether the place after a piece lies in no gap, as far as its two neighbors show.
    fn is_outermost(&self, left: Id) -> bool {
        self[left].stays || self[self[left].beside(Side::Right)].stays
    }

    /// Adds the placeholder of a group of M shots, in a slot that the mask reaches and after a piece that
    /// `is_allowed`, and returns it with that slot. The ends of the chain come first, since no other group
    /// waits for what stands there.
    pub fn add_group(
        &mut self,
        color: Color,
        random: &mut Rand32,
        mask: Mask<'_>,
        is_allowed: impl Fn(&Self, Id) -> bool,
    ) -> Option<(Id, usize)> {
        let sides = sides(random);
        let (skipped, count) = (below(random, self.made().into()), self.made().into());
        let ends = sides.into_iter().filter(|_| below(random, 8) > 0).map(|side| match side {
            Side::Left => (FRONT, 0),
            Side::Right => self.ends().last().unwrap_or((FRONT, 0)),
        });
        let inner = self.ends().cycle().skip(skipped).take(count);
        let (left, slot) = ends.chain(inner).find(|&(left, slot)| {
            let right = self[left].beside(Side::Right);
            mask.reaches(slot)
                && [left, right]
                    .iter()
                    .all(|&id| self[id].color != color && !self[id].is_placeholder())
                && self.is_open(left, right, Gap::default().beside(color))
                && is_allowed(self, left)
        })?;
        Some((self.insert(left, Side::Right, color, self.match_length as u16), slot))
    }
}
