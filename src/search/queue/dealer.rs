//! Offers the schedules of a parse to a job.

use crate::nesting::{Errand, Nesting, Parse, Query, Scheduler};
use crate::proof::Job;
use crate::rules::{Position, Shot};

/// The schedules that are tried for the one parse that a bound comes with.
pub(super) const TRIES_OF_A_WITNESS: u64 = 4;

/// Each parse is scheduled for this many lengths at most, from the least that has its balls.
pub(in crate::search) const LENGTHS: usize = 8;

/// Deals the balls of a queue out to parses.
#[derive(Default)]
pub(crate) struct Dealer {
    scheduler: Scheduler,
}

impl Dealer {
    /// Tries schedules of a parse until one works, and offers it after `opening`.
    pub(in crate::search) async fn deal(
        &mut self,
        job: &Job<'_>,
        opening: &[Shot],
        errand: Errand<'_>,
        parse: Parse<'_>,
        seeds: std::ops::Range<u64>,
    ) -> bool {
        for seed in seeds {
            let ending = self.scheduler.run(job.meter, errand, parse, seed).await;
            if let Some(ending) = ending.filter(|ending| !ending.is_empty()) {
                job.offer(opening, ending).await;
                return true;
            }
        }
        false
    }

    /// Whether the balls in reach of `shots` shots could clear the position that `opening` leads to.
    /// It offers a plan if it sees one.
    pub(in crate::search) async fn could_clear(
        &mut self,
        nesting: &mut Nesting,
        job: &Job<'_>,
        opening: &[Shot],
        position: Position<'_>,
        shots: u32,
    ) -> bool {
        let query = Query::new(&job.game, position, shots);
        let Some(verdict) = job.meter.if_room(|| nesting.solve(job.meter, query, None)).await
        else {
            return nesting.glance(job.meter, query).await.is_at_most(shots);
        };
        if let Some(parse) = verdict.parse {
            let errand = Errand::after(job, opening, position, shots);
            self.deal(job, opening, errand, parse, 0..TRIES_OF_A_WITNESS).await;
        }
        verdict.bound.is_at_most(shots)
    }
}
