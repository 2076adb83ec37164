//! The calls that describe the next task: options, chain, hand or queue, mask, room and odds.

use super::c_types::size_t;
use super::constants::{Coded, flag};
use super::handle::{Contents, ZumaSolver, enter};
use super::memory;
use super::status::ZumaStatus;
use super::structs::ZumaOptions;
use crate::error::{Cause, check_range};
use crate::{Chain, Color, Puzzle, Queue};

/// Sets the options. The limits apply from the next step on, so raising one lets a stopped task go
/// on. The match length, the cascade and the radius apply at once to zuma_play_shot, zuma_apply_shot and
/// zuma_close_gaps. All but the limits apply to tasks started later.
///
/// Errors: BAD_STRUCT, BAD_OPTION.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_set_options(
    solver: *mut ZumaSolver,
    options: *const ZumaOptions,
) -> ZumaStatus {
    let call = |Contents { solver, puzzle, .. }: &mut Contents, _: &_| {
        // SAFETY: the caller keeps the header's conventions.
        let options = unsafe { memory::read_struct(options) }?;
        let rules = options.rules()?;
        let (method, goal) = (Coded::decode(options.method)?, Coded::decode(options.goal)?);
        puzzle.set_rules(rules);
        puzzle.goal = goal;
        solver.method = method;
        solver.limits = options.limits();
        solver.effort = options.effort;
        Ok(())
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}

/// Sets the chain, in place of any field, for tasks started later, and removes the mask, the room and
/// the feed. ZUMA_BREAK parts it into tracks. It may hold ZUMA_WILD, and colors with ZUMA_BOMB added.
///
/// Errors: BAD_COLOR, TOO_LARGE (ZUMA_MAX_SOLVE_BALLS), OUT_OF_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_set_chain(
    solver: *mut ZumaSolver,
    chain: *const u8,
    length: size_t,
) -> ZumaStatus {
    let call = |state: &mut Contents, _: &_| {
        // SAFETY: the caller keeps the header's conventions.
        let chain =
            unsafe { memory::colors(chain, length, "the chain to solve", Puzzle::MAX_BALLS) }?;
        Chain::check(chain)?;
        state.set_chain(chain.iter().copied())
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}

/// Sets a hand, in place of any queue, for tasks started later. `counts[c]` is the number of balls of
/// the color or the special ball c, or ZUMA_UNLIMITED. Numbers from `length` on have none.
///
/// Errors: BAD_OPTION (more than ZUMA_MAX_KINDS counts, or entry 8 is not 0), TOO_LARGE (ZUMA_MAX_HAND_BALLS).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_set_hand(
    solver: *mut ZumaSolver,
    counts: *const u32,
    length: size_t,
) -> ZumaStatus {
    let call = |state: &mut Contents, _: &_| {
        // SAFETY: the caller keeps the header's conventions.
        state.puzzle.supply = unsafe { memory::hand(counts, length) }?.into();
        state.has_supply = true;
        Ok(())
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}

/// Sets a queue, in place of any hand, for tasks started later. Each shot takes one of the first
/// `window` balls that are left: 1 is strict order, 2 is a current and a next ball that swap, and 4 is
/// the most. If `discard` is 1 and not 0, a shot may throw its ball away. It may hold colors and special
/// balls, but no bomb.
///
/// Errors: BAD_COLOR, BAD_OPTION, TOO_LARGE (ZUMA_MAX_QUEUE_BALLS).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_set_queue(
    solver: *mut ZumaSolver,
    queue: *const u8,
    length: size_t,
    window: u32,
    discard: u32,
) -> ZumaStatus {
    let call = |state: &mut Contents, _: &_| {
        // SAFETY: the caller keeps the header's conventions.
        let balls = unsafe { memory::colors(queue, length, "the queue", Queue::MAX_BALLS) }?;
        state.puzzle.supply =
            Queue::new(balls, window as usize, flag("the discard flag", discard)?)?.into();
        state.has_supply = true;
        Ok(())
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}

/// Limits the first shot of tasks started later to the slots s where `mask[s]` is not 0, and a blast or
/// a sweep to the balls with those indices. Answers are then best under the mask.
/// `length` is the chain's length plus 1, or 0 to remove the mask.
///
/// Errors: OUT_OF_ORDER (no chain, or a field in its place), BAD_SLOT, OUT_OF_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_set_mask(
    solver: *mut ZumaSolver,
    mask: *const u8,
    length: size_t,
) -> ZumaStatus {
    let call = |state: &mut Contents, _: &_| {
        if state.is_on_field {
            let cause = "a field makes its own mask; hide a stretch with is_hidden in its path";
            return Err(Cause::OutOfOrder(cause).into());
        } else if !state.has_chain {
            return Err(Cause::OutOfOrder("a mask needs zuma_set_chain first").into());
        }
        state.puzzle.check_mask(length)?;
        // SAFETY: the caller keeps the header's conventions.
        let mask = unsafe { memory::array(mask, length, "the mask") }?;
        Ok(state.puzzle.assign_mask(mask.iter().map(|&reachable| reachable != 0))?)
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}

/// Tells advice that is started later how many more balls fit on each track before the level is lost,
/// or ZUMA_UNLIMITED. `length` is the number of tracks, which is one more than the chain has breaks, or
/// 0 if no track can overflow. After zuma_set_field it overrides the room that is derived from the field,
/// and a `length` of 0 restores that.
///
/// Errors: OUT_OF_ORDER (no chain or field), BAD_OPTION (the wrong length, or a room above
/// ZUMA_UNLIMITED, as a negative one is), OUT_OF_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_set_room(
    solver: *mut ZumaSolver,
    room: *const u32,
    length: size_t,
) -> ZumaStatus {
    let call = |state: &mut Contents, _: &_| {
        if !state.has_chain {
            return Err(
                Cause::OutOfOrder("a room needs zuma_set_chain or zuma_set_field first").into()
            );
        }
        state.puzzle.check_room_length(length)?;
        // SAFETY: the caller keeps the header's conventions.
        Ok(state.puzzle.assign_room(unsafe { memory::array(room, length, "the room") }?)?)
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}

/// Tells advice that is started later how likely each ball is to come after the known ones. `odds[c]` is the
/// weight of the color or the special ball c, and numbers from `length` on never come. If no color has a
/// weight, as at first, the weights of the special balls are per cent. The other balls then have the
/// colors on the chain, evenly, and a known ball is drawn again if its color leaves the chain. A new chain
/// keeps the odds.
///
/// Errors: BAD_OPTION (more than ZUMA_MAX_KINDS weights, entry 8 is not 0, or over 100 per cent).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_set_odds(
    solver: *mut ZumaSolver,
    odds: *const u32,
    length: size_t,
) -> ZumaStatus {
    let call = |state: &mut Contents, _: &_| {
        // SAFETY: the caller keeps the header's conventions.
        let odds = unsafe { memory::by_kind(odds, length, "the odds", "the number of odds") }?;
        let colors = std::array::from_fn(|color| odds[color]);
        let specials = Color::SPECIALS.map(|ball| odds[ball.kind()]);
        if colors == [0; _] {
            let name = "with no weight for a color, the per cent of special balls";
            check_range(name, specials.into_iter().map(u64::from).sum(), 0, 100)?;
        }
        state.puzzle.odds = colors;
        state.puzzle.special_odds = specials;
        Ok(())
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}
