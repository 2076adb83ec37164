//! The text notation, for C.

use std::fmt;

use super::c_types::{c_char, size_t};
use super::handle::{Contents, ZumaSolver, enter};
use super::memory::{self, OutArray, counts_of};
use super::status::ZumaStatus;
use crate::error::Cause;
use crate::rules::{Chain, Queue, write_balls};

/// Reads a chain. Colors 0 to 7 are R Y B G W P O C, in either case, and a letter may carry a count:
/// "R3B2" is "RRRBB". "/" is ZUMA_BREAK, "?" is ZUMA_WILD, "R!" is a red with ZUMA_BOMB, and "-" and ""
/// are empty. For a queue, use zuma_parse_queue. The solver only holds the message.
///
/// Errors: BAD_TEXT, TOO_LARGE (ZUMA_MAX_CHAIN_BALLS), SHORT_BUFFER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_parse_balls(
    solver: *mut ZumaSolver,
    text: *const c_char,
    balls: *mut u8,
    capacity: size_t,
    length: *mut size_t,
) -> ZumaStatus {
    let call = |_: &mut Contents, _: &_| {
        // SAFETY: the caller keeps the header's conventions.
        let (text, output) = unsafe {
            (
                memory::text(text, "text")?,
                OutArray::new(balls, capacity, length, "the list of balls")?,
            )
        };
        output.announce(Chain::read(text, "the text", Chain::MAX_BALLS, |_, _| ())?, 0)?;
        let mut written = 0;
        Chain::read(text, "the text", Chain::MAX_BALLS, |color, count| {
            output.write(written, std::iter::repeat_n(color.number(), count));
            written += count;
        })?;
        Ok(())
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}

/// Reads a queue. The notation is that of zuma_parse_balls, without breaks and bombs: "!" is ZUMA_BLAST,
/// so "R!" is two balls, and "~" is ZUMA_SWEEP.
///
/// Errors: BAD_TEXT, BAD_COLOR (a break), TOO_LARGE (ZUMA_MAX_QUEUE_BALLS), SHORT_BUFFER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_parse_queue(
    solver: *mut ZumaSolver,
    text: *const c_char,
    queue: *mut u8,
    capacity: size_t,
    length: *mut size_t,
) -> ZumaStatus {
    let call = |_: &mut Contents, _: &_| {
        // SAFETY: the caller keeps the header's conventions.
        let (text, output) = unsafe {
            (memory::text(text, "text")?, OutArray::new(queue, capacity, length, "the queue")?)
        };
        // A break has the status that zuma_set_queue gives it, so a binding has one for text and lists.
        let queue = Queue::parse(text, 1, false).map_err(|error| match text.find('/') {
            Some(place) if error.position() == Some(place) => Cause::BreakIn("a queue").at(place),
            _ => error,
        })?;
        output.fill(queue.balls().iter().map(|ball| ball.number()))
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}

/// Reads a hand into counts as zuma_set_hand takes them, up to the last ball that it has. So a hand of
/// colors needs room for ZUMA_MAX_COLORS, and any hand for ZUMA_MAX_KINDS. The notation is that of
/// zuma_parse_queue, and "R*" is any number of reds.
///
/// Errors: BAD_TEXT, TOO_LARGE (ZUMA_MAX_HAND_BALLS), SHORT_BUFFER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_parse_hand(
    solver: *mut ZumaSolver,
    text: *const c_char,
    counts: *mut u32,
    capacity: size_t,
    length: *mut size_t,
) -> ZumaStatus {
    let call = |_: &mut Contents, _: &_| {
        // SAFETY: the caller keeps the header's conventions.
        let (text, output) = unsafe {
            (memory::text(text, "text")?, OutArray::new(counts, capacity, length, "the hand")?)
        };
        output.fill(counts_of(text.parse()?))
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}

/// Writes a chain or a queue, one character a ball and one more for a bomb, or "-" if it is empty. The
/// text ends with a NUL, which needs room in `capacity` and is not counted in `*length`.
///
/// Errors: BAD_COLOR, TOO_LARGE (ZUMA_MAX_CHAIN_BALLS), SHORT_BUFFER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_format_balls(
    solver: *mut ZumaSolver,
    balls: *const u8,
    balls_length: size_t,
    text: *mut c_char,
    capacity: size_t,
    length: *mut size_t,
) -> ZumaStatus {
    let call = |_: &mut Contents, _: &_| {
        // SAFETY: the caller keeps the header's conventions.
        let balls =
            unsafe { memory::colors(balls, balls_length, "the list of balls", Chain::MAX_BALLS) }?;
        // SAFETY: as above.
        unsafe { OutArray::new(text, capacity, length, "the text") }?
            .print(fmt::from_fn(|f| write_balls(balls, f)))
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}

/// Writes a hand, such as "R3YB*", in the way of zuma_format_balls.
///
/// Errors: BAD_OPTION (as for zuma_set_hand), TOO_LARGE (ZUMA_MAX_HAND_BALLS), SHORT_BUFFER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_format_hand(
    solver: *mut ZumaSolver,
    counts: *const u32,
    counts_length: size_t,
    text: *mut c_char,
    capacity: size_t,
    length: *mut size_t,
) -> ZumaStatus {
    // SAFETY: the caller keeps the header's conventions.
    unsafe {
        enter(solver, |_, _| {
            OutArray::new(text, capacity, length, "the text")?
                .print(memory::hand(counts, counts_length)?)
        })
    }
}
