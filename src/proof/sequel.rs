//! The rest of a job, after some opening shots.

use super::{Job, Record};
use crate::budget::Buffer;
use crate::rules::{Mask, Position, Shot};

#[derive(Clone, Copy)]
pub(crate) struct Sequel<'a> {
    pub job: &'a Job<'a>,
    pub opening: &'a [Shot],
    /// Where the opening leads.
    pub position: Position<'a>,
}

impl<'a> Sequel<'a> {
    /// The whole job.
    pub fn of(job: &'a Job<'a>) -> Self {
        Self { job, opening: &[], position: job.start }
    }

    pub fn depth(&self) -> u32 {
        self.opening.len() as u32
    }

    /// The mask on its first shot.
    pub fn mask(&self) -> Mask<'a> {
        self.job.mask_at(self.depth())
    }

    /// The most shots that can still be made.
    pub fn shots_left(&self) -> u32 {
        self.job.game.shots_left(self.position.stock)
    }

    /// [`Job::offer`] for the opening and then `ending`.
    pub fn offer(self, ending: &[Shot]) -> impl Future<Output = ()> {
        self.job.offer(self.opening, ending)
    }

    /// The same for the plan of another record, which clears the position.
    pub async fn offer_found(self, other: &Record, storage: &mut Buffer<Shot>) {
        other.copy_plan(self.job.meter, storage).await;
        self.offer(storage).await;
    }
}
