//! The cheapest parse from each node to the end of its track, if balls may stay at a price.
//!
//! A ball that stays lies in no gap, so only the outermost row of a parse changes.

use super::Table;
use crate::budget::{Buffer, Meter, cost};

#[derive(Default)]
pub(crate) struct Tail {
    /// What a ball that stays costs.
    pub price: u32,
    costs: Buffer<u32>,
}

impl Tail {
    pub async fn fill(&mut self, meter: &Meter, table: &Table, price: u32) {
        let lattice = &table.lattice;
        self.price = price;
        self.costs.reset(meter, lattice.last_node() + 1).await;
        self.costs.resize(lattice.last_node() + 1, 0);
        for index in (0..lattice.last_node()).rev() {
            let node = lattice.nodes[index];
            let segments = (0..node.segments.into()).map(|segment| node.segment(segment));
            let segments = segments.map(|(balls, end)| balls as u32 * price + self.costs[end]);
            let separators = node.separators.filter_map(|color| table.price(color, 1));
            let separators = separators.map(|shot| shot + price + self.costs[index + 1]);
            let mut best = segments.chain(separators).min().unwrap_or(0);
            let (from, to, mut groups) =
                (lattice.first_column(index + 1), lattice.column_end(index), 0);
            for (column, cost) in table.groups(index, from, to, 0) {
                best = best.min(cost + self.costs[lattice.node_of(column)]);
                groups += 1;
            }
            self.costs[index] = best;
            meter.spend(cost::fit::tail(to - from, groups + usize::from(node.segments))).await;
        }
    }

    #[inline(always)]
    pub fn cost(&self, node: usize) -> u32 {
        self.costs[node]
    }
}
