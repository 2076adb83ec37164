//! Sixteen costs at a time: how the lattice and the table store them, and the few operations that they need.

use fearless_simd::i16x16;
use fearless_simd::prelude::*;

pub(crate) type Cost = i16;
/// The cost of what cannot be done. Sums saturate here.
pub(crate) const NEVER: Cost = Cost::MAX;
pub(crate) const LANES: usize = 16;

/// [`Lanes`] in registers.
pub(crate) type Vector<S> = i16x16<S>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(32))]
pub(crate) struct Lanes(pub [Cost; LANES]);

impl Lanes {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Vector<S> {
        Vector::load_array_ref(simd, &self.0)
    }
}

/// 0 in each lane where the two are equal, and [`NEVER`] elsewhere.
#[inline(always)]
pub(crate) fn never_unless_equal<S: Simd>(left: Vector<S>, right: Vector<S>) -> Vector<S> {
    left.simd_eq(right).select(Vector::splat(left.simd, 0), Vector::splat(left.simd, NEVER))
}

/// The first lane where `left` is less.
#[inline(always)]
pub(crate) fn first_less<S: Simd>(left: Vector<S>, right: Vector<S>) -> Option<usize> {
    let bits = left.simd_lt(right).to_bitmask();
    (bits != 0).then(|| bits.trailing_zeros() as usize)
}
