//! Sixteen costs at a time: the few vector operations that the kernel needs, in a portable form
//! and in AVX2.

pub(super) type Cost = i16;
/// The cost of what cannot be done. Sums saturate here.
pub(super) const NEVER: Cost = Cost::MAX;
pub(super) const LANES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(32))]
pub(super) struct Lanes(pub [Cost; LANES]);

/// A register's worth of [`Lanes`].
pub(super) trait Vector: Copy {
    /// A proof that the CPU has the instructions.
    type Cpu: Copy;

    fn load(cpu: Self::Cpu, lanes: &Lanes) -> Self;
    fn splat(cpu: Self::Cpu, value: Cost) -> Self;
    fn store(self) -> Lanes;
    fn plus(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    /// 0 in each lane where the two are equal, and [`NEVER`] elsewhere.
    fn never_unless_equal(self, other: Self) -> Self;
    /// The first lane where `self` is less.
    fn first_less(self, other: Self) -> Option<usize>;
}

impl Lanes {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(Cost, Cost) -> Cost) -> Self {
        Self(std::array::from_fn(|i| combine(self.0[i], other.0[i])))
    }

    #[inline(always)]
    pub fn minus(self, other: Self) -> Self {
        self.zip(other, Cost::saturating_sub)
    }

    /// One bit for each lane where `self` is less.
    #[inline(always)]
    pub fn less(self, other: Self) -> u32 {
        cfg_select! {
            target_arch = "x86_64" => super::x86::less(self, other),
            _ => self.less_portably(other),
        }
    }

    #[cfg(any(test, not(target_arch = "x86_64")))]
    #[inline(always)]
    pub fn less_portably(self, other: Self) -> u32 {
        (0..LANES).fold(0_u16, |bits, i| bits | u16::from(self.0[i] < other.0[i]) << i).into()
    }
}

/// The portable form, which compilers turn into SSE2 or NEON.
impl Vector for Lanes {
    type Cpu = ();

    #[inline(always)]
    fn load((): (), lanes: &Lanes) -> Self {
        *lanes
    }

    #[inline(always)]
    fn splat((): (), value: Cost) -> Self {
        Self([value; LANES])
    }

    #[inline(always)]
    fn store(self) -> Lanes {
        self
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.zip(other, Cost::saturating_add)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.zip(other, Ord::min)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.zip(other, Ord::max)
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.zip(other, |left, right| left & right)
    }

    #[inline(always)]
    fn never_unless_equal(self, other: Self) -> Self {
        self.zip(other, |left, right| if left == right { 0 } else { NEVER })
    }

    #[inline(always)]
    fn first_less(self, other: Self) -> Option<usize> {
        let bits = self.less(other);
        (bits != 0).then(|| bits.trailing_zeros() as usize)
    }
}
