//! All the parses that fit some terms, for the rules under which the best one need not be a plan.

use super::grammar::{Grammar, Parses};
use super::roam::Ground;
use super::terms::Terms;
use super::{Fit, Tools};
use crate::budget::{Meter, cost};
use crate::nesting::layout::restore_runs;
use crate::nesting::query::Query;
use crate::nesting::schedule::Parse;
use crate::nesting::table::Cuts;

/// Parses that have been gathered.
pub(crate) struct Choice<'t, 'a> {
    tools: &'t mut Tools,
    meter: &'a Meter,
    query: Query<'a>,
    /// No parse has more blocks.
    blocks: usize,
}

impl<'a> Fit<'_, 'a> {
    /// Gathers the parses within `terms`, which some parse is known to fit. They start in a fixed order.
    pub(super) async fn gather(&mut self, terms: Terms) -> Choice<'_, 'a> {
        let limit = terms.get(self.measure);
        (self.terms, self.parses, self.upper) = (terms, Parses::All, limit + 1);
        // The lattice of a search that clears has its runs shortened to what that still had to decide.
        if self.is_partial {
            self.refresh().await;
        } else {
            self.planned = None;
            self.begin_table(self.cuts, self.prices).await;
        }
        self.cover(limit).await;
        let slack = self.slack(limit).expect("unit prices are in range");
        let Tools { forest, sieve, gauges, tail, .. } = &mut *self.tools;
        let grammar = Grammar::new(self.table, self.is_partial.then_some(tail));
        forest.grow(self.meter, grammar, slack).await;
        sieve.begin(self.meter, forest).await;
        gauges.set(terms, terms.hand.colors(), self.prices);
        self.meter.spend(cost::fit::GAUGES).await;
        sieve.run(self.meter, forest, gauges).await;
        let blocks = self.table.lattice.last_node();
        let mut choice = Choice { tools: self.tools, meter: self.meter, query: self.query, blocks };
        choice.shuffle(0).await;
        choice
    }
}

/// The parses that clear the chain.
pub(crate) struct Clearing<'t, 'a> {
    fit: Fit<'t, 'a>,
    shots: u32,
}

impl<'t, 'a> Clearing<'t, 'a> {
    pub(in crate::nesting) async fn new(mut fit: Fit<'t, 'a>) -> Option<Self> {
        let shots = fit.cheapest(Parses::All, Cuts::InsideRuns, 0).await;
        (shots <= fit.query.ceiling).then_some(Self { fit, shots })
    }

    /// The fewest shots of any.
    pub fn shots(&self) -> u32 {
        self.shots
    }

    /// Those of at most `shots` shots, which is at least the fewest.
    pub async fn gather(&mut self, shots: u32) -> Choice<'_, 'a> {
        self.fit.gather(Terms::clearing(self.fit.query.hand, shots)).await
    }
}

impl Choice<'_, '_> {
    /// Starts again, in an order that depends on `seed`.
    pub async fn shuffle(&mut self, seed: u64) {
        let Tools { forest, sieve, gauges, roam, .. } = &mut *self.tools;
        roam.restart(self.meter, Ground { forest, sieve, gauges }, self.blocks, seed).await;
    }

    pub async fn next(&mut self) -> Option<Parse<'_>> {
        let Tools { forest, sieve, gauges, roam, layout, .. } = &mut *self.tools;
        if !roam.next(self.meter, Ground { forest, sieve, gauges }).await {
            return None;
        }
        layout.reset(self.meter, self.blocks).await;
        roam.blocks(forest).for_each(|block| layout.push(block));
        restore_runs(layout, self.query.chain);
        self.meter.spend(cost::fit::write(layout.len())).await;
        Some(Parse(layout))
    }
}
