//! A parse as the searches get it, for the rules under which it need not be a plan.

use std::ops::Range;

use super::leftovers::least_leftovers;
use super::schedule::{Scheduler, WantedPlay};
use crate::budget::cost;
use crate::nesting::grammar::{Block, balls_staying, runs_staying, shots_in};
use crate::proof::Sequel;
use crate::tactic::Tactic;

/// A parse of a sequel's position, with the storage for scheduling it.
pub(crate) struct Parse<'a> {
    pub(in crate::nesting) layout: &'a [Block],
    pub(in crate::nesting) scheduler: &'a mut Scheduler,
}

impl Parse<'_> {
    /// The fewest shots that have its balls in reach, which some number has.
    pub fn earliest(&self, sequel: Sequel<'_>) -> u32 {
        let (used, stock) = (shots_in(self.layout), sequel.position.stock);
        let (mut lacking, mut shots) = (used.without(stock.ready.plain), used.total());
        for (&ball, shot) in sequel.job.game.waiting(stock).iter().zip(2..) {
            if lacking.count(ball) > 0 {
                lacking.remove(ball);
                shots = shots.max(shot);
            }
        }
        shots
    }

    /// Tries a schedule of `shots` shots with each seed until one works, and offers it.
    pub async fn schedule(&mut self, sequel: Sequel<'_>, shots: u32, seeds: Range<u64>) -> bool {
        let wanted = WantedPlay::after(sequel, shots);
        for seed in seeds {
            let ending = self.scheduler.run(sequel.job.meter, wanted, self.layout, seed).await;
            if let Some(ending) = ending.filter(|ending| !ending.is_empty()) {
                sequel.offer(ending).await;
                return true;
            }
        }
        false
    }

    /// The fewest balls, and then runs, that a play of exactly `shots` shots leaves if this is its parse.
    pub async fn least_left(&self, sequel: Sequel<'_>, shots: u32) -> (usize, usize) {
        let (Sequel { job, position, .. }, layout) = (sequel, self.layout);
        job.meter
            .spend(cost::schedule::leftovers(layout.len(), position.breaks, shots as usize))
            .await;
        let (balls, runs) = (balls_staying(layout), runs_staying(layout, position.chain));
        let forced = Tactic::ForcedShots.holds(job, position);
        let more = forced.then(|| least_leftovers(layout, WantedPlay::after(sequel, shots)));
        let more = more.unwrap_or_default();
        (balls as usize + more.balls, runs as usize + more.runs)
    }
}
