//! Values every first shot of a free hand from one table and its outside, and the same for the mirrored
//! chain.
//!
//! The tables are blind to the hand's counts, so their bounds are tight unless the hand is.

mod check;
mod route;
mod tally;

use super::query::{MAX_CEILING, Query};
use super::table::{Cost, Cuts, Outside, Table, Weights};
use crate::budget::{Buffer, Meter, cost, sheds};
use crate::proof::Bound;
use crate::rules::{COLORS, Color, Hand, Shot, runs};
use crate::vectors::run_widest;
use check::{Tables, Tallies};
use route::{Pop, Route, Router, place_of};
use tally::Tally;

/// A color is scarce if a cheapest parse leaves fewer of its balls than this.
const SPARE: u32 = 6;

/// What is known of the plans that start with one shot, which counts in both.
#[derive(Clone, Copy, Default)]
pub(crate) struct Opening {
    pub bound: Bound,
    /// The length of one such plan.
    pub shots: Option<u32>,
}

/// The chain as seen from one end.
#[derive(Default)]
struct Side {
    chain: Buffer<Color>,
    table: Table,
    outside: Outside,
    nodes: Buffer<u16>,
    pops: Buffer<Pop>,
    routes: Buffer<Route>,
    tallies: Tallies,
}

sheds!(Side: table, outside, tallies);

#[derive(Default)]
pub(crate) struct Openings {
    forwards: Side,
    backwards: Side,
}

sheds!(Openings: forwards, backwards);

/// The openings of one position.
pub(crate) struct Valuation<'a> {
    sides: [&'a mut Side; 2],
}

impl Openings {
    /// Values the plans within the query's ceiling. The shortest has `par` shots.
    pub async fn take(&mut self, meter: &Meter, query: Query<'_>, par: u32) -> Valuation<'_> {
        let mut sides = [&mut self.forwards, &mut self.backwards];
        for side in &mut sides {
            side.chain.reset(meter, query.chain.len()).await;
            side.chain.extend(query.chain);
        }
        sides[1].chain.reverse();
        let [forwards, backwards] = &mut sides;
        let mut weights = Weights::unit(query.hand);
        if query.hand.colors().any(|color| query.hand.count(color) < query.ceiling) {
            forwards.fill_inside(meter, query, weights).await;
            weights = tie_breaking(query, forwards.tallies.whole.firm_shots(query.match_length));
        }
        forwards.fill(meter, query, weights, None).await;
        // A route one shot under the ceiling, or none, is all that it takes to settle one at the ceiling.
        let lower = query.up_to(par.max(query.ceiling - 1));
        backwards.fill(meter, lower, weights, Some(forwards)).await;
        Valuation { sides }
    }
}

/// Weights under which the cheapest parse has the fewest shots, and among those spares the scarce colors.
fn tie_breaking(query: Query<'_>, used: Hand) -> Weights {
    let hand = query.hand;
    let premium = |color| (SPARE + used.count(color)).saturating_sub(hand.count(color)).min(SPARE);
    let all: u32 =
        hand.colors().map(|color| premium(color) * hand.count(color).min(query.ceiling)).sum();
    let base = (all + 1).min(MAX_CEILING / query.ceiling).max(1);
    let cost = |color| {
        if base > SPARE && base + SPARE <= MAX_CEILING / query.ceiling {
            base + premium(color)
        } else {
            1
        }
    };
    Weights::new(hand, std::array::from_fn(|i| cost(Color::from_index(i)) as Cost))
}

impl Side {
    async fn fill_inside(&mut self, meter: &Meter, query: Query<'_>, weights: Weights) {
        let Self { chain, table, outside, tallies, .. } = self;
        // Slots are being counted, so no run may be shortened.
        table.lay_out(meter, Query { chain, ..query.up_to(MAX_CEILING) }, Cuts::InsideRuns).await;
        table.fill(meter, weights, weights.most_cost(query.ceiling)).await;
        debug_assert!(table.cheapest <= table.ceiling, "the ceiling is at least par");
        tallies.begin(meter, Tables { inside: table, outside }).await;
    }

    async fn fill(
        &mut self,
        meter: &Meter,
        query: Query<'_>,
        weights: Weights,
        other: Option<&Self>,
    ) {
        self.fill_inside(meter, query, weights).await;
        let Self { chain, table, outside, nodes, pops, routes, .. } = self;
        let node_count = table.lattice.last_node() + 1;
        nodes.reset(meter, chain.len() + 1).await;
        nodes.resize(chain.len() + 1, u16::MAX);
        for (index, node) in table.lattice.nodes[..node_count].iter().enumerate().rev() {
            nodes[usize::from(node.position)] = index as u16;
        }
        pops.reset(meter, chain.len()).await;
        let starts = (0..chain.len())
            .filter(|&slot| !chain[slot].is_break() && !crate::rules::is_inside_run(chain, slot));
        starts
            .filter_map(|slot| Pop::of(chain, slot, query.match_length))
            .for_each(|pop| pops.push(pop));
        pops.sort_unstable_by_key(|pop| (pop.start, pop.place));
        routes.reset(meter, nodes.len() * COLORS).await;
        routes.resize(nodes.len() * COLORS, Route { cost: table.ceiling + 1, ..Route::default() });
        if let Some(other) = other {
            for slot in 0..nodes.len() {
                for color in query.hand.colors() {
                    let cost = &mut routes[place_of(chain, slot, color)].cost;
                    *cost = other.route(chain.len() - slot, color).cost.min(*cost);
                }
            }
        }
        meter.spend(cost::outside::slots(chain.len())).await;
        outside.begin(meter, table).await;
        for node in 0..node_count {
            outside.reserve(meter, table, node).await;
            let work = run_widest(Router { chain, table, outside, nodes, pops, routes, node });
            meter.spend(work).await;
        }
    }

    fn route(&self, slot: usize, color: Color) -> Route {
        self.routes[place_of(&self.chain, slot, color)]
    }
}

impl Valuation<'_> {
    /// The second is found only if it beats the first. Either way its cost is a lower bound.
    fn routes(&self, slot: usize, color: Color) -> [Route; 2] {
        let [forwards, backwards] = &self.sides;
        [forwards.route(slot, color), backwards.route(forwards.chain.len() - slot, color)]
    }

    pub async fn open_with(&mut self, meter: &Meter, shot: Shot) -> Opening {
        let Side { table, nodes, chain, .. } = &*self.sides[0];
        let is_listed =
            |&slot: &usize| nodes[place_of(chain, slot, shot.color) / COLORS] != u16::MAX;
        let Some(slot) = shot.slot.filter(is_listed) else { return Opening::default() };
        let (routes, weights) = (self.routes(slot, shot.color), table.weights);
        let least = routes[1].cost;
        let bound = weights.fewest_shots(least.min(self.unlisted(slot, shot.color))).into();
        meter.spend(cost::outside::OPENING).await;
        for (side, route) in self.sides.iter_mut().zip(routes).rev() {
            let tables = Tables { inside: &side.table, outside: &side.outside };
            if route.is_found {
                let tally = side
                    .tallies
                    .of_route(meter, tables, route)
                    .await
                    .plus(Tally::of_shots(shot.color, 1));
                if tally.is_plan(weights.hand, side.table.match_length) {
                    return Opening { bound, shots: Some(tally.shots()) };
                }
            }
        }
        Opening { bound, shots: None }
    }

    /// The least that a parse can cost which neither side has a route for. Only a shot that lengthens a
    /// run has any: where a separator parts it again, and one of the two is in a group of shots alone,
    /// or the run is parted at its other end too.
    fn unlisted(&self, slot: usize, color: Color) -> u32 {
        let Side { table, chain, .. } = &*self.sides[0];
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
