//! Which vector instructions a kernel runs on. A kernel is written once, against `fearless_simd`, and
//! gives the same results and work on all of them.
//!
//! Plain loops over arrays would be simpler, but compilers vectorize them only by luck: a small edit
//! can triple a kernel's instructions.

use fearless_simd::Simd;

/// Runs a kernel in AVX2 if the CPU turns out to have it, and otherwise in [`baseline`]. It is compiled for
/// each, so all that it calls must be inlined, or that is compiled for neither.
macro_rules! widest {
    (|$simd:ident| $kernel:expr) => {
        match () {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            () if let Some($simd) = fearless_simd::Level::new().as_avx2() => {
                fearless_simd::Simd::vectorize(
                    $simd,
                    #[inline(always)]
                    || $kernel,
                )
            }
            () => {
                let $simd = $crate::vectors::baseline();
                $kernel
            }
        }
    };
}

pub(crate) use widest;

/// The instructions that every CPU of the target has: SSE2, NEON, WebAssembly SIMD, or none.
#[inline(always)]
pub(crate) fn baseline() -> impl Simd {
    let level = fearless_simd::Level::baseline();
    let simd = cfg_select! {
        target_feature = "sse2" => level.as_sse2(),
        all(target_arch = "aarch64", target_feature = "neon") => level.as_neon(),
        all(target_arch = "wasm32", target_feature = "simd128") => level.as_wasm_simd128(),
        _ => level.is_fallback().then(fearless_simd::Fallback::new),
    };
    simd.expect("the target has them")
}
