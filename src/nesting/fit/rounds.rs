//! Closes the gap between a fit's bounds. Each round grows the forest of the parses that could be
//! within some limit, sieves it, and sweeps it.

use super::amounts::Measure;
use super::budgeting::{self, Stride};
use super::pareto::{Pareto, Sweep, SweepKind};
use super::pricing::Pricer;
use super::problem::{ParseKind, Problem};
use super::progress::Fit;
use super::sieve::Sieve;
use crate::budget::sheds;
use crate::rules::ColorSet;

/// A color is tracked from the start unless a cheapest parse leaves this many of its balls.
const PLENTY: u32 = 5;
/// A narrow sweep keeps this many items at first.
const FIRST_WIDTH: usize = 4;

/// What a sweep came to.
struct Swept {
    sweep: Sweep,
    /// The measure of its best parse.
    least: Option<u32>,
    /// The colors, none of them tracked, that this parse overdraws.
    overdrawn: ColorSet,
}

#[derive(Default)]
pub(crate) struct Rounds {
    pub sieve: Sieve,
    pub pareto: Pareto,
    pub(super) pricer: Pricer,
}

sheds!(Rounds: sieve, pareto, pricer);

impl Rounds {
    pub(super) async fn close(&mut self, fit: &mut Fit<'_, '_>) {
        if fit.bounds.is_closed() {
            return;
        }
        let Problem { meter, query, kind, measure, .. } = *fit.problem();
        fit.cover(fit.bounds.lower()).await;
        let Some(cheapest) = self.pricer.observe(fit).await else { return };
        let mut tracked = query.hand.runs_short(cheapest.hand, PLENTY);
        let mut stride = Stride::default();
        while !fit.bounds.is_closed() {
            let mut limit = match measure {
                // No price bears on runs, so a lower limit would make the forest no smaller.
                Measure::Runs => fit.bounds.most(),
                _ => stride.next_limit(fit.bounds.lower(), fit.bounds.upper()),
            };
            fit.cover(limit).await;
            let (cheap, mut start) = (budgeting::cheap_round(fit.table.work), meter.work());
            let is_done = stride.expected_work() <= cheap
                && meter.attempt(cheap, || self.round(fit, &mut tracked, limit)).await.is_some();
            if !is_done && !fit.bounds.is_closed() {
                // No table holds the charges, so they keep the prices that the bound below them found.
                if kind != ParseKind::Charged {
                    if !self.pricer.has_begun() {
                        self.pricer.begin(fit, fit.table.prices).await;
                        stride = Stride::default();
                        continue;
                    }
                    limit = self.pricer.price_round(fit, limit, stride.length).await;
                }
                fit.cover(limit).await;
                start = meter.work();
                self.round(fit, &mut tracked, limit).await;
            }
            stride.note_round(meter.work() - start);
        }
    }

    /// Decides the parses within a limit that the table covers, tracking more colors as it must. It
    /// leaves the table as it is, so an attempt may drop it anywhere.
    async fn round(&mut self, fit: &mut Fit<'_, '_>, tracked: &mut ColorSet, limit: u32) {
        if fit.bounds.lower() > limit || fit.bounds.is_closed() {
            return;
        }
        let Problem { meter, query, job, kind, measure, .. } = *fit.problem();
        let slack = fit.table.slack(fit.bounds.within(limit)).expect("the table covers it");
        let prices = fit.table.prices;
        *tracked = tracked.union(prices.weights.dear_colors());
        self.sieve.grow(meter, fit.table.grammar(), slack).await;
        // A narrow sweep for any parse that fits gives a tight budget its hint, and stays small however many
        // colors it tracks. The forest was not grown for those limits, so a miss proves nothing.
        let lacks_hint = job.is_some() && (fit.planned().is_none() || measure == Measure::Balls);
        if lacks_hint
            && kind == ParseKind::All
            && self.sieve.sift(meter, fit.bounds.limits(), query.hand.colors(), prices).await
        {
            self.sweep(fit, Some(FIRST_WIDTH)).await;
        }
        let (mut width, mut turn) = (FIRST_WIDTH, 0);
        while fit.bounds.lower() <= limit && !fit.bounds.is_closed() {
            let limit = limit.min(fit.bounds.most());
            if !self.sieve.sift(meter, fit.bounds.within(limit), *tracked, prices).await {
                return fit.bounds.raise(limit + 1);
            }
            turn = turn.max(budgeting::first_sweep(self.sieve.live_count));
            // A narrow sweep may find a parse that settles the round, so the two take turns.
            let swept = match meter.attempt(turn, || self.sweep(fit, None)).await {
                Some(swept) => swept,
                None => {
                    turn *= 8;
                    width *= 4;
                    self.sweep(fit, Some(width)).await
                }
            };
            *tracked = tracked.union(swept.overdrawn);
            if swept.sweep == Sweep::Complete {
                fit.bounds.raise(swept.least.unwrap_or(limit + 1));
            }
        }
    }

    /// Sweeps the sieved forest, and keeps its best parse if that fits.
    async fn sweep(&mut self, fit: &mut Fit<'_, '_>, width: Option<usize>) -> Swept {
        let Problem { meter, query, kind: parses, measure, .. } = *fit.problem();
        let kind = SweepKind { parses, measure, match_length: query.match_length, width };
        let sweep = self.pareto.sweep(meter, &self.sieve, kind).await;
        let (best, mut overdrawn) = (self.pareto.best(0, measure), ColorSet::default());
        if let Some((item, least)) = best {
            let (blocks, layout) = (fit.table.most_blocks(), &mut fit.table.layout);
            layout.reset(meter, blocks).await;
            self.pareto.write(meter, &self.sieve.forest, item, layout, blocks).await;
            let taken = fit.taken();
            overdrawn = query.hand.runs_short(taken.hand, 0);
            if overdrawn.is_empty() && least < fit.bounds.upper() {
                fit.keep(taken.with(measure, least)).await;
            }
        }
        Swept { sweep, least: best.map(|(_, least)| least), overdrawn }
    }
}
