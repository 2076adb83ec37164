//! The calls that need no handle.

use super::c_types::{c_char, size_t};
use super::constants::ZUMA_VERSION;
use super::field_structs::ZumaShooter;
use super::handle::guard;
use super::memory::{self, Growing, OutStruct};
use super::status::{self, ZUMA_ERROR_OUT_OF_MEMORY, ZUMA_ERROR_UNSETTLED, ZUMA_OK, ZumaStatus};
use super::structs::{ZumaOptions, ZumaRecipe, ZumaReport};
use crate::{Puzzle, Solver, Stop};

/// The version of the library: major * 1000000 + minor * 1000 + patch. A program works with any
/// library whose version is at least the ZUMA_VERSION that it was built with.
#[unsafe(no_mangle)]
pub extern "C" fn zuma_version() -> u32 {
    ZUMA_VERSION
}

/// A short static text that names any status. Never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn zuma_status_text(status: ZumaStatus) -> *const c_char {
    status::text_of(status).as_ptr()
}

/// The classic question in one call: the fewest shots that clear `board` with `hand`, both in the
/// text notation, under the default rules. Returns par, or -1 if it is impossible, or a status below -1.
///
/// Errors: BAD_TEXT, TOO_LARGE, OUT_OF_MEMORY, UNSETTLED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_find_min_step(board: *const c_char, hand: *const c_char) -> i32 {
    guard(|| {
        // SAFETY: the caller keeps the header's conventions.
        let (board, hand) = unsafe { (memory::text(board, "board")?, memory::text(hand, "hand")?) };
        let puzzle = Puzzle::parse(board, hand)?;
        let report = Solver::new()?.solve(&puzzle)?;
        Ok(match report.stop {
            Stop::Done => report.shots.map_or(-1, |shots| shots as i32),
            Stop::OutOfMemory => ZUMA_ERROR_OUT_OF_MEMORY,
            _ => ZUMA_ERROR_UNSETTLED,
        })
    })
}

unsafe fn initialize<T: Growing>(place: *mut T, size: size_t) -> ZumaStatus {
    guard(|| {
        // SAFETY: the caller's struct has `size` bytes.
        unsafe { OutStruct::with_size(place, size) }?.write(T::initial());
        Ok(ZUMA_OK)
    })
}

/// Fills in the defaults. Pass `sizeof *options`.
///
/// Errors: BAD_STRUCT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_options_init(options: *mut ZumaOptions, size: size_t) -> ZumaStatus {
    // SAFETY: the caller keeps the header's conventions.
    unsafe { initialize(options, size) }
}

/// Readies a report for any number of steps. Pass `sizeof *report`.
///
/// Errors: BAD_STRUCT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_report_init(report: *mut ZumaReport, size: size_t) -> ZumaStatus {
    // SAFETY: the caller keeps the header's conventions.
    unsafe { initialize(report, size) }
}

/// Fills in the defaults. Pass `sizeof *shooter`.
///
/// Errors: BAD_STRUCT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_shooter_init(shooter: *mut ZumaShooter, size: size_t) -> ZumaStatus {
    // SAFETY: the caller keeps the header's conventions.
    unsafe { initialize(shooter, size) }
}

/// Fills in the defaults. Pass `sizeof *recipe`.
///
/// Errors: BAD_STRUCT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_recipe_init(recipe: *mut ZumaRecipe, size: size_t) -> ZumaStatus {
    // SAFETY: the caller keeps the header's conventions.
    unsafe { initialize(recipe, size) }
}
