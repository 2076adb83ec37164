//! Reading and writing the caller's memory. Every raw pointer is handled here or in `handle.rs`.
//!
//! Each function trusts its caller's caller: a pointer that is not NULL is aligned, and valid for the
//! length that comes with it.

use std::ffi::CStr;
use std::fmt::{self, Write};
use std::ops::RangeInclusive;
use std::ptr::NonNull;

use super::c_types::c_char;
use super::status::{Checked, Failure};
use crate::error::{Cause, check_range, check_size};
use crate::rules::{COLORS, Color, Hand, KINDS};

/// A smaller size is that of a pointer to the struct, and a larger one was never initialized.
const STRUCT_SIZES: RangeInclusive<usize> = 16..=4096;

pub(super) fn required<T>(pointer: *const T, name: &'static str) -> Checked<NonNull<T>> {
    NonNull::new(pointer.cast_mut()).ok_or(Failure::Null(name))
}

/// An input array. The caller has refused any `length` past its limit.
pub(super) unsafe fn array<'a, T>(
    items: *const T,
    length: usize,
    name: &'static str,
) -> Checked<&'a [T]> {
    if length == 0 {
        return Ok(&[]);
    }
    // SAFETY: see the module's contract.
    Ok(unsafe { std::slice::from_raw_parts(required(items, name)?.as_ptr(), length) })
}

/// An input array of at most `limit` numbers of balls and breaks, all of them checked.
pub(super) unsafe fn colors<'a>(
    balls: *const u8,
    length: usize,
    name: &'static str,
    limit: usize,
) -> Checked<&'a [Color]> {
    check_size(name, length, limit)?;
    // SAFETY: see the module's contract.
    let numbers = unsafe { array(balls, length, name) }?;
    for (position, &number) in numbers.iter().enumerate() {
        if number != Color::BREAK.number() {
            Color::new(number).map_err(|error| error.at(position))?;
        }
    }
    // SAFETY: `Color` is a transparent `u8`, and each number is a ball or a break.
    Ok(unsafe { std::slice::from_raw_parts(numbers.as_ptr().cast(), length) })
}

/// An input array with an entry for each ball's number, below `length`. `count_name` is that of the length.
pub(super) unsafe fn by_kind(
    entries: *const u32,
    length: usize,
    name: &'static str,
    count_name: &'static str,
) -> Checked<[u32; KINDS]> {
    check_range(count_name, length as u64, 0, KINDS as u64)?;
    let mut all = [0; KINDS];
    // SAFETY: see the module's contract.
    all[..length].copy_from_slice(unsafe { array(entries, length, name) }?);
    if all[COLORS] != 0 {
        let cause = "no ball has the number that follows the last color, so its entry must be 0";
        return Err(Cause::BadOption(cause).at(COLORS).into());
    }
    Ok(all)
}

/// A hand given as one count for each ball's number.
pub(super) unsafe fn hand(counts: *const u32, length: usize) -> Checked<Hand> {
    // SAFETY: see the module's contract.
    let counts = unsafe { by_kind(counts, length, "counts", "the number of counts") }?;
    let mut hand = Hand::default();
    for ball in Color::all().chain(Color::SPECIALS) {
        hand.set_count(ball, counts[ball.kind()]).map_err(|error| error.at(ball.kind()))?;
    }
    Ok(hand)
}

/// Text in the notation.
pub(super) unsafe fn text<'a>(text: *const c_char, name: &'static str) -> Checked<&'a str> {
    // SAFETY: see the module's contract.
    unsafe { decoded(text, name, "the text is not ASCII") }
}

/// Any text.
pub(super) unsafe fn utf8<'a>(text: *const c_char, name: &'static str) -> Checked<&'a str> {
    // SAFETY: see the module's contract.
    unsafe { decoded(text, name, "the text is not UTF-8") }
}

unsafe fn decoded<'a>(
    text: *const c_char,
    name: &'static str,
    fault: &'static str,
) -> Checked<&'a str> {
    // SAFETY: see the module's contract. Text ends with a NUL.
    let text = unsafe { CStr::from_ptr(required(text, name)?.as_ptr()) }.to_str();
    Ok(text.map_err(|error| Cause::Syntax(fault).at(error.valid_up_to()))?)
}

/// An output array: the caller's buffer, and the place for the length.
pub(super) struct OutArray<T> {
    items: *mut T,
    capacity: usize,
    length: NonNull<usize>,
    name: &'static str,
}

impl<T> OutArray<T> {
    pub unsafe fn new(
        items: *mut T,
        capacity: usize,
        length: *mut usize,
        name: &'static str,
    ) -> Checked<Self> {
        if capacity > 0 {
            required(items, name)?;
        }
        Ok(Self { items, capacity, length: required(length, "a length pointer")?, name })
    }

    /// Stores the length that is needed, and fails unless that and `extra` more items fit.
    pub fn announce(&self, length: usize, extra: usize) -> Checked<()> {
        // SAFETY: `new` was given a valid pointer.
        unsafe { self.length.write(length) };
        self.check_room(length + extra)
    }

    pub fn check_room(&self, needed: usize) -> Checked<()> {
        let (name, capacity) = (self.name, self.capacity);
        if needed <= capacity {
            Ok(())
        } else {
            Err(Failure::ShortBuffer { name, needed, capacity })
        }
    }

    /// Writes items from `start` on. The buffer may be uninitialized, so no slice of it is made.
    pub fn write(&self, start: usize, items: impl IntoIterator<Item = T>) {
        for (index, item) in (start..self.capacity).zip(items) {
            // SAFETY: the index is within the capacity that `new` was given.
            unsafe { self.items.add(index).write(item) };
        }
    }

    pub fn fill(&self, items: impl ExactSizeIterator<Item = T>) -> Checked<()> {
        self.announce(items.len(), 0)?;
        self.write(0, items);
        Ok(())
    }
}

impl OutArray<u8> {
    /// The first `length` entries, which are within the capacity and hold numbers of balls and breaks. Nothing else
    /// touches them while the slice is in use.
    pub unsafe fn lend<'a>(&self, length: usize) -> &'a mut [Color] {
        if length == 0 {
            return &mut [];
        }
        // SAFETY: see the module's contract. `Color` is a transparent `u8`.
        unsafe { std::slice::from_raw_parts_mut(self.items.cast(), length) }
    }
}

impl OutArray<c_char> {
    /// Writes the text, and a NUL that the stored length leaves out.
    pub fn print(&self, text: impl fmt::Display) -> Checked<()> {
        struct Printer<'a>(Option<&'a OutArray<c_char>>, usize);
        impl Write for Printer<'_> {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                if let Some(output) = self.0 {
                    output.write(self.1, text.bytes().map(|byte| byte as c_char));
                }
                self.1 += text.len();
                Ok(())
            }
        }
        let print = |output| {
            let mut printer = Printer(output, 0);
            write!(printer, "{text}").map(|()| printer.1).map_err(|_| Failure::Internal)
        };
        self.announce(print(None)?, 1)?;
        self.write(print(Some(self))?, [0]);
        Ok(())
    }
}

/// A struct that may gain fields in later releases.
///
/// # Safety
/// It starts with a `u32` size, has no padding, and is valid with any bytes.
pub(super) unsafe trait Growing: Copy {
    const NAME: &'static str;

    /// The defaults. The size is set apart.
    fn initial() -> Self;
}

fn check_struct_size<T: Growing>(size: usize) -> Checked<usize> {
    // Every version of every struct ends on a multiple of 8, so no field is ever cut in two.
    if STRUCT_SIZES.contains(&size) && size.is_multiple_of(8) {
        Ok(size)
    } else {
        Err(Failure::StructSize { name: T::NAME, size })
    }
}

unsafe fn stated_size<T: Growing>(place: *const T) -> Checked<usize> {
    // SAFETY: see the module's contract. Every version of the struct starts with its size.
    Ok(unsafe { required(place, T::NAME)?.cast::<u32>().read() } as usize)
}

/// An input struct, which may be older or newer than ours. Fields that it lacks get their defaults.
pub(super) unsafe fn read_struct<T: Growing>(place: *const T) -> Checked<T> {
    // SAFETY: see the module's contract.
    let size = check_struct_size::<T>(unsafe { stated_size(place) }?)?;
    // SAFETY: the caller's struct has `size` bytes.
    let bytes = unsafe { std::slice::from_raw_parts(place.cast::<u8>(), size) };
    let (known, unknown) = bytes.split_at(size.min(size_of::<T>()));
    if let Some(set) = unknown.iter().position(|&byte| byte != 0) {
        return Err(Failure::UnknownFields {
            name: T::NAME,
            offset: known.len() + set,
            position: None,
        });
    }
    let mut value = T::initial();
    // SAFETY: `known` is no longer than `T`, which is valid with any bytes.
    unsafe { known.as_ptr().copy_to((&raw mut value).cast(), known.len()) };
    Ok(value)
}

/// An output struct, which may be older or newer than ours. Only a `*mut` makes one.
pub(super) struct OutStruct<T> {
    place: NonNull<T>,
    size: usize,
}

impl<T: Growing> OutStruct<T> {
    /// For a struct that has not been set up, and so does not hold its size yet.
    pub unsafe fn with_size(place: *mut T, size: usize) -> Checked<Self> {
        Ok(Self { place: required(place, T::NAME)?, size: check_struct_size::<T>(size)? })
    }

    pub unsafe fn new(place: *mut T) -> Checked<Self> {
        // SAFETY: see the module's contract.
        unsafe { Self::with_size(place, stated_size(place)?) }
    }

    /// Writes the fields that both sides have, zeros in those that only the caller has, and the size.
    pub fn write(&self, value: T) {
        let (bytes, known) = (self.place.cast::<u8>().as_ptr(), self.size.min(size_of::<T>()));
        // SAFETY: the caller's struct has `size` bytes, and starts with its size.
        unsafe {
            bytes.copy_from((&raw const value).cast(), known);
            bytes.add(known).write_bytes(0, self.size - known);
            bytes.cast::<u32>().write(self.size as u32);
        }
    }
}

/// A hand as C holds it: one count for each number up to that of the last ball that the hand has.
pub(super) fn counts_of(hand: Hand) -> impl ExactSizeIterator<Item = u32> {
    let length = hand.kinds().last().map_or(0, |ball| ball.number() + 1);
    (0..length).map(move |number| Color::new(number).map_or(0, |ball| hand.count(ball)))
}
