//! The row of balls.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use super::gaps::{Gaps, close_gaps};
use super::shot::{Aftermath, Event, Events, LONGEST_CHAIN, MatchLength, Shot};
use super::{Color, text};
use crate::budget::make_room;
use crate::error::{Error, Result, check_size};

/// A row of balls, which derefs to a slice of colors. [`Color::BREAK`] parts it into tracks, and it is
/// cleared when only breaks are left.
///
/// It parses from the text notation (`R3B2`, `RRY/YR`), and prints one letter a ball, or `-` when empty.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Chain(Vec<Color>);

impl Chain {
    /// The most balls and breaks that a chain can hold. A chain grows during play, so this is well above
    /// [`Puzzle::MAX_BALLS`](crate::Puzzle::MAX_BALLS).
    pub const MAX_BALLS: usize = LONGEST_CHAIN;

    /// A chain with a copy of these balls.
    pub fn new(balls: &[Color]) -> Result<Self> {
        let mut chain = Self::default();
        chain.assign(balls.iter().copied())?;
        Ok(chain)
    }

    /// What a shot would do: the insertion, then each pop. A discard has no events.
    pub fn events(&self, shot: Shot, match_length: MatchLength) -> Result<Events<'_>> {
        Events::checked(self, shot, match_length)
    }

    /// Applies a shot and its cascade. After an error the chain is unchanged.
    pub fn shoot(&mut self, shot: Shot, match_length: MatchLength) -> Result<()> {
        self.events(shot, match_length)?;
        let aftermath = Aftermath::of(self, shot, match_length.get());
        let (before, after) = (self.len(), aftermath.len(self.len()));
        self.make_room(after)?;
        self.0.resize(before.max(after), shot.color);
        aftermath.apply(&mut self.0, before);
        self.0.truncate(after);
        Ok(())
    }

    /// Closes gaps with no shot, for a game that has removed balls in a way of its own. `gaps` are the slots
    /// at which the balls that are left now meet, in any order. They are tested from the front, and `visit`
    /// gets each pop, with a depth of 1 for a gap's own. After an error the chain is unchanged.
    pub fn close_gaps(
        &mut self,
        gaps: &[usize],
        match_length: MatchLength,
        visit: impl FnMut(Event),
    ) -> Result<()> {
        let gaps = Gaps::of(gaps.iter().copied(), self.len())?;
        let left = close_gaps(&mut self.0, &gaps, match_length.get(), visit);
        self.0.truncate(left);
        Ok(())
    }

    /// Replaces the balls, reusing the storage. After an error the chain is unchanged.
    pub(crate) fn assign(&mut self, balls: impl ExactSizeIterator<Item = Color>) -> Result<()> {
        self.make_room(balls.len())?;
        self.0.clear();
        self.0.extend(balls);
        Ok(())
    }

    pub(crate) fn make_room(&mut self, balls: usize) -> Result<()> {
        check_size("a chain", balls, Self::MAX_BALLS)?;
        make_room(&mut self.0, balls)
    }

    /// Reads the notation into `emit`, a run at a time, and returns the length, of at most `limit`.
    pub(crate) fn read(
        text: &str,
        what: &'static str,
        limit: usize,
        emit: impl FnMut(Color, usize),
    ) -> Result<usize> {
        text::read_row(text::terms(text), what, limit, emit)
    }

    /// Parses a chain of at most `limit` balls.
    pub(crate) fn parse(text: &str, what: &'static str, limit: usize) -> Result<Self> {
        let mut chain = Self::default();
        chain.make_room(Self::read(text, what, limit, |_, _| ())?)?;
        Self::read(text, what, limit, |color, count| {
            chain.0.extend(std::iter::repeat_n(color, count));
        })?;
        Ok(chain)
    }
}

impl Deref for Chain {
    type Target = [Color];

    fn deref(&self) -> &[Color] {
        &self.0
    }
}

impl FromStr for Chain {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text, "a chain", Self::MAX_BALLS)
    }
}

impl fmt::Display for Chain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write_balls(self, f)
    }
}

impl fmt::Debug for Chain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
