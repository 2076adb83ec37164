//! The time in bare WebAssembly, where the standard library's clock traps and the host lends its own.

use std::time::Duration;

// SAFETY: it takes nothing and returns a number, and the engine checks that type as it links.
#[link(wasm_import_module = "zuma")]
unsafe extern "C" {
    /// Milliseconds since any fixed moment, as JavaScript's `performance.now` gives them.
    safe fn now() -> f64;
}

/// Stands in for the standard library's type of this name.
#[derive(Clone, Copy)]
pub(crate) struct Instant {
    millis: f64,
}

impl Instant {
    pub fn now() -> Self {
        Self { millis: now() }
    }

    /// The cast saturates, so a clock that runs backward gives no time, and never a panic.
    pub fn elapsed(self) -> Duration {
        Duration::from_nanos(((now() - self.millis) * 1e6) as u64)
    }
}
