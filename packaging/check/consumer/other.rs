//! Another Rust library in the same game, with its own copy of the runtime.

#[unsafe(no_mangle)]
pub extern "C" fn other_digits(number: i32) -> i32 {
    let count = || u32::try_from(number).expect("a negative number").to_string().len() as i32;
    std::panic::catch_unwind(count).unwrap_or(-1)
}
