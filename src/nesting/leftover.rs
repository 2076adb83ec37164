//! How few balls some shots can leave, for best effort.
//!
//! The balls that a play removes form spans between the survivors, and the play restricted to one
//! span clears it. So each span costs at least its entry in the table, and the best choice of spans is
//! a knapsack.

use super::query::{MAX_CEILING, Query};
use super::table::{Cuts, Table, Weights, group};
use crate::budget::{Buffer, Meter, cost};

/// Beyond this many shots the knapsack treats them as unlimited.
const MAX_BUDGET: u32 = 48;

/// At least `balls` balls stay, and leaving so few takes at least `shots` shots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Leftover {
    pub balls: u16,
    pub shots: u16,
}

/// For each node and budget, the best [`Leftover`] from there on: balls in the high half and shots in
/// the low, so that one comparison ranks them and the loop over budgets vectorizes.
#[derive(Default)]
pub(crate) struct Knapsack(Buffer<u32>);

impl Knapsack {
    /// The best that the query's ceiling of shots could do, with any number of each color in hand.
    pub async fn leftover(
        &mut self,
        meter: &Meter,
        table: &mut Table,
        query: Query<'_>,
        cuts: Cuts,
    ) -> Leftover {
        debug_assert!(u16::try_from(query.match_length * query.chain.len()).is_ok());
        // Balls are being counted, so no run may be shortened.
        table.lay_out(meter, query.up_to(MAX_CEILING), cuts).await;
        table.fill(meter, Weights::unit(query.hand), query.ceiling).await;
        let limited = query.ceiling <= MAX_BUDGET;
        let budgets = if limited { query.ceiling as usize + 1 } else { 1 };
        let lattice = &table.lattice;
        let last = lattice.last_node();
        let best = &mut self.0;
        best.reset(meter, (last + 1) * budgets).await;
        best.resize((last + 1) * budgets, 0);
        for node in (0..last).rev() {
            let (here, later) = best[node * budgets..].split_at_mut(budgets);
            let (start, next) = (lattice.nodes[node], lattice.nodes[node + 1]);
            let is_before_break = usize::from(start.track_end) == node;
            let skipped = if is_before_break { 0 } else { next.position - start.position };
            here.iter_mut()
                .zip(&*later)
                .for_each(|(here, next)| *here = next + (u32::from(skipped) << 16));
            let (mut from, to) = (lattice.first_column(node + 1), lattice.column_end(node));
            let (columns, mut groups) = (to - from, 0);
            while let Some(column) = table.next_group(node, from, to, 0) {
                let cost = table.cost(node, group::start(query.match_length), column);
                let rest = &later[(lattice.node_of(column) - node - 1) * budgets..];
                let affordable = here.iter_mut().skip(if limited { cost as usize } else { 0 });
                affordable.zip(rest).for_each(|(here, rest)| *here = (*here).min(rest + cost));
                from = column + 1;
                groups += 1;
            }
            meter.spend(cost::table::knapsack(columns, groups, budgets)).await;
        }
        Leftover { balls: (best[budgets - 1] >> 16) as u16, shots: best[budgets - 1] as u16 }
    }
}
