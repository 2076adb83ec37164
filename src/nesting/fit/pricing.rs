//! Fills a fit's table under ever better prices, which raise its lower bound and shrink its forests.

use super::amounts::{Amounts, Prices};
use super::priced::PricedTable;
use super::problem::ParseKind;
use super::progress::Fit;
use super::rates::{CuttingPlanes, Rates};
use crate::budget::{cost, sheds};
use crate::nesting::grammar::Cuts;

/// Pricing stops once better prices could take no more off the slack than this, and a tenth of it.
const GAP: f64 = 0.3;
/// It also stops after this many fills in a row that took less than `GAIN` off.
const PATIENCE: u32 = 12;
const GAIN: f64 = 0.05;
/// How far each try goes from the best prices toward the proposed ones, which tend to overshoot.
const STEP: f64 = 0.6;

/// Prices that a table has been filled with, and the cost of its cheapest parse under them.
#[derive(Clone, Copy)]
struct TriedPrices {
    prices: Prices,
    cheapest: u32,
}

impl TriedPrices {
    fn of(table: &PricedTable) -> Self {
        Self { prices: table.prices, cheapest: table.cheapest }
    }

    /// The slack that they leave, in shots.
    fn slack(&self, limits: Amounts) -> f64 {
        let slack = f64::from(self.prices.most_cost(limits)) - f64::from(self.cheapest);
        slack / Rates::of(self.prices, limits).1
    }
}

#[derive(Default)]
pub(super) struct Pricer {
    planes: CuttingPlanes,
    /// The table of the parses that split no run, which is tiny.
    unsplit: PricedTable,
    has_begun: bool,
}

sheds!(Pricer: unsplit);

impl Pricer {
    pub fn restart(&mut self) {
        self.planes.restart();
        self.has_begun = false;
    }

    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    /// Builds a fit's table under first prices, which it finds from `prices` on by a fit of its own on the
    /// parses that split no run. Those are no bound on the others, so only prices and plans come back.
    pub async fn begin(&mut self, fit: &mut Fit<'_, '_>, prices: Prices) {
        self.has_begun = true;
        let cuts = Some(fit.problem().kind.cuts()).filter(|cuts| !cuts.split_runs());
        let bounds = fit.bounds.restricted(cuts.unwrap_or(Cuts::Nowhere));
        let mut unsplit = Fit { bounds, table: &mut self.unsplit, best: fit.best.as_deref_mut() };
        unsplit.build(prices).await;
        observe(&mut self.planes, &mut unsplit).await;
        let lower = unsplit.bounds.lower();
        improve(&mut self.planes, &mut unsplit, lower).await;
        fit.bounds.reach(unsplit.bounds.upper());
        fit.build(self.unsplit.prices).await;
        self.observe(fit).await;
    }

    /// Prices the next round, and returns its limit. That is all that is left to decide, if other prices
    /// make that hardly more work: as when the hand is short of so many colors that more shots are no use.
    pub async fn price_round(&mut self, fit: &mut Fit<'_, '_>, limit: u32, stride: u32) -> u32 {
        self.improve(fit, limit).await;
        let (limit, all) = (limit.max(fit.bounds.lower()), fit.bounds.most());
        if limit >= all {
            return all;
        }
        let (own, whole) = (TriedPrices::of(fit.table), fit.bounds.within(all));
        let near = own.slack(fit.bounds.within(limit)) + f64::from(stride);
        fit.problem().meter.spend(cost::fit::prices(self.planes.len())).await;
        if self.planes.propose(whole).slack >= near {
            return limit;
        }
        self.improve(fit, all).await;
        if fit.bounds.is_closed() || TriedPrices::of(fit.table).slack(whole) < near {
            return all;
        }
        fit.fill(own.prices).await;
        limit.max(fit.bounds.lower())
    }

    pub fn improve(&mut self, fit: &mut Fit<'_, '_>, limit: u32) -> impl Future<Output = ()> {
        improve(&mut self.planes, fit, limit)
    }

    pub fn observe(&mut self, fit: &mut Fit<'_, '_>) -> impl Future<Output = Option<Amounts>> {
        observe(&mut self.planes, fit)
    }
}

/// Looks for the prices that leave the least slack within `limit`, or within the lower bound once that is
/// higher, and leaves the table filled with them.
async fn improve(planes: &mut CuttingPlanes, fit: &mut Fit<'_, '_>, limit: u32) {
    let (mut best, mut stalls) = (TriedPrices::of(fit.table), 0);
    while stalls < PATIENCE && !fit.bounds.is_closed() {
        let limits = fit.bounds.within(limit.max(fit.bounds.lower()));
        let (proposal, slack) = (planes.propose(limits), best.slack(limits));
        fit.problem().meter.spend(cost::fit::prices(planes.len())).await;
        let steps = [Rates::of(best.prices, limits).0.toward(proposal.rates, STEP), proposal.rates];
        let is_new = |prices: &Prices| ![fit.table.prices, best.prices].contains(prices);
        let next = steps.into_iter().map(|rates| rates.rounded(limits)).find(is_new);
        let Some(prices) = next.filter(|_| slack - proposal.slack >= GAP + slack / 10.0) else {
            break;
        };
        fit.fill(prices).await;
        observe(planes, fit).await;
        let gain = slack - TriedPrices::of(fit.table).slack(limits);
        stalls = if gain > GAIN { 0 } else { stalls + 1 };
        if gain > 0.0 {
            best = TriedPrices::of(fit.table);
        }
    }
    if best.prices != fit.table.prices && !fit.bounds.is_closed() {
        fit.fill(best.prices).await;
    }
}

/// Notes the table's cheapest parse, and keeps it if it fits and needs no charge. Returns what it takes.
async fn observe(planes: &mut CuttingPlanes, fit: &mut Fit<'_, '_>) -> Option<Amounts> {
    if fit.bounds.is_closed() || fit.table.cheapest > fit.table.table.ceiling {
        return None;
    }
    fit.table.descend_to_cheapest(fit.problem().meter).await;
    let taken = fit.taken();
    planes.note(taken);
    if fit.problem().kind != ParseKind::Charged && fit.bounds.limits().admit(taken) {
        fit.keep(taken).await;
    }
    Some(taken)
}
