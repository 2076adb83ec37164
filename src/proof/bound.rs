//! A number of shots that may be "no number is enough".

/// One end of what is known about par. [`Bound::NEVER`] is above every number: as a lower bound it
/// says that the chain cannot be cleared, and as an upper bound that no plan is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Bound(u32);

impl Bound {
    pub const NEVER: Self = Self(u32::MAX);

    #[inline]
    pub const fn of(shots: u32) -> Self {
        debug_assert!(shots < Self::NEVER.0);
        Self(shots)
    }

    #[inline]
    pub fn shots(self) -> Option<u32> {
        (self != Self::NEVER).then_some(self.0)
    }

    #[inline]
    pub fn is_at_most(self, shots: u32) -> bool {
        self.shots().is_some_and(|own| own <= shots)
    }

    /// The same bound, counted from one shot earlier.
    #[inline]
    pub fn plus_one(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// The same bound, counted from one shot later.
    #[inline]
    pub fn minus_one(self) -> Self {
        self.shots().map_or(self, |shots| Self(shots.saturating_sub(1)))
    }
}

impl From<Option<u32>> for Bound {
    fn from(shots: Option<u32>) -> Self {
        shots.map_or(Self::NEVER, Self::of)
    }
}
