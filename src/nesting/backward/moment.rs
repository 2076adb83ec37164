//! A point of a play as the backward search sees it, and the steps that lead to an earlier one.

use std::ops::RangeInclusive;

use super::groups::{Group, Popping};
use super::hole::Hole;
use super::lessons::Key;
use super::quotas::Quotas;
use crate::rules::{Color, Counts};

/// Where the next group of a cascade may lie.
#[derive(Clone, Copy)]
pub(super) enum Place {
    /// It is the last to pop.
    Anywhere,
    /// It sets off a group of this color, from the holes that start at these nodes or from a lost group.
    Within(Color, [Option<u8>; 2]),
}

impl Place {
    pub fn includes(self, hole: Hole) -> bool {
        let Self::Within(_, starts) = self else { return true };
        starts.contains(&Some(hole.from))
    }
}

/// A shot whose pops are being undone, from the last to the first.
#[derive(Clone, Copy)]
pub(super) struct Cascade {
    /// The color of the shot.
    pub trigger: Color,
    pub place: Place,
}

/// With its holes, which hold all that has popped by then, it is a state of the search.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    /// The balls that have been shot by then.
    pub shot: Counts,
    /// How many of them the groups in the holes may take.
    pub quotas: Quotas,
    pub cascade: Option<Cascade>,
}

impl Moment {
    pub fn key<'a>(&self, holes: &'a [Hole]) -> Key<'a> {
        let mut cascade = [0; 8];
        if let Some(Cascade { trigger, place }) = self.cascade {
            cascade[0] = 1 + trigger.number();
            if let Place::Within(color, starts) = place {
                cascade[1] = 1 + color.number();
                cascade[2..4].copy_from_slice(&starts.map(|start| start.unwrap_or(u8::MAX)));
            }
        }
        let shot = self.shot.counts().map(|count| count as u8);
        Key { holes, more: [shot, cascade].map(u64::from_le_bytes) }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Step {
    /// Takes back a shot of this color that pops nothing, or only lost groups.
    Quiet(Color),
    /// Begins on the cascade of a shot of this color.
    Cascade(Color),
    /// Puts back the cascade's next group. If that pops by the shot, it takes the shot back too.
    Group(Group, Popping),
    /// The same for a lost group of this color that pops by the shot.
    Lost(Color),
}

impl Step {
    /// The shots that it takes from the quotas.
    pub fn shots(&self, match_length: usize) -> Option<(Color, RangeInclusive<usize>)> {
        match *self {
            Self::Quiet(_) | Self::Cascade(_) => None,
            Self::Group(group, popping) => Some((group.color, group.shots(popping, match_length)?)),
            Self::Lost(color) => Some((color, match_length..=match_length)),
        }
    }
}
