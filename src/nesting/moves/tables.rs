//! Values every first shot of a free hand from one table and its outside, and the same for the mirrored
//! chain.
//!
//! The tables are blind to the hand's counts, so their bounds are tight unless the hand is.

use super::direction::Direction;
use super::route::{Route, place_of};
use super::tally::Tally;
use crate::budget::{Meter, cost, sheds};
use crate::nesting::grammar::{Cost, Weights};
use crate::nesting::query::{MAX_CEILING, Query};
use crate::proof::Bound;
use crate::rules::{COLORS, Color, Counts, Shot, runs};

/// A color is scarce if a cheapest parse leaves fewer of its balls than this.
const SPARE: u32 = 6;

/// What is known of the plans that start with one shot, which counts in both.
#[derive(Clone, Copy, Default)]
pub(crate) struct TableValue {
    pub bound: Bound,
    /// The length of one such plan.
    pub shots: Option<u32>,
}

#[derive(Default)]
pub(crate) struct MoveTables {
    forwards: Direction,
    backwards: Direction,
}

sheds!(MoveTables: forwards, backwards);

impl MoveTables {
    /// Values the plans within the query's ceiling. The shortest has `par` shots.
    pub async fn fill(&mut self, meter: &Meter, query: Query<'_>, par: u32) {
        let Self { forwards, backwards } = self;
        for chain in [&mut forwards.chain, &mut backwards.chain] {
            chain.reset(meter, query.chain.len()).await;
            chain.extend(query.chain);
        }
        backwards.chain.reverse();
        let mut weights = Weights::unit(query.hand);
        if query.hand.colors().any(|color| query.hand.count(color) < query.ceiling) {
            forwards.fill_inside(meter, query, weights).await;
            weights = tie_breaking(query, forwards.tallies.whole.firm_shots(query.match_length));
        }
        forwards.fill(meter, query, weights, None).await;
        // The mirror need only show whether it beats a route at the ceiling.
        let lower = query.up_to(par.max(query.ceiling - 1));
        backwards.fill(meter, lower, weights, Some(forwards)).await;
    }

    /// The second is found only if it beats the first. Either way its cost is a lower bound.
    fn routes(&self, slot: usize, color: Color) -> [Route; 2] {
        let Self { forwards, backwards } = self;
        [forwards.route(slot, color), backwards.route(forwards.chain.len() - slot, color)]
    }

    pub async fn value(&mut self, meter: &Meter, shot: Shot) -> TableValue {
        let Direction { table, nodes, chain, .. } = &self.forwards;
        let is_listed =
            |&slot: &usize| nodes[place_of(chain, slot, shot.color) / COLORS] != u16::MAX;
        let Some(slot) = shot.slot.filter(is_listed) else { return TableValue::default() };
        let (routes, weights) = (self.routes(slot, shot.color), table.weights);
        let least = routes[1].cost;
        let bound = weights.fewest_shots(least.min(self.unlisted(slot, shot.color))).into();
        meter.spend(cost::outside::OPENING).await;
        for (direction, route) in
            [&mut self.forwards, &mut self.backwards].into_iter().zip(routes).rev()
        {
            if route.is_found {
                let tally =
                    direction.tally(meter, route).await.plus(Tally::of_shots(shot.color, 1));
                if tally.is_plan(weights.hand, direction.table.match_length) {
                    return TableValue { bound, shots: Some(tally.shots()) };
                }
            }
        }
        TableValue { bound, shots: None }
    }

    /// The least that a parse can cost which neither direction has a route for. Only a shot that lengthens a
    /// run has any: where a separator parts it again, and one of the two is in a group of shots alone,
    /// or the run is parted at its other end too.
    fn unlisted(&self, slot: usize, color: Color) -> u32 {
        let Direction { table, chain, .. } = &self.forwards;
        let end = place_of(chain, slot, color) / COLORS;
        let run =
            runs(&chain[end.saturating_sub(table.match_length)..end]).last().unwrap_or_default();
        if end == 0 || !color.matches(chain[end - 1]) || run.len() + 1 >= table.match_length {
            return u32::MAX;
        }
        let with_group = table.cheapest + table.match_length as u32 * table.weights.least() as u32;
        let separators = table.weights.hand.colors().without(color).filter(|_| run.len() > 1);
        let parted = separators.map(|separator| self.routes(end + 1 - run.len(), separator)[1]);
        parted.map(|route| route.cost).fold(with_group, u32::min)
    }
}

/// Weights under which the cheapest parse has the fewest shots, and among those spares the scarce colors.
fn tie_breaking(query: Query<'_>, used: Counts) -> Weights {
    let hand = query.hand;
    let premium = |color| (SPARE + used.count(color)).saturating_sub(hand.count(color)).min(SPARE);
    let all: u32 =
        hand.colors().map(|color| premium(color) * hand.count(color).min(query.ceiling)).sum();
    let base = all.max(SPARE) + 1;
    if (base + SPARE) * query.ceiling > MAX_CEILING {
        return Weights::unit(hand);
    }
    let cost = |color| base + premium(color);
    Weights::new(hand, std::array::from_fn(|i| cost(Color::from_index(i)) as Cost))
}
