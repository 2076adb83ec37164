//! Soft par, and what each shot would make of it.
//!
//! Each parse that splits no run weighs a fixed fraction less for each shot that it takes. Soft par is the
//! number of shots that the sum of those weights stands for. It is near par, but lower where there are
//! many good ways to go on, which is what counts when colors come at random.

mod edits;
mod grammar;
mod kernel;
mod table;
#[cfg(test)]
mod tests;

pub(super) use grammar::SoftGrammar;

use std::ops::Range;

use super::maths::log2;
use crate::budget::cost::{self, SLICE};
use crate::budget::{Buffer, Meter};
use crate::rules::{
    COLORS, Color, ColorSet, Shot, is_inside_run, joins_next, joins_run, popped_by,
};
use table::SoftSums;

/// A stray ball is taken to join no run that is further away than this many.
const STRAY_REACH: usize = 12;

/// What a shot does.
#[derive(Clone, Copy, Default)]
pub(super) struct Effect {
    /// The changes in these three.
    pub soft_par: f32,
    pub balls: i16,
    pub runs: i16,
    /// The colors that leave the chain.
    pub colors: u8,
    /// Whether it makes matching balls meet.
    pub pulls: bool,
}

#[derive(Default)]
pub(super) struct SoftTable {
    table: SoftSums,
    /// By row, of a ball that joins the row's run.
    effects: Buffer<Effect>,
}

/// The weighed parses of one chain.
pub(super) struct SoftParses<'a> {
    table: &'a SoftSums,
    effects: &'a [Effect],
    grammar: &'a SoftGrammar,
    chain: &'a [Color],
    pub soft_par: f32,
    /// The shots of each color that a parse takes, on average by weight.
    pub demand: [f32; COLORS],
    pub runs_by_color: [u16; COLORS],
}

impl SoftTable {
    pub async fn fill<'a>(
        &'a mut self,
        meter: &Meter,
        grammar: &'a SoftGrammar,
        chain: &'a [Color],
    ) -> SoftParses<'a> {
        let Self { table, effects } = self;
        let soft_par = table.fill(meter, grammar, chain).await * grammar.shots_per_bit;
        let (demand, runs_by_color) = ([0.0; COLORS], table.runs_by_color());
        let mut parses =
            SoftParses { table, effects: &[], grammar, chain, soft_par, demand, runs_by_color };
        effects.reset(meter, table.runs.len()).await;
        let mut work = 0;
        for (row, run) in table.runs.iter().enumerate() {
            let mut effect = Effect::default();
            if run.ends > 0 {
                parses.demand[run.color.index()] += table.demand(grammar, row);
                effect = parses.join(row);
            }
            effects.push(effect);
            work += cost::advice::effect(effect.balls.unsigned_abs().into());
            if work >= SLICE {
                meter.spend(std::mem::take(&mut work)).await;
            }
        }
        meter.spend(work).await;
        SoftParses { effects, ..parses }
    }
}

impl<'a> SoftParses<'a> {
    /// The colors on the chain.
    pub fn colors(&self) -> ColorSet {
        ColorSet::matching(|color| self.runs_by_color[color.index()] > 0)
    }

    pub fn chain(&self) -> &'a [Color] {
        self.chain
    }

    pub fn run_count(&self) -> usize {
        self.effects.len() - 1
    }

    /// For each run in order, a shot that joins it.
    #[inline]
    pub fn shots_into_runs(&self) -> impl Iterator<Item = (Shot, Effect)> {
        let runs = self.table.runs.iter().zip(self.effects).filter(|(run, _)| run.ends > 0);
        runs.map(|(run, &effect)| (Shot::new(run.slot.into(), run.color), effect))
    }

    #[inline]
    pub fn effect(&self, shot: Shot) -> Effect {
        let Some(slot) = shot.slot else { return Effect::default() };
        if joins_run(self.chain, slot, shot.color) {
            let ball = if joins_next(self.chain, slot, shot.color) { slot } else { slot - 1 };
            return self.effects[self.table.row_of(ball)];
        }
        self.effect_of_stray(slot, shot.color)
    }

    #[inline]
    fn effect_of_stray(&self, slot: usize, color: Color) -> Effect {
        Effect { soft_par: self.stray(slot, color), balls: 1, runs: 1, ..Effect::default() }
    }

    /// The effect of one more ball in a row's run, if it does not pop.
    #[inline]
    fn growing(&self, row: usize) -> Effect {
        let balls = usize::from(self.table.runs[row].balls) + 1;
        let share = self.table.as_one_run(self.grammar, row, row, balls);
        let share = share.expect("a run is its own first end");
        Effect { soft_par: self.shots_for(share), balls: 1, ..Effect::default() }
    }

    /// The number of colors that have no run but in these rows.
    #[inline]
    fn colors_only_in(&self, rows: Range<usize>) -> u8 {
        let (mut left, mut colors) = (self.runs_by_color, 0);
        for run in &self.table.runs[rows] {
            left[run.color.index()] -= 1;
            colors += u8::from(left[run.color.index()] == 0);
        }
        colors
    }

    /// The change in soft par with so many runs fewer. A removal that is too long for the table has no `share`
    /// of the chain's weight, and is taken to save its part of the whole.
    #[inline]
    fn saving(&self, share: Option<f64>, fewer: usize) -> f32 {
        let by_length = -self.soft_par * fewer as f32 / (self.table.runs.len() - 1) as f32;
        share.map_or(by_length, |share| self.shots_for(share))
    }

    /// The effect of a ball that joins a row's run, under the rules of the grammar.
    #[inline]
    fn join(&self, row: usize) -> Effect {
        let (Self { table, grammar, .. }, runs) = (self, &self.table.runs);
        let (slot, balls) = (usize::from(runs[row].slot), usize::from(runs[row].balls));
        let popped = if grammar.has_cascades {
            popped_by(self.chain, Shot::new(slot, runs[row].color), grammar.match_length)
        } else {
            slot..slot + if balls + 1 < grammar.match_length { 0 } else { balls }
        };
        if popped.is_empty() {
            return self.growing(row);
        }
        let (first, last) = (table.row_of(popped.start), table.row_of(popped.end - 1));
        let (before, after) = (&runs[first - 1], runs.get(last + 1));
        let merged = after.filter(|after| after.color.matches(before.color));
        let share = match merged {
            Some(after) => {
                table.as_one_run(grammar, first - 1, last + 1, (before.balls + after.balls).into())
            }
            None => table.without(grammar, first, last),
        };
        let gone = last + 1 - first + usize::from(merged.is_some());
        Effect {
            soft_par: self.saving(share, gone),
            balls: -(popped.len() as i16),
            runs: -(gone as i16),
            colors: self.colors_only_in(first..last + 1),
            pulls: first < row || merged.is_some(),
        }
    }

    /// About what a ball that joins no run adds to soft par. It needs a group of its own, or else it does
    /// what a ball beside a nearby run of its color would, provided that the gap between them closes.
    fn stray(&self, slot: usize, color: Color) -> f32 {
        let alone = self.grammar.match_length as f32 - 1.0;
        if is_inside_run(self.chain, slot) {
            return alone;
        }
        let (runs, before) =
            (&self.table.runs, slot.checked_sub(1).map_or(0, |it| self.table.row_of(it)));
        let is_end = |&row: &usize| runs[row].ends == 0 || runs[row].color.matches(color);
        let left =
            (0..=before).rev().take(STRAY_REACH).find(is_end).map(|row| (row, row + 1..before + 1));
        let right = (before + 1..runs.len())
            .take(STRAY_REACH)
            .find(is_end)
            .map(|row| (row, before + 1..row));
        let near = left.into_iter().chain(right).filter(|&(row, _)| runs[row].ends > 0);
        let through = |(row, gap): (usize, _)| {
            let beside =
                if self.grammar.has_cascades { self.effects[row] } else { self.growing(row) };
            beside.soft_par.max(-1.0) + self.shots_for(self.table.closing(self.grammar, gap))
        };
        near.map(through).fold(alone, f32::min)
    }

    /// The change in soft par that multiplies the chain's weight by `share`.
    #[inline]
    fn shots_for(&self, share: f64) -> f32 {
        -log2(share.clamp(1e-9, 1e9)) * self.grammar.shots_per_bit
    }
}
