//! Applying a shot to a chain that the game holds, and closing its gaps.

use super::c_types::size_t;
use super::handle::{Contents, ZumaSolver, enter};
use super::memory::{self, OutArray, required};
use super::status::{Checked, ZumaStatus};
use super::structs::{ZumaEvent, ZumaShot};
use crate::error::{check_range, check_size};
use crate::rules::{Chain, Color, Event, Gaps, check_result, close_gaps, play_in_place};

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

/// Writes out the chain and the events that `edit` makes of some balls. It gets a copy with one entry more, and
/// returns the new length. Each pass works on a copy, so that nothing is written unless all of it fits.
fn change(
    balls: &[Color],
    output: &OutArray<u8>,
    events: Option<OutArray<ZumaEvent>>,
    edit: impl Fn(&mut [Color], &mut dyn FnMut(Event)) -> usize,
) -> Checked<()> {
    let copy = &mut [Color::BREAK; Chain::MAX_BALLS + 1][..=balls.len()];
    let mut pass = |visit: &mut dyn FnMut(Event)| {
        copy[..balls.len()].copy_from_slice(balls);
        edit(copy, visit)
    };
    let mut count = 0;
    let after = pass(&mut |_| count += 1);
    check_result(after)?;
    let events_fit = events.as_ref().map_or(Ok(()), |events| events.announce(count, 0));
    events_fit.and(output.check_room(after))?;
    if let Some(events) = events {
        let mut written = 0;
        pass(&mut |event| {
            events.write(written, [event.into()]);
            written += 1;
        });
    }
    output.fill(copy[..after].iter().map(|ball| ball.number()))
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
        change(balls, &output, events, |copy, visit| {
            play_in_place(copy, before, shot, rules, &mut |it| visit(it))
        })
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
        change(balls, &output, events, |copy, visit| {
            close_gaps(&mut copy[..before], &gaps, rules, &mut |it| visit(it))
        })
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}
