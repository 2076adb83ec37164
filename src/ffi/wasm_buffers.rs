//! Buffers for a JavaScript host, which can point only into the module's own memory. Only bare
//! WebAssembly exports these, and the header does not name them.

use std::alloc::{self, Layout};

/// Aligned for every struct of the header, and never empty, which the allocator forbids.
fn layout(bytes: usize) -> Option<Layout> {
    Layout::from_size_align(bytes.max(1), align_of::<u64>()).ok()
}

/// A buffer of zeros, or NULL if there is no memory for it.
#[unsafe(no_mangle)]
pub extern "C" fn zuma_buffer_new(bytes: usize) -> *mut u8 {
    // SAFETY: the layout is not empty.
    layout(bytes).map_or(std::ptr::null_mut(), |layout| unsafe { alloc::alloc_zeroed(layout) })
}

/// Frees a buffer that `zuma_buffer_new` gave for the same `bytes`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_buffer_free(buffer: *mut u8, bytes: usize) {
    if let Some(layout) = layout(bytes) {
        // SAFETY: the buffer is live, and was allocated with this layout.
        unsafe { alloc::dealloc(buffer, layout) };
    }
}
