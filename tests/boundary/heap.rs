//! An allocator that keeps an account for each thread, and refuses when told to.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

/// What a thread did with the heap during [`watch`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// Requests for memory, refused ones included.
    pub requests: usize,
    pub held: isize,
    pub peak: isize,
    refuse_from: Option<usize>,
}

thread_local! {
    static USAGE: Cell<Usage> =
        const { Cell::new(Usage { requests: 0, held: 0, peak: 0, refuse_from: None }) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// The default `realloc` holds both blocks at once, which is the worst that an allocator can do.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let mut usage = USAGE.get();
        let is_refused = usage.refuse_from.is_some_and(|first| usage.requests >= first)
            && !std::thread::panicking();
        usage.requests += 1;
        usage.held += if is_refused { 0 } else { layout.size() as isize };
        USAGE.set(Usage { peak: usage.peak.max(usage.held), ..usage });
        if is_refused { std::ptr::null_mut() } else { unsafe { System.alloc(layout) } }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        USAGE.set(Usage { held: USAGE.get().held - layout.size() as isize, ..USAGE.get() });
        unsafe { System.dealloc(block, layout) }
    }
}

/// Runs `work` on a fresh account.
pub fn watch(work: impl FnOnce()) -> Usage {
    USAGE.take();
    work();
    USAGE.take()
}

pub fn usage() -> Usage {
    USAGE.get()
}

/// Refuses this request, counted from 0, and all later ones. `None` ends the refusals.
pub fn refuse_from(request: Option<usize>) {
    USAGE.set(Usage { refuse_from: request, ..USAGE.get() });
}
