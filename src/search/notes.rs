//! A memo that a search can do without: when it is full, it forgets everything and goes on.

use super::memo::Memo;
use crate::proof::Job;
use crate::rules::Position;

/// Notes on positions after the first shot. One that it does not have reads as the default.
#[derive(Default)]
pub(super) struct Notes<T> {
    memo: Memo<T>,
    /// If not, the memo holds anything.
    is_in_use: bool,
}

impl<T: Copy + Default> Notes<T> {
    pub fn clear(&mut self) {
        self.is_in_use = false;
    }

    pub async fn get(&self, job: &Job<'_>, position: Position<'_>) -> T {
        if !self.is_in_use {
            return T::default();
        }
        self.memo.find(job.meter, position).await.map(|state| self.memo[state]).unwrap_or_default()
    }

    pub async fn set(&mut self, job: &Job<'_>, position: Position<'_>, note: T) {
        let noting = async {
            if !self.is_in_use {
                self.memo.restart(job.meter, job.start).await;
            }
            let state = self.memo.visit(job.meter, position).await.state;
            self.memo[state] = note;
        };
        self.is_in_use = job.meter.if_room(noting).await.is_some();
    }
}
