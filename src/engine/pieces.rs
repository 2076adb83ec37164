//! The order of tactics for a position that is not plain. Beams that find plays take turns with the searches that prove.

use super::{Engine, is_wanted};
use crate::proof::{Job, Score};
use crate::search::{BeamSearch, Guide, bound_loosely, offer_single_shots, prove_best_effort};
use crate::tactic::Tactic;

/// The work of the first turn of each search. It doubles with each round.
const FIRST_TURN: u64 = 500_000;
/// On a chain as long as this, the first table takes longer than a rough plan.
const LONG_CHAIN: usize = 96;
/// No beam is wider.
const WIDEST: usize = 1 << 12;

impl Engine {
    /// Finds par, or shows that there is none.
    pub(super) async fn clear_with_pieces(&mut self, job: &Job<'_>) {
        let is_ordered = !job.game.waiting(job.start.stock).is_empty();
        let wants_plan = job.record.ceiling() == u32::MAX;
        // 1. A rough plan, where that is the quickest to get.
        let is_long = job.start.chain.len() >= LONG_CHAIN;
        if wants_plan && is_long {
            self.beam(job, Guide::Rough, 1).run_after_sketch().await;
        }
        if wants_plan && (is_long || is_ordered) && !job.record.has_clearing_plan() {
            self.beam(job, Guide::Rough, 1).run().await;
        }
        // 2. The loose parse, and the play that follows it.
        let mut turn = FIRST_TURN;
        if is_wanted(Tactic::LooseParse, job) {
            bound_loosely(&mut self.fitter, &mut self.finisher, job, turn).await;
        }
        // 3. Ever wider beams, in turns with the search.
        self.needs.clear();
        let mut width = 1;
        while is_wanted(Tactic::LooseParse, job) {
            let mut search = self.resume_search(job);
            job.meter.attempt(turn, || search.prove()).await;
            if !job.record.has_clearing_plan() && !job.record.knows_par() {
                // An unlimited hand allows plays of any length, so only running out of positions shows that none wins.
                let Self { bfs, tree, .. } = self;
                job.meter.attempt(turn / 4, || job.meter.if_room(|| bfs.run(tree, job))).await;
            }
            let before = job.meter.work();
            if is_ordered && width <= WIDEST && !job.record.knows_par() {
                self.beam(job, Guide::Shortlist, width).run_after_sketch().await;
            }
            let wants_any = is_ordered || !job.record.has_clearing_plan();
            let beams = [
                (Guide::Rough, if wants_any { 2 * width } else { 0 }),
                (Guide::Shortlist, if wants_any || is_long { width } else { 0 }),
                (Guide::Beside, if is_ordered || is_long { width / 4 } else { width }),
                (Guide::Thorough, width / if is_long { 16 } else { 4 }),
            ];
            for (guide, width) in beams {
                if (1..=WIDEST).contains(&width) && !job.record.knows_par() {
                    self.beam(job, guide, width).run().await;
                }
            }
            turn = turn.saturating_mul(2).max(job.meter.work() - before);
            width = width.saturating_mul(2).min(32 * WIDEST);
            if !job.record.knows_par() {
                bound_loosely(&mut self.fitter, &mut self.finisher, job, turn / 8).await;
            }
        }
        // 4. The search alone.
        self.resume_search(job).prove().await;
    }

    /// Finds the play that leaves the fewest balls.
    pub(super) async fn leave_fewest_with_pieces(&mut self, job: &Job<'_>) {
        offer_single_shots(&mut self.depth_first, job).await;
        let (mut width, mut turn) = (1, FIRST_TURN);
        while !job.is_settled() {
            let before = job.meter.work();
            if width <= WIDEST {
                self.beam(job, Guide::Rough, width).run().await;
                width *= 2;
            }
            turn = turn.saturating_mul(2).max(job.meter.work() - before);
            job.meter.attempt(turn, || self.clear_with_pieces(job)).await;
            if job.record.knows_par() && !job.is_settled() {
                let Self { fitter, depth_first, effort_notes, .. } = self;
                job.meter
                    .attempt(turn, || {
                        prove_best_effort(fitter, depth_first, effort_notes, job, Score::BEST)
                    })
                    .await;
            }
        }
    }

    fn beam<'a>(&'a mut self, job: &'a Job<'a>, guide: Guide, width: usize) -> BeamSearch<'a> {
        let Self { beam, tree, fitter, finisher, .. } = self;
        BeamSearch { job, beam, tree, fitter, finisher, guide, width }
    }
}
