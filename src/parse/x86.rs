//! The vector operations for x86-64: AVX2 where the CPU turns out to have it, and the one SSE2
//! operation that compilers do not find by themselves.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::kernel::Kernel;
use super::lanes::{Cost, Lanes, NEVER, Vector};

/// [`Lanes::less`] in SSE2.
#[inline(always)]
pub(super) fn less(left: Lanes, right: Lanes) -> u32 {
    // SAFETY: every x86-64 CPU has SSE2, and both types are 32 bytes of plain integers.
    unsafe {
        let [left, right] =
            [left, right].map(|lanes| std::mem::transmute::<Lanes, [__m128i; 2]>(lanes));
        let halves = [_mm_cmplt_epi16(left[0], right[0]), _mm_cmplt_epi16(left[1], right[1])];
        _mm_movemask_epi8(_mm_packs_epi16(halves[0], halves[1])) as u32
    }
}

/// Exists only on a CPU with AVX2.
#[derive(Clone, Copy)]
pub(super) struct HasAvx2(());

impl HasAvx2 {
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    pub fn fill<const PLANES: usize>(self, kernel: Kernel<'_>) -> usize {
        #[target_feature(enable = "avx2")]
        fn fill<const PLANES: usize>(cpu: HasAvx2, kernel: Kernel<'_>) -> usize {
            kernel.fill::<Avx2, PLANES>(cpu)
        }
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { fill::<PLANES>(self, kernel) }
    }
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

macro_rules! avx2 {
    ($intrinsics:expr) => {
        // SAFETY: an `Avx2` is only ever made from a `HasAvx2`, so the CPU has the instructions.
        // `Lanes` and `__m256i` are both 32 bytes of plain integers.
        unsafe { $intrinsics }
    };
}

impl Vector for Avx2 {
    type Cpu = HasAvx2;

    #[inline(always)]
    fn load(_: HasAvx2, lanes: &Lanes) -> Self {
        Self(avx2!(std::mem::transmute::<Lanes, __m256i>(*lanes)))
    }

    #[inline(always)]
    fn splat(_: HasAvx2, value: Cost) -> Self {
        Self(avx2!(_mm256_set1_epi16(value)))
    }

    #[inline(always)]
    fn store(self) -> Lanes {
        avx2!(std::mem::transmute::<__m256i, Lanes>(self.0))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(avx2!(_mm256_adds_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(avx2!(_mm256_min_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(avx2!(_mm256_max_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(avx2!(_mm256_and_si256(self.0, other.0)))
    }

    #[inline(always)]
    fn never_unless_equal(self, other: Self) -> Self {
        let equal = avx2!(_mm256_cmpeq_epi16(self.0, other.0));
        Self(avx2!(_mm256_andnot_si256(equal, _mm256_set1_epi16(NEVER))))
    }

    #[inline(always)]
    fn first_less(self, other: Self) -> Option<usize> {
        let bytes = avx2!(_mm256_movemask_epi8(_mm256_cmpgt_epi16(other.0, self.0)));
        (bytes != 0).then(|| bytes.trailing_zeros() as usize / 2)
    }
}
