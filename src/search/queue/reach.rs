//! Finds the reach bound, and a first plan on the way.

use super::counts::skip_miscounts;
use super::dealer::{Dealer, LENGTHS, TRIES_OF_A_WITNESS};
use crate::nesting::{Errand, Nesting, Parse, Query};
use crate::proof::{Bound, Job};

/// Raises a job's bound to the reach bound.
///
/// Showing that no parse fits is the costly part, so it comes down from a length that has one, and
/// pays for that once. But a bound that the job brings along is likely near, so from there it climbs.
pub(crate) async fn reach(dealer: &mut Dealer, nesting: &mut Nesting, job: &Job<'_>) {
    let most = job.most_shots();
    let mut stride = if job.record.lower() > Bound::of(1) { 1 } else { most };
    // The least length that is known to have a parse.
    let mut fitting = job.record.upper().shots().unwrap_or(u32::MAX).min(most + 1);
    while !job.record.knows_par() {
        skip_miscounts(job).await;
        let Some(least) = job.record.lower().shots().filter(|&least| least < fitting) else {
            return;
        };
        let shots = (least + stride - 1).min(fitting - 1);
        let query = Query::new(&job.game, job.start, shots);
        let solving = job.meter.if_room(|| nesting.solve(job.meter, query, None));
        let Some(verdict) = solving.await else { return };
        job.raise_bound(verdict.bound.min(Bound::of(shots + 1)));
        if let Some(parse) = verdict.parse {
            fitting = parse.earliest(&job.game, job.start.stock);
            deal_soonest(dealer, job, parse, fitting).await;
        } else if verdict.bound.is_at_most(shots) {
            fitting = shots;
        }
        stride = most.min(2 * stride);
    }
}

async fn deal_soonest(dealer: &mut Dealer, job: &Job<'_>, parse: Parse<'_>, earliest: u32) {
    for shots in (earliest..=job.most_shots()).take(LENGTHS) {
        if job.record.has_as_good_as(shots) {
            return;
        }
        let errand = Errand::after(job, &[], job.start, shots);
        dealer.deal(job, &[], errand, parse, 0..TRIES_OF_A_WITNESS).await;
    }
}
