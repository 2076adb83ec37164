//! The two sizes of the slow tests. `cargo test` takes the quick one, and with `ZUMA_THOROUGH=1`, as in
//! `.ci/run`, the thorough one.

pub fn size<T>(quick: T, thorough: T) -> T {
    if std::env::var_os("ZUMA_THOROUGH").is_some_and(|value| value != "0") {
        thorough
    } else {
        quick
    }
}
