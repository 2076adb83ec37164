//! The calls on the pack that a solver holds: reading it, listing it, adding to it and writing it.

use std::sync::atomic::AtomicBool;

use super::c_types::{c_char, size_t};
use super::feed::ZumaFeed;
use super::handle::{Contents, ZumaSolver, enter};
use super::memory::{self, OutArray};
use super::pack_structs::{ZumaPackLevel, ZumaPackProblem};
use super::status::{Checked, ZumaStatus};
use crate::budget::make_room;
use crate::error::Cause;
use crate::pack::canonical;
use crate::{Pack, PackColumn, PackLevel, Puzzle};

/// One guard serves all these calls, since they are never in a hurry and a web page downloads each copy.
#[inline(never)]
unsafe fn with_state(
    solver: *mut ZumaSolver,
    call: &dyn Fn(&mut Contents) -> Checked<()>,
) -> ZumaStatus {
    // SAFETY: the caller keeps the header's conventions.
    unsafe { enter(solver, |state, _: &AtomicBool| call(state)) }
}

#[inline(never)]
fn level_at(state: &Contents, index: usize) -> Checked<&PackLevel> {
    let missing = Cause::OutOfOrder("the pack has no such level").at(index);
    Ok(state.pack.levels().get(index).ok_or(missing)?)
}

fn position(state: &Contents) -> Checked<&Puzzle> {
    if state.has_chain && state.has_supply && !state.is_on_field {
        return Ok(&state.puzzle);
    }
    let cause = "a level needs zuma_set_chain, and zuma_set_hand or zuma_set_queue, first";
    Err(Cause::OutOfOrder(cause).into())
}

fn memory_limit(state: &Contents) -> usize {
    state.solver.limits.memory.unwrap_or(usize::MAX)
}

#[inline(never)]
unsafe fn give_text(
    output: (*mut c_char, size_t, *mut size_t),
    text: &dyn std::fmt::Display,
) -> Checked<()> {
    // SAFETY: the caller keeps the header's conventions.
    unsafe { OutArray::new(output.0, output.1, output.2, "the text") }?.print(text)
}

/// Reads a pack from `length` bytes of UTF-8, which need no NUL, in place of the one that the solver holds. With a
/// `length` of 0 the pack is empty. A row that is wrong or in doubt is no failure of the call: it is left out, and has
/// an error in zuma_get_pack_problems. The pack counts toward the memory limit, and zuma_trim keeps it.
///
/// Errors: TOO_LARGE (the memory limit), OUT_OF_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_read_pack(
    solver: *mut ZumaSolver,
    text: *const c_char,
    length: size_t,
) -> ZumaStatus {
    let call = |state: &mut Contents| {
        if length > i32::MAX as usize {
            return Err(
                Cause::TooMany { what: "bytes in the pack", limit: i32::MAX as usize }.into()
            );
        }
        // SAFETY: the caller keeps the header's conventions.
        let text = unsafe { memory::array(text.cast::<u8>(), length, "text") }?;
        let limit = memory_limit(state);
        Ok(state.pack.read(text, limit)?)
    };
    // SAFETY: as above.
    unsafe { with_state(solver, &call) }
}

/// Lists the levels of the pack, in order. The other calls take a `level` as its index here, and fail with OUT_OF_ORDER
/// if there is no such level.
///
/// Errors: SHORT_BUFFER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_get_pack_levels(
    solver: *mut ZumaSolver,
    levels: *mut ZumaPackLevel,
    capacity: size_t,
    length: *mut size_t,
) -> ZumaStatus {
    let call = |state: &mut Contents| {
        // SAFETY: the caller keeps the header's conventions.
        let output = unsafe { OutArray::new(levels, capacity, length, "the list of levels") }?;
        output.fill(state.pack.levels().iter().map(Into::into))
    };
    // SAFETY: as above.
    unsafe { with_state(solver, &call) }
}

/// Lists the errors and warnings that reading the pack gave.
///
/// Errors: SHORT_BUFFER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_get_pack_problems(
    solver: *mut ZumaSolver,
    problems: *mut ZumaPackProblem,
    capacity: size_t,
    length: *mut size_t,
) -> ZumaStatus {
    let call = |state: &mut Contents| {
        // SAFETY: the caller keeps the header's conventions.
        let output = unsafe { OutArray::new(problems, capacity, length, "the list of problems") }?;
        output.fill(state.pack.problems().iter().map(Into::into))
    };
    // SAFETY: as above.
    unsafe { with_state(solver, &call) }
}

/// Writes the cause and the remedy of the problem with this index, for people, in the way of zuma_format_balls. It is
/// UTF-8, and may quote the pack.
///
/// Errors: OUT_OF_ORDER (there is no such problem), SHORT_BUFFER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_get_pack_message(
    solver: *mut ZumaSolver,
    problem: size_t,
    text: *mut c_char,
    capacity: size_t,
    length: *mut size_t,
) -> ZumaStatus {
    let call = |state: &mut Contents| {
        let missing = Cause::OutOfOrder("the pack has no such problem").at(problem);
        let message = state.pack.problems().get(problem).ok_or(missing)?.message();
        // SAFETY: the caller keeps the header's conventions.
        unsafe { give_text((text, capacity, length), &message) }
    };
    // SAFETY: as above.
    unsafe { with_state(solver, &call) }
}

/// Writes a level's cell in the column with this title, such as "name", "chain" or one of the game's own, in the way of
/// zuma_format_balls. It is UTF-8, and is empty if there is no such cell. A known column has the form that
/// zuma_write_pack gives it. Read "chain" with zuma_parse_balls, and "hand" with zuma_parse_hand or, if the level has a
/// window, zuma_parse_queue.
///
/// Errors: OUT_OF_ORDER, BAD_TEXT, SHORT_BUFFER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_get_pack_cell(
    solver: *mut ZumaSolver,
    level: size_t,
    title: *const c_char,
    text: *mut c_char,
    capacity: size_t,
    length: *mut size_t,
) -> ZumaStatus {
    let call = |state: &mut Contents| {
        let level = level_at(state, level)?;
        // SAFETY: the caller keeps the header's conventions.
        unsafe {
            let title = memory::utf8(title, "title")?;
            match PackColumn::of(title) {
                Some(column) => give_text((text, capacity, length), &level.cell(column)),
                None => give_text((text, capacity, length), &level.other(title)),
            }
        }
    };
    // SAFETY: as above.
    unsafe { with_state(solver, &call) }
}

/// Writes the title of one of a level's other cells, in the same way. `other` is below the level's `others`. A column
/// with no title, or with that of an earlier one, has its number added, as in "column 5".
///
/// Errors: OUT_OF_ORDER, SHORT_BUFFER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_get_pack_title(
    solver: *mut ZumaSolver,
    level: size_t,
    other: size_t,
    text: *mut c_char,
    capacity: size_t,
    length: *mut size_t,
) -> ZumaStatus {
    let call = |state: &mut Contents| {
        let missing = Cause::OutOfOrder("the level has no such other cell").at(other);
        let (title, _) = level_at(state, level)?.others.get(other).ok_or(missing)?;
        // SAFETY: the caller keeps the header's conventions.
        unsafe { give_text((text, capacity, length), &title.as_str()) }
    };
    // SAFETY: as above.
    unsafe { with_state(solver, &call) }
}

/// Copies a level's mask, as zuma_set_mask takes it. It is empty if the level has none.
///
/// Errors: OUT_OF_ORDER, SHORT_BUFFER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_get_pack_mask(
    solver: *mut ZumaSolver,
    level: size_t,
    mask: *mut u8,
    capacity: size_t,
    length: *mut size_t,
) -> ZumaStatus {
    let call = |state: &mut Contents| {
        // SAFETY: the caller keeps the header's conventions.
        let output = unsafe { OutArray::new(mask, capacity, length, "the mask") }?;
        output.fill(level_at(state, level)?.puzzle.mask.iter().map(|&reaches| reaches.into()))
    };
    // SAFETY: as above.
    unsafe { with_state(solver, &call) }
}

/// The same for its room, as zuma_set_room takes it.
///
/// Errors: OUT_OF_ORDER, SHORT_BUFFER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_get_pack_room(
    solver: *mut ZumaSolver,
    level: size_t,
    room: *mut u32,
    capacity: size_t,
    length: *mut size_t,
) -> ZumaStatus {
    let call = |state: &mut Contents| {
        // SAFETY: the caller keeps the header's conventions.
        let output = unsafe { OutArray::new(room, capacity, length, "the room") }?;
        output.fill(level_at(state, level)?.puzzle.room.iter().copied())
    };
    // SAFETY: as above.
    unsafe { with_state(solver, &call) }
}

/// The same for its feed, as zuma_set_feed takes it.
///
/// Errors: OUT_OF_ORDER, SHORT_BUFFER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_get_pack_feed(
    solver: *mut ZumaSolver,
    level: size_t,
    feed: *mut ZumaFeed,
    capacity: size_t,
    length: *mut size_t,
) -> ZumaStatus {
    let call = |state: &mut Contents| {
        // SAFETY: the caller keeps the header's conventions.
        let output = unsafe { OutArray::new(feed, capacity, length, "the feed") }?;
        output.fill(level_at(state, level)?.puzzle.feed.iter().map(|&feed| feed.into()))
    };
    // SAFETY: as above.
    unsafe { with_state(solver, &call) }
}

/// Makes a level of the pack the position: its chain, its hand or queue, its mask, room and feed, and the match length,
/// cascade and radius of the options. The other options and the odds stay. A later zuma_set_options sets those three
/// rules anew, so call it first.
///
/// Errors: OUT_OF_ORDER, OUT_OF_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_set_pack_level(solver: *mut ZumaSolver, level: size_t) -> ZumaStatus {
    let call = |state: &mut Contents| {
        level_at(state, level)?;
        let own = &mut state.puzzle;
        let given = &state.pack.levels()[level].puzzle;
        // With the room made first, a refusal changes nothing.
        own.make_room(given.chain.len(), given.room.len())?;
        make_room(&mut own.feed, given.feed.len())?;
        let Puzzle { goal, odds, special_odds, .. } = *own;
        own.assign(given)?;
        own.goal = goal;
        own.odds = odds;
        own.special_odds = special_odds;
        state.has_chain = true;
        state.has_supply = true;
        state.is_on_field = false;
        Ok(())
    };
    // SAFETY: the caller keeps the header's conventions.
    unsafe { with_state(solver, &call) }
}

/// Adds the position, with all that zuma_set_pack_level sets, to the end of the pack. The name is UTF-8 and may be
/// empty, and a par of -1 states none.
///
/// Errors: OUT_OF_ORDER (no chain, a field in its place, or no hand or queue), BAD_TEXT, BAD_OPTION (the par),
/// TOO_LARGE (the memory limit), OUT_OF_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_add_pack_level(
    solver: *mut ZumaSolver,
    name: *const c_char,
    par: i32,
) -> ZumaStatus {
    let call = |state: &mut Contents| {
        // SAFETY: the caller keeps the header's conventions.
        let name = unsafe { memory::utf8(name, "name") }?;
        if par < -1 {
            return Err(Cause::BadOption("the par must be 0 or more, or -1 for none").into());
        }
        position(state)?;
        let limit = memory_limit(state);
        Ok(state.pack.add_level(&state.puzzle, name, par.try_into().ok(), limit)?)
    };
    // SAFETY: as above.
    unsafe { with_state(solver, &call) }
}

/// Gives the last level of the pack a cell in a column of the game's own. Both texts are UTF-8.
///
/// Errors: OUT_OF_ORDER (the pack is empty), BAD_TEXT (also a title that is empty, a known one, or one that the level
/// has), TOO_LARGE (the memory limit), OUT_OF_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_add_pack_cell(
    solver: *mut ZumaSolver,
    title: *const c_char,
    text: *const c_char,
) -> ZumaStatus {
    let call = |state: &mut Contents| {
        // SAFETY: the caller keeps the header's conventions.
        let (title, text) = unsafe { (memory::utf8(title, "title")?, memory::utf8(text, "text")?) };
        let limit = memory_limit(state);
        Ok(state.pack.add_cell(title, text, limit)?)
    };
    // SAFETY: as above.
    unsafe { with_state(solver, &call) }
}

/// Writes the levels of the pack as CSV in UTF-8, in the way of zuma_format_balls. It has a column for each rule that
/// any of them needs, and starts with a byte-order mark unless it is ASCII.
///
/// Errors: BAD_TEXT (a title or a level would not read back), TOO_LARGE (over 1,024 columns), SHORT_BUFFER,
/// OUT_OF_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_write_pack(
    solver: *mut ZumaSolver,
    text: *mut c_char,
    capacity: size_t,
    length: *mut size_t,
) -> ZumaStatus {
    let call = |state: &mut Contents| {
        let written = Pack::write(state.pack.levels())?;
        // SAFETY: the caller keeps the header's conventions.
        unsafe { give_text((text, capacity, length), &written.as_str()) }
    };
    // SAFETY: as above.
    unsafe { with_state(solver, &call) }
}

/// Writes a text for the position, in the way of zuma_format_balls. Two levels have the same text just if they are the
/// same but for a mirror and the names of their colors, under the same rules. It may change between releases.
///
/// Errors: OUT_OF_ORDER (as for zuma_add_pack_level), SHORT_BUFFER, OUT_OF_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_get_canonical(
    solver: *mut ZumaSolver,
    text: *mut c_char,
    capacity: size_t,
    length: *mut size_t,
) -> ZumaStatus {
    let call = |state: &mut Contents| {
        let written = canonical(position(state)?)?;
        // SAFETY: the caller keeps the header's conventions.
        unsafe { give_text((text, capacity, length), &written.as_str()) }
    };
    // SAFETY: as above.
    unsafe { with_state(solver, &call) }
}
