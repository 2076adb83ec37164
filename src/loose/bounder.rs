//! Bounds a position by its loose parses: for each choice of colors to sweep, by prices, and then by a walk.

use super::prices::{Haggler, Prices, SHOT, Tariff};
use super::query::{LooseQuery, PIECE};
use super::table::Table;
use super::walk::{Allowed, Label, WalkEnd, Walker};
use crate::budget::{Buffer, Meter, cost, sheds};
use crate::nesting::Cost;
use crate::proof::Bound;
use crate::rules::ColorSet;

/// It leaves the table's entries room below saturation.
const HIGHEST_CEILING: i32 = 32_000;

/// How hard to try.
#[derive(Clone, Copy)]
pub(crate) struct Care {
    /// The times that prices may be changed.
    pub rounds: u32,
    /// The work of the walks that heed the hand's counts.
    pub quota: usize,
}

impl Care {
    /// One table, and no parse.
    pub const NONE: Self = Self { rounds: 0, quota: 0 };
}

#[derive(Clone, Copy)]
pub(crate) struct Estimate {
    /// No play clears the chain in fewer shots.
    pub bound: Bound,
    /// What the table alone gave, before it was rounded up, in the units of [`SHOT`].
    pub value: i32,
    /// Those that gave it.
    pub prices: Prices,
}

/// The shortest parse that the last query was seen to have, and that its hand can pay for.
#[derive(Default)]
pub(crate) struct KeptParse {
    pub shots: Bound,
    /// For each entry of the chain.
    pub(super) labels: Buffer<Label>,
}

/// The plays of a query that sweep these colors and no others, with the sweeps taken off its ceiling.
#[derive(Clone, Copy)]
struct Fit<'a> {
    meter: &'a Meter,
    query: LooseQuery<'a>,
    swept: Option<ColorSet>,
    sweeps: u32,
    care: Care,
}

#[derive(Default)]
pub(crate) struct Bounder {
    table: Table,
    walker: Walker,
    /// For each block.
    labels: Buffer<Label>,
    pub parse: KeptParse,
}

sheds!(Bounder: table);

impl Bounder {
    /// It starts from these prices. Without room for the table, the bound is 1.
    pub async fn estimate(
        &mut self,
        meter: &Meter,
        query: LooseQuery<'_>,
        prices: Prices,
        care: Care,
    ) -> Estimate {
        let mut best = Estimate { bound: Bound::NEVER, value: i32::MAX, prices };
        self.parse.shots = Bound::NEVER;
        for (swept, sweeps) in query.sweeps() {
            let mut own = Estimate { bound: Bound::of(0), value: 0, prices };
            let ceiling = best.bound.shots().unwrap_or(u32::MAX).min(query.ceiling);
            if let Some(ceiling) = ceiling.checked_sub(sweeps) {
                let fit =
                    Fit { meter, query: LooseQuery { ceiling, ..query }, swept, sweeps, care };
                own = meter.if_room(|| self.fit(fit, prices)).await.flatten().unwrap_or(own);
            }
            own.bound = own.bound.shots().map(|shots| shots + sweeps).into();
            own.value += SHOT * sweeps as i32;
            if (own.bound, own.value) < (best.bound, best.value) {
                best = own;
            }
        }
        Estimate { bound: best.bound.clamp(Bound::of(1), query.highest), ..best }
    }

    /// Only looks for a parse. That is quick on a long chain, since no group may span two pieces of it.
    pub async fn sketch(
        &mut self,
        meter: &Meter,
        query: LooseQuery<'_>,
        prices: Prices,
        care: Care,
    ) {
        self.estimate(meter, LooseQuery { piece: PIECE, ..query }, prices, care).await;
    }

    /// `None` if the table would be too large.
    async fn fit(&mut self, fit: Fit<'_>, prices: Prices) -> Option<Estimate> {
        let Fit { meter, query, swept, sweeps, care } = fit;
        self.table.blocks.read(meter, query, swept).await;
        self.table.lay_out(meter).await.then_some(())?;
        let (mut best, mut last) = self.haggle(fit, prices).await;
        let mut end = meter.work() + care.quota as u64;
        while let Some(shots) = best.bound.shots().filter(|&shots| shots <= query.ceiling)
            && !self.parse.shots.is_at_most(shots + sweeps)
            && meter.work() < end
        {
            if last != best.prices {
                let before = meter.work();
                last = best.prices;
                self.fill(fit, last).await;
                end += meter.work() - before;
            }
            let Some(slack) = self.table.slack_within(shots) else { break };
            let allowed = Allowed { balls: self.table.tariff.held, shots, slack };
            let quota = (end - meter.work()) as usize;
            match self.walker.find(meter, &self.table, &allowed, quota).await {
                WalkEnd::Found(taken) => self.keep_parse(fit, taken.shots).await,
                WalkEnd::Exhausted => best.bound = best.bound.plus_one(),
                WalkEnd::GaveUp => break,
            }
        }
        let is_possible = best.bound.is_at_most(query.hand.total());
        Some(Estimate { bound: if is_possible { best.bound } else { Bound::NEVER }, ..best })
    }

    /// Returns the best estimate that any prices gave, and the prices that the table is left with.
    async fn haggle(&mut self, fit: Fit<'_>, mut prices: Prices) -> (Estimate, Prices) {
        let (mut haggler, mut best) = (Haggler::new(), self.fill(fit, prices).await);
        for _ in 0..fit.care.rounds {
            let Some(shots) = best.bound.shots().filter(|&shots| shots <= fit.query.ceiling) else {
                break;
            };
            if self.table.is_above_ceiling() {
                break;
            }
            let anything = Allowed { balls: [u16::MAX; _], shots: u32::MAX, slack: 0 };
            let WalkEnd::Found(taken) =
                self.walker.find(fit.meter, &self.table, &anything, usize::MAX).await
            else {
                unreachable!("the table holds the cost of a parse")
            };
            let held = self.table.tariff.held;
            if taken.balls.iter().zip(&held).all(|(used, held)| used <= held) {
                self.keep_parse(fit, taken.shots).await;
            }
            let next = haggler.adjust(prices, &taken.balls, &held);
            if next == prices || self.parse.shots.is_at_most(shots + fit.sweeps) {
                break;
            }
            prices = next;
            let own = self.fill(fit, prices).await;
            if (own.bound, own.value) >= (best.bound, best.value) {
                best = own;
            }
        }
        (best, prices)
    }

    async fn fill(&mut self, Fit { meter, query, swept, .. }: Fit<'_>, prices: Prices) -> Estimate {
        let whole = query.game.match_length as u8;
        let junction = if swept.is_some() { 1 } else { whole };
        let junction =
            Some(junction).filter(|_| self.table.blocks.features.joins && !query.only_pops);
        let tariff =
            Tariff::new(&query.hand, prices, junction, if query.only_pops { 1 } else { whole });
        let most = SHOT * query.ceiling.min(HIGHEST_CEILING as u32) as i32 + tariff.surcharge();
        let cheapest = self.table.fill(meter, tariff, most.min(HIGHEST_CEILING) as Cost).await;
        let value = cheapest - tariff.surcharge();
        // No group takes more shots for each of its balls than the match length.
        let is_possible =
            cheapest <= tariff.dearest() * i32::from(whole) * query.chain.len() as i32;
        let bound = is_possible.then(|| (value.max(0) as u32).div_ceil(SHOT as u32)).into();
        Estimate { bound, value, prices }
    }

    /// Keeps the walker's parse, which has so many shots beside its sweeps, unless one as short is kept.
    async fn keep_parse(&mut self, Fit { meter, query, sweeps, .. }: Fit<'_>, shots: u32) {
        let Self { table, walker, labels, parse } = self;
        if parse.shots.is_at_most(shots + sweeps) {
            return;
        }
        labels.reset(meter, table.blocks.list.len()).await;
        // An earlier parse stays whole if this is dropped for lack of room.
        parse.labels.reserve(meter, query.chain.len() + 1).await;
        labels.resize(table.blocks.list.len(), Label::default());
        walker.label(table, labels);
        parse.shots = Bound::of(shots + sweeps);
        parse.labels.clear();
        for (block, &label) in table.blocks.list.iter().zip(labels.iter()) {
            parse.labels.resize(parse.labels.len() + usize::from(block.balls), label);
        }
        parse.labels.pop();
        meter.spend(cost::loose::blocks(query.chain.len())).await;
    }
}
