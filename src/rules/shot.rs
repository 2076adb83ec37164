//! A shot, and the events that it causes.

use super::Color;
use crate::error::{Cause, Result};

/// The most balls that a shot may leave.
pub(super) const LONGEST_CHAIN: usize = 8192;

/// One ball into one slot, or thrown away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Shot {
    /// 0 is before the first ball, and the chain's length is after the last. `None` is a discard. For a blast
    /// or a sweep, it is the index of the ball that is hit.
    pub slot: Option<usize>,
    /// The color of the ball, or the special ball that it is.
    pub color: Color,
    /// With a queue, which ball of the window to take, counted from 0. With a hand, 0.
    pub window_index: usize,
}

impl Shot {
    /// A ball of `color` into `slot`.
    pub fn new(slot: usize, color: Color) -> Self {
        Self { slot: Some(slot), color, window_index: 0 }
    }

    /// A ball of `color` thrown away.
    pub fn discard(color: Color) -> Self {
        Self { slot: None, color, window_index: 0 }
    }

    /// Whether it has a slot of this chain, or a ball that it can hit, or is a discard.
    #[inline]
    pub(crate) fn fits(self, chain: &[Color]) -> bool {
        self.slot.is_none_or(|slot| match chain.get(slot) {
            _ if !self.color.removes() => slot <= chain.len(),
            None | Some(&Color::BREAK) => false,
            Some(&target) => (self.color, target) != (Color::SWEEP, Color::WILD),
        })
    }

    /// Refuses a shot that cannot be made at this chain.
    pub(crate) fn check(self, chain: &[Color]) -> Result<()> {
        self.color.check_shot("a shot")?;
        let Some(slot) = self.slot.filter(|_| !self.fits(chain)) else { return Ok(()) };
        if slot > chain.len() {
            let slot = slot.try_into().unwrap_or(i64::MAX);
            return Err(Cause::NoSuchSlot { slot, balls: chain.len() }.into());
        }
        let shot = if self.color == Color::BLAST { "a blast" } else { "a sweep" };
        let found = match chain.get(slot) {
            None => "the end of the chain",
            Some(&Color::BREAK) => "a break",
            Some(_) => "a wild, which has no color",
        };
        Err(Cause::NoTarget { shot, slot, found }.into())
    }
}

/// A shot in six bytes, for the searches that store millions.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PackedShot {
    slot: Option<u16>,
    color: Color,
}

impl From<Shot> for PackedShot {
    fn from(shot: Shot) -> Self {
        debug_assert!(shot.slot.is_none_or(|slot| u16::try_from(slot).is_ok()));
        Self { slot: shot.slot.map(|slot| slot as u16), color: shot.color }
    }
}

impl PackedShot {
    pub fn unpack(self) -> Shot {
        Shot { slot: self.slot.map(usize::from), ..Shot::discard(self.color) }
    }
}

/// What an [`Event`] does to the chain. With every kind but `Insert`, the `count` balls from index `start` on leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// The shot ball goes in at index `start`.
    Insert,
    /// A run pops.
    Pop,
    /// A blast or a bomb removes balls of any color.
    Blast,
    /// A sweep removes some adjacent balls of its color.
    Sweep,
}

/// One change to a chain. Indices count in the chain as the earlier events left it, so a game can
/// apply the events in order to its own list of balls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// What happens.
    pub kind: EventKind,
    /// The color of the balls, without any bomb. For a pop it is the first color in the run, or [`Color::WILD`] if
    /// there is none. For a blast it is [`Color::BLAST`].
    pub color: Color,
    /// The index of the first ball.
    pub start: usize,
    /// The number of balls: 1 for an insertion.
    pub count: usize,
    /// 0 for the insertion and all that the shot itself removes; 1, 2, ... along a cascade. What a bomb removes has
    /// the depth of what set it off.
    pub depth: usize,
}
