//! Loads the cdylib at run time, as engines and scripting hosts do.
#![allow(unsafe_code)]

use std::ffi::{CStr, CString, c_char, c_void};
use std::fs;
use std::os::unix::ffi::OsStrExt;

use crate::program::{Program, library, scratch_file};

struct Loaded(*mut c_void);

impl Loaded {
    fn open() -> Self {
        let path = CString::new(library().as_os_str().as_bytes()).unwrap();
        // SAFETY: the path ends with a NUL, and loading the library runs no code of ours.
        let handle = unsafe { libc::dlopen(path.as_ptr(), libc::RTLD_NOW | libc::RTLD_LOCAL) };
        // SAFETY: after a failure, `dlerror` returns a text.
        assert!(!handle.is_null(), "{:?}", unsafe { CStr::from_ptr(libc::dlerror()) });
        Self(handle)
    }

    /// # Safety
    /// `F` is the type of a pointer to that function.
    unsafe fn function<F>(&self, name: &CStr) -> F {
        // SAFETY: the library is open.
        let address = unsafe { libc::dlsym(self.0, name.as_ptr()) };
        assert!(!address.is_null(), "{name:?} is not exported");
        // SAFETY: the caller has named the type.
        unsafe { std::mem::transmute_copy(&address) }
    }
}

impl Drop for Loaded {
    fn drop(&mut self) {
        // SAFETY: the library is open, and no call into it is running.
        unsafe { libc::dlclose(self.0) };
    }
}

/// The value that a C program sees.
fn header_constant(name: &str) -> i32 {
    let source = scratch_file("c");
    let main = format!(r#"int main(void) {{ printf("%d", {name}); }}"#);
    fs::write(&source, format!("#include <stdio.h>\n#include <zuma.h>\n{main}\n")).unwrap();
    Program::compile(&source).run(&[]).output.parse().unwrap()
}

#[test]
fn loaded_library_answers_the_classic_question() {
    type FindMinStep = unsafe extern "C" fn(*const c_char, *const c_char) -> i32;
    let loaded = Loaded::open();
    // SAFETY: this is the signature in the header.
    let find_min_step: FindMinStep = unsafe { loaded.function(c"zuma_find_min_step") };
    for (chain, hand, answer) in [
        (c"WRRBBW", c"RB", -1),
        (c"WWRRBBWW", c"WRBRW", 2),
        (c"RRYGGYYRRYYGGYRR", c"GGBBB", 5),
        (c"", c"", 0),
        (c"RXR", c"R", header_constant("ZUMA_ERROR_BAD_TEXT")),
    ] {
        // SAFETY: both texts end with a NUL.
        assert_eq!(unsafe { find_min_step(chain.as_ptr(), hand.as_ptr()) }, answer, "{chain:?}");
    }
}

#[test]
fn library_header_and_crate_have_one_version() {
    let parts = [
        env!("CARGO_PKG_VERSION_MAJOR"),
        env!("CARGO_PKG_VERSION_MINOR"),
        env!("CARGO_PKG_VERSION_PATCH"),
    ];
    let expected = parts.iter().fold(0, |sum, part| sum * 1000 + part.parse::<i32>().unwrap());
    let loaded = Loaded::open();
    // SAFETY: this is the signature in the header.
    let version: extern "C" fn() -> u32 = unsafe { loaded.function(c"zuma_version") };
    assert_eq!(version() as i32, expected);
    assert_eq!(header_constant("ZUMA_VERSION"), expected);
}
