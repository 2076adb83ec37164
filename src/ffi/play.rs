//! Applying a shot to a chain that the game holds.

use super::c_types::size_t;
use super::handle::{Contents, ZumaSolver, enter};
use super::memory::{self, OutArray, required};
use super::status::ZumaStatus;
use super::structs::{ZumaEvent, ZumaShot};
use crate::error::check_range;
use crate::rules::{Aftermath, Chain, Events};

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
        let wants_events = events_capacity > 0 || !events_length.is_null();
        // SAFETY: as above.
        let events = wants_events.then(|| unsafe {
            OutArray::new(events, events_capacity, events_length, "the list of events")
        });
        let events = events.transpose()?;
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
