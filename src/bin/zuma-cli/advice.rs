//! What `advise` makes of one position.

use std::time::{Duration, Instant};

use zuma::{Allowance, MoveScore, Puzzle, Report, Solver, Task};

use crate::words::{self, StopCause};

pub struct Advice {
    pub puzzle: Puzzle,
    pub report: Report,
    /// Empty if there is no hint.
    pub scores: Vec<MoveScore>,
    pub elapsed: Duration,
}

impl Advice {
    pub fn find(solver: &mut Solver, effort: Option<u64>, puzzle: Puzzle) -> zuma::Result<Self> {
        solver.effort = effort.unwrap_or_default();
        let clock = Instant::now();
        solver.start(Task::Advise, &puzzle)?;
        let report = solver.step(Allowance::default())?;
        let elapsed = clock.elapsed();
        Ok(Self { puzzle, report, scores: solver.scores().to_vec(), elapsed })
    }

    /// What ended the work before the effort was spent, if anything did.
    pub fn stop_cause(&self) -> Option<StopCause> {
        words::stop_cause(self.report.stop)
    }
}
