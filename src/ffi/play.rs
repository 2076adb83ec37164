//! Applying a shot to a chain that the game holds, and closing its gaps.

use super::c_types::size_t;
use super::handle::{Contents, ZumaSolver, enter};
use super::memory::{self, OutArray, required};
use super::status::{Checked, ZumaStatus};
use super::structs::{ZumaEvent, ZumaShot};
use crate::error::{check_range, check_size};
use crate::rules::{Aftermath, Chain, Color, Events, Gaps, close_gaps};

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

/// Applies a shot to the caller's chain in place. `*chain_length` is its length, before and after, and
/// a capacity of one more ball always suffices. The solver gives only the match length; its position
/// and task are untouched.
///
/// The events are the insertion and then each pop. A discard has none, and no shot has more than a
/// third of the chain's length plus 2. To go without them, pass NULL, 0, NULL.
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
        let (shot, match_length) = (shot.decode(before)?, state.puzzle.match_length);
        let happened = Events::checked(balls, shot, match_length)?;
        let aftermath = Aftermath::of(balls, shot, match_length.get());
        let after = aftermath.len(before);
        let events_fit =
            events.as_ref().map_or(Ok(()), |events| events.announce(happened.clone().count(), 0));
        events_fit.and(output.check_room(after))?;
        if let Some(events) = events {
            events.write(0, happened.map(ZumaEvent::from));
        }
        // The new last ball is written first, so that every ball of the slice is initialized.
        output.write(before, (after > before).then_some(shot.color.number()));
        if before + after > 0 {
            // SAFETY: the buffer holds this many valid colors, and `Color` is a transparent `u8`.
            aftermath.apply(
                unsafe { std::slice::from_raw_parts_mut(chain.cast(), before.max(after)) },
                before,
            );
        }
        output.announce(after, 0)
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}

/// Closes gaps in the caller's chain with no shot, for a game that has removed balls in a way of its own.
/// `gaps` are the slots at which the balls that are left now meet, in any order. They are tested from the
/// front, each with its cascade. The chain and the solver are as for zuma_apply_shot.
///
/// The events are the pops, with a depth of 1 for a gap's own. There are at most a third of the chain's
/// length. To go without them, pass NULL, 0, NULL.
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
        let gaps = Gaps::of(gaps.iter().map(|&slot| slot as usize), before)?;
        // Each pass works on a copy, so that nothing is written unless the events fit.
        let mut copy = [Color::BREAK; Chain::MAX_BALLS];
        let mut close = |visit: &mut dyn FnMut(_)| {
            copy[..before].copy_from_slice(balls);
            close_gaps(&mut copy[..before], &gaps, state.puzzle.match_length.get(), visit)
        };
        let mut count = 0;
        let after = close(&mut |_| count += 1);
        if let Some(events) = events {
            events.announce(count, 0)?;
            let mut written = 0;
            close(&mut |event| {
                events.write(written, [event.into()]);
                written += 1;
            });
        }
        output.fill(copy[..after].iter().map(|ball| ball.number()))
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}
