//! The tables of a chain as seen from one end, and the routes that they give.

use super::check::{Tables, Tallies};
use super::route::{Pop, Route, Router, Stage, place_of};
use super::tally::Tally;
use crate::budget::{Buffer, Meter, cost, sheds};
use crate::nesting::grammar::{Cuts, Weights};
use crate::nesting::query::{MAX_CEILING, Query};
use crate::nesting::table::{Outside, Table};
use crate::rules::{COLORS, Color, is_inside_run};
use crate::vectors::widest;

#[derive(Default)]
pub(super) struct Direction {
    pub chain: Buffer<Color>,
    pub table: Table,
    outside: Outside,
    /// For each slot its first node, or `u16::MAX` in an empty track.
    pub nodes: Buffer<u16>,
    pops: Buffer<Pop>,
    routes: Buffer<Route>,
    pub tallies: Tallies,
}

sheds!(Direction: table, outside, tallies);

impl Direction {
    pub async fn fill_inside(&mut self, meter: &Meter, query: Query<'_>, weights: Weights) {
        let Self { chain, table, outside, tallies, .. } = self;
        // Slots are being counted, so no run may be shortened.
        table
            .lay_out(meter, Query { chain, ..query.up_to(MAX_CEILING) }, Cuts::InsideRuns, &[])
            .await;
        table.fill(meter, weights, weights.most_cost(query.ceiling)).await;
        debug_assert!(table.cheapest <= table.ceiling, "the ceiling is at least par");
        tallies.begin(meter, Tables { inside: table, outside }).await;
    }

    /// Finds the route of every first shot. Given the `other` direction, it looks only for cheaper ones.
    pub async fn fill(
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
        let starts =
            (0..chain.len()).filter(|&slot| !chain[slot].is_break() && !is_inside_run(chain, slot));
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
            meter
                .spend(cost::outside::NODE + widest!(|simd| outside.advance(simd, table, node)))
                .await;
            for stage in Stage::ALL {
                let work = widest!(|simd| {
                    Router { view: outside.view(simd, table, node), chain, nodes, routes }
                        .run(stage, pops)
                });
                meter.spend(work).await;
            }
        }
    }

    pub async fn tally(&mut self, meter: &Meter, route: Route) -> Tally {
        self.tallies
            .of_route(meter, Tables { inside: &self.table, outside: &self.outside }, route)
            .await
    }

    pub fn route(&self, slot: usize, color: Color) -> Route {
        self.routes[place_of(&self.chain, slot, color)]
    }
}
