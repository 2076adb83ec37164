//! Closes the gap between a fit's bounds. Each round grows the forest of the parses that could be
//! within some limit, sieves it, and sweeps it.

use super::grammar::{Grammar, Parses};
use super::pace::{self, Pace};
use super::pareto::{Style, Sweep};
use super::terms::{Measure, Prices, Terms};
use super::{Fit, Tools};
use crate::budget::cost;
use crate::rules::ColorSet;

/// A color is tracked from the start unless a cheapest parse leaves this many of its balls.
const PLENTY: u32 = 5;
/// A narrow sweep keeps this many items at first.
const FIRST_WIDTH: usize = 4;

/// What a sweep came to.
struct Found {
    sweep: Sweep,
    /// The measure of its best parse.
    least: Option<u32>,
    /// The colors, none of them tracked, that this parse overdraws.
    overdrawn: ColorSet,
}

impl Fit<'_, '_> {
    pub(super) async fn close(&mut self) {
        if self.is_closed() {
            return;
        }
        self.cover(self.lower).await;
        let Some(cheapest) = self.note_cheapest().await else { return };
        let (mut tracked, mut pace) = (self.short_colors(cheapest, PLENTY), Pace::default());
        while !self.is_closed() {
            let (mut limit, cheap) = (self.next_limit(&pace), pace::cheap_round(self.table_work));
            self.cover(limit).await;
            let mut start = self.meter.work();
            let is_done = pace.expected_work() <= cheap
                && self.meter.attempt(cheap, || self.round(&mut tracked, limit)).await.is_some();
            if !is_done && !self.is_closed() {
                if self.parses != Parses::Charged {
                    if !self.is_priced {
                        self.price_roughly().await;
                        pace = Pace::default();
                        continue;
                    }
                    limit = self.price_round(limit, pace.stride).await;
                }
                self.cover(limit).await;
                start = self.meter.work();
                self.round(&mut tracked, limit).await;
            }
            pace.note_round(self.meter.work() - start);
        }
    }

    fn next_limit(&self, pace: &Pace) -> u32 {
        match self.measure {
            // No price bears on runs, so a lower limit would make the forest no smaller.
            Measure::Runs => self.upper - 1,
            _ => pace.next_limit(self.lower, self.upper),
        }
    }

    /// The colors of which the hand would have fewer than `margin` balls to spare after a parse.
    fn short_colors(&self, taken: Terms, margin: u32) -> ColorSet {
        let hand = self.query.hand;
        ColorSet::matching(|color| {
            (1..taken.hand.count(color) + margin).contains(&hand.count(color))
        })
    }

    /// Falls back on unit prices if a limit is beyond the table's range under its own.
    pub(super) async fn cover(&mut self, limit: u32) {
        if !self.slack_is_known(limit.min(self.upper.saturating_sub(1))) {
            self.fill(Prices::unit(self.query.hand)).await;
        }
    }

    /// Decides the parses within a limit that the table covers, tracking more colors as it must. It
    /// leaves the table as it is, so an attempt may drop it anywhere.
    async fn round(&mut self, tracked: &mut ColorSet, limit: u32) {
        if self.lower > limit || self.is_closed() {
            return;
        }
        let slack = self.slack(limit.min(self.upper - 1)).expect("the table covers it");
        *tracked = tracked.union(self.prices.weights.dear_colors());
        let Tools { forest, sieve, tail, .. } = &mut *self.tools;
        let grammar = Grammar::new(self.table, self.is_partial.then_some(tail));
        forest.grow(self.meter, grammar, slack).await;
        sieve.begin(self.meter, forest).await;
        let lacks_hint = self.planned.is_none() || self.measure == Measure::Balls;
        if self.job.is_some() && lacks_hint && self.parses == Parses::All {
            self.look_for_plan().await;
        }
        let (mut width, mut turn) = (FIRST_WIDTH, 0);
        while self.lower <= limit && !self.is_closed() {
            let limit = limit.min(self.upper - 1);
            if !self.sift(limit, *tracked).await {
                return self.raise(limit + 1);
            }
            turn = turn.max(pace::first_sweep(self.tools.sieve.live_count));
            // A narrow sweep may find a parse that settles the round, so the two take turns.
            let found = match self.meter.attempt(turn, || self.sweep(None)).await {
                Some(found) => found,
                None => {
                    (turn, width) = (8 * turn, 4 * width);
                    self.sweep(Some(width)).await
                }
            };
            *tracked = tracked.union(found.overdrawn);
            if found.sweep == Sweep::Complete {
                self.raise(found.least.unwrap_or(limit + 1));
            }
        }
    }

    /// Looks briefly for any parse of the forest that fits, whatever the round's limit. That gives a
    /// tight budget its hint. The forest was not grown for these terms, so a miss proves nothing.
    async fn look_for_plan(&mut self) {
        // A narrow sweep stays small however many colors it tracks.
        if self.sift(self.upper - 1, self.query.hand.colors()).await {
            self.sweep(Some(FIRST_WIDTH)).await;
        }
    }

    /// Returns whether any parse within a limit is left.
    async fn sift(&mut self, limit: u32, tracked: ColorSet) -> bool {
        let terms = self.within(limit);
        let Tools { forest, sieve, gauges, .. } = &mut *self.tools;
        gauges.set(terms, tracked, self.prices);
        self.meter.spend(cost::fit::GAUGES).await;
        sieve.run(self.meter, forest, gauges).await
    }

    /// Sweeps the sifted forest, and keeps its best parse if that fits.
    async fn sweep(&mut self, width: Option<usize>) -> Found {
        let Tools { pareto, forest, sieve, gauges, layout, .. } = &mut *self.tools;
        let Self { parses, measure, .. } = *self;
        let style = Style { parses, measure, match_length: self.query.match_length, width };
        let sweep = pareto.sweep(self.meter, forest, sieve, gauges, style).await;
        let (best, mut overdrawn) = (pareto.best(0, measure), ColorSet::default());
        if let Some((item, found)) = best {
            let blocks = self.table.lattice.last_node();
            layout.reset(self.meter, blocks).await;
            pareto.write(self.meter, forest, item, layout, blocks).await;
            let taken = Terms::of(layout, self.query.chain);
            overdrawn = self.short_colors(taken, 0);
            if overdrawn.is_empty() && found < self.upper {
                self.keep(taken.with(measure, found)).await;
            }
        }
        Found { sweep, least: best.map(|(_, found)| found), overdrawn }
    }
}
