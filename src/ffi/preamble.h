/*
 * zuma.h: an exact solver for Zuma-style puzzles.
 *
 * Generated from src/ffi by cbindgen. Do not edit.
 *
 * zuma_find_min_step answers the classic question in one call. For everything else:
 *
 *     zuma_solver_new                      once; reuse it, and it stops allocating
 *     zuma_set_chain, zuma_set_hand        or zuma_set_queue; also zuma_set_mask, zuma_set_options
 *     zuma_read_pack, zuma_set_pack_level  or take the position and its rules from a pack of levels
 *     zuma_solve                           or zuma_start, and then zuma_step in each frame
 *     zuma_get_plan                        or just the hint in the report
 *     zuma_play_shot                       to the next position, which keeps what is still known
 *     zuma_solver_free
 *
 * Balls     A ball is a number: 0 to 7 for a color, or ZUMA_WILD, ZUMA_BLAST or ZUMA_SWEEP. On a chain
 *           a color may have ZUMA_BOMB added.
 * Status    A call that can fail returns a ZumaStatus, and zuma_message gives the cause and the
 *           place. "Impossible" and a limit that was reached are answers in the report, not failures.
 *           Beyond the errors that it lists, any call may return ZUMA_ERROR_NULL or
 *           ZUMA_ERROR_INTERNAL. A call that fails changes nothing unless it says so, and the solver
 *           stays usable.
 * Memory    Inputs are copied. An output array is a buffer, its capacity in items, and a pointer to
 *           its length. If the buffer is short, only the length is stored. NULL with a length or
 *           capacity of 0 is valid. Any other pointer must be aligned and valid for its length, and
 *           buffers must not overlap. Text ends with a NUL, unless it comes with its length.
 * Growth    A struct that starts with `size` must be set up by its init function. Later releases add
 *           fields only at its end, so old programs keep working. Reserved fields are 0. Be ready for
 *           statuses, stops, grades and event kinds that this header does not name.
 * Threads   One thread uses a solver at a time, and any number of solvers may run at once. Only
 *           zuma_cancel may be called from elsewhere. The library has no global state, starts no
 *           threads, needs no set-up, and fits a 128 KiB stack.
 * Failure   The library never aborts, exits or prints, but for Rust's own message on an internal bug.
 * Time      Within one release, results and work counts are the same on every machine, unless a time
 *           or memory limit ends a task. Work counts, and the choice among equally good plans, may
 *           change between releases.
 * Linking   On Windows, define ZUMA_STATIC when linking the static library. Declare a pointer to one of
 *           these functions with ZUMA_CALL.
 */
