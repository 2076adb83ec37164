//! All that the rest of a parse needs to know of one part, to tell whether the whole is a plan.

use crate::rules::{COLORS, Color, ColorSet, Hand};

/// Part of a parse, which may have part of one gap still open.
///
/// A *wedge* is a group of shots alone that splits a run. It could have any color but the run's.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    shots: [u16; COLORS],
    /// The wedges, by their own color and by the run's.
    wedges: [[u16; COLORS]; 2],
    /// The colors that the open gap shows, with its wedges and without.
    colors: [ColorSet; 2],
    siblings: u16,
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

    /// A wedge, as a sibling.
    pub fn of_wedge(color: Color, run: Color, match_length: usize) -> Self {
        let mut tally = Self::of_shots(color, match_length as u8);
        (tally.wedges[0][color.index()], tally.wedges[1][run.index()]) = (1, 1);
        (tally.colors[0], tally.siblings) = (ColorSet::default().with(color), 1);
        tally
    }

    /// The other tracks, given the tally of all and of this one. They leave a row open that is no gap.
    pub fn around_track(all: Self, own: Self, has_others: bool) -> Self {
        let less = |all, own: [u16; COLORS]| add(all, own.map(u16::wrapping_neg));
        Self {
            shots: less(all.shots, own.shots),
            wedges: [0, 1].map(|i| less(all.wedges[i], own.wedges[i])),
            colors: [ColorSet::matching(|_| true); 2],
            siblings: 0,
            is_stuck: all.is_stuck.map(|is_stuck| is_stuck && has_others),
        }
    }

    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self {
            shots: add(self.shots, other.shots),
            wedges: [0, 1].map(|i| add(self.wedges[i], other.wedges[i])),
            colors: [0, 1].map(|i| self.colors[i].union(other.colors[i])),
            siblings: self.siblings + other.siblings,
            is_stuck: [0, 1].map(|i| self.is_stuck[i] || other.is_stuck[i]),
        }
    }

    /// With a group of this color around the open gap.
    #[inline]
    pub fn within(self, color: Color) -> Self {
        Self { colors: self.colors.map(|colors| colors.with(color)), ..self }
    }

    /// With one more sibling.
    #[inline]
    pub fn beside(self, color: Color) -> Self {
        Self { siblings: self.siblings + 1, ..self.within(color) }
    }

    /// Once the open gap is complete.
    #[inline]
    pub fn closed(self) -> Self {
        let is_stuck =
            [0, 1].map(|i| self.is_stuck[i] || (self.siblings > 1 && self.colors[i].count() < 3));
        Self { is_stuck, colors: Default::default(), siblings: 0, ..self }
    }

    pub fn shots(self) -> u32 {
        Hand::from_counts(self.shots).total()
    }

    /// The shots that are in no wedge.
    pub fn firm_shots(self, match_length: usize) -> Hand {
        Hand::from_counts(std::array::from_fn(|i| {
            self.shots[i] - self.wedges[0][i] * match_length as u16
        }))
    }

    /// Whether a whole parse is a plan from `hand`, as it is or with other colors for its wedges.
    pub fn is_plan(self, hand: Hand, match_length: usize) -> bool {
        let fits = |shots: [u16; COLORS]| {
            shots.into_iter().zip(hand.counts()).all(|(used, held)| used <= held)
        };
        if !self.is_stuck[0] && fits(self.shots) {
            return true;
        }
        let firm = self.firm_shots(match_length).counts();
        let room = |i: usize| usize::from(hand.counts()[i].saturating_sub(firm[i])) / match_length;
        let (rooms, wedges): (usize, usize) =
            ((0..COLORS).map(room).sum(), self.wedges[1].into_iter().map(usize::from).sum());
        // The wedges of two runs' colors can take any color between them, so Hall's condition is short.
        let are_placed = wedges <= rooms
            && (0..COLORS).all(|i| usize::from(self.wedges[1][i]) + room(i) <= rooms);
        !self.is_stuck[1] && fits(firm) && are_placed
    }
}
