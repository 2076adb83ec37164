//! The shots of a position, with those first that good plays are mostly made of.

use crate::budget::cost;
use crate::rules::{Color, Mask, Shot, Shots, is_inside_run, joins_run};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    BesideOwnColor,
    Discard,
    Splitting,
    Other,
}

impl Kind {
    const ORDER: [Self; 4] = [Self::BesideOwnColor, Self::Discard, Self::Splitting, Self::Other];

    fn of(chain: &[Color], shot: Shot) -> Self {
        match shot.slot {
            None => Self::Discard,
            Some(slot) if joins_run(chain, slot, shot.color) => Self::BesideOwnColor,
            Some(slot) if is_inside_run(chain, slot) => Self::Splitting,
            Some(_) => Self::Other,
        }
    }
}

/// A place in that order. It goes through the list once for each kind of shot.
#[derive(Clone, Copy)]
pub(super) struct Sorted {
    all: Shots,
    rest: Shots,
    kinds: &'static [Kind],
}

impl Sorted {
    pub fn new(shots: Shots) -> Self {
        Self { all: shots, rest: shots, kinds: &Kind::ORDER }
    }

    /// Only the shots beside their own color.
    pub fn beside_own_color(shots: Shots) -> Self {
        Self { kinds: &Kind::ORDER[..1], ..Self::new(shots) }
    }

    /// `work` grows by the work done.
    pub fn next(&mut self, chain: &[Color], mask: Mask<'_>, work: &mut usize) -> Option<Shot> {
        loop {
            let (&kind, later) = self.kinds.split_first()?;
            *work += cost::play::SORT;
            match self.rest.next(chain, mask) {
                Some(shot) if Kind::of(chain, shot) == kind => return Some(shot),
                Some(_) => {}
                None => (self.rest, self.kinds) = (self.all, later),
            }
        }
    }
}
