//! The account of work done and memory held.
//!
//! Work is charged by what an algorithm does, never by what a buffer already held or where a pause
//! fell, so counts are the same on every machine, in any slicing, on a fresh or a reused solver.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::pin;
use std::task::Poll;

/// Why a request for memory has to wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortage {
    Limit,
    Allocator,
    /// It was for something that [`Meter::if_room`] is about to drop.
    Crowded,
}

/// Under a lower limit than this nothing is done without: there is no room to search in anyway.
const LEAST_ROOM: usize = 768 << 10;

pub(crate) struct Meter {
    work: Cell<u64>,
    /// Where the caller wants control back or, if that is sooner, where a [`Meter::attempt`] under way gives up.
    pause_at: Cell<u64>,
    /// Whether [`Meter::unbroken`] is under way.
    is_unbroken: Cell<bool>,
    held: Cell<usize>,
    memory_limit: Cell<usize>,
    /// The most that may be held within [`Meter::if_room`], and whether that is under way.
    optional_limit: Cell<usize>,
    is_optional: Cell<bool>,
    shortage: Cell<Option<Shortage>>,
}

impl Default for Meter {
    fn default() -> Self {
        Self {
            work: Cell::new(0),
            pause_at: Cell::new(u64::MAX),
            is_unbroken: Cell::new(false),
            held: Cell::new(0),
            memory_limit: Cell::new(usize::MAX),
            optional_limit: Cell::new(usize::MAX),
            is_optional: Cell::new(false),
            shortage: Cell::new(None),
        }
    }
}

impl Meter {
    pub fn work(&self) -> u64 {
        self.work.get()
    }

    pub fn held(&self) -> usize {
        self.held.get()
    }

    pub fn restart(&self) {
        self.work.set(0);
        self.is_unbroken.set(false);
        self.is_optional.set(false);
    }

    /// Sets the terms for the next poll.
    pub fn allow(&self, pause_at: u64, memory_limit: usize) {
        self.pause_at.set(pause_at);
        self.memory_limit.set(memory_limit);
        self.shortage.set(None);
    }

    /// Sets the limit of which [`Meter::if_room`] has a share. A poll may be allowed less for a while.
    pub fn share_out(&self, limit: usize) {
        self.optional_limit.set(if limit < LEAST_ROOM { usize::MAX } else { limit - limit / 4 });
    }

    /// The lack of memory that ended the last poll, if one did.
    pub fn shortage(&self) -> Option<Shortage> {
        self.shortage.get()
    }

    /// Records work that was just done, and pauses if that used up the allowance.
    #[inline]
    pub fn spend(&self, units: usize) -> impl Future<Output = ()> + use<> {
        let work = self.work.get() + units as u64;
        self.work.set(work);
        let mut pausing = work >= self.pause_at.get();
        poll_fn(move |_| if std::mem::take(&mut pausing) { Poll::Pending } else { Poll::Ready(()) })
    }

    /// Runs `task` for about `units` of work, and drops it if it has not finished by then.
    ///
    /// It is dropped only at a [`Meter::spend`], so whatever outlives it must be whole at each one.
    /// It is made here, since a future that is passed in would be stored twice, at each level.
    pub async fn attempt<F: Future>(
        &self,
        units: u64,
        task: impl FnOnce() -> F,
    ) -> Option<F::Output> {
        let end = self.work().saturating_add(units);
        let mut task = pin!(task());
        poll_fn(|context| {
            let outer = self.pause_at.get();
            self.pause_at.set(outer.min(end));
            let poll = task.as_mut().poll(context);
            self.pause_at.set(outer);
            match poll {
                Poll::Ready(value) => Poll::Ready(Some(value)),
                Poll::Pending if self.work() >= end && self.may_give_up() => Poll::Ready(None),
                Poll::Pending => Poll::Pending,
            }
        })
        .await
    }

    /// Runs `task`, and drops it if it asks for memory beyond three quarters of the limit.
    /// The last quarter is for what cannot be done without.
    ///
    /// It is dropped where it asks, so whatever outlives it must be whole there, or be cleared.
    pub async fn if_room<F: Future>(&self, task: impl FnOnce() -> F) -> Option<F::Output> {
        let (mut task, was_unbroken) = (pin!(task()), self.is_unbroken.get());
        poll_fn(|context| {
            let outer = self.is_optional.replace(true);
            let poll = task.as_mut().poll(context);
            self.is_optional.set(outer);
            if self.shortage() != Some(Shortage::Crowded) {
                return poll.map(Some);
            }
            self.shortage.set(None);
            self.is_unbroken.set(was_unbroken);
            Poll::Ready(None)
        })
        .await
    }

    /// Runs `task` to its end in one go, with no limits. `None` if the allocator refused memory.
    #[cfg(any(test, feature = "training"))]
    pub fn finish<T>(&self, task: impl Future<Output = T>) -> Option<T> {
        use std::task::{Context, Waker};
        self.allow(u64::MAX, usize::MAX);
        let mut task = pin!(task);
        while self.shortage().is_none() {
            if let Poll::Ready(value) = task.as_mut().poll(&mut Context::from_waker(Waker::noop()))
            {
                return Some(value);
            }
        }
        None
    }

    /// Giving up on a wait for memory would make the work depend on the memory limit.
    fn may_give_up(&self) -> bool {
        self.shortage().is_none() && !self.is_unbroken.get()
    }

    /// Runs `task`, which may pause, but which no [`Meter::attempt`] drops half way.
    pub(super) async fn unbroken(&self, task: impl Future<Output = ()>) {
        let outer = self.is_unbroken.replace(true);
        task.await;
        self.is_unbroken.set(outer);
    }

    /// Grows `vector` to hold `capacity` items, or notes the shortage and returns false.
    #[cold]
    #[inline(never)]
    pub(super) fn grow<T>(&self, vector: &mut Vec<T>, capacity: usize) -> bool {
        let bytes = |items: usize| items.saturating_mul(size_of::<T>());
        if vector.is_empty() {
            self.held.set(self.held() - bytes(std::mem::take(vector).capacity()));
        }
        // A reallocation may hold the old and the new block at once.
        let wanted = self.held().saturating_add(bytes(capacity));
        if self.is_optional.get() && wanted > self.optional_limit.get() {
            return self.refuse(Shortage::Crowded);
        }
        if wanted > self.memory_limit.get() {
            return self.refuse(Shortage::Limit);
        }
        let before = vector.capacity();
        if vector.try_reserve_exact(capacity - vector.len()).is_err() {
            return self.refuse(Shortage::Allocator);
        }
        self.held.set(self.held() + bytes(vector.capacity() - before));
        true
    }

    pub(super) fn refuse(&self, shortage: Shortage) -> bool {
        self.shortage.set(Some(shortage));
        false
    }
}

/// Pauses until `granted` succeeds. Each resumption asks again, so raising a limit goes on.
#[inline]
pub(super) fn wait_for(mut granted: impl FnMut() -> bool) -> impl Future<Output = ()> {
    poll_fn(move |_| if granted() { Poll::Ready(()) } else { Poll::Pending })
}
