//! What one shot does to a chain. [`Events`] is the only statement of the popping rule; every
//! other view of a shot is derived from it.

use std::ops::Range;

use super::{Color, joins_next};
use crate::error::{Cause, Result, check_range, check_size};

/// The most balls that a shot may leave.
pub(super) const LONGEST_CHAIN: usize = 8192;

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

/// One ball into one slot, or thrown away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Shot {
    /// 0 is before the first ball, and the chain's length is after the last. `None` is a discard.
    pub slot: Option<usize>,
    /// The color of the ball.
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

/// What an [`Event`] does to the chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// The shot ball goes in at index `start`.
    Insert,
    /// The `count` balls from index `start` on leave.
    Pop,
}

/// One change to a chain. Indices count in the chain as the earlier events left it, so a game can
/// apply the events in order to its own list of balls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// What happens.
    pub kind: EventKind,
    /// The color of the balls.
    pub color: Color,
    /// The index of the first ball.
    pub start: usize,
    /// The number of balls: 1 for an insertion.
    pub count: usize,
    /// 0 for the insertion and the shot's own pop; 1, 2, ... along the cascade.
    pub depth: usize,
}

/// The events of one shot, in order. See [`Chain::events`](crate::Chain::events).
#[derive(Clone, Debug)]
pub struct Events<'a> {
    balls: &'a [Color],
    match_length: usize,
    color: Color,
    /// The balls of the original chain that have popped so far.
    gone: Range<usize>,
    inserting: bool,
    /// The depth of the next pop, or `None` once nothing more can pop.
    depth: Option<usize>,
}

impl<'a> Events<'a> {
    fn new(balls: &'a [Color], shot: Shot, match_length: usize) -> Self {
        let slot = shot.slot.unwrap_or(0);
        let (inserting, depth) = (shot.slot.is_some(), shot.slot.map(|_| 0));
        Self { balls, match_length, color: shot.color, gone: slot..slot, inserting, depth }
    }

    /// The cascade where the balls on the two sides of `gone` meet.
    pub(super) fn across(balls: &'a [Color], gone: Range<usize>, match_length: usize) -> Self {
        let color = Color::default();
        Self { balls, match_length, color, gone, inserting: false, depth: Some(1) }
    }

    pub(super) fn gone(&self) -> Range<usize> {
        self.gone.clone()
    }

    pub(crate) fn checked(balls: &'a [Color], shot: Shot, length: MatchLength) -> Result<Self> {
        shot.color.check_ball("a shot")?;
        if let Some(slot) = shot.slot.filter(|&slot| slot > balls.len()) {
            let slot = slot.try_into().unwrap_or(i64::MAX);
            return Err(Cause::NoSuchSlot { slot, balls: balls.len() }.into());
        }
        let after = Aftermath::of(balls, shot, length.get()).len(balls.len());
        check_size("the chain after the shot", after, LONGEST_CHAIN)?;
        Ok(Self::new(balls, shot, length.get()))
    }

    #[inline]
    fn next_pop(&mut self) -> Option<Event> {
        let depth = self.depth.take()?;
        let (left, right) = (&self.balls[..self.gone.start], &self.balls[self.gone.end..]);
        let color = match depth {
            0 => self.color,
            _ => *left.last().filter(|&&ball| joins_next(right, 0, ball))?,
        };
        let before = left.iter().rev().take_while(|&&ball| color.matches(ball)).count();
        let after = right.iter().take_while(|&&ball| color.matches(ball)).count();
        let count = before + after + usize::from(depth == 0);
        if count < self.match_length {
            return None;
        }
        self.gone = self.gone.start - before..self.gone.end + after;
        self.depth = Some(depth + 1);
        Some(Event { kind: EventKind::Pop, color, start: self.gone.start, count, depth })
    }
}

impl Iterator for Events<'_> {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if std::mem::take(&mut self.inserting) {
            let (color, start) = (self.color, self.gone.start);
            return Some(Event { kind: EventKind::Insert, color, start, count: 1, depth: 0 });
        }
        self.next_pop()
    }
}

/// The balls of the chain that a shot pops, cascade included. If none, an empty range at its slot.
#[inline]
pub(crate) fn popped_by(balls: &[Color], shot: Shot, match_length: usize) -> Range<usize> {
    let mut events = Events::new(balls, shot, match_length);
    while events.next_pop().is_some() {}
    events.gone
}

/// The net effect of a shot: a range of balls replaced by at most one ball.
pub(crate) struct Aftermath {
    pub removed: Range<usize>,
    pub added: Option<Color>,
}

impl Aftermath {
    #[inline]
    pub fn of(balls: &[Color], shot: Shot, match_length: usize) -> Self {
        let removed = popped_by(balls, shot, match_length);
        let added = (removed.is_empty() && shot.slot.is_some()).then_some(shot.color);
        Self { removed, added }
    }

    /// The length of the chain afterwards.
    pub fn len(&self, before: usize) -> usize {
        before - self.removed.len() + usize::from(self.added.is_some())
    }

    /// Edits the first `len` balls of `storage`, which has room for the result.
    pub fn apply(&self, storage: &mut [Color], len: usize) {
        let Range { start, end } = self.removed;
        storage.copy_within(end..len, start + usize::from(self.added.is_some()));
        if let Some(ball) = self.added {
            storage[start] = ball;
        }
    }
}
