//! The exact search for best effort: every opening of one shot, then of two, and so on, until none
//! has a prospect that beats the record.

use super::line::Line;
use super::notes::Notes;
use super::prospect::prospect;
use super::queue::Dealer;
use super::sorted::Sorted;
use crate::budget::{Buffer, cost, sheds};
use crate::nesting::Nesting;
use crate::proof::{Job, Score};

/// With few enough plays to go, trying them all is quicker than a prospect.
const PLAYS_WORTH_A_PROSPECT: u64 = 10_000;

#[derive(Clone, Copy)]
struct Frame {
    shots: Sorted,
    /// Whether some line from here was cut short while it could still beat the record.
    is_open: bool,
}

/// What is known of a position.
#[derive(Clone, Copy, Default)]
struct Note {
    /// The shots that led to it. The rest holds for no line with fewer.
    depth: u32,
    /// The pass that last reached it, counted from 1.
    pass: u32,
    /// No play through it beats this or the record.
    prospect: Score,
}

#[derive(Default)]
pub(crate) struct Effort {
    notes: Notes<Note>,
    frames: Buffer<Frame>,
    line: Line,
    dealer: Dealer,
}

sheds!(Effort: notes);

impl Effort {
    /// Offers every play of one shot.
    pub async fn try_single_shots(&mut self, job: &Job<'_>) {
        self.line.clear();
        self.try_last_shots(job).await;
    }

    /// Proves the best play of a job whose chain cannot be cleared, given that none beats `bound`.
    pub async fn prove(&mut self, nesting: &mut Nesting, job: &Job<'_>, bound: Score) {
        self.notes.clear();
        let mut pass = 1;
        while is_promising(job, bound) && self.pass(nesting, job, bound, pass).await {
            pass += 1;
        }
        job.exhaust();
    }

    /// Goes through the openings of up to `pass` shots. Returns whether any is still open.
    async fn pass(
        &mut self,
        nesting: &mut Nesting,
        job: &Job<'_>,
        bound: Score,
        pass: u32,
    ) -> bool {
        self.line.clear();
        self.frames.clear();
        self.open_frame(job).await;
        while is_promising(job, bound) {
            let (depth, position, mut work) = (self.line.depth(), self.line.position(job), 0);
            let frame = &mut self.frames[depth as usize];
            let shot = frame.shots.next(position.chain, job.mask_at(depth), &mut work);
            job.meter.spend(work).await;
            let is_open = match shot {
                Some(shot) => {
                    self.line.push(job, shot).await;
                    let Some(is_open) = self.enter(nesting, job, pass).await else { continue };
                    is_open
                }
                None if depth == 0 => return frame.is_open,
                None => {
                    let is_open = frame.is_open;
                    self.frames.pop();
                    if !is_open {
                        self.notes
                            .set(job, position, Note { depth, pass, ..Note::default() })
                            .await;
                    }
                    is_open
                }
            };
            self.line.pop();
            self.frames[self.line.depth() as usize].is_open |= is_open;
        }
        false
    }

    async fn open_frame(&mut self, job: &Job<'_>) {
        self.frames.reserve(job.meter, self.frames.len() + 1).await;
        let shots = Sorted::new(self.line.position(job).distinct_shots(&job.game));
        self.frames.push(Frame { shots, is_open: false });
    }

    /// Returns whether the line's position is left open, or `None` if it is now to be searched.
    async fn enter(&mut self, nesting: &mut Nesting, job: &Job<'_>, pass: u32) -> Option<bool> {
        let (depth, position) = (self.line.depth(), self.line.position(job));
        job.meter.spend(cost::play::score(position.chain.len())).await;
        if job.is_improved_by(position, depth) {
            job.offer(self.line.shots(), &[]).await;
        }
        let left = job.game.shots_left(position.stock);
        if left == 0 || position.is_cleared() {
            return Some(false);
        }
        let mut note = self.notes.get(job, position).await;
        let choices = (position.chain.len() + 2) * position.stock.ready.colors().count();
        let is_small = left == 1 || (choices as u64).saturating_pow(left) < PLAYS_WORTH_A_PROSPECT;
        if note.pass == 0 || depth < note.depth {
            let prospect = match is_small {
                true => Score::BEST,
                false => {
                    prospect(nesting, &mut self.dealer, job, self.line.shots(), position).await
                }
            };
            note = Note { depth, pass: 0, prospect };
        }
        let is_open = is_promising(job, note.prospect);
        if !is_open || note.pass == pass || depth > note.depth {
            if note.pass == 0 {
                self.notes.set(job, position, Note { pass, ..note }).await;
            }
            // A shorter line to the same position answers for it.
            return Some(is_open && depth == note.depth);
        }
        if left == 1 {
            self.notes.set(job, position, Note { depth, pass, ..Note::default() }).await;
            self.try_last_shots(job).await;
            return Some(false);
        }
        self.notes.set(job, position, Note { pass, ..note }).await;
        if depth >= pass && !is_small {
            return Some(true);
        }
        self.open_frame(job).await;
        None
    }

    /// Offers the plays that end one shot after the line.
    async fn try_last_shots(&mut self, job: &Job<'_>) {
        let depth = self.line.depth();
        let mut shots = self.line.position(job).distinct_shots(&job.game);
        loop {
            let (position, mut work) = (self.line.position(job), cost::play::RESUME);
            let best = job.record.score().unwrap_or_default();
            let shot = std::iter::from_fn(|| shots.next(position.chain, job.mask_at(depth))).find(
                |&shot| {
                    let left = position.balls_after(&job.game, shot);
                    work += cost::play::cascade(position.balls().saturating_sub(left));
                    (left, depth as usize + 1) <= (best.balls, best.shots)
                },
            );
            job.meter.spend(work).await;
            let Some(shot) = shot else { return };
            self.line.push(job, shot).await;
            let end = self.line.position(job);
            job.meter.spend(cost::play::score(end.chain.len())).await;
            if job.is_improved_by(end, depth + 1) {
                job.offer(self.line.shots(), &[]).await;
            }
            self.line.pop();
        }
    }
}

fn is_promising(job: &Job<'_>, prospect: Score) -> bool {
    prospect < job.record.score().unwrap_or_default()
}
