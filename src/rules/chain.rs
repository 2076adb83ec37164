//! The row of balls.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use super::shot::{Event, LONGEST_CHAIN, Shot};
use super::{Color, Events, Gaps, Rules, Witness, close_gaps, play_in_place, text};
use crate::budget::make_room;
use crate::error::{Error, Result, check_size};

/// A row of balls, which derefs to a slice of colors. [`Color::BREAK`] parts it into tracks, and it is
/// cleared when only breaks are left.
///
/// It parses from the text notation (`R3B2`, `RRY/YR`, `R!?Y`), and prints one letter a ball, or `-` when empty.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Chain(Vec<Color>);

impl Chain {
    /// The most balls and breaks that a chain can hold. A chain grows during play, so this is well above
    /// [`Puzzle::MAX_BALLS`](crate::Puzzle::MAX_BALLS).
    pub const MAX_BALLS: usize = LONGEST_CHAIN;

    /// A chain with a copy of these balls. A blast or a sweep among them is an error.
    pub fn new(balls: &[Color]) -> Result<Self> {
        Self::check(balls)?;
        let mut chain = Self::default();
        chain.assign(balls.iter().copied())?;
        Ok(chain)
    }

    /// What a shot would do: the insertion, then each removal. A discard has no events. `rules` may be just a
    /// [`MatchLength`](crate::MatchLength).
    pub fn events(&self, shot: Shot, rules: impl Into<Rules>) -> Result<Events<'_>> {
        Events::checked(self, shot, rules.into())
    }

    /// Applies a shot and its cascade. After an error the chain is unchanged.
    pub fn shoot(&mut self, shot: Shot, rules: impl Into<Rules>) -> Result<()> {
        self.shoot_and_tell(shot, rules.into(), &mut ())
    }

    pub(super) fn shoot_and_tell(
        &mut self,
        shot: Shot,
        rules: Rules,
        witness: &mut impl Witness,
    ) -> Result<()> {
        let before = self.len();
        shot.check(self)?;
        if before == Self::MAX_BALLS {
            self.events(shot, rules)?;
        }
        make_room(&mut self.0, before + 1)?;
        self.0.push(shot.color);
        let after = play_in_place(&mut self.0, before, shot, rules, witness);
        self.0.truncate(after);
        Ok(())
    }

    /// Closes gaps with no shot, for a game that has removed balls in a way of its own. `gaps` are the slots
    /// at which the balls that are left now meet, in any order. They are tested from the front, and `visit`
    /// gets each removal, with a depth of 1 for a gap's own. After an error the chain is unchanged.
    pub fn close_gaps(
        &mut self,
        gaps: &[usize],
        rules: impl Into<Rules>,
        mut visit: impl FnMut(Event),
    ) -> Result<()> {
        let gaps = Gaps::of(gaps.iter().copied(), self.len())?;
        let left = close_gaps(&mut self.0, &gaps, rules.into(), &mut visit);
        self.0.truncate(left);
        Ok(())
    }

    /// Refuses a ball that can only be shot.
    pub(crate) fn check(balls: &[Color]) -> Result<()> {
        let mut balls = balls.iter().enumerate();
        balls.try_for_each(|(position, ball)| {
            ball.check_on_chain().map_err(|error| error.at(position))
        })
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

    /// The heap that it holds.
    pub(crate) fn bytes(&self) -> usize {
        self.0.capacity()
    }

    /// Reads the notation into `emit`, a run at a time, and returns the length, of at most `limit`.
    pub(crate) fn read(
        text: &str,
        what: &'static str,
        limit: usize,
        emit: impl FnMut(Color, usize),
    ) -> Result<usize> {
        text::read_row(text::chain_terms(text), what, limit, emit)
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
