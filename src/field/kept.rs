//! The last hint, in a form that can be found again once the chain has rolled on.
//!
//! Balls join a track at its back, so a slot is the same one for as long as the balls from the track's front
//! through that slot are.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::rules::{Color, Shot, count_breaks, tracks};

#[derive(Clone, Copy)]
pub(crate) struct KeptHint {
    /// Its slot counts from the front of its track.
    shot: Shot,
    track: usize,
    /// The balls that must be the same, and their hash.
    balls: usize,
    key: u64,
}

impl KeptHint {
    pub fn new(chain: &[Color], hint: Shot) -> Self {
        let before = &chain[..hint.slot.unwrap_or(0)];
        let front = before.iter().rposition(|ball| ball.is_break()).map_or(0, |last| last + 1);
        let own = tracks(&chain[front..]).next().unwrap_or_default();
        let slot = hint.slot.map(|slot| slot - front);
        let balls = slot.map_or(own, |slot| &own[..own.len().min(slot + 1)]);
        let (track, key) = (count_breaks(before), FxBuildHasher.hash_one(balls));
        Self { shot: Shot { slot, ..hint }, track, balls: balls.len(), key }
    }

    /// The same shot in a later chain, if it is still there.
    pub fn find(&self, chain: &[Color]) -> Option<Shot> {
        let front: usize = tracks(chain).take(self.track).map(|track| track.len() + 1).sum();
        let balls = tracks(chain).nth(self.track)?.get(..self.balls)?;
        let slot = self.shot.slot.map(|slot| front + slot);
        (FxBuildHasher.hash_one(balls) == self.key).then_some(Shot { slot, ..self.shot })
    }
}
