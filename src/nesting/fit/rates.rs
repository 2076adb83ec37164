//! The search for prices under which the limits leave a parse the least slack: a Lagrangian bound.
//!
//! Every choice of prices gives a true bound (`amounts.rs`), so the floating-point search for good ones
//! cannot affect an answer.

use super::amounts::{Amounts, Prices};
use crate::nesting::grammar::{Cost, Weights};
use crate::rules::{COLORS, Color};

/// The most parses that prices are fitted to. A further one replaces the oldest.
const MAX_PARSES: usize = 40;
/// What a shot costs on average, where the table's range allows it.
const RESOLUTION: f64 = 32.0;
/// The cost that a parse should stay under, well inside the table's range.
const WORKING_RANGE: f64 = 12_000.0;
const TOLERANCE: f64 = 1e-9;

/// A premium for each color, and the price of a ball that stays.
const RATES: usize = COLORS + 1;
/// The rates, and the cost of the cheapest parse.
const VARIABLES: usize = RATES + 1;
/// A dense simplex tableau. The first row is the objective and the last column holds the constants.
type Tableau = [[f64; VARIABLES + 1]; 2 + MAX_PARSES];

/// Prices to a fixed scale: every shot also pays a base price, which is what the rates leave of 1.
#[derive(Clone, Copy, Default)]
pub(super) struct Rates([f64; RATES]);

/// How much each rate takes from the base price. Premiums take less than their share, since colors that
/// cost nothing fill a forest with ties.
fn shares(limits: Amounts) -> [f64; RATES] {
    let premium = 0.9 / limits.hand.colors().count().max(1) as f64;
    std::array::from_fn(|i| if i < COLORS { premium } else { 1.0 })
}

/// What each rate is paid for, net of the base price that it replaces.
fn net_amounts(amounts: Amounts, shares: [f64; RATES]) -> [f64; RATES] {
    let counts = amounts.hand.counts();
    std::array::from_fn(|i| {
        let amount = counts.get(i).map_or(amounts.balls, |&count| amounts.shots.min(count.into()));
        f64::from(amount) - shares[i] * f64::from(amounts.shots)
    })
}

impl Rates {
    pub fn toward(self, other: Self, share: f64) -> Self {
        Self(std::array::from_fn(|i| self.0[i] + share * (other.0[i] - self.0[i])))
    }

    /// The nearest prices that the table can take.
    pub fn rounded(self, limits: Amounts) -> Prices {
        let shares = shares(limits);
        let dot = |other: [f64; RATES]| (0..RATES).map(|i| self.0[i] * other[i]).sum::<f64>();
        let (base, most) =
            (1.0 - dot(shares), f64::from(limits.shots) + dot(net_amounts(limits, shares)));
        let resolution = if limits.balls > 0 { 8.0 * RESOLUTION } else { RESOLUTION };
        let scale = resolution.min(WORKING_RANGE / most.max(1.0));
        let round = |price: f64| (scale * price + 0.5) as Cost;
        let costs = std::array::from_fn(|i| round(base.max(0.0) + self.0[i]));
        Prices { weights: Weights::new(limits.hand, costs), ball: round(self.0[COLORS]) }
    }

    /// The rates of some prices, and their scale.
    pub fn of(prices: Prices, limits: Amounts) -> (Self, f64) {
        let base = prices.weights.least();
        let rates: [f64; RATES] = std::array::from_fn(|i| match i {
            COLORS if limits.balls == 0 => 0.0,
            COLORS => prices.ball.into(),
            _ if limits.hand.counts()[i] == 0 => 0.0,
            _ => (prices.weights.of(Color::from_index(i)) - base).into(),
        });
        let shares = shares(limits);
        let scale = f64::from(base) + (0..RATES).map(|i| rates[i] * shares[i]).sum::<f64>();
        (Self(rates.map(|rate| rate / scale.max(TOLERANCE))), scale)
    }
}

/// Rates to try next.
pub(super) struct Proposal {
    pub rates: Rates,
    /// No rates leave less slack than this.
    pub slack: f64,
}

/// Finds prices by cutting planes: each round takes the best prices against the parses seen so far.
pub(super) struct CuttingPlanes {
    parses: [Amounts; MAX_PARSES],
    seen: usize,
}

impl Default for CuttingPlanes {
    fn default() -> Self {
        Self { parses: [Amounts::default(); _], seen: 0 }
    }
}

impl CuttingPlanes {
    pub fn restart(&mut self) {
        self.seen = 0;
    }

    /// Notes what some parse takes.
    pub fn note(&mut self, taken: Amounts) {
        self.parses[self.seen % MAX_PARSES] = taken;
        self.seen += 1;
    }

    pub fn len(&self) -> usize {
        self.seen.min(MAX_PARSES)
    }

    /// Maximizes the cost of the cheapest parse, less the most that the limits can cost.
    pub fn propose(&self, limits: Amounts) -> Proposal {
        let shares = shares(limits);
        // A rate for what has no limit, or for what no parse takes, would only be paid.
        let is_used: [bool; RATES] = std::array::from_fn(|i| match limits.hand.counts().get(i) {
            Some(&count) => (1..limits.shots).contains(&count.into()),
            None => {
                limits.balls > 0 || self.parses[..self.len()].iter().any(|parse| parse.balls > 0)
            }
        });
        let row = |amounts: [f64; RATES], sign: f64, cost: f64, constant: f64| {
            std::array::from_fn(|i| match i {
                RATES => cost,
                VARIABLES => constant,
                _ if is_used[i] => sign * amounts[i],
                _ => 0.0,
            })
        };
        let mut tableau: Tableau = [[0.0; _]; _];
        tableau[0] = row(net_amounts(limits, shares), 1.0, -1.0, 0.0);
        tableau[1] = row(shares, 1.0, 0.0, 1.0);
        for (line, &taken) in tableau[2..].iter_mut().zip(&self.parses[..self.len()]) {
            *line = row(net_amounts(taken, shares), -1.0, 1.0, taken.shots.into());
        }
        let values = maximize(&mut tableau[..2 + self.len()]);
        Proposal {
            rates: Rates(std::array::from_fn(|i| values[i].max(0.0))),
            slack: f64::from(limits.shots) - tableau[0][VARIABLES],
        }
    }
}

/// The simplex method from the origin. A cap on pivots ends any cycling, at a feasible point.
fn maximize(tableau: &mut [[f64; VARIABLES + 1]]) -> [f64; VARIABLES] {
    let mut in_column: [Option<usize>; VARIABLES] = std::array::from_fn(Some);
    let mut in_row = [None; 2 + MAX_PARSES];
    for _ in 0..2 * MAX_PARSES {
        let gaining = (0..VARIABLES).filter(|&i| tableau[0][i] < -TOLERANCE);
        let Some(column) = gaining.min_by(|&i, &j| tableau[0][i].total_cmp(&tableau[0][j])) else {
            break;
        };
        let ratio = |i: usize| tableau[i][VARIABLES] / tableau[i][column];
        let limiting = (1..tableau.len()).filter(|&i| tableau[i][column] > TOLERANCE);
        let Some(row) = limiting.min_by(|&i, &j| ratio(i).total_cmp(&ratio(j))) else { break };
        let pivot = std::mem::replace(&mut tableau[row][column], 1.0);
        let pivot_row = tableau[row].map(|entry| entry / pivot);
        for other in tableau.iter_mut() {
            let factor = std::mem::take(&mut other[column]);
            other.iter_mut().zip(pivot_row).for_each(|(entry, step)| *entry -= factor * step);
        }
        tableau[row] = pivot_row;
        std::mem::swap(&mut in_row[row], &mut in_column[column]);
    }
    let mut values = [0.0; VARIABLES];
    for (row, variable) in tableau.iter().zip(in_row) {
        if let Some(variable) = variable {
            values[variable] = row[VARIABLES];
        }
    }
    values
}
