//! Sixteen costs at a time: the few vector operations that the kernel needs.
//!
//! Each is a plain loop over an array, in a form that compilers turn into AVX2, SSE2, NEON or
//! WebAssembly SIMD. `scripts/vectors` checks that they do.

pub(in crate::nesting) type Cost = i16;
/// The cost of what cannot be done. Sums saturate here.
pub(super) const NEVER: Cost = Cost::MAX;
pub(super) const LANES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(32))]
pub(in crate::nesting) struct Lanes(pub [Cost; LANES]);

impl Lanes {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(Cost, Cost) -> Cost) -> Self {
        Self(std::array::from_fn(|i| combine(self.0[i], other.0[i])))
    }

    #[inline(always)]
    pub fn splat(value: Cost) -> Self {
        Self([value; LANES])
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        self.zip(other, Cost::saturating_add)
    }

    #[inline(always)]
    pub fn minus(self, other: Self) -> Self {
        self.zip(other, Cost::saturating_sub)
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        self.zip(other, Ord::min)
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.zip(other, Ord::max)
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        self.zip(other, |left, right| left & right)
    }

    /// 0 in each lane where the two are equal, and [`NEVER`] elsewhere.
    #[inline(always)]
    pub fn never_unless_equal(self, other: Self) -> Self {
        self.zip(other, |left, right| if left == right { 0 } else { NEVER })
    }

    /// One bit for each lane where `self` is less.
    #[inline(always)]
    pub fn less(self, other: Self) -> u32 {
        (0..LANES).fold(0_u16, |bits, i| bits | u16::from(self.0[i] < other.0[i]) << i).into()
    }

    /// The first lane where `self` is less.
    #[inline(always)]
    pub fn first_less(self, other: Self) -> Option<usize> {
        let bits = self.less(other);
        (bits != 0).then(|| bits.trailing_zeros() as usize)
    }
}
