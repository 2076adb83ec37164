//! Prices for the colors that a hand is short of: a Lagrangian bound.
//!
//! Every choice of weights gives a true bound (`weights.rs`), so the floating-point search for good
//! ones cannot affect an answer.

use crate::nesting::table::{Cost, Weights};
use crate::rules::{COLORS, Hand};

/// The most parses that prices are fitted to.
pub(super) const MAX_ROUNDS: usize = 32;
/// The weight of a color that is not scarce, where the table's range allows it.
const RESOLUTION: f64 = 24.0;
/// The cost that a parse should stay near, well inside the table's range.
const WORKING_RANGE: f64 = 12_000.0;
const TOLERANCE: f64 = 1e-9;

/// Prices to try next.
pub(super) struct Proposal {
    pub weights: Weights,
    /// No prices give a higher bound than this. Infinite while higher premiums may still help.
    pub promise: f64,
}

/// Finds prices by cutting planes: each round takes the best prices against the parses seen so far.
#[derive(Default)]
pub(super) struct Pricer {
    parses: [Hand; MAX_ROUNDS],
    count: usize,
    /// The highest premium on a color. It starts low, since small premiums usually suffice.
    reach: f64,
}

/// A dense simplex tableau. The first row is the objective and the last column holds the constants.
type Tableau = [[f64; VARIABLES + 1]; 1 + COLORS + MAX_ROUNDS];
/// A premium for each color, and the cost of the cheapest parse.
const VARIABLES: usize = COLORS + 1;

impl Pricer {
    pub fn restart(&mut self) {
        (self.count, self.reach) = (0, 0.5);
    }

    /// Adds the shots that a parse uses, and proposes new prices.
    pub fn propose(&mut self, hand: Hand, used: Hand) -> Proposal {
        self.parses[self.count] = used;
        self.count += 1;
        let (premiums, cost, bound) = self.best_premiums(hand);
        let at_reach = premiums.iter().any(|&premium| premium > self.reach - TOLERANCE);
        let scale = RESOLUTION.min(WORKING_RANGE / cost.max(self.reach));
        let costs = premiums.map(|premium| (scale * (1.0 + premium) + 0.5) as Cost);
        if at_reach {
            self.reach *= 2.0;
        }
        Proposal {
            weights: Weights::new(hand, costs),
            promise: if at_reach { f64::INFINITY } else { bound },
        }
    }

    /// Maximizes `cost − Σ premium × hand`, where `cost ≤ shots + Σ premium × used` for each parse.
    /// Returns the premiums, the cost and the maximum.
    fn best_premiums(&self, hand: Hand) -> ([f64; COLORS], f64, f64) {
        let mut tableau: Tableau = [[0.0; _]; _];
        tableau[0][COLORS] = -1.0;
        for (i, &count) in hand.counts().iter().enumerate() {
            tableau[0][i] = count.into();
            (tableau[1 + i][i], tableau[1 + i][VARIABLES]) = (1.0, self.reach);
        }
        for (row, used) in tableau[1 + COLORS..].iter_mut().zip(&self.parses[..self.count]) {
            row.iter_mut().zip(used.counts()).for_each(|(entry, count)| *entry = -f64::from(count));
            (row[COLORS], row[VARIABLES]) = (1.0, used.total().into());
        }
        let values = maximize(&mut tableau[..1 + COLORS + self.count]);
        let premiums = std::array::from_fn(|i| values[i].clamp(0.0, self.reach));
        (premiums, values[COLORS], tableau[0][VARIABLES])
    }
}

/// The simplex method from the origin. A cap on pivots ends any cycling, at a feasible point.
fn maximize(tableau: &mut [[f64; VARIABLES + 1]]) -> [f64; VARIABLES] {
    let mut in_column: [Option<usize>; VARIABLES] = std::array::from_fn(Some);
    let mut in_row = [None; 1 + COLORS + MAX_ROUNDS];
    for _ in 0..2 * MAX_ROUNDS {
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
