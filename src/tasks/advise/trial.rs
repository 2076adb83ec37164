//! What one shot would do to a chain under any rules, found by playing it on a copy.

use std::ops::Range;

use crate::budget::cost;
use crate::rules::{Color, Event, Rules, Shot, Witness, play_in_place, pops_at_once};

pub(super) struct Trial {
    /// The balls that it adds, which is 1 or less than 0.
    pub balls: i16,
    /// The index of the first ball that it removes, or else its slot.
    pub start: usize,
    /// Whether it makes matching balls meet.
    pub pulls: bool,
    pub work: usize,
}

/// The events of one shot, summed up.
struct Tally {
    start: usize,
    events: usize,
    pulls: bool,
}

impl Witness for Tally {
    fn event(&mut self, event: Event) {
        self.start = self.start.min(event.start);
        self.events += 1;
    }

    fn pull(&mut self, _front: &[Color]) {
        self.pulls = true;
    }
}

impl Trial {
    /// Of a shot that fits the chain and is no discard. `copy` is longer than the chain. If the shot removes
    /// anything, it then starts with the chain that is left.
    #[inline]
    pub fn of(chain: &[Color], shot: Shot, rules: Rules, copy: &mut [Color]) -> Self {
        let start = shot.slot.expect("it is no discard");
        if !pops_at_once(chain, shot, rules.match_length.get()) {
            return Self { balls: 1, start, pulls: false, work: cost::advice::NO_POP };
        }
        copy[..chain.len()].copy_from_slice(chain);
        let mut tally = Tally { start, events: 0, pulls: false };
        let removed = chain.len() - play_in_place(copy, chain.len(), shot, rules, &mut tally);
        let swept = if shot.color == Color::SWEEP { chain.len() } else { 0 };
        let work = cost::advice::trial(chain.len(), tally.events, removed, swept);
        Self { balls: -(removed as i16), start: tally.start, pulls: tally.pulls, work }
    }

    pub fn removed(&self) -> usize {
        self.balls.min(0).unsigned_abs().into()
    }

    /// The balls that it removes, which are one stretch for every shot but a sweep.
    pub fn stretch(&self) -> Range<usize> {
        self.start..self.start + self.removed()
    }
}
