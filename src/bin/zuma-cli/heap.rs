//! Keeps threads usable under a cap on address space, such as `ulimit -v`. glibc reserves 64 MiB of
//! it for each thread's heap, and a thread that gets none pays a page for every allocation.

/// Has all threads share one heap if there is such a cap. Call it before any thread starts.
#[allow(unsafe_code, reason = "the standard library has neither call")]
pub fn share_if_capped() {
    let mut cap = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: `cap` is valid to write, and is left as it is if the call fails.
    unsafe { libc::getrlimit(libc::RLIMIT_AS, &raw mut cap) };
    if cap.rlim_cur != libc::RLIM_INFINITY {
        // SAFETY: it takes no pointer, and no other thread is allocating yet.
        unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
    }
}
