//! The rules in which games differ.

use std::fmt;
use std::str::FromStr;

use crate::error::{Cause, Error, Result, check_range};

/// The shortest run that pops: 3 (the default), 4 or 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MatchLength(u8);

impl MatchLength {
    /// A match length of 3, 4 or 5.
    pub fn new(balls: usize) -> Result<Self> {
        check_range("the match length", balls as u64, 3, 5)?;
        Ok(Self(balls as u8))
    }

    /// The number of balls.
    pub fn get(self) -> usize {
        self.0.into()
    }
}

impl Default for MatchLength {
    fn default() -> Self {
        Self(3)
    }
}

/// What pops where balls meet across a gap, if it has the match length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cascade {
    /// The run through the place, if the two balls match.
    #[default]
    Joined,
    /// Nothing.
    Off,
    /// The run that holds the ball on the front side, whatever is opposite.
    Front,
    /// The run that holds the ball on the back side, whatever is opposite.
    Back,
    /// As `Front`, or else as `Back`.
    Either,
}

impl Cascade {
    /// Every mode.
    pub const ALL: &[Self] = &[Self::Joined, Self::Off, Self::Front, Self::Back, Self::Either];

    /// Its name in lower case, which it also parses from and prints as.
    pub fn name(self) -> &'static str {
        ["joined", "off", "front", "back", "either"][self as usize]
    }
}

impl FromStr for Cascade {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let unknown = Cause::BadOption("the cascade must be joined, off, front, back or either");
        let mode = Self::ALL.iter().find(|mode| mode.name().eq_ignore_ascii_case(text));
        mode.copied().ok_or(unknown.into())
    }
}

impl fmt::Display for Cascade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The balls that a blast or a bomb removes on each side: 0 to 8. The default is 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Radius(u8);

impl Radius {
    /// The largest radius.
    pub const MAX: usize = 8;

    /// A radius of 0 to 8.
    pub fn new(balls: usize) -> Result<Self> {
        check_range("the radius", balls as u64, 0, Self::MAX as u64)?;
        Ok(Self(balls as u8))
    }

    /// The number of balls.
    pub fn get(self) -> usize {
        self.0.into()
    }
}

impl Default for Radius {
    fn default() -> Self {
        Self(3)
    }
}

/// All that decides what a shot does. A match length converts to the rules that have the other defaults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The shortest run that pops.
    pub match_length: MatchLength,
    /// What pops where balls meet.
    pub cascade: Cascade,
    /// Of blasts and bombs.
    pub radius: Radius,
}

impl From<MatchLength> for Rules {
    fn from(match_length: MatchLength) -> Self {
        Self { match_length, ..Self::default() }
    }
}
