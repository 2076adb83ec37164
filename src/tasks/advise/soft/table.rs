//! The rows of one chain, and the weights that can be read from them once both passes are done.

use std::ops::Range;

use super::grammar::{BAND, REACH, SoftGrammar, state_count};
use super::kernel::{Pass, Run, SoftKernel, SoftRow};
use crate::budget::{Buffer, Meter, cost};
use crate::rules::{COLORS, Color, runs_and_breaks};
use crate::tasks::advise::maths::log2;
use crate::vectors::widest;

/// The rows between two reports of work. The product of their scales stays well within an `f64`.
const ROWS_PER_SLICE: usize = 16;

#[derive(Default)]
pub(super) struct SoftSums {
    /// By row. The first stands for a break before the chain.
    pub runs: Buffer<Run>,
    rows: Buffer<SoftRow>,
    /// The row of each index of the chain.
    row_of: Buffer<u16>,
    #[cfg(test)]
    pub keeps_to_baseline: bool,
}

impl SoftSums {
    /// Returns how many times 1 must be halved to give the weight of the chain.
    pub async fn fill(&mut self, meter: &Meter, grammar: &SoftGrammar, chain: &[Color]) -> f32 {
        debug_assert!(i16::try_from(chain.len()).is_ok());
        self.runs.reset(meter, chain.len() + 1).await;
        self.row_of.reset(meter, chain.len()).await;
        self.list_runs(chain);
        let count = self.runs.len();
        meter.spend(cost::advice::runs(chain.len(), count)).await;
        self.rows.reserve(meter, count).await;
        let slices =
            (1..count).step_by(ROWS_PER_SLICE).map(|from| from..count.min(from + ROWS_PER_SLICE));
        let mut bits = 0.0;
        for range in slices.clone() {
            self.rows.resize(self.rows.len().max(range.end), SoftRow::EMPTY);
            let work = self.pass(Pass::Inside, grammar, range.clone());
            bits += log2(self.scale(range));
            meter.spend(work).await;
        }
        self.rows[0] = SoftRow::EMPTY;
        self.rows[count - 1].outermost = 1.0;
        for range in slices.rev() {
            meter.spend(self.pass(Pass::Outside, grammar, range)).await;
        }
        bits
    }

    fn list_runs(&mut self, chain: &[Color]) {
        self.runs.push(Run { color: Color::BREAK, ..Run::default() });
        // The last row of each color on the current track, or 0.
        let (mut latest, mut slot) = ([0; COLORS], 0);
        for balls in runs_and_breaks(chain) {
            let (color, row) = (balls[0], self.runs.len());
            let mut run = Run { color, balls: balls.len() as u16, slot, ..Run::default() };
            if color.is_break() {
                latest = [0; COLORS];
            } else {
                let previous = std::mem::replace(&mut latest[color.index()], row);
                let (own, distance) = (&self.runs[previous], (row - previous).min(BAND) as u8);
                for (back, earlier) in run.back[1..].iter_mut().zip(own.back) {
                    *back = earlier.saturating_add(distance);
                }
                let within =
                    run.back.iter().fold(0, |sum, &back| sum + u8::from(back < BAND as u8 - 1));
                run.ends = within.min(own.ends + 1);
            }
            self.runs.push(run);
            slot += run.balls;
            self.row_of.resize(slot.into(), row as u16);
        }
    }

    /// Returns the work done.
    fn pass(&mut self, pass: Pass, grammar: &SoftGrammar, range: Range<usize>) -> usize {
        let ends = self.runs[range.clone()].iter().map(|run| usize::from(run.ends)).sum();
        let chunks = range.end.min(BAND).div_ceil(REACH);
        let work =
            cost::advice::pass(range.len(), ends, state_count(grammar.match_length) + chunks);
        match grammar.match_length {
            3 => self.run_kernel::<{ state_count(3) }>(pass, grammar, range),
            4 => self.run_kernel::<{ state_count(4) }>(pass, grammar, range),
            _ => self.run_kernel::<{ state_count(5) }>(pass, grammar, range),
        }
        work
    }

    fn run_kernel<const STATES: usize>(
        &mut self,
        pass: Pass,
        grammar: &SoftGrammar,
        range: Range<usize>,
    ) {
        let kernel =
            SoftKernel::<STATES> { pass, grammar, runs: &self.runs, rows: &mut self.rows, range };
        #[cfg(test)]
        if self.keeps_to_baseline {
            return kernel.run(crate::vectors::baseline());
        }
        widest!(|simd| kernel.run(simd));
    }

    #[inline]
    pub fn row_of(&self, index: usize) -> usize {
        self.row_of[index].into()
    }

    pub fn runs_by_color(&self) -> [u16; COLORS] {
        let mut counts = [0; COLORS];
        self.runs.iter().filter(|run| run.ends > 0).for_each(|run| counts[run.color.index()] += 1);
        counts
    }

    /// The shots that groups which begin at a row need, on average by weight.
    #[inline]
    pub fn demand(&self, grammar: &SoftGrammar, row: usize) -> f32 {
        let (next, row) = (grammar.after(self.runs[row].balls.into()), &self.rows[row]);
        let states = row.before_gain.iter().zip(next).take(state_count(grammar.match_length));
        let needs = |(gain, &next): (&[f32; REACH], &u8)| {
            Some(
                gain[0]
                    * row.after[usize::from(next)][0]
                    * grammar.missing.get(usize::from(next))?,
            )
        };
        states.filter_map(needs).sum()
    }

    /// The weight of some rows as a gap, as a share of what they add to the chain before them.
    #[inline]
    pub fn closing(&self, grammar: &SoftGrammar, rows: Range<usize>) -> f64 {
        (self.rows[rows.end - 1].span(rows.len()) * grammar.gaps[rows.len()]).into()
    }

    /// The weight of the chain without the rows from `first` to `last`, which have one color, as a share
    /// of its own. `None` if no group reaches so far.
    #[inline]
    pub fn without(&self, grammar: &SoftGrammar, first: usize, last: usize) -> Option<f64> {
        let end = self.end_at(first, last)?;
        let gain = self.rows[last].before_gain[state_count(grammar.match_length) - 1][end];
        Some(f64::from(gain) * self.scale(first..last + 1))
    }

    /// The same for any rows of one track, if the runs on their two sides differ. The junction then lies in some
    /// row of whole groups: the outermost, or the start of a gap.
    #[inline]
    pub fn without_any(&self, grammar: &SoftGrammar, rows: Range<usize>) -> f64 {
        if rows.is_empty() {
            return 1.0;
        } else if let Some(share) = self.without(grammar, rows.start, rows.end - 1) {
            return share;
        }
        let (before, last) = (&self.rows[rows.start - 1], &self.rows[rows.end - 1]);
        let gains = last.spans_gain[rows.len()..BAND.min(rows.end)].iter().enumerate();
        let within = gains.map(|(more, &gain)| f64::from(gain) * f64::from(before.span(more)));
        (f64::from(last.outermost) + within.sum::<f64>()) * self.scale(rows)
    }

    /// The same with one run of `balls` balls in their place.
    #[inline]
    pub fn as_one_run(
        &self,
        grammar: &SoftGrammar,
        first: usize,
        last: usize,
        balls: usize,
    ) -> Option<f64> {
        let end = self.end_at(first, last)?;
        let states = self.rows[last].before_gain.iter().zip(grammar.after(balls));
        let mut sums = [0.0; REACH];
        for (gain, &next) in states.take(state_count(grammar.match_length)) {
            let after = &self.rows[first].after[usize::from(next)];
            // The first arm is the common one, and its fixed length lets it vectorize.
            match end {
                0 => sums = std::array::from_fn(|i| sums[i] + gain[i] * after[i]),
                _ => (end..REACH).for_each(|i| sums[i] += gain[i] * after[i - end]),
            }
        }
        let quarters: [f32; 4] =
            std::array::from_fn(|i| (sums[i] + sums[i + 4]) + (sums[i + 8] + sums[i + 12]));
        Some(f64::from(quarters.iter().sum::<f32>()) * self.scale(first + 1..last + 1))
    }

    /// Which of the ends of row `last` is row `first`.
    #[inline]
    fn end_at(&self, first: usize, last: usize) -> Option<usize> {
        self.runs[last].backs().position(|back| back == last - first)
    }

    /// The weight of the chain before some rows, over that of the chain through them.
    #[inline]
    fn scale(&self, rows: Range<usize>) -> f64 {
        self.rows[rows].iter().map(|row| f64::from(row.scale)).product()
    }
}
