//! Fills the table under ever better prices.

use super::prices::Rates;
use super::terms::{Prices, Terms};
use super::{Cuts, Fit, MAX_CEILING, Parses};
use crate::budget::cost;
use crate::rules::ColorSet;

/// Pricing stops once better prices could take no more off the slack than this, and a tenth of it.
const GAP: f64 = 0.3;
/// It also stops after this many fills in a row that took less than `GAIN` off.
const PATIENCE: u32 = 12;
const GAIN: f64 = 0.05;
/// How far each try goes from the best prices toward the proposed ones, which tend to overshoot.
const STEP: f64 = 0.6;

/// Prices that the table has been filled with.
#[derive(Clone, Copy)]
struct Quote {
    prices: Prices,
    cheapest: u32,
}

impl Quote {
    /// The slack that they leave, in shots.
    fn slack(&self, terms: Terms) -> f64 {
        let slack = f64::from(self.prices.most_cost(terms)) - f64::from(self.cheapest);
        slack / Rates::of(self.prices, terms).1
    }
}

impl Fit<'_, '_> {
    fn quote(&self) -> Quote {
        Quote { prices: self.prices, cheapest: self.cheapest }
    }

    /// Begins the search for prices on the parses that split no run, whose table is tiny. They bound
    /// nothing, as orderable ones do not.
    pub(super) async fn price_roughly(&mut self) {
        let (cuts, parses, lower) = (self.cuts, self.parses, self.lower);
        (self.parses, self.is_priced) = (Parses::Orderable, true);
        self.begin_table(if cuts.split_runs() { Cuts::Nowhere } else { cuts }, self.prices).await;
        self.note_cheapest().await;
        self.price(self.lower).await;
        (self.parses, self.lower) = (parses, lower);
        self.begin_table(cuts, self.prices).await;
        self.note_cheapest().await;
    }

    /// Fills a table with the `wanted` cuts between runs too, under prices that suit the whole ceiling. Returns the prices,
    /// and the slack that they leave.
    pub async fn fill_for_survey(&mut self, wanted: &[ColorSet]) -> (Prices, u32) {
        let limit = self.query.ceiling;
        self.is_keeping = false;
        self.begin(Parses::All, limit);
        self.price_roughly().await;
        self.price(limit).await;
        // Slots are being counted, so no run may be shortened.
        let query = self.query.up_to(MAX_CEILING);
        self.table.lay_out_with(self.meter, query, Cuts::Everywhere, wanted).await;
        self.fill(self.prices).await;
        self.cover(limit).await;
        (self.prices, self.slack(limit).expect("unit prices are in range"))
    }

    /// Prices the next round, and returns its limit. That is all that is left to decide, if other prices
    /// make that hardly more work: as when the hand is short of so many colors that more shots are no use.
    pub(super) async fn price_round(&mut self, limit: u32, stride: u32) -> u32 {
        self.price(limit).await;
        let (limit, all) = (limit.max(self.lower), self.upper.saturating_sub(1));
        if limit >= all {
            return all;
        }
        let (own, whole) = (self.quote(), self.within(all));
        let near = own.slack(self.within(limit)) + f64::from(stride);
        self.meter.spend(cost::fit::prices(self.tools.pricer.len())).await;
        if self.tools.pricer.propose(whole).slack >= near {
            return limit;
        }
        self.price(all).await;
        if self.is_closed() || self.quote().slack(whole) < near {
            return all;
        }
        self.fill(own.prices).await;
        limit.max(self.lower)
    }

    /// Looks for the prices that leave the least slack within `limit`, or within the lower bound once
    /// that is higher, and leaves the table filled with them.
    async fn price(&mut self, limit: u32) {
        let (mut best, mut stalls) = (self.quote(), 0);
        while stalls < PATIENCE && !self.is_closed() {
            let terms = self.within(limit.max(self.lower).min(self.upper - 1));
            let (proposal, slack) = (self.tools.pricer.propose(terms), best.slack(terms));
            self.meter.spend(cost::fit::prices(self.tools.pricer.len())).await;
            let steps =
                [Rates::of(best.prices, terms).0.toward(proposal.rates, STEP), proposal.rates];
            let is_new = |prices: &Prices| ![self.prices, best.prices].contains(prices);
            let next = steps.into_iter().map(|rates| rates.rounded(terms)).find(is_new);
            let Some(prices) = next.filter(|_| slack - proposal.slack >= GAP + slack / 10.0) else {
                break;
            };
            self.fill(prices).await;
            self.note_cheapest().await;
            let gain = slack - self.quote().slack(terms);
            stalls = if gain > GAIN { 0 } else { stalls + 1 };
            if gain > 0.0 {
                best = self.quote();
            }
        }
        if best.prices != self.prices && !self.is_closed() {
            self.fill(best.prices).await;
        }
    }

    /// Shows the pricer the table's cheapest parse, and keeps it if it fits and needs no charge. Returns
    /// what it takes.
    pub(super) async fn note_cheapest(&mut self) -> Option<Terms> {
        if self.is_closed() || self.cheapest > self.table.ceiling {
            return None;
        }
        let taken = self.take_cheapest().await;
        self.tools.pricer.note(taken);
        if self.is_keeping
            && self.parses != Parses::Charged
            && self.within(self.upper - 1).admit(taken)
        {
            self.keep(taken).await;
        }
        Some(taken)
    }
}
