//! The shots of a position, with those first that good plays are mostly made of.

use crate::budget::cost;
use crate::proof::Sequel;
use crate::rules::{Shot, Shots, goes_beside, is_inside_run, pops_at_once};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ShotClass {
    BesideOwnColor,
    Discard,
    Splitting,
    Other,
    /// Some of those beside their own color. A blast and a sweep count as both.
    Popping,
}

impl ShotClass {
    /// Every shot is in just one of these.
    pub const ALL: &[Self] = &[Self::BesideOwnColor, Self::Discard, Self::Splitting, Self::Other];

    fn includes(self, Sequel { job, position, .. }: Sequel<'_>, shot: Shot) -> bool {
        match shot.slot {
            _ if self == Self::Popping => pops_at_once(position.chain, shot, job.game.match_length),
            None => self == Self::Discard,
            Some(slot) if shot.color.removes() || goes_beside(position.chain, slot, shot.color) => {
                self == Self::BesideOwnColor
            }
            Some(slot) if is_inside_run(position.chain, slot) => self == Self::Splitting,
            Some(_) => self == Self::Other,
        }
    }
}

/// A place in that order. It goes through the list once for each class.
#[derive(Clone, Copy)]
pub(super) struct Sorted {
    all: Shots,
    rest: Shots,
    classes: &'static [ShotClass],
}

impl Sorted {
    pub fn new(shots: Shots, classes: &'static [ShotClass]) -> Self {
        Self { all: shots, rest: shots, classes }
    }

    /// `work` grows by the work done.
    pub fn next(&mut self, sequel: Sequel<'_>, work: &mut usize) -> Option<Shot> {
        loop {
            let (&class, later) = self.classes.split_first()?;
            *work += cost::play::SORT;
            match self.rest.next(sequel.position.chain, sequel.mask()) {
                Some(shot) if class.includes(sequel, shot) => return Some(shot),
                Some(_) => {}
                None => *self = Self::new(self.all, later),
            }
        }
    }
}
