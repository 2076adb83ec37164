//! Ball colors and special balls, and sets of them.

use std::fmt;

use crate::error::{Cause, Result};

pub(crate) const COLORS: usize = 8;
/// One more than the highest number of a ball that can be shot. No ball has the number 8.
pub(crate) const KINDS: usize = 12;
const LETTERS: [u8; KINDS] = *b"RYBGWPOC ?!~";
/// What a bomb adds to the number of the ball that carries it.
pub(crate) const BOMB: u8 = 16;

/// A ball: a color, or a special ball. Numbers 0 to 7 are the colors, written `R Y B G W P O C`.
///
/// A chain may also hold [`Color::WILD`], [`Color::BREAK`], and colors [with a bomb](Color::with_bomb). A hand, a queue
/// and a shot may also hold any of [`Color::SPECIALS`].
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Color(u8);

impl Color {
    /// In a chain, the end of one track and the start of the next, written `/`. It takes an index like a
    /// ball, but never matches or pops, and cannot be shot. Its number is 128, which is no color's.
    pub const BREAK: Self = Self(128);

    /// A ball that matches every ball and never takes a color, written `?`. Its number is 9.
    pub const WILD: Self = Self(9);
    /// A shot that removes the ball that it hits and those within the radius, written `!`. Its number is 10.
    pub const BLAST: Self = Self(10);
    /// A shot that removes every ball of the color that it hits, written `~`. Its number is 11.
    pub const SWEEP: Self = Self(11);
    /// The balls that can be shot and have no color, in order of number.
    pub const SPECIALS: [Self; 3] = [Self::WILD, Self::BLAST, Self::SWEEP];

    /// The ball with this number: a color, a special ball, or 16 more than a color that carries a bomb.
    pub fn new(number: u8) -> Result<Self> {
        if usize::from(number & !BOMB) < COLORS || Self::SPECIALS.contains(&Self(number)) {
            Ok(Self(number))
        } else {
            Err(Cause::UnknownColor(number.into()).into())
        }
    }

    /// The color with this letter, in either case, or the special ball with this sign.
    pub fn from_letter(letter: char) -> Result<Self> {
        let upper = letter.to_ascii_uppercase();
        let mut balls = Self::all().chain(Self::SPECIALS);
        balls.find(|ball| ball.letter() == upper).ok_or(Cause::UnknownLetter(letter).into())
    }

    /// Every color, in order of number.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..COLORS as u8).map(Self)
    }

    /// The same color, carrying a bomb. It is written with `!` after its letter.
    pub fn with_bomb(self) -> Result<Self> {
        if self.without_bomb().is_color() {
            Ok(Self(self.0 | BOMB))
        } else {
            Err(Cause::BadOption("only a ball that has a color can carry a bomb").into())
        }
    }

    /// The ball without any bomb that it carries.
    #[inline(always)]
    pub const fn without_bomb(self) -> Self {
        Self(self.0 & !BOMB)
    }

    /// Whether it carries a bomb.
    #[inline(always)]
    pub const fn has_bomb(self) -> bool {
        self.0 & BOMB != 0
    }

    /// The ball's number.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The upper-case letter of its color, the sign of a special ball, or `/`.
    pub fn letter(self) -> char {
        if self.is_break() { '/' } else { char::from(LETTERS[self.without_bomb().kind()]) }
    }

    #[inline(always)]
    pub(crate) fn is_break(self) -> bool {
        self == Self::BREAK
    }

    /// Whether it is one of the eight colors, with no bomb.
    #[inline(always)]
    pub(crate) fn is_color(self) -> bool {
        usize::from(self.0) < COLORS
    }

    /// Whether it is a color or a break, with no bomb.
    #[inline(always)]
    pub(crate) fn is_plain(self) -> bool {
        usize::from(self.0 & !Self::BREAK.0) < COLORS
    }

    /// Whether it is a blast or a sweep, which hits a ball and goes into no slot.
    #[inline(always)]
    pub(crate) fn removes(self) -> bool {
        matches!(self, Self::BLAST | Self::SWEEP)
    }

    /// Refuses what cannot be shot, as `what` must.
    pub(crate) fn check_shot(self, what: &'static str) -> Result<()> {
        match self {
            Self::BREAK => Err(Cause::BreakIn(what).into()),
            _ if self.has_bomb() => Err(Cause::BombIn(what).into()),
            _ => Ok(()),
        }
    }

    /// Refuses what can only be shot, as a chain must.
    pub(crate) fn check_on_chain(self) -> Result<()> {
        if self.removes() { Err(Cause::ShotInChain(self.letter()).into()) } else { Ok(()) }
    }

    /// An index into arrays of [`KINDS`] items, for a ball that can be shot.
    #[inline(always)]
    pub(crate) fn kind(self) -> usize {
        debug_assert!(usize::from(self.0) < KINDS);
        self.0.into()
    }

    /// Its place in [`Color::SPECIALS`], for a ball that can be shot.
    #[inline(always)]
    pub(crate) fn special_index(self) -> Option<usize> {
        self.kind().checked_sub(Self::WILD.kind())
    }

    /// An index into per-color arrays, which have no place for a break or a special ball.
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
        if self.has_bomb() { write!(f, "{}!", self.letter()) } else { self.letter().fmt(f) }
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

/// A set of balls that can be shot, which iterates in order of number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct KindSet(u16);

impl KindSet {
    pub fn contains(self, ball: Color) -> bool {
        self.0 >> ball.kind() & 1 != 0
    }

    pub fn with(self, ball: Color) -> Self {
        Self(self.0 | 1 << ball.kind())
    }

    pub fn matching(test: impl Fn(Color) -> bool) -> Self {
        let balls = Color::all().chain(Color::SPECIALS);
        balls.filter(|&ball| test(ball)).fold(Self::default(), Self::with)
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl From<ColorSet> for KindSet {
    fn from(colors: ColorSet) -> Self {
        Self(colors.0.into())
    }
}

impl Iterator for KindSet {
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
