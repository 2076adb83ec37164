//! The opaque handle, and the guard that every call on it passes through.

use std::cell::UnsafeCell;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};

use super::c_types::c_char;
use super::memory::required;
use super::status::{Checked, Failure, ZUMA_ERROR_INTERNAL, ZUMA_OK, ZumaStatus};
use crate::budget::try_box;
use crate::error::Cause;
use crate::pack::CountedPack;
use crate::{Color, Field, Puzzle, Solver};

const MESSAGE_BYTES: usize = 256;

/// A reusable solver: options, a position, a pack, and at most one task.
pub struct ZumaSolver {
    /// Outside `state`, since another thread may set it while a call borrows that mutably.
    cancel: AtomicBool,
    state: UnsafeCell<Contents>,
}

pub(super) struct Contents {
    pub solver: Solver,
    /// The position and rules of the next task.
    pub puzzle: Puzzle,
    pub field: Field,
    pub pack: CountedPack,
    /// Whether there is a chain or a field, and whether it is a field.
    pub has_chain: bool,
    pub is_on_field: bool,
    pub has_supply: bool,
    message: [u8; MESSAGE_BYTES],
    broken: bool,
}

impl Contents {
    /// Replaces the chain, and removes all that was told of the last one.
    pub fn set_chain(&mut self, chain: impl ExactSizeIterator<Item = Color>) -> Checked<()> {
        self.puzzle.chain.assign(chain)?;
        self.puzzle.mask.clear();
        self.puzzle.room.clear();
        self.puzzle.feed.clear();
        self.has_chain = true;
        self.is_on_field = false;
        Ok(())
    }

    /// The number of tracks of the next task. `complaint` is the error if there are none yet.
    pub fn tracks(&self, complaint: &'static str) -> Checked<usize> {
        if self.has_chain {
            Ok(self.puzzle.track_count())
        } else {
            Err(Cause::OutOfOrder(complaint).into())
        }
    }
}

/// Runs a call that has no handle, and turns its failure or panic into a status.
pub(super) fn guard(call: impl FnOnce() -> Checked<i32>) -> i32 {
    contain(call).unwrap_or_else(|failure| failure.status())
}

fn contain<T>(call: impl FnOnce() -> Checked<T>) -> Checked<T> {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or(Err(Failure::Internal))
}

/// Runs a call on a handle, which is NULL or live and in use by this thread alone.
pub(super) unsafe fn enter(
    solver: *mut ZumaSolver,
    call: impl FnOnce(&mut Contents, &AtomicBool) -> Checked<()>,
) -> ZumaStatus {
    guard(|| {
        // SAFETY: the handle is live. Other threads touch only `cancel`.
        let handle = unsafe { required(solver, "solver")?.as_ref() };
        // SAFETY: one thread uses the state at a time, and calls do not nest.
        let state = unsafe { &mut *handle.state.get() };
        let result = if state.broken {
            Err(Failure::Internal)
        } else {
            contain(|| call(state, &handle.cancel))
        };
        state.message[0] = 0;
        if let Err(failure) = result {
            state.broken = failure.status() == ZUMA_ERROR_INTERNAL;
            state.message.fill(0);
            // A message that is too long is cut short, and keeps its NUL.
            let _ = write!(&mut state.message[..MESSAGE_BYTES - 1], "{failure}");
        }
        result.map(|()| ZUMA_OK)
    })
}

/// Makes a solver with the default options and stores it in `*solver`, or stores NULL on failure.
/// The caller frees it with zuma_solver_free.
///
/// Errors: OUT_OF_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_solver_new(solver: *mut *mut ZumaSolver) -> ZumaStatus {
    guard(|| {
        let place = required(solver, "solver")?;
        // SAFETY: the caller gave a valid place.
        unsafe { place.write(std::ptr::null_mut()) };
        let state = UnsafeCell::new(Contents {
            solver: Solver::new()?,
            puzzle: Puzzle::default(),
            field: Field::default(),
            pack: CountedPack::default(),
            has_chain: false,
            is_on_field: false,
            has_supply: false,
            message: [0; MESSAGE_BYTES],
            broken: false,
        });
        let handle = try_box(ZumaSolver { cancel: AtomicBool::new(false), state })?;
        // SAFETY: as above.
        unsafe { place.write(Box::into_raw(handle)) };
        Ok(ZUMA_OK)
    })
}

/// Frees a solver, whatever it was doing. NULL is harmless.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_solver_free(solver: *mut ZumaSolver) {
    guard(|| {
        // SAFETY: the handle came from `zuma_solver_new`, and nothing else uses it any more.
        drop(unsafe { Box::from_raw(required(solver, "solver")?.as_ptr()) });
        Ok(ZUMA_OK)
    });
}

/// The cause and place of the failure of the last call on this solver, in ASCII. It is empty after a
/// call that worked, and never NULL. The solver owns it, and the next call overwrites it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_message(solver: *const ZumaSolver) -> *const c_char {
    // SAFETY: the handle is NULL or live.
    match unsafe { solver.as_ref() } {
        // SAFETY: the state is live, and no reference to it is made.
        Some(handle) => unsafe { &raw const (*handle.state.get()).message }.cast(),
        None => c"solver is NULL".as_ptr(),
    }
}

/// Stops the zuma_step or zuma_solve that is running, or else the next one, with
/// ZUMA_STOP_CANCELLED, and is then forgotten. A step of a finished task uses it up and is still done.
/// Any thread may call it, but not while the solver is being freed. It leaves the message alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_cancel(solver: *mut ZumaSolver) -> ZumaStatus {
    guard(|| {
        // SAFETY: the handle is live, and the flag is the one part of it that threads share.
        unsafe { required(solver, "solver")?.as_ref() }.cancel.store(true, Ordering::Relaxed);
        Ok(ZUMA_OK)
    })
}

/// Drops the task and its results, and gives back the memory kept for reuse. The options, the
/// paths, the position and the pack stay. Advice forgets its last hint, and what zuma_play_shot has kept is forgotten too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_trim(solver: *mut ZumaSolver) -> ZumaStatus {
    let call = |state: &mut Contents, _: &_| {
        state.solver.trim();
        Ok(())
    };
    // SAFETY: the caller keeps the header's conventions.
    unsafe { enter(solver, call) }
}

#[cfg(test)]
mod tests {
    use std::ffi::CStr;

    use super::*;

    #[test]
    fn panic_without_a_handle_is_a_status() {
        assert_eq!(guard(|| panic!("forced")), ZUMA_ERROR_INTERNAL);
    }

    #[test]
    fn panic_is_a_status_and_the_handle_is_then_refused_but_can_be_freed() {
        let (mut broken, mut other) = (std::ptr::null_mut(), std::ptr::null_mut());
        // SAFETY: both handles are live until they are freed at the end.
        unsafe {
            assert_eq!((zuma_solver_new(&mut broken), zuma_solver_new(&mut other)), (0, 0));
            let status = enter(broken, |state, _| {
                state.solver.start(crate::Task::Solve, &Puzzle::parse("RRYYR", "Y")?)?;
                state.solver.step(crate::Allowance::work(1))?;
                panic!("forced, with a task under way")
            });
            assert_eq!(status, ZUMA_ERROR_INTERNAL);
            assert_eq!(zuma_trim(broken), ZUMA_ERROR_INTERNAL);
            let message = CStr::from_ptr(zuma_message(broken));
            assert_eq!(message, c"a bug in the library; free this solver");
            assert_eq!(zuma_trim(other), ZUMA_OK);
            zuma_solver_free(broken);
            zuma_solver_free(other);
        }
    }
}
