//! What a step returns.

use crate::field::Aim;
use crate::proof::Outcome;
use crate::rules::Shot;
use crate::tasks::{Grade, Grading, Measures};

/// Why a step returned. After anything but `Done`, another step goes on where this one stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// The task is finished.
    Done,
    /// The step's allowance is used up.
    Paused,
    /// The task has reached its work limit.
    WorkLimit,
    /// The task has reached its time limit.
    TimeLimit,
    /// The task needs more memory than its limit allows.
    MemoryLimit,
    /// The cancel flag was set.
    Cancelled,
    /// The allocator refused memory.
    OutOfMemory,
}

/// The state of a task after a step. Every claim in it is true, whatever stopped the step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Why the step returned.
    pub stop: Stop,
    /// What is known about the puzzle. `Unknown` while advising or generating.
    pub outcome: Outcome,
    /// The length of the best plan so far.
    pub shots: Option<usize>,
    /// A best plan has at least this many shots. 0 if the puzzle is impossible.
    pub lower_bound: usize,
    /// The balls that the plan leaves: 0 unless the goal is best effort.
    pub balls_left: Option<usize>,
    /// The first shot of the plan, or the shot that advice prefers.
    pub hint: Option<Shot>,
    /// On a field, how to make that shot. It is `None` on a chain, with no hint, or where a plan starts
    /// with a discard and no shot can leave the field.
    pub aim: Option<Aim>,
    /// For [`Task::Grade`](crate::Task::Grade), as soon as it is known. An impossible puzzle has none.
    pub grade: Option<Grade>,
    /// For [`Task::Grade`](crate::Task::Grade), once every first shot is valued.
    pub grading: Option<Grading>,
    /// For [`Task::Measure`](crate::Task::Measure), as far as they are known.
    pub measures: Measures,
    /// The work units that the task has taken.
    pub work: u64,
}
