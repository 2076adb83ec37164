//! Bounds a position by its loose parses: for each choice of colors to sweep, by prices, and then by a walk.

use super::prices::{Haggler, Prices, SHOT, Tariff};
use super::table::Table;
use super::walk::{Allowed, Label, WalkEnd, Walker};
use crate::budget::{Buffer, Meter, cost, sheds};
use crate::nesting::Cost;
use crate::proof::{Bound, Sequel};
use crate::rules::{Color, ColorSet, Game, Hand};

/// It leaves the table's entries room below saturation.
const HIGHEST_CEILING: i32 = 32_000;
/// Plays with so many sweeps or more are bounded as if those took every color.
const MANY_SWEEPS: u32 = 3;

/// About the blocks in a piece of a sketch.
const PIECE: usize = 32;

/// A chain that is not cleared, with a free hand.
#[derive(Clone, Copy)]
pub(crate) struct LooseQuery<'a> {
    game: &'a Game<'a>,
    chain: &'a [Color],
    hand: Hand,
    /// Plans of more shots than this are of no interest.
    ceiling: u32,
    /// The bound cannot be above this, since longer plays reach more balls.
    highest: Bound,
    /// Only plays whose every shot pops count.
    only_pops: bool,
    /// The blocks after which a track is cut. Only [`Bounder::sketch`] cuts, since the result then bounds nothing.
    piece: usize,
}

impl<'a> LooseQuery<'a> {
    /// A sequel's position, with every ball that one of its next `ceiling` shots could take as a free hand.
    pub fn after(sequel: Sequel<'a>, ceiling: u32) -> Self {
        let (game, position) = (&sequel.job.game, sequel.position);
        let hand = game.reach_all(position.stock, ceiling);
        let highest = (hand.total() < sequel.shots_left()).then(|| ceiling + 1).into();
        Self {
            game,
            chain: position.chain,
            hand,
            ceiling: ceiling.min(hand.total()),
            highest,
            only_pops: false,
            piece: usize::MAX,
        }
    }

    /// The same, for only the plays whose every shot pops if `only_pops`.
    pub fn popping(self, only_pops: bool) -> Self {
        Self { only_pops, ..self }
    }

    /// The colors that a play might sweep, with the sweeps that this takes. A play with a sweep that takes no ball of
    /// the chain counts among those that sweep any one color.
    fn sweeps(&self) -> impl Iterator<Item = (Option<ColorSet>, u32)> + use<> {
        let held = self.hand.count(Color::SWEEP);
        let colors = self
            .chain
            .iter()
            .map(|ball| ball.without_bomb())
            .filter(|ball| held > 0 && ball.is_color());
        let colors = colors.fold(ColorSet::default(), ColorSet::with);
        let one =
            colors.map(|color| ColorSet::of(&[color])).chain(colors.is_empty().then_some(colors));
        let pairs = move |first| {
            colors.filter(move |&it| it > first).map(move |it| ColorSet::of(&[first, it]))
        };
        let sets = one
            .map(|set| (set, 1))
            .chain(colors.flat_map(pairs).map(|set| (set, 2)))
            .chain([(colors, MANY_SWEEPS)]);
        sets.take_while(move |&(_, sweeps)| sweeps <= held)
            .map(|(set, sweeps)| (Some(set), sweeps))
            .chain([(None, 0)])
    }
}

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
    /// The same before it was rounded up, in the units of [`SHOT`].
    pub value: i32,
    /// Those that gave it.
    pub prices: Prices,
    /// A parse that the hand can pay for has been kept, for a [`Follower`](super::Follower).
    pub has_parse: bool,
}

#[derive(Default)]
pub(crate) struct Bounder {
    table: Table,
    walker: Walker,
    /// For each block, and for each entry of the chain.
    labels: Buffer<Label>,
    pub(super) parse: Buffer<Label>,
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
        let mut best = Estimate { bound: Bound::NEVER, value: i32::MAX, prices, has_parse: false };
        let mut has_parse = false;
        for (swept, sweeps) in query.sweeps() {
            let ceiling = best.bound.shots().unwrap_or(u32::MAX).min(query.ceiling);
            let mut own = Estimate { bound: Bound::of(sweeps), value: 0, prices, has_parse: false };
            if let Some(ceiling) = ceiling.checked_sub(sweeps) {
                let fit = Fit { meter, query: LooseQuery { ceiling, ..query }, swept, care };
                own = meter
                    .if_room(|| self.fit(fit, prices))
                    .await
                    .flatten()
                    .unwrap_or(Estimate { bound: Bound::of(0), ..own });
                own.bound = own.bound.shots().map(|shots| shots + sweeps).into();
            }
            own.value += SHOT * sweeps as i32;
            has_parse |= own.has_parse;
            if (own.bound, own.value) < (best.bound, best.value) {
                best = own;
            }
        }
        Estimate { bound: best.bound.clamp(Bound::of(1), query.highest), has_parse, ..best }
    }

    /// Whether it has kept a parse of a long chain, which it finds quickly since no group spans two pieces of it.
    pub async fn sketch(&mut self, meter: &Meter, query: LooseQuery<'_>, care: Care) -> bool {
        self.estimate(meter, LooseQuery { piece: PIECE, ..query }, Prices::default(), care)
            .await
            .has_parse
    }

    /// `None` if the table would be too large.
    async fn fit(&mut self, fit: Fit<'_>, prices: Prices) -> Option<Estimate> {
        let Fit { meter, query, swept, care } = fit;
        self.table
            .blocks
            .read(meter, query.game, query.chain, &query.hand, swept, query.piece)
            .await;
        self.table.lay_out(meter).await.then_some(())?;
        let (mut best, mut last) = self.haggle(fit, prices).await;
        let end = meter.work() + care.quota as u64;
        while let Some(shots) = best.bound.shots().filter(|&shots| shots <= query.ceiling)
            && !best.has_parse
            && meter.work() < end
        {
            if last != best.prices {
                last = best.prices;
                self.fill(fit, last).await;
            }
            let Some(slack) = self.table.slack_within(shots) else { break };
            let allowed = Allowed { balls: self.table.tariff.held, shots, slack };
            match self
                .walker
                .find(meter, &self.table, &allowed, end.saturating_sub(meter.work()) as usize)
                .await
            {
                WalkEnd::Found(_) => {
                    self.keep_parse(meter, query).await;
                    best.has_parse = true;
                }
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
            if !best.bound.is_at_most(fit.query.ceiling) || self.table.is_above_ceiling() {
                break;
            }
            let anything = Allowed { balls: [u16::MAX; _], shots: u32::MAX, slack: 0 };
            let WalkEnd::Found(taken) =
                self.walker.find(fit.meter, &self.table, &anything, usize::MAX).await
            else {
                unreachable!("the table holds the cost of a parse")
            };
            let held = self.table.tariff.held;
            if taken.balls.iter().zip(&held).all(|(used, held)| used <= held)
                && Bound::of(taken.shots) <= best.bound
            {
                self.keep_parse(fit.meter, fit.query).await;
                best.has_parse = true;
                break;
            }
            let next = haggler.adjust(prices, &taken.balls, &held);
            if next == prices {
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
        Estimate { bound, value, prices, has_parse: false }
    }

    /// Turns the walker's parse into a label for each entry of the chain.
    async fn keep_parse(&mut self, meter: &Meter, query: LooseQuery<'_>) {
        let Self { table, walker, labels, parse } = self;
        labels.reset(meter, table.blocks.list.len()).await;
        // An earlier parse stays whole if this is dropped for lack of room.
        parse.reserve(meter, query.chain.len() + 1).await;
        labels.resize(table.blocks.list.len(), Label::default());
        walker.label(table, labels);
        parse.clear();
        for (block, &label) in table.blocks.list.iter().zip(labels.iter()) {
            parse.resize(parse.len() + usize::from(block.balls), label);
        }
        parse.pop();
        meter.spend(cost::loose::blocks(query.chain.len())).await;
    }
}

/// The plays of a query that sweep these colors, and no others.
#[derive(Clone, Copy)]
struct Fit<'a> {
    meter: &'a Meter,
    query: LooseQuery<'a>,
    swept: Option<ColorSet>,
    care: Care,
}
