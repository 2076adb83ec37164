//! Condition 3: a gap of several siblings shows three colors, counting the group around it.
//!
//! In `(R (YY) (RR) (YY) R)` it shows two. Whichever sibling pops first, two groups of one color meet,
//! so the gap is *stuck*. With `(BB)` in the place of `(RR)` the siblings can go one by one.

use crate::rules::{Color, ColorSet};

/// As much of a gap, or of a part of one, as condition 3 depends on. The default is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Gap {
    colors: ColorSet,
    /// Counted up to two.
    siblings: u8,
}

impl Gap {
    /// Any gap that shows three colors. Nothing that is added can make it stuck, so it also stands for
    /// the outermost row, and for a gap that is not being checked.
    pub const OPEN: Self = Self { colors: ColorSet::ALL, siblings: 0 };

    #[inline(always)]
    pub fn new(colors: ColorSet, siblings: usize) -> Self {
        if colors.has_three() {
            Self::OPEN
        } else {
            Self { colors, siblings: siblings.min(2) as u8 }
        }
    }

    /// With a group of this color around it.
    #[inline(always)]
    pub fn within(self, color: Color) -> Self {
        Self::new(self.colors.with(color), self.siblings.into())
    }

    /// With one more sibling.
    #[inline(always)]
    pub fn beside(self, color: Color) -> Self {
        Self::new(self.colors.with(color), usize::from(self.siblings) + 1)
    }

    /// Two parts of one gap.
    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self::new(self.colors.union(other.colors), usize::from(self.siblings + other.siblings))
    }

    pub fn colors(self) -> ColorSet {
        self.colors
    }

    /// Whether it fails the condition, once it is complete and within its group.
    #[inline(always)]
    pub fn is_stuck(self) -> bool {
        self.siblings > 1
    }
}
