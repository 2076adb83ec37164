//! Clearing a chain with balls that come in order.
//!
//! The first d shots take their balls from the first d + window − 1, so par is at least the least d for
//! which those balls, as a free hand, have a parse of at most d shots. That *reach bound* is nearly always
//! par, and some parse that meets it nearly always has a schedule.

mod reach;

pub(super) use reach::{counts_allow, skip_miscounts};

use crate::nesting::{Errand, Nesting, Parse, Query, Scheduler};
use crate::proof::Job;
use crate::rules::{Position, Shot};

/// The schedules that are tried for the one parse that a bound comes with.
const TRIES_OF_A_WITNESS: u64 = 4;
/// And for each parse that is picked at random.
const TRIES_OF_A_SAMPLE: u64 = 2;
/// The least work that goes into the parses with one number of shots.
const LEAST_SAMPLING: u64 = 50_000;

/// Deals the balls of a queue out to parses.
#[derive(Default)]
pub(crate) struct Dealer {
    scheduler: Scheduler,
}

impl Dealer {
    /// Tries schedules of a parse until one works, and offers it after `opening`.
    pub(super) async fn deal(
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
    pub(super) async fn could_clear(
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

    /// Looks for shorter plans than the record's among random parses, with about `work` for the length
    /// that would prove par, and as much again for the others.
    pub async fn sample(&mut self, nesting: &mut Nesting, job: &Job<'_>, round: u32, work: u64) {
        let Some(least) = job.record.lower().shots() else { return };
        let most = job.game.shots_left(job.start.stock);
        let mut shots = least;
        while shots <= most && !job.record.upper().is_at_most(shots) {
            // Further up, each round takes one length out of every few.
            let above = shots - least;
            let stride = 1 + above / 4;
            let length = most.min(shots + round % stride);
            if !job.record.upper().is_at_most(length) {
                let turn = work / u64::from(1 + 2 * above.min(3));
                job.meter
                    .attempt(turn, || {
                        job.meter.if_room(|| self.sample_length(nesting, job, length, round))
                    })
                    .await;
            }
            shots += stride;
        }
    }

    async fn sample_length(
        &mut self,
        nesting: &mut Nesting,
        job: &Job<'_>,
        shots: u32,
        round: u32,
    ) -> Option<()> {
        reach::counts_allow(job, job.start, shots).await.then_some(())?;
        let query = Query::new(&job.game, job.start, shots);
        let (errand, mut seed) =
            (Errand::after(job, &[], job.start, shots), u64::from(round) << 32);
        let mut start = job.meter.work();
        let mut cheapest = nesting.fit(job.meter, query).await?;
        // The time for each forest is in proportion to what it cost to gather.
        for most in cheapest.shots()..=shots {
            let mut parses = cheapest.gather(most).await;
            let end = job.meter.work() + (job.meter.work() - start).max(LEAST_SAMPLING);
            while job.meter.work() < end || most == shots {
                parses.shuffle(seed).await;
                let seeds = seed..seed + TRIES_OF_A_SAMPLE;
                if self.deal(job, &[], errand, parses.next().await?, seeds).await {
                    return Some(());
                }
                seed += TRIES_OF_A_SAMPLE;
            }
            start = job.meter.work();
        }
        None
    }
}
