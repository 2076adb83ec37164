//! What a part of a parse uses, by 32 *metrics* at once, each of which has a limit.
//!
//! The first sixteen are *amounts*: the shots of each tracked color, all shots, and the balls and runs
//! that stay. The others are *costs* under prices near the table's. They follow from the amounts, and
//! rule out a part of a parse much sooner, since they know what the rest must pay to spare a color.

use fearless_simd::i16x16;
use fearless_simd::prelude::*;

use super::amounts::{Amounts, Measure, Prices};
use crate::nesting::grammar::{Block, Cost, Weights};
use crate::nesting::query::MAX_CEILING;
use crate::rules::{COLORS, Color, ColorSet, Counts};
use crate::vectors::baseline;

const LANES: usize = 16;

fn lane(measure: Measure) -> usize {
    COLORS + measure as usize
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub(crate) struct Usage {
    pub amounts: [Cost; LANES],
    /// The first is under the table's own prices.
    pub costs: [Cost; LANES],
}

impl Usage {
    pub const fn all(value: Cost) -> Self {
        Self { amounts: [value; LANES], costs: [value; LANES] }
    }

    pub fn get(&self, measure: Measure) -> u32 {
        self.amounts[lane(measure)] as u32
    }

    /// One run, and nothing else.
    pub fn run() -> Self {
        let mut usage = Self::default();
        usage.amounts[lane(Measure::Runs)] = 1;
        usage
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> UsageLanes<S> {
        let amounts = i16x16::load_array_ref(simd, &self.amounts);
        UsageLanes { amounts, costs: i16x16::load_array_ref(simd, &self.costs) }
    }
}

/// A [`Usage`] in registers. Sums saturate.
#[derive(Clone, Copy)]
pub(crate) struct UsageLanes<S: Simd> {
    pub amounts: i16x16<S>,
    pub costs: i16x16<S>,
}

impl<S: Simd> UsageLanes<S> {
    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        let amounts = self.amounts.saturating_add(other.amounts);
        Self { amounts, costs: self.costs.saturating_add(other.costs) }
    }

    /// Both must be at least 0.
    #[inline(always)]
    pub fn minus(self, other: Self) -> Self {
        Self { amounts: self.amounts - other.amounts, costs: self.costs - other.costs }
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self { amounts: self.amounts.min(other.amounts), costs: self.costs.min(other.costs) }
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self { amounts: self.amounts.max(other.amounts), costs: self.costs.max(other.costs) }
    }

    #[inline(always)]
    pub fn is_within(self, limit: Self) -> bool {
        !(self.amounts.simd_gt(limit.amounts) | self.costs.simd_gt(limit.costs)).any_true()
    }

    #[inline(always)]
    pub fn store(self) -> Usage {
        Usage { amounts: self.amounts.to_array(), costs: self.costs.to_array() }
    }
}

/// What each block uses, and what a whole parse may.
#[derive(Default)]
pub(crate) struct Metrics {
    shots: [Usage; COLORS],
    ball: Usage,
    hand: Counts,
    pub limit: Usage,
}

impl Metrics {
    /// Only the counts of the `tracked` colors are held to, which include all that `prices` make dear.
    pub fn set(&mut self, limits: Amounts, tracked: ColorSet, prices: Prices) {
        *self = Self { hand: limits.hand, ..Self::default() };
        let hand = limits.hand;
        for color in tracked {
            self.shots[color.index()].amounts[color.index()] = 1;
            self.limit.amounts[color.index()] = hand.count(color).min(limits.shots) as Cost;
        }
        self.shots.iter_mut().for_each(|shot| shot.amounts[lane(Measure::Shots)] = 1);
        self.ball.amounts[lane(Measure::Balls)] = 1;
        for measure in [Measure::Shots, Measure::Balls, Measure::Runs] {
            self.limit.amounts[lane(measure)] = limits.get(measure) as Cost;
        }
        let varied = variations(prices, tracked).filter(|it| it.most_cost(limits) <= MAX_CEILING);
        for (lane, prices) in varied.take(LANES).enumerate() {
            for color in hand.colors() {
                self.shots[color.index()].costs[lane] = prices.weights.of(color);
            }
            self.ball.costs[lane] = prices.ball;
            self.limit.costs[lane] = prices.most_cost(limits) as Cost;
        }
    }

    /// What some shots use, if the hand has them.
    pub fn of_shots(&self, shots: Counts) -> Option<Usage> {
        self.hand.covers(shots).then_some(())?;
        let mut sum = Usage::default().load(baseline());
        for (count, one) in shots.counts().into_iter().zip(&self.shots) {
            (0..count).for_each(|_| sum = sum.plus(one.load(sum.costs.simd)));
        }
        Some(sum.store())
    }

    #[inline(always)]
    pub fn of_block<S: Simd>(&self, simd: S, block: Block) -> UsageLanes<S> {
        let times = |one: &Usage, count: Cost| {
            let (one, count) = (one.load(simd), i16x16::splat(simd, count));
            UsageLanes { amounts: one.amounts * count, costs: one.costs * count }
        };
        let shots = times(&self.shots[block.color.index()], block.shots.into());
        if !block.stays {
            return shots;
        }
        let (mut sum, ball) = (shots, self.ball.load(simd));
        for _ in 0..block.balls.max(1) {
            sum = sum.plus(ball);
        }
        sum
    }
}

/// The prices themselves, and then with some things dearer: each tracked color, a ball that stays,
/// and sets of about half of the tracked colors.
fn variations(prices: Prices, tracked: ColorSet) -> impl Iterator<Item = Prices> {
    const HALVES: [u8; 7] = [0x0f, 0x33, 0x55, 0xf0, 0xcc, 0xaa, 0x96];
    let Prices { weights, ball } = prices;
    let colors = weights.hand.colors();
    let mean = colors.map(|color| i32::from(weights.of(color))).sum::<i32>()
        / colors.count().max(1) as i32;
    let dearer = move |chosen: u8, premium: i32| {
        let mut costs = std::array::from_fn(|i| weights.of(Color::from_index(i)));
        for (_, color) in tracked.enumerate().filter(|(place, _)| chosen >> place & 1 != 0) {
            costs[color.index()] = costs[color.index()].saturating_add(premium.max(1) as Cost);
        }
        Prices { weights: Weights::new(weights.hand, costs), ball }
    };
    let singles = (0..tracked.count()).map(move |place| dearer(1 << place, mean + mean / 4));
    let balls = [ball / 2, ball.saturating_mul(2)].map(|ball| Prices { weights, ball });
    let balls = balls.into_iter().filter(move |_| ball > 1);
    let halves = HALVES.into_iter().map(move |chosen| dearer(chosen, mean * 2 / 3));
    std::iter::once(prices).chain(singles).chain(balls).chain(halves)
}
