//! The effects of changes to a chain that need not be what a shot does under the plain rules.

use std::ops::Range;

use super::{Effect, SoftParses};
use crate::rules::{Color, joins_next, joins_run};

/// The table is not asked about more runs at once, whose scales might pass the range of an `f64`.
const MOST_RUNS: usize = 40;

impl SoftParses<'_> {
    /// Of a ball that goes in and pops nothing.
    #[inline]
    pub fn adding(&self, slot: usize, color: Color) -> Effect {
        if !joins_run(self.chain, slot, color) {
            return self.effect_of_stray(slot, color);
        }
        let ball = if joins_next(self.chain, slot, color) { slot } else { slot - 1 };
        self.growing(self.table.row_of(ball))
    }

    /// The same for a ball that takes the color of a neighbor, if it has one.
    pub fn adding_any(&self, slot: usize) -> Effect {
        let beside = &self.chain[slot.saturating_sub(1)..self.chain.len().min(slot + 1)];
        self.adding(slot, beside.iter().copied().find(|ball| !ball.is_break()).unwrap_or_default())
    }

    /// Of taking some balls off one track, with no cascade. Where they cut into two runs of different colors,
    /// the cuts and the runs between them are each weighed alone.
    #[inline]
    pub fn removing(&self, balls: Range<usize>) -> Effect {
        let (Self { table, grammar, .. }, runs) = (self, &self.table.runs);
        let (first, last) = (table.row_of(balls.start), table.row_of(balls.end - 1));
        let in_front = balls.start - usize::from(runs[first].slot);
        let behind = usize::from(runs[last].slot + runs[last].balls) - balls.end;
        // The rows that are side by side afterwards, and those that are gone.
        let (before, after) = (first - usize::from(in_front == 0), last + usize::from(behind == 0));
        let gone = before + 1..after.max(before + 1);
        let merges = runs.get(after).is_some_and(|run| run.color.matches(runs[before].color));
        let share = if gone.len() > MOST_RUNS {
            None
        } else if merges {
            let left = |row: usize, cut: usize| if cut > 0 { cut } else { runs[row].balls.into() };
            table.as_one_run(grammar, before, after, left(before, in_front) + left(after, behind))
        } else {
            let cuts = [(first, in_front), (last, behind)].into_iter().filter(|cut| cut.1 > 0);
            let shares = cuts.filter_map(|(row, left)| table.as_one_run(grammar, row, row, left));
            Some(shares.fold(table.without_any(grammar, gone.clone()), |all, own| all * own))
        };
        let fewer = gone.len() + usize::from(merges && before < after);
        Effect {
            soft_par: self.saving(share, fewer),
            balls: -(balls.len() as i16),
            runs: -(fewer as i16),
            colors: self.colors_only_in(gone),
            pulls: false,
        }
    }
}
