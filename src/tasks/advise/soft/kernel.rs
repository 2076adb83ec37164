//! The two passes over a chain's runs that soft par is read from.
//!
//! Row `b` is about the spans that end with the chain's `b`th run, and a group is read from its last run
//! backwards. The inside pass sums the weights of the parses of each span. The outside pass goes the other
//! way, and finds how much the whole chain's weight gains from each of those sums.
//!
//! A span's weight is stored times that of the chain before it, over that of the chain through it. That
//! keeps all numbers near 1 on a chain of any length. Every sum has a fixed order, and no number gets
//! near the denormal range, so neither the width of vectors nor a host's flush-to-zero mode changes a bit.

use std::ops::Range;

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::grammar::{BAND, DEAD, MOST_STATES, REACH, SoftGrammar};
use crate::rules::Color;

/// A smaller weight counts as none, and none is larger than its inverse.
const NEGLIGIBLE: f32 = 1e-12;

/// One weight for each run of the row's color where a group could begin, the row's own first.
pub(super) type Ends = [f32; REACH];

/// A run, or a break.
#[derive(Clone, Copy, Default)]
pub(super) struct Run {
    pub color: Color,
    pub balls: u16,
    /// The slot before it.
    pub slot: u16,
    /// How many rows back each of its [`Ends`] lies.
    pub back: [u8; REACH],
    /// The number of those. A break has none.
    pub ends: u8,
}

impl Run {
    #[inline(always)]
    pub fn backs(&self) -> impl Iterator<Item = usize> {
        self.back[..self.ends.into()].iter().map(|&back| back.into())
    }
}

#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct SoftRow {
    /// The rows of whole groups, by their number of runs. Zeros come first, so that a load can shift it.
    spans: [f32; 2 * BAND],
    /// A gain is what the whole chain's weight grows by, for each unit of a weight.
    pub spans_gain: [f32; BAND],
    /// The rest of a group, by its state before it takes this run. Zeros come first here too.
    before: [[Ends; 2]; MOST_STATES],
    pub before_gain: [Ends; MOST_STATES],
    /// The same, by its state after.
    pub after: [Ends; DEAD + 1],
    /// The weight of the chain before this run, over that of the chain through it.
    pub scale: f32,
    /// The share of parses in which no group is open after this run.
    pub outermost: f32,
}

impl SoftRow {
    /// Row 0, which has no run, and what each other row starts as.
    pub const EMPTY: Self = {
        let mut spans = [0.0; 2 * BAND];
        spans[BAND] = 1.0;
        let none = [0.0; REACH];
        let (before, before_gain) = ([[none; 2]; MOST_STATES], [none; MOST_STATES]);
        let (spans_gain, after) = ([0.0; BAND], [none; DEAD + 1]);
        Self { spans, spans_gain, before, before_gain, after, scale: 1.0, outermost: 0.0 }
    };

    /// The weight of the rows of whole groups over the last `length` runs.
    #[inline(always)]
    pub fn span(&self, length: usize) -> f32 {
        self.spans[BAND + length]
    }
}

#[derive(Clone, Copy)]
pub(super) enum Pass {
    Inside,
    Outside,
}

/// Part of a pass.
pub(super) struct SoftKernel<'a, const STATES: usize> {
    pub pass: Pass,
    pub grammar: &'a SoftGrammar,
    /// By row.
    pub runs: &'a [Run],
    pub rows: &'a mut [SoftRow],
    pub range: Range<usize>,
}

impl<const STATES: usize> SoftKernel<'_, STATES> {
    #[inline(always)]
    pub fn run<S: Simd>(self, simd: S) {
        let Self { pass, grammar, runs, rows, range } = self;
        match pass {
            Pass::Inside => {
                for index in range {
                    let (earlier, own) = rows.split_at_mut(index);
                    inside::<S, STATES>(simd, grammar, &runs[index], &mut own[0], earlier);
                }
            }
            Pass::Outside => {
                for index in range.rev() {
                    let (earlier, own) = rows.split_at_mut(index);
                    outside::<S, STATES>(simd, grammar, &runs[index], &mut own[0], earlier);
                }
            }
        }
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, weights: &[f32], from: usize) -> f32x16<S> {
    f32x16::from_slice(simd, &weights[from..from + REACH])
}

#[inline(always)]
fn add_to<S: Simd>(stored: &mut Ends, weights: f32x16<S>) {
    (load(weights.simd, stored, 0) + weights).store_array(stored);
}

#[inline(always)]
fn first_lane<S: Simd>(simd: S) -> f32x16<S> {
    load(simd, &SoftRow::EMPTY.spans, BAND)
}

#[inline(always)]
fn tame<S: Simd>(weights: f32x16<S>) -> f32x16<S> {
    let none = f32x16::splat(weights.simd, 0.0);
    weights.simd_lt(NEGLIGIBLE).select(none, weights.min(1.0 / NEGLIGIBLE))
}

#[inline(always)]
fn total<S: Simd>(weights: f32x16<S>) -> f32 {
    let (low, high) = weights.split();
    let (low, high) = (low + high).split();
    let [a, b, c, d] = (low + high).to_array();
    (a + c) + (b + d)
}

/// Fills a row from those before it.
#[inline(always)]
fn inside<S: Simd, const STATES: usize>(
    simd: S,
    grammar: &SoftGrammar,
    run: &Run,
    row: &mut SoftRow,
    earlier: &[SoftRow],
) {
    row.spans_gain = [0.0; BAND];
    row.outermost = 0.0;
    row.scale = 1.0;
    row.before_gain[..STATES].fill([0.0; REACH]);
    if run.ends == 0 {
        row.spans = SoftRow::EMPTY.spans;
    } else {
        sum_groups::<S, STATES>(simd, grammar, run, row, earlier);
        sum_spans(simd, run, row.before[STATES - 1][1], row, earlier);
    }
}

/// Passes a row's gains, which are complete, on to the rows before it.
#[inline(always)]
fn outside<S: Simd, const STATES: usize>(
    simd: S,
    grammar: &SoftGrammar,
    run: &Run,
    row: &mut SoftRow,
    earlier: &mut [SoftRow],
) {
    row.outermost = if row.outermost < NEGLIGIBLE { 0.0 } else { row.outermost };
    if run.ends == 0 {
        earlier[earlier.len() - 1].outermost = row.outermost;
    } else {
        row.before_gain[STATES - 1] =
            spread_spans(simd, run, &row.before[STATES - 1][1], row, earlier);
        spread_groups::<S, STATES>(simd, grammar, run, row, earlier);
    }
}

/// A group that has taken this run begins here, or goes on past a gap to an earlier run of its color.
#[inline(always)]
fn sum_groups<S: Simd, const STATES: usize>(
    simd: S,
    grammar: &SoftGrammar,
    run: &Run,
    row: &mut SoftRow,
    earlier: &[SoftRow],
) {
    let (index, zero) = (earlier.len(), f32x16::splat(simd, 0.0));
    let mut after = [zero; STATES];
    for (after, &ending) in after.iter_mut().zip(&grammar.ending) {
        *after = first_lane(simd) * ending;
    }
    for (end, back) in run.backs().enumerate().skip(1) {
        let gap = earlier[index - 1].span(back - 1) * grammar.gaps[back - 1];
        for (after, before) in after.iter_mut().zip(&earlier[index - back].before).take(STATES - 1)
        {
            *after += load(simd, before.as_flattened(), REACH - end) * gap;
        }
    }
    // An earlier run's ends may lie too far back for this one.
    let is_within = f32x16::from_fn(simd, |end| end as f32).simd_lt(f32::from(run.ends));
    for after in &mut after {
        *after = is_within.select(*after, zero);
    }
    let next = grammar.after(run.balls.into());
    row.scale = 1.0 / total(after[usize::from(next[STATES - 1])]);
    for (stored, after) in row.after.iter_mut().zip(after) {
        tame(after * row.scale).store_array(stored);
    }
    for (before, &next) in row.before.iter_mut().zip(next).take(STATES) {
        before[1] = row.after[usize::from(next)];
    }
}

/// A row of whole groups ends with one of `groups`, and a shorter row comes before that.
#[inline(always)]
fn sum_spans<S: Simd>(simd: S, run: &Run, groups: Ends, row: &mut SoftRow, earlier: &[SoftRow]) {
    let (index, chunks) = (earlier.len(), row.spans[BAND..].as_chunks_mut().0);
    for (chunk, stored) in chunks.iter_mut().enumerate().take(index / REACH + 1) {
        let mut spans = if chunk == 0 { first_lane(simd) } else { f32x16::splat(simd, 0.0) };
        for (group, length) in groups.into_iter().zip(run.backs().map(|back| back + 1)) {
            if length >= (chunk + 1) * REACH {
                break;
            }
            spans +=
                load(simd, &earlier[index - length].spans, BAND + chunk * REACH - length) * group;
        }
        tame(spans).store_array(stored);
    }
}

/// The reverse of [`sum_spans`]. Returns the gains of the groups.
#[inline(always)]
fn spread_spans<S: Simd>(
    simd: S,
    run: &Run,
    groups: &Ends,
    row: &SoftRow,
    earlier: &mut [SoftRow],
) -> Ends {
    // Here the zeros come last, since these are shifted the other way.
    let (index, mut spans_gain) = (earlier.len(), [0.0; 2 * BAND]);
    for (chunk, stored) in
        spans_gain[..BAND].as_chunks_mut().0.iter_mut().enumerate().take(index / REACH + 1)
    {
        tame(load(simd, &row.spans_gain, chunk * REACH)).store_array(stored);
    }
    let mut gains = [0.0; REACH];
    for ((gain, &group), length) in
        gains.iter_mut().zip(groups).zip(run.backs().map(|back| back + 1))
    {
        let (rest, shifted) = (&mut earlier[index - length], &spans_gain[length..][..BAND]);
        let (chunks, mut sum) =
            ((BAND.min(index + 1) - length).div_ceil(REACH), f32x16::splat(simd, 0.0));
        for (chunk, stored) in rest.spans_gain.as_chunks_mut().0.iter_mut().enumerate().take(chunks)
        {
            let shifted = load(simd, shifted, chunk * REACH);
            sum += shifted * load(simd, &rest.spans, BAND + chunk * REACH);
            add_to(stored, shifted * group);
        }
        rest.outermost += row.outermost * group;
        *gain = row.outermost + total(sum);
    }
    gains
}

/// The reverse of [`sum_groups`].
#[inline(always)]
fn spread_groups<S: Simd, const STATES: usize>(
    simd: S,
    grammar: &SoftGrammar,
    run: &Run,
    row: &mut SoftRow,
    earlier: &mut [SoftRow],
) {
    let (index, mut after_gain) = (earlier.len(), [[[0.0; REACH]; 2]; STATES]);
    for (stored, &next) in
        row.before_gain.iter_mut().zip(grammar.after(run.balls.into())).take(STATES)
    {
        let gain = tame(load(simd, stored, 0));
        gain.store_array(stored);
        if let Some([sum, _]) = after_gain.get_mut(usize::from(next)) {
            add_to(sum, gain * row.scale);
        }
    }
    for (end, back) in run.backs().enumerate().skip(1) {
        let gap = earlier[index - 1].span(back - 1) * grammar.gaps[back - 1];
        let (own, mut sum) = (&mut earlier[index - back], f32x16::splat(simd, 0.0));
        for (state, after_gain) in after_gain.iter().enumerate().take(STATES - 1) {
            let shifted = load(simd, after_gain.as_flattened(), end);
            sum += shifted * load(simd, &own.before[state][1], 0);
            add_to(&mut own.before_gain[state], shifted * gap);
        }
        earlier[index - 1].spans_gain[back - 1] += total(sum) * grammar.gaps[back - 1];
    }
}
