//! The types that C names. They come from `libc` wherever there is a C library for it to describe.

cfg_select! {
    all(target_family = "wasm", target_os = "unknown") => {
        pub(super) use std::ffi::c_char;
        #[allow(non_camel_case_types)]
        pub(super) type size_t = usize;
    }
    _ => {
        pub(super) use libc::{c_char, size_t};
    }
}
