//! What a shot does under the plain rules: cascades that join, and no special ball.
//!
//! All that it removes is then one stretch of the chain, which can be found without changing the chain. It is the
//! quick form of `removal.rs`, and a test holds the two equal.

use std::ops::Range;

use super::{Color, Event, EventKind, Shot, joins_next};

/// The pops of one shot, in order.
#[derive(Clone, Debug)]
pub(super) struct Pops<'a> {
    balls: &'a [Color],
    match_length: usize,
    color: Color,
    /// The balls of the original chain that have popped so far.
    gone: Range<usize>,
    /// The depth of the next pop, or `None` once nothing more can pop.
    depth: Option<usize>,
}

impl<'a> Pops<'a> {
    pub fn new(balls: &'a [Color], shot: Shot, match_length: usize) -> Self {
        debug_assert!(shot.color.is_plain());
        let (slot, depth) = (shot.slot.unwrap_or(0), shot.slot.map(|_| 0));
        Self { balls, match_length, color: shot.color, gone: slot..slot, depth }
    }
}

impl Iterator for Pops<'_> {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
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

/// The balls of the chain that a shot pops, cascade included. If none, an empty range at its slot.
#[inline]
pub(crate) fn popped_by(balls: &[Color], shot: Shot, match_length: usize) -> Range<usize> {
    let mut pops = Pops::new(balls, shot, match_length);
    while pops.next().is_some() {}
    pops.gone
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
