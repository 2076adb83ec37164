//! A memo that a search can do without: when it is full, it forgets everything and goes on.

use super::memo::Memo;
use crate::budget::sheds;
use crate::proof::Job;
use crate::rules::Position;

/// Notes on positions after the first shot. One that it does not have reads as the default.
#[derive(Default)]
pub(crate) struct Notes<T> {
    memo: Memo<T>,
    /// If not, the memo holds anything.
    is_in_use: bool,
}

sheds!(Notes<T>: memo);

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
        let noting = job.meter.if_room(|| async {
            if !self.is_in_use {
                self.memo.restart(job.meter, job.start).await;
            }
            let state = self.memo.visit(job.meter, position).await.state;
            self.memo[state] = note;
        });
        self.is_in_use = noting.await.is_some();
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;
    use std::task::{Context, Waker};

    use super::*;
    use crate::budget::Meter;
    use crate::proof::Record;
    use crate::rules::{Color, Puzzle};

    #[test]
    fn full_memo_forgets_and_goes_on_within_the_limit() {
        const LIMIT: usize = 1 << 20;
        let (meter, record, puzzle) =
            (Meter::default(), Record::default(), Puzzle::parse("R", "R").unwrap());
        let (job, mut notes) = (Job::new(&meter, &record, &puzzle), Notes::<u32>::default());
        let chain = |number: u32| {
            [0, 3, 6, 9, 12].map(|shift| Color::from_index((number >> shift & 7) as usize))
        };
        let filling = async {
            for number in 1..30_000 {
                notes.set(&job, Position { chain: &chain(number), ..job.start }, number).await;
            }
            let mut remembered = 0;
            for number in 1..30_000 {
                let note = notes.get(&job, Position { chain: &chain(number), ..job.start }).await;
                assert!(note == 0 || note == number);
                remembered += usize::from(note == number);
            }
            remembered
        };
        meter.allow(u64::MAX, LIMIT);
        meter.share_out(LIMIT);
        let std::task::Poll::Ready(remembered) =
            pin!(filling).poll(&mut Context::from_waker(Waker::noop()))
        else {
            panic!("the memo waits for memory")
        };
        assert!((1..20_000).contains(&remembered) && meter.held() <= LIMIT, "{remembered}");
    }
}
