//! Runs the kernel with the widest vectors that the CPU turns out to have.
#![allow(unsafe_code)]

use super::kernel::Kernel;

/// [`Kernel::fill`]. The same code gives the same table and work, whatever it was compiled for.
#[inline(always)]
pub(super) fn fill<const PLANES: usize>(kernel: Kernel<'_>) -> usize {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<const PLANES: usize>(kernel: Kernel<'_>) -> usize {
            kernel.fill::<PLANES>()
        }
        // SAFETY: the CPU has AVX2.
        return unsafe { with_avx2::<PLANES>(kernel) };
    }
    kernel.fill::<PLANES>()
}
