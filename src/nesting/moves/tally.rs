//! All that the rest of a parse needs to know of one part, to tell whether the whole is a plan.

use crate::nesting::grammar::Gap;
use crate::rules::{COLORS, Color, ColorSet, Counts};

/// Part of a parse, which may have part of one gap still open.
///
/// A *splitter* is a group of shots alone that splits a run. It could have any color but the run's.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    shots: [u16; COLORS],
    /// The splitters, by their own color and by the run's.
    splitters: [[u16; COLORS]; 2],
    /// The open gap, with the colors of its splitters and without.
    gaps: [Gap; 2],
    /// Whether any other gap fails condition 3, likewise.
    is_stuck: [bool; 2],
}

fn add(left: [u16; COLORS], right: [u16; COLORS]) -> [u16; COLORS] {
    std::array::from_fn(|i| left[i].wrapping_add(right[i]))
}

impl Tally {
    pub fn of_shots(color: Color, shots: u8) -> Self {
        let mut tally = Self::default();
        tally.shots[color.index()] = shots.into();
        tally
    }

    /// A splitter, as a sibling.
    pub fn of_splitter(color: Color, run: Color, match_length: usize) -> Self {
        let mut tally = Self::of_shots(color, match_length as u8);
        tally.splitters[0][color.index()] = 1;
        tally.splitters[1][run.index()] = 1;
        tally.gaps = [Gap::default().beside(color), Gap::new(ColorSet::default(), 1)];
        tally
    }

    /// The other tracks, given the tally of all and of this one. They leave a row open that is no gap.
    pub fn around_track(all: Self, own: Self, has_others: bool) -> Self {
        let less = |all, own: [u16; COLORS]| add(all, own.map(u16::wrapping_neg));
        Self {
            shots: less(all.shots, own.shots),
            splitters: [0, 1].map(|i| less(all.splitters[i], own.splitters[i])),
            gaps: [Gap::OPEN; 2],
            is_stuck: all.is_stuck.map(|is_stuck| is_stuck && has_others),
        }
    }

    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self {
            shots: add(self.shots, other.shots),
            splitters: [0, 1].map(|i| add(self.splitters[i], other.splitters[i])),
            gaps: [0, 1].map(|i| self.gaps[i].plus(other.gaps[i])),
            is_stuck: [0, 1].map(|i| self.is_stuck[i] || other.is_stuck[i]),
        }
    }

    /// With a group of this color around the open gap.
    #[inline]
    pub fn within(self, color: Color) -> Self {
        Self { gaps: self.gaps.map(|gap| gap.within(color)), ..self }
    }

    /// With one more sibling.
    #[inline]
    pub fn beside(self, color: Color) -> Self {
        Self { gaps: self.gaps.map(|gap| gap.beside(color)), ..self }
    }

    /// Once the open gap is complete.
    #[inline]
    pub fn closed(self) -> Self {
        let is_stuck = [0, 1].map(|i| self.is_stuck[i] || self.gaps[i].is_stuck());
        Self { is_stuck, gaps: Default::default(), ..self }
    }

    pub fn shots(self) -> u32 {
        Counts::from_counts(self.shots).total()
    }

    /// The shots that are in no splitter.
    pub fn firm_shots(self, match_length: usize) -> Counts {
        Counts::from_counts(std::array::from_fn(|i| {
            self.shots[i] - self.splitters[0][i] * match_length as u16
        }))
    }

    /// Whether a whole parse is a plan from `hand`, as it is or with other colors for its splitters.
    pub fn is_plan(self, hand: Counts, match_length: usize) -> bool {
        if !self.is_stuck[0] && hand.covers(Counts::from_counts(self.shots)) {
            return true;
        }
        let firm = self.firm_shots(match_length);
        let spare = hand.without(firm).counts();
        let room = |i: usize| usize::from(spare[i]) / match_length;
        let (rooms, splitters): (usize, usize) =
            ((0..COLORS).map(room).sum(), self.splitters[1].into_iter().map(usize::from).sum());
        // The splitters of two runs' colors can take any color between them, so Hall's condition is short.
        let are_placed = splitters <= rooms
            && (0..COLORS).all(|i| usize::from(self.splitters[1][i]) + room(i) <= rooms);
        !self.is_stuck[1] && hand.covers(firm) && are_placed
    }
}
