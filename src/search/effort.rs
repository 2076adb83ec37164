//! The exact search for best effort: every opening of one shot, then of two, and so on, until none
//! has a best case that beats the record.

use super::best_case::best_case;
use super::depth_first::{DepthFirst, Entered, Visitor};
use super::line::Line;
use super::notes::Notes;
use super::scope::Scope;
use crate::budget::cost;
use crate::nesting::Fitter;
use crate::proof::{Bound, Job, Score, Sequel};

/// With fewer plays than this to go, trying them all is quicker than bounding them.
const PLAYS_WORTH_A_BOUND: u64 = 10_000;
/// No play through the position beats the record.
const CLOSED: Entered = Entered::Needs(Bound::NEVER);
/// One may, which a later pass is to find out.
const OPEN: Entered = Entered::Needs(Bound::of(1));

/// What is known of a position.
#[derive(Clone, Copy, Default)]
pub(crate) struct EffortNote {
    /// The shots that led to it. The rest holds for no line with fewer.
    depth: u32,
    /// The pass that last reached it, counted from 1.
    pass: u32,
    /// No play through it beats this or the record.
    best_case: Score,
}

pub(crate) type EffortNotes = Notes<EffortNote>;

/// Offers every play of one shot.
pub(crate) async fn offer_single_shots(depth_first: &mut DepthFirst, job: &Job<'_>) {
    depth_first.line.clear();
    offer_last_shots(&mut depth_first.line, job).await;
}

/// Proves the best play of a job whose chain cannot be cleared, given that none beats `bound`.
pub(crate) async fn prove_best_effort(
    fitter: &mut Fitter,
    depth_first: &mut DepthFirst,
    notes: &mut EffortNotes,
    job: &Job<'_>,
    bound: Score,
) {
    notes.clear();
    let shots = Scope::All.shots(&job.game, job.start, 0..0);
    let mut pass = EffortPass { job, fitter, notes, bound, number: 1 };
    while depth_first.run(job, shots, &mut pass).await.is_some_and(|needs| needs != Bound::NEVER) {
        pass.number += 1;
    }
    job.exhaust();
}

/// One pass, through the openings of up to `number` shots.
struct EffortPass<'a> {
    job: &'a Job<'a>,
    fitter: &'a mut Fitter,
    notes: &'a mut EffortNotes,
    bound: Score,
    number: u32,
}

impl Visitor for EffortPass<'_> {
    fn is_finished(&self) -> bool {
        self.bound >= self.job.record.score().unwrap_or_default()
    }

    async fn enter(&mut self, line: &mut Line) -> Entered {
        let sequel @ Sequel { job, position, .. } = line.sequel(self.job);
        let (depth, left, pass) = (sequel.depth(), sequel.shots_left(), self.number);
        offer_if_better(sequel).await;
        if left == 0 || position.is_cleared() {
            return CLOSED;
        }
        let mut note = self.notes.get(job, position).await;
        let choices = (position.chain.len() + 2) * position.stock.ready.kinds().count();
        let is_small = left == 1 || (choices as u64).saturating_pow(left) < PLAYS_WORTH_A_BOUND;
        if note.pass == 0 || depth < note.depth {
            let best_case =
                if is_small { Score::BEST } else { best_case(self.fitter, sequel).await };
            note = EffortNote { depth, pass: 0, best_case };
        }
        let is_open = note.best_case < job.record.score().unwrap_or_default();
        if !is_open || note.pass == pass || depth > note.depth {
            if note.pass == 0 {
                self.notes.set(job, position, EffortNote { pass, ..note }).await;
            }
            // A shorter line to the same position answers for it.
            return if is_open && depth == note.depth { OPEN } else { CLOSED };
        }
        if left == 1 {
            self.leave(sequel, Bound::NEVER).await;
            offer_last_shots(line, self.job).await;
            return CLOSED;
        }
        self.notes.set(job, position, EffortNote { pass, ..note }).await;
        if depth >= pass && !is_small {
            return OPEN;
        }
        Entered::Tries(Scope::All.shots(&job.game, position, 0..0))
    }

    async fn leave(&mut self, sequel: Sequel<'_>, needs: Bound) {
        if needs == Bound::NEVER {
            let note =
                EffortNote { depth: sequel.depth(), pass: self.number, ..Default::default() };
            self.notes.set(self.job, sequel.position, note).await;
        }
    }
}

/// Offers the opening as a play of its own.
async fn offer_if_better(sequel: Sequel<'_>) {
    sequel.job.meter.spend(cost::play::score(sequel.position.chain.len())).await;
    if sequel.job.is_improved_by(sequel.position, sequel.depth()) {
        sequel.offer(&[]).await;
    }
}

/// Offers the plays that end one shot after a line.
async fn offer_last_shots(line: &mut Line, job: &Job<'_>) {
    let mut shots = line.sequel(job).position.distinct_shots(&job.game);
    loop {
        let sequel @ Sequel { position, opening, .. } = line.sequel(job);
        let (best, mut work) = (job.record.score().unwrap_or_default(), cost::play::RESUME);
        let shot = std::iter::from_fn(|| shots.next(position.chain, sequel.mask())).find(|&shot| {
            // Under other rules, a shot must be played to be seen through.
            if !job.game.is_plain {
                return true;
            }
            let left = position.balls_after(&job.game, shot);
            work += cost::play::cascade(position.balls().saturating_sub(left));
            (left, opening.len() + 1) <= (best.balls, best.shots)
        });
        job.meter.spend(work).await;
        let Some(shot) = shot else { return };
        line.push(job, shot).await;
        offer_if_better(line.sequel(job)).await;
        line.pop();
    }
}
