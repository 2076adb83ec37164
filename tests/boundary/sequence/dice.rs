//! Arguments made from bytes: mostly good ones, so that sequences get far, and now and then bad.

use std::fmt::Debug;
use std::marker::PhantomData;

use crate::sys::{BLAST, BOMB, BREAK, SWEEP, UNLIMITED, WILD};

/// What fills memory that the library must leave alone.
const UNTOUCHED: u8 = 0xA5;

/// The bytes that are left. After the last, every choice is the first one.
pub struct Dice<'a>(pub &'a [u8]);

impl Dice<'_> {
    pub fn below(&mut self, end: usize) -> usize {
        let width = if end > 256 { 2 } else { 1 };
        let mut next = || self.0.split_off_first().map_or(0, |&byte| usize::from(byte));
        (0..width).fold(0, |value, _| value << 8 | next()) % end
    }

    pub fn rarely(&mut self) -> bool {
        self.below(32) == 31
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// A number from `min` to `max`, or rarely one outside.
    pub fn number(&mut self, min: u32, max: u32) -> u32 {
        if self.rarely() {
            self.pick(&[min.wrapping_sub(1), max + 1, 1 << 31, u32::MAX])
        } else {
            min + self.below((max - min + 1) as usize) as u32
        }
    }

    pub fn near(&mut self, size: usize) -> usize {
        self.pick(&[size, size, size + 1, size + 9, size, size.saturating_sub(1), size / 2, 0])
    }

    /// Color numbers: few, or about `limit`, and rarely with one that is no ball, or may be out of place.
    pub fn balls(&mut self, few: usize, limit: usize) -> Vec<u8> {
        let length = match self.below(32) {
            31 => limit + self.below(2),
            28.. => self.below(60),
            _ => self.below(few + 1),
        };
        let colors = self.pick(&[2, 2, 3, 4, 8]);
        let pattern: Vec<u8> = (0..length.min(61)).map(|_| self.below(colors) as u8).collect();
        let mut balls: Vec<u8> = pattern.into_iter().cycle().take(length).collect();
        if length > 0 && self.rarely() {
            balls[self.below(length)] =
                self.pick(&[8, 12, BLAST, BOMB, WILD + BOMB, b'R', BREAK, BREAK + 1, 255]);
        }
        balls
    }

    /// Like [`Dice::balls`], and now and then with some of `specials` among them.
    fn balls_with(&mut self, few: usize, limit: usize, specials: &[u8]) -> Vec<u8> {
        let mut balls = self.balls(few, limit);
        for _ in 0..self.pick(&[0, 0, 0, 0, 1, 3]).min(balls.len()) {
            let place = self.below(balls.len());
            balls[place] = self.pick(specials);
        }
        balls
    }

    pub fn queue(&mut self, few: usize, limit: usize) -> Vec<u8> {
        self.balls_with(few, limit, &[WILD, BLAST, SWEEP])
    }

    /// It often has some breaks.
    pub fn chain(&mut self, few: usize, limit: usize) -> Vec<u8> {
        let mut chain = self.balls_with(few, limit, &[WILD, BOMB, BOMB + 1]);
        for _ in 0..self.pick(&[0, 0, 0, 1, 1, 2, 3, 9]).min(chain.len()) {
            let place = self.below(chain.len());
            chain[place] = BREAK;
        }
        chain
    }

    /// Rooms or odds. The last number is too large for a room.
    pub fn amounts(&mut self, length: usize) -> Vec<u32> {
        (0..length).map(|_| self.pick(&[0, 1, 2, 5, 40, 70_000, UNLIMITED, u32::MAX])).collect()
    }

    pub fn counts(&mut self) -> Vec<u32> {
        let length = self.pick(&[2, 2, 2, 3, 3, 4, 1, 0, 8, 9, 10, 12, 12, 13]);
        let count = |number| match self.below(32) {
            ..30 if length > 8 && (2..=8).contains(&number) => 0,
            30.. => self.pick(&[4096, 2048, 4097, 65535, UNLIMITED - 1, u32::MAX]),
            26.. => UNLIMITED,
            _ => self.below(3) as u32,
        };
        (0..length).map(count).collect()
    }

    /// Text without a NUL, most often in the notation.
    pub fn text(&mut self) -> Vec<u8> {
        let piece = |dice: &mut Self| -> &[u8] {
            if dice.rarely() {
                dice.pick(&[
                    &b"X"[..],
                    b"-",
                    b" ",
                    b"\xC3\xA9",
                    b"\xFF",
                    b"99999999999999999999999",
                ])
            } else {
                dice.pick(&[
                    &b"R"[..],
                    b"Y",
                    b"R",
                    b"y",
                    b"B",
                    b"R2",
                    b"Y2",
                    b"c0",
                    b"R",
                    b"Y*",
                    b"/",
                    b"?",
                    b"R!",
                    b"~",
                ])
            }
        };
        (0..self.below(6)).flat_map(|_| piece(self).to_vec()).collect()
    }

    pub fn struct_size(&mut self, ours: usize) -> usize {
        match self.below(16) {
            15 => self.pick(&[0, 4, 8, ours - 1, ours + 4, 4104]),
            14 => self.pick(&[16, 24, ours - 8]),
            13 => self.pick(&[ours + 8, ours + 64, 4096]),
            _ => ours,
        }
    }
}

pub fn is_struct_size(size: usize) -> bool {
    (16..=4096).contains(&size) && size.is_multiple_of(8)
}

fn untouched<T>() -> T {
    let mut value = std::mem::MaybeUninit::<T>::uninit();
    unsafe {
        value.as_mut_ptr().write_bytes(UNTOUCHED, 1);
        value.assume_init()
    }
}

/// An output buffer of integers or structs of them, with a guard item past its capacity.
pub struct Buffer<T> {
    pub items: Vec<T>,
    pub capacity: usize,
}

impl<T: Copy + PartialEq + Debug> Buffer<T> {
    pub fn new(capacity: usize) -> Self {
        Self { items: vec![untouched(); capacity + 1], capacity }
    }

    pub fn pointer(&mut self) -> *mut T {
        self.items.as_mut_ptr()
    }

    /// Asserts that `expected` was written, and nothing else.
    pub fn assert_holds(&self, expected: &[T]) {
        let (written, rest) = self.items.split_at(expected.len());
        assert_eq!(written, expected);
        assert!(rest.iter().all(|&item| item == untouched()), "a write went past the length");
    }
}

/// A struct of `size` bytes that says so in its first field, with guard bytes after it.
pub struct Versioned<T> {
    words: Vec<u64>,
    pub size: usize,
    of: PhantomData<T>,
}

impl<T: Copy> Versioned<T> {
    pub fn new(value: T, size: usize) -> Self {
        let words = vec![0; size.max(size_of::<T>()) / 8 + 2];
        let mut held = Self { words, size, of: PhantomData };
        unsafe { held.pointer().write(value) };
        held.bytes()[size..].fill(UNTOUCHED);
        held.bytes()[..4].copy_from_slice(&(size as u32).to_ne_bytes());
        held
    }

    pub fn pointer(&mut self) -> *mut T {
        self.words.as_mut_ptr().cast()
    }

    pub fn bytes(&mut self) -> &mut [u8] {
        unsafe { std::slice::from_raw_parts_mut(self.pointer().cast(), self.words.len() * 8) }
    }

    /// Sets a byte that the library's struct lacks, if there is one.
    pub fn set_unknown_field(&mut self) -> bool {
        let size = self.size;
        self.bytes()[..size].iter_mut().skip(size_of::<T>()).last().map(|byte| *byte = 1).is_some()
    }

    /// The fields that this struct has, and those of `rest` after them.
    pub fn over(&mut self, mut rest: T) -> T {
        let known = self.size.min(size_of::<T>());
        unsafe { self.bytes().as_ptr().copy_to((&raw mut rest).cast(), known) };
        rest
    }

    /// Asserts that a write kept the size, cleared unknown fields, and stayed inside the struct.
    pub fn assert_written(&mut self) {
        let size = self.size;
        let (inside, outside) = self.bytes().split_at(size);
        assert_eq!(inside[..4], (size as u32).to_ne_bytes());
        assert!(inside.iter().skip(size_of::<T>()).all(|&byte| byte == 0));
        assert!(outside.iter().all(|&byte| byte == UNTOUCHED), "a write went past the struct");
    }
}
