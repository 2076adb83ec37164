//! What stays the same while a field is played forward.

use super::paths::Paths;
use super::shooter::Shooter;
use crate::budget::Meter;
use crate::rules::{Puzzle, Rules};

#[derive(Clone, Copy)]
pub(super) struct Stage<'a> {
    pub meter: &'a Meter,
    pub paths: &'a Paths,
    pub shooter: &'a Shooter,
    /// It gives the rules, the balls to shoot and the feed. Its chain and its mask are not read.
    pub puzzle: &'a Puzzle,
}

impl Stage<'_> {
    pub fn ball_size(&self) -> f64 {
        self.shooter.ball_size.into()
    }

    pub fn shot_speed(&self) -> f64 {
        self.shooter.speed.into()
    }

    pub fn rules(&self) -> Rules {
        self.puzzle.rules()
    }

    /// When the last shot has left the field.
    pub fn horizon(&self) -> f64 {
        let shooter = self.shooter;
        f64::from(shooter.delay) + (shooter.range(self.paths) + shooter.reach()) / self.shot_speed()
    }

    /// Whether a track stops when matching balls meet on it, as far as the feed tells.
    pub fn has_recoil(&self, track: usize) -> bool {
        self.puzzle.feed.get(track).is_some_and(|feed| feed.recoil() > 0.0)
    }
}
