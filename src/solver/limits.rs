//! How much a task may take in all, and how much one step of it may take.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// Limits on a whole task. A task that reaches one pauses, and goes on if the limit is raised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Work units, of roughly a nanosecond each. The count is the same on every machine. The default
    /// is 3,000,000,000.
    pub work: Option<u64>,
    /// Time spent inside steps while this limit is set. The default is none.
    pub time: Option<Duration>,
    /// Bytes of heap that the solver may hold. The default is 256 MiB. Lowering it during a task
    /// stops growth, and the next task's steps give back the excess.
    pub memory: Option<usize>,
}

impl Default for Limits {
    fn default() -> Self {
        Self { work: Some(3_000_000_000), time: None, memory: Some(256 << 20) }
    }
}

/// What ends one [`Solver::step`](crate::Solver::step) early. The default is nothing.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Allowance<'a> {
    /// Work units.
    pub work: Option<u64>,
    /// Wall time.
    pub time: Option<Duration>,
    /// A flag that another thread may set. The step that sees it clears it and stops.
    pub cancel: Option<&'a AtomicBool>,
}

impl<'a> Allowance<'a> {
    /// About this many work units.
    pub fn work(units: u64) -> Self {
        Self { work: Some(units), ..Self::default() }
    }

    /// About this much time.
    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }

    /// The same allowance, which also ends when `flag` is set.
    pub fn or_cancel(self, flag: &'a AtomicBool) -> Self {
        Self { cancel: Some(flag), ..self }
    }
}
