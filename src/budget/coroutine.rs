//! A paused computation together with the data that it borrows.
//!
//! Safe Rust cannot hold a future beside what it borrows, box it fallibly, or reuse its box. This
//! file does those three things and nothing else.
#![allow(unsafe_code)]

use std::alloc::{Layout, alloc, dealloc};
use std::pin::Pin;
use std::ptr::NonNull;
use std::task::{Context, Poll, Waker};

use crate::error::{Cause, Result};

/// Data with one computation that runs on it.
///
/// # Safety
/// The future must hold nothing that is tied to a thread, apart from its borrows of `self`.
pub(crate) unsafe trait Routine: Default + Send + 'static {
    /// What only a run uses, and the next run reuses. The routine itself can be read at any pause.
    type Workspace: Default + Send + 'static;

    fn run(&self, workspace: &mut Self::Workspace) -> impl Future<Output = Result<()>>;
}

#[derive(Default)]
struct Pinned<R: Routine> {
    routine: R,
    workspace: R::Workspace,
}

type Erased = dyn Future<Output = Result<()>>;

/// Owns a routine and at most one run of it. Starting a run allocates nothing.
pub(crate) struct Coroutine<R: Routine> {
    /// A leaked box, because moving a `Box` would assert that the future holds no borrow of it.
    parts: NonNull<Pinned<R>>,
    /// Room for the future of `R::run`.
    frame: NonNull<u8>,
    layout: Layout,
    /// Points into `frame` while a run is under way.
    future: Option<NonNull<Erased>>,
}

// SAFETY: the parts are `Send`, and by `Routine`'s contract so is the future, but for its borrows
// of the routine. They only ever move to another thread together.
unsafe impl<R: Routine> Send for Coroutine<R> {}

/// Like `Box::new`, but a failed allocation is an error.
pub(crate) fn try_box<T>(value: T) -> Result<Box<T>> {
    let place = allocate(Layout::new::<T>())?.cast::<T>();
    // SAFETY: the block is fresh from the global allocator with the layout of `T`, as `Box` needs.
    unsafe {
        place.write(value);
        Ok(Box::from_raw(place.as_ptr()))
    }
}

fn allocate(layout: Layout) -> Result<NonNull<u8>> {
    assert!(layout.size() > 0);
    // SAFETY: the size is not zero.
    NonNull::new(unsafe { alloc(layout) }).ok_or(Cause::OutOfMemory.into())
}

fn layout_of_result<A, B, F>(_: impl Fn(A, B) -> F) -> Layout {
    Layout::new::<F>()
}

impl<R: Routine> Coroutine<R> {
    pub fn new() -> Result<Self> {
        let parts = try_box(Pinned::default())?;
        let layout = layout_of_result(R::run);
        let frame = allocate(layout)?;
        Ok(Self { parts: Box::leak(parts).into(), frame, layout, future: None })
    }

    /// The heap that the coroutine itself takes.
    pub fn bytes(&self) -> usize {
        size_of::<Pinned<R>>() + self.layout.size()
    }

    /// The routine, between two polls of its run.
    pub fn routine(&self) -> &R {
        // SAFETY: the routine lives as long as `self`, and a run holds only shared borrows of it.
        // No reference to the workspace is made.
        unsafe { &(*self.parts.as_ptr()).routine }
    }

    /// Drops the run, if there is one, and lends out the routine with its workspace.
    pub fn parts(&mut self) -> (&mut R, &mut R::Workspace) {
        let Pinned { routine, workspace } = self.end_run();
        (routine, workspace)
    }

    /// Drops the run, and all that the routine holds. Returns the workspace, for a new one.
    pub fn reset(&mut self) -> R::Workspace {
        std::mem::take(self.end_run()).workspace
    }

    fn end_run(&mut self) -> &mut Pinned<R> {
        if let Some(future) = self.future.take() {
            // SAFETY: the future is alive, and `take` makes this its only drop.
            unsafe { future.drop_in_place() };
        }
        // SAFETY: with the future gone, nothing else borrows the parts.
        unsafe { self.parts.as_mut() }
    }

    /// Begins a run in place of any earlier one.
    pub fn start(&mut self) {
        self.end_run();
        // SAFETY: the borrows live only in the future, which `end_run` drops before the parts are
        // lent mutably or freed. Meanwhile only the routine is lent, and only to be shared.
        let (routine, workspace): (&'static R, &'static mut R::Workspace) =
            unsafe { (&(*self.parts.as_ptr()).routine, &mut (*self.parts.as_ptr()).workspace) };
        self.future = Some(self.place(|| routine.run(workspace)));
    }

    fn place<F>(&mut self, make: impl FnOnce() -> F) -> NonNull<Erased>
    where
        F: Future<Output = Result<()>> + 'static,
    {
        assert_eq!(Layout::new::<F>(), self.layout);
        let place = self.frame.cast::<F>();
        // SAFETY: the frame has the layout of `F`, and holds no live future.
        unsafe { place.write(make()) };
        place
    }

    /// Goes on until the run pauses or ends. Without a run it is ready at once.
    pub fn resume(&mut self) -> Poll<Result<()>> {
        let Some(mut future) = self.future else { return Poll::Ready(Ok(())) };
        // SAFETY: the future is alive, and stays in its frame until it is dropped there.
        let pinned = unsafe { Pin::new_unchecked(future.as_mut()) };
        let poll = pinned.poll(&mut Context::from_waker(Waker::noop()));
        if poll.is_ready() {
            self.end_run();
        }
        poll
    }
}

impl<R: Routine> Drop for Coroutine<R> {
    fn drop(&mut self) {
        self.end_run();
        // SAFETY: both blocks were allocated in `new` with these layouts, and nothing refers to
        // them any more.
        unsafe {
            dealloc(self.frame.as_ptr(), self.layout);
            drop(Box::from_raw(self.parts.as_ptr()));
        }
    }
}
