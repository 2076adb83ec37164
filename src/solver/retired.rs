//! The working storage of an earlier task that was too large to keep, while steps give it back.
//!
//! It goes as the running task needs the room, and in what a step leaves of its allowance. Neither
//! counts as the task's work, so no report depends on it.

use crate::budget::{Shed, try_box};
use crate::tasks::Workspace;

/// A solver keeps its memory for reuse while that is at most one part in so many of its limit.
pub(super) const KEPT_PART: usize = 4;
/// About this many bytes go between two looks at a step's allowance.
const SLICE_BYTES: usize = 64 << 10;
/// Even an allocator that calls the system for each page frees about this many bytes in a work unit.
const BYTES_PER_UNIT: usize = 1;

#[derive(Default)]
pub(super) struct Retired {
    workspace: Option<Box<Workspace>>,
    /// It holds no more than this.
    bytes: usize,
}

impl Retired {
    /// The heap that it takes beyond the storage.
    pub const OWN_BYTES: usize = size_of::<Workspace>();

    /// If even that cannot be had, the storage goes at once.
    pub fn new(workspace: Workspace, bytes: usize) -> Self {
        Self { workspace: try_box(workspace).ok(), bytes }
    }

    pub fn is_gone(&self) -> bool {
        self.workspace.is_none()
    }

    /// What a task may hold of `limit` bytes. Until this is gone, that is too little to be retired in turn.
    pub fn leaves(&self, limit: usize) -> usize {
        if self.is_gone() { limit } else { limit.saturating_sub(self.bytes) / KEPT_PART }
    }

    /// Gives a slice back, and returns the work that this is worth.
    pub fn give_back(&mut self) -> u64 {
        let mut freed = 0;
        while freed < SLICE_BYTES {
            let Some(bytes) = self.workspace.as_deref_mut().and_then(Shed::shed) else {
                *self = Self::default();
                break;
            };
            freed += bytes;
            self.bytes -= bytes;
        }
        (freed / BYTES_PER_UNIT) as u64
    }
}
