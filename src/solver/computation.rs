//! The computation behind a solver: what was asked, and the results so far.

use crate::budget::{Buffer, Meter, Routine, Shared};
use crate::error::Result;
use crate::proof::Record;
use crate::rules::{Puzzle, Shot};
use crate::tasks::{Findings, Request, Workspace};

#[derive(Default)]
pub(super) struct Computation {
    pub request: Request,
    pub puzzle: Puzzle,
    pub meter: Meter,
    pub record: Record,
    findings: Shared<Findings>,
}

/// The solver holds these between steps, so that it can lend plain slices.
#[derive(Default)]
pub(super) struct Results {
    pub plan: Buffer<Shot>,
    pub findings: Findings,
}

impl Computation {
    /// Hands the results in before a step, or takes them out after it.
    pub fn exchange(&self, results: &mut Results) {
        std::mem::swap(&mut results.plan, &mut self.record.plan.write());
        std::mem::swap(&mut results.findings, &mut self.findings.write());
    }
}

#[allow(unsafe_code)]
// SAFETY: the compiler checks the contract in `only_cells_tie_a_run_to_a_thread` below.
unsafe impl Routine for Computation {
    type Workspace = Workspace;

    async fn run(&self, workspace: &mut Workspace) -> Result<()> {
        let Self { request, puzzle, meter, record, findings } = self;
        workspace.answer(request, puzzle, meter, record, findings).await
    }
}

/// A run is not `Send`, since it borrows cells. With just those borrows excused it must be, so the tests
/// and the lint fail to compile if anything else, such as an `Rc` or a guard, is held across a pause.
#[cfg(test)]
#[allow(unsafe_code)]
mod only_cells_tie_a_run_to_a_thread {
    use super::*;

    // SAFETY: this build never shares one between threads, and no other build has these lines.
    unsafe impl Sync for Meter {}
    // SAFETY: as above.
    unsafe impl Sync for Record {}
    // SAFETY: as above.
    unsafe impl<T: Send> Sync for Shared<T> {}

    const _: fn(&Computation, &mut Workspace) = |computation, workspace| {
        let _: &dyn Send = &computation.run(workspace);
    };
}
