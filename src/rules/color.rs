//! Ball colors, and sets of them.

use std::fmt;

use crate::error::{Cause, Result};

pub(crate) const COLORS: usize = 8;
const LETTERS: [u8; COLORS] = *b"RYBGWPOC";

/// A ball color. Numbers 0 to 7 are written `R Y B G W P O C`. A chain may also hold [`Color::BREAK`].
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Color(u8);

impl Color {
    /// In a chain, the end of one track and the start of the next, written `/`. It takes an index like a
    /// ball, but never matches or pops, and cannot be shot. Its number is 128, which is no color's.
    pub const BREAK: Self = Self(128);

    /// The color with this number.
    pub fn new(number: u8) -> Result<Self> {
        if usize::from(number) < COLORS {
            Ok(Self(number))
        } else {
            Err(Cause::UnknownColor(number.into()).into())
        }
    }

    /// The color with this letter, in either case.
    pub fn from_letter(letter: char) -> Result<Self> {
        let upper = letter.to_ascii_uppercase();
        Self::all().find(|color| color.letter() == upper).ok_or(Cause::UnknownLetter(letter).into())
    }

    /// Every color, in order of number.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..COLORS as u8).map(Self)
    }

    /// The color's number.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The color's upper-case letter, or `/`.
    pub fn letter(self) -> char {
        if self.is_break() { '/' } else { char::from(LETTERS[self.index()]) }
    }

    #[inline(always)]
    pub(crate) fn is_break(self) -> bool {
        self == Self::BREAK
    }

    /// Refuses a break, as `what` must.
    pub(crate) fn check_ball(self, what: &'static str) -> Result<()> {
        if self.is_break() { Err(Cause::BreakIn(what).into()) } else { Ok(()) }
    }

    /// An index into per-color arrays, which have no place for a break.
    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        debug_assert!(usize::from(self.0) < COLORS);
        self.0.into()
    }

    #[inline(always)]
    pub(crate) fn from_index(index: usize) -> Self {
        assert!(index < COLORS, "there is such a color");
        Self(index as u8)
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl fmt::Debug for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of colors, which iterates in order of number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ColorSet(u8);

impl ColorSet {
    pub const ALL: Self = Self(u8::MAX);

    pub fn matching(test: impl Fn(Color) -> bool) -> Self {
        Self(Color::all().fold(0, |bits, color| bits | u8::from(test(color)) << color.index()))
    }

    pub fn of(balls: &[Color]) -> Self {
        balls.iter().fold(Self::default(), |set, &ball| set.with(ball))
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has three colors or more. The baseline of x86 has no instruction that counts bits.
    #[inline(always)]
    pub fn has_three(self) -> bool {
        let but_first = |bits: u8| bits & bits.wrapping_sub(1);
        but_first(but_first(self.0)) != 0
    }

    pub fn contains(self, color: Color) -> bool {
        self.0 >> color.index() & 1 != 0
    }

    pub fn with(self, color: Color) -> Self {
        Self(self.0 | 1 << color.index())
    }

    pub fn without(self, color: Color) -> Self {
        Self(self.0 & !(1 << color.index()))
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Iterator for ColorSet {
    type Item = Color;

    fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    fn next(&mut self) -> Option<Color> {
        let first = (self.0 != 0).then(|| Color(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}
