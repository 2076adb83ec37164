//! The calls that describe a game's field, and read what the solver has made of it.

use super::c_types::size_t;
use super::field_structs::{ZumaAim, ZumaFlyingBall, ZumaPathPoint, ZumaShooter, ZumaTrackBall};
use super::handle::{Contents, ZumaSolver, enter};
use super::memory::{self, OutArray};
use super::status::{Checked, ZumaStatus};
use crate::error::Cause;
use crate::{Color, Field, Solver, View};

/// Checks every item of a list, and returns its length with a way to read them.
fn decoded<C, T>(
    items: &[C],
    decode: impl Fn(&C) -> Checked<T>,
) -> Checked<(usize, impl Fn(usize) -> T)> {
    for (position, item) in items.iter().enumerate() {
        decode(item).map_err(|failure| failure.at(position))?;
    }
    Ok((items.len(), move |index: usize| decode(&items[index]).expect("it was checked")))
}

/// Sets the path of each track, for every later zuma_set_field. The points of track 0 come first, from its
/// entrance to its hole, then those of track 1, and so on. A field that was set before is removed.
///
/// Errors: BAD_GEOMETRY, BAD_OPTION, BAD_STRUCT, TOO_LARGE (ZUMA_MAX_PATH_POINTS), OUT_OF_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_set_paths(
    solver: *mut ZumaSolver,
    points: *const ZumaPathPoint,
    length: size_t,
) -> ZumaStatus {
    let call = |state: &mut Contents, _: &_| {
        Field::check_points(length)?;
        // SAFETY: the caller keeps the header's conventions.
        let points = unsafe { memory::array(points, length, "the list of points") }?;
        let (count, point) = decoded(points, ZumaPathPoint::decode)?;
        state.field.read_paths(count, point)?;
        state.has_chain &= !std::mem::take(&mut state.is_on_field);
        Ok(())
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}

/// Sets what the game has at this moment, in place of a chain, for tasks started later. It removes the mask,
/// the room and the feed. Each task then begins by working out the chain as it is about to be, the slots
/// that can be reached and the room, and its report has the aim for its hint. zuma_set_room overrides that
/// room. The balls may be in any order.
///
/// Errors: OUT_OF_ORDER (no paths), BAD_GEOMETRY, BAD_COLOR, BAD_OPTION, BAD_STRUCT, TOO_LARGE
/// (ZUMA_MAX_FLYING_BALLS, or ZUMA_MAX_SOLVE_BALLS for all balls and the breaks between the tracks),
/// OUT_OF_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_set_field(
    solver: *mut ZumaSolver,
    shooter: *const ZumaShooter,
    balls: *const ZumaTrackBall,
    balls_length: size_t,
    flying: *const ZumaFlyingBall,
    flying_length: size_t,
) -> ZumaStatus {
    let call = |state: &mut Contents, _: &_| {
        state.field.check_counts(balls_length, flying_length)?;
        // SAFETY: the caller keeps the header's conventions.
        let (shooter, balls, flying) = unsafe {
            (
                memory::read_struct(shooter)?.decode()?,
                memory::array(balls, balls_length, "the list of balls")?,
                memory::array(flying, flying_length, "the list of flying balls")?,
            )
        };
        let balls = decoded(balls, ZumaTrackBall::decode)?;
        let flying = decoded(flying, ZumaFlyingBall::decode)?;
        let breaks = state.field.tracks() - 1;
        state.puzzle.chain.make_room(breaks)?;
        state.field.read_balls(&shooter, balls, flying)?;
        // The calls that take one entry for each track count them in this chain.
        state.set_chain(std::iter::repeat_n(Color::BREAK, breaks))?;
        state.is_on_field = true;
        Ok(())
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}

/// `None` until the task has got that far.
fn view_of(solver: &Solver) -> Checked<Option<&View>> {
    solver.request()?;
    if !solver.is_on_field() {
        return Err(Cause::OutOfOrder("a view needs zuma_set_field and zuma_start first").into());
    }
    Ok(solver.view())
}

/// Copies the position that the task has made of its field, as zuma_set_chain, zuma_set_mask and
/// zuma_set_room take it. In the chain the flying balls have landed, all gaps have closed, and what that
/// pops is gone. Each track has the ball nearest to its hole first. All three are empty until the task has
/// got that far, and then the mask never is. The mask is for balls that go in: the task itself works out
/// which balls a blast or a sweep can hit.
///
/// Errors: OUT_OF_ORDER (no task on a field), SHORT_BUFFER (all three lengths are stored).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_get_view(
    solver: *mut ZumaSolver,
    chain: *mut u8,
    chain_capacity: size_t,
    chain_length: *mut size_t,
    mask: *mut u8,
    mask_capacity: size_t,
    mask_length: *mut size_t,
    room: *mut u32,
    room_capacity: size_t,
    room_length: *mut size_t,
) -> ZumaStatus {
    let call = |Contents { solver, .. }: &mut Contents, _: &_| {
        // SAFETY: the caller keeps the header's conventions.
        let (chain, mask, room) = unsafe {
            (
                OutArray::new(chain, chain_capacity, chain_length, "the chain")?,
                OutArray::new(mask, mask_capacity, mask_length, "the mask")?,
                OutArray::new(room, room_capacity, room_length, "the room")?,
            )
        };
        let nothing = View::default();
        let view = view_of(solver)?.unwrap_or(&nothing);
        chain
            .announce(view.chain().len(), 0)
            .and(mask.announce(view.mask().len(), 0))
            .and(room.announce(view.room().len(), 0))?;
        chain.write(0, view.chain().iter().map(|ball| ball.number()));
        mask.write(0, view.mask().iter().map(|&reaches| reaches.into()));
        room.write(0, view.room().iter().copied());
        Ok(())
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}

/// Copies the aim for each slot of the view that can be reached, in order, and then one that leaves the
/// field, if any does. The list is empty until the task has its view. These are for balls that go in, so
/// the aim of a blast or a sweep comes only with the report's hint.
///
/// Errors: OUT_OF_ORDER (no task on a field), SHORT_BUFFER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_get_aims(
    solver: *mut ZumaSolver,
    aims: *mut ZumaAim,
    capacity: size_t,
    length: *mut size_t,
) -> ZumaStatus {
    let call = |Contents { solver, .. }: &mut Contents, _: &_| {
        // SAFETY: the caller keeps the header's conventions.
        let output = unsafe { OutArray::new(aims, capacity, length, "the list of aims") }?;
        output.fill(view_of(solver)?.map_or(&[][..], View::aims).iter().map(|&aim| aim.into()))
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}
