//! The calls that give events: a shot in the solver's position or in a chain that the game holds, and closing gaps.

use super::c_types::size_t;
use super::handle::{Contents, ZumaSolver, enter};
use super::memory::{self, OutArray, required};
use super::status::{Checked, ZumaStatus};
use super::structs::{ZumaEvent, ZumaShot};
use crate::error::{Cause, check_range, check_size};
use crate::rules::{
    Chain, Color, Event, Gaps, Rules, Shot, check_result, close_gaps, play_in_place,
};

unsafe fn wanted_events(
    events: *mut ZumaEvent,
    capacity: size_t,
    length: *mut size_t,
) -> Checked<Option<OutArray<ZumaEvent>>> {
    let is_wanted = capacity > 0 || !length.is_null();
    // SAFETY: the caller keeps the header's conventions.
    let output = || unsafe { OutArray::new(events, capacity, length, "the list of events") };
    is_wanted.then(output).transpose()
}

/// Changes the first entries of some storage, which has one more, and returns the chain's new length.
type Edit<'a> = &'a dyn Fn(&mut [Color], &mut dyn FnMut(Event)) -> usize;

/// No edit has more events than the chain's length plus 1.
fn surely_fit(events: Option<&OutArray<ZumaEvent>>, balls: usize) -> bool {
    events.is_none_or(|events| events.check_room(balls + 1).is_ok())
}

/// Writes out the events that `play` tells of, which fit.
fn write_events<T>(
    events: Option<&OutArray<ZumaEvent>>,
    play: impl FnOnce(&mut dyn FnMut(Event)) -> Checked<T>,
) -> Checked<T> {
    let mut count = 0;
    let result = play(&mut |event| {
        events.inspect(|events| events.write(count, [event.into()]));
        count += 1;
    })?;
    events.map_or(Ok(()), |events| events.announce(count, 0))?;
    Ok(result)
}

/// Makes an edit of a copy of some balls, and returns the chain that it leaves.
fn edit_copy<'a>(
    balls: &[Color],
    storage: &'a mut [Color; Chain::MAX_BALLS + 1],
    edit: Edit<'_>,
    visit: &mut dyn FnMut(Event),
) -> &'a [Color] {
    storage[..balls.len()].copy_from_slice(balls);
    let after = edit(&mut storage[..=balls.len()], visit);
    &storage[..after]
}

/// Tries an edit, and fails unless its events fit. Returns the length that it leaves.
fn try_edit(
    balls: &[Color],
    events: Option<&OutArray<ZumaEvent>>,
    edit: Edit<'_>,
) -> Checked<usize> {
    let mut count = 0;
    let after = edit_copy(balls, &mut [Color::BREAK; _], edit, &mut |_| count += 1).len();
    check_result(after)?;
    events.map_or(Ok(()), |events| events.announce(count, 0))?;
    Ok(after)
}

/// Makes an edit of the caller's chain, whose first `before` entries have been checked. Nothing is written unless
/// all of it fits.
unsafe fn change(
    chain: &OutArray<u8>,
    before: usize,
    events: Option<&OutArray<ZumaEvent>>,
    edit: Edit<'_>,
) -> Checked<()> {
    let has_room = before < Chain::MAX_BALLS && chain.check_room(before + 1).is_ok();
    if has_room && surely_fit(events, before) {
        chain.write(before, [Color::BREAK.number()]);
        // SAFETY: these entries are checked or were just written.
        let storage = unsafe { chain.lend(before + 1) };
        return chain.announce(write_events(events, |visit| Ok(edit(storage, visit)))?, 0);
    }
    // SAFETY: these entries are checked. The slice is not used once the chain is written.
    let balls = unsafe { chain.lend(before) };
    chain.check_room(try_edit(balls, events, edit)?)?;
    let storage = &mut [Color::BREAK; _];
    let after = write_events(events, |visit| Ok(edit_copy(balls, storage, edit, visit)))?;
    chain.fill(after.iter().map(|ball| ball.number()))
}

fn shooting(
    balls: usize,
    shot: Shot,
    rules: Rules,
) -> impl Fn(&mut [Color], &mut dyn FnMut(Event)) -> usize {
    move |storage, mut visit| play_in_place(storage, balls, shot, rules, &mut visit)
}

/// Makes a shot in the solver's own position, ends the task, and keeps what is still known for the next ones.
/// The ball leaves the hand, or the queue at `window_index`, and the mask, the room and the feed are removed.
/// The shot need not be one that the mask allows. The events are as for zuma_apply_shot. A call that asks for
/// their length makes the shot if there are none.
///
/// If the shot leaves the position that the hint leaves, later tasks on that chain start with the rest of the
/// plan, provided that it still replays under their balls, rules, mask and goal. While the balls and the rules
/// are the same too, they also start with the old bound less one, or the shot's own if it had a move value,
/// unless the old mask hid the shot or the method was ZUMA_METHOD_ASTAR. On a chain, every report has those,
/// however small the budget.
///
/// Errors: OUT_OF_ORDER (no chain, a field in its place, or no hand or queue), BAD_COLOR (also a ball that the
/// hand lacks, or the queue at that index), BAD_SLOT, BAD_OPTION (an index past the window, or a discard that
/// is not allowed), BAD_STRUCT (`reserved` is not 0), TOO_LARGE (ZUMA_MAX_CHAIN_BALLS), SHORT_BUFFER,
/// OUT_OF_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_play_shot(
    solver: *mut ZumaSolver,
    shot: *const ZumaShot,
    events: *mut ZumaEvent,
    capacity: size_t,
    length: *mut size_t,
) -> ZumaStatus {
    let call = |state: &mut Contents, _: &_| {
        // SAFETY: the caller keeps the header's conventions.
        let (shot, events) =
            unsafe { (required(shot, "shot")?.read(), wanted_events(events, capacity, length)?) };
        check_position(state)?;
        let Contents { solver, puzzle, .. } = state;
        let before = puzzle.chain.len();
        let shot = Shot { window_index: shot.window_index.into(), ..shot.decode(before)? };
        if !surely_fit(events.as_ref(), before) {
            puzzle.check_shot(shot)?;
            try_edit(&puzzle.chain, events.as_ref(), &shooting(before, shot, puzzle.rules()))?;
        }
        write_events(events.as_ref(), |visit| Ok(solver.play_shot(puzzle, shot, visit)?))
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}

fn check_position(state: &Contents) -> Checked<()> {
    let lack = if state.is_on_field {
        "a shot cannot move a field; set the next field, or the view's chain first"
    } else if !state.has_chain {
        "a shot needs zuma_set_chain first"
    } else if !state.has_supply {
        "a shot needs zuma_set_hand or zuma_set_queue first"
    } else {
        return Ok(());
    };
    Err(Cause::OutOfOrder(lack).into())
}

/// Applies a shot to the caller's chain in place. `*chain_length` is its length, before and after, and
/// a capacity of one more ball always suffices. The solver gives only the match length, the cascade and
/// the radius; its position and task are untouched.
///
/// The events are the insertion, which a blast or a sweep lacks, and then each removal. A discard has none.
/// No shot has more than the chain's length plus 1, and with no special ball or bomb, no more than a third
/// of that length plus 2. To go without them, pass NULL, 0, NULL.
///
/// Errors: BAD_COLOR, BAD_SLOT, BAD_STRUCT (`reserved` is not 0), BAD_OPTION (the length exceeds the
/// capacity), TOO_LARGE (ZUMA_MAX_CHAIN_BALLS), SHORT_BUFFER (the chain and its length are unchanged).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_apply_shot(
    solver: *mut ZumaSolver,
    shot: *const ZumaShot,
    chain: *mut u8,
    chain_capacity: size_t,
    chain_length: *mut size_t,
    events: *mut ZumaEvent,
    events_capacity: size_t,
    events_length: *mut size_t,
) -> ZumaStatus {
    let call = |state: &mut Contents, _: &_| {
        let (shot, length) = (required(shot, "shot")?, required(chain_length, "chain_length")?);
        // SAFETY: the caller keeps the header's conventions.
        let (shot, before) = unsafe { (shot.read(), length.read()) };
        check_range("chain_length", before as u64, 0, chain_capacity as u64)?;
        // SAFETY: as above.
        let output = unsafe { OutArray::new(chain, chain_capacity, chain_length, "the chain") }?;
        // SAFETY: as above.
        let events = unsafe { wanted_events(events, events_capacity, events_length) }?;
        // SAFETY: as above. The slice is not used once the chain is written.
        let balls = unsafe { memory::colors(chain, before, "the chain", Chain::MAX_BALLS) }?;
        Chain::check(balls)?;
        let (shot, rules) = (shot.decode(before)?, state.puzzle.rules());
        shot.check(balls)?;
        // SAFETY: the balls are checked.
        unsafe { change(&output, before, events.as_ref(), &shooting(before, shot, rules)) }
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}

/// Closes gaps in the caller's chain with no shot, for a game that has removed balls in a way of its own.
/// `gaps` are the slots at which the balls that are left now meet, in any order. They are tested from the
/// front, each with its cascade. The chain and the solver are as for zuma_apply_shot.
///
/// The events are the removals, with a depth of 1 for a gap's own. There are no more than the chain's
/// length, and with no bomb, no more than a third of it. To go without them, pass NULL, 0, NULL.
///
/// Errors: BAD_COLOR, BAD_SLOT, BAD_OPTION (the length exceeds the capacity), TOO_LARGE
/// (ZUMA_MAX_CHAIN_BALLS, of balls or of gaps), SHORT_BUFFER (the chain and its length are unchanged).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_close_gaps(
    solver: *mut ZumaSolver,
    gaps: *const u32,
    gaps_length: size_t,
    chain: *mut u8,
    chain_capacity: size_t,
    chain_length: *mut size_t,
    events: *mut ZumaEvent,
    events_capacity: size_t,
    events_length: *mut size_t,
) -> ZumaStatus {
    let call = |state: &mut Contents, _: &_| {
        // SAFETY: the caller keeps the header's conventions.
        let before = unsafe { required(chain_length, "chain_length")?.read() };
        check_range("chain_length", before as u64, 0, chain_capacity as u64)?;
        check_size("the list of gaps", gaps_length, Chain::MAX_BALLS)?;
        // SAFETY: as above. The slice of balls is not used once the chain is written.
        let (output, events, balls, gaps) = unsafe {
            (
                OutArray::new(chain, chain_capacity, chain_length, "the chain")?,
                wanted_events(events, events_capacity, events_length)?,
                memory::colors(chain, before, "the chain", Chain::MAX_BALLS)?,
                memory::array(gaps, gaps_length, "the list of gaps")?,
            )
        };
        Chain::check(balls)?;
        let gaps = Gaps::of(gaps.iter().map(|&slot| slot as usize), before)?;
        let rules = state.puzzle.rules();
        let edit: Edit<'_> =
            &|storage, mut visit| close_gaps(&mut storage[..before], &gaps, rules, &mut visit);
        // SAFETY: the balls are checked.
        unsafe { change(&output, before, events.as_ref(), edit) }
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}
