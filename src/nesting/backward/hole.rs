//! The spans of the chain that no chosen group has a block of, and what counting and prices say of them.

use super::costs::Costs;
use super::quotas::Quotas;
use super::spans::{Before, Spans};
use crate::rules::Color;

/// A span of the lattice that is to be a row of whole groups.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Hole {
    pub from: u8,
    pub to: u8,
    /// The colors of the blocks before and after it. The end of a track is a break.
    pub beside: [Color; 2],
}

impl Hole {
    pub fn is_empty(self) -> bool {
        self.from == self.to
    }

    pub fn bits(self) -> u32 {
        u32::from_le_bytes([self.from, self.to, self.beside[0].number(), self.beside[1].number()])
    }
}

impl Spans {
    /// The separators of a color that stand beside these holes, which are in order.
    pub fn separators_beside(&self, holes: &[Hole], color: Color) -> u32 {
        let is_separator = |from: u8| !self.node(from).separators.is_empty();
        let (mut count, mut counted) = (0, None);
        for hole in holes {
            for (from, beside) in [hole.from.wrapping_sub(1), hole.to].into_iter().zip(hole.beside)
            {
                if beside == color && is_separator(from) && counted.replace(from) != Some(from) {
                    count += 1;
                }
            }
        }
        count
    }

    /// What the quotas are worth beyond the least cost of some holes, unless they are too little. It drops the numbers
    /// of shots that, with the holes' balls, are no number that groups add up to.
    #[inline]
    pub fn slack(&self, holes: &[Hole], quotas: &mut Quotas) -> Option<Costs> {
        let (mut least, mut within) = (Costs::FREE, Before::default());
        for hole in holes {
            let [before, end] = [hole.from, hole.to].map(|node| self.before[usize::from(node)]);
            least = least.plus(self.row(hole.from, hole.to));
            within.balls += end.balls - before.balls;
            within.in_long_runs += end.in_long_runs - before.in_long_runs;
        }
        let (balls, in_long_runs) = (within.balls.to_le_bytes(), within.in_long_runs.to_le_bytes());
        let mut worth = Costs::FREE;
        for color in Color::all() {
            if in_long_runs[color.index()] == 0 {
                quotas.keep(color, (self.totals >> balls[color.index()].min(32)) as u32);
            }
            worth = worth.plus(self.shots(color, quotas.most(color)?));
        }
        worth.pay(&least)
    }
}
