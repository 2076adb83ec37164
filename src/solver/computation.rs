//! The computation behind a solver: what was asked, and the results so far.

use super::carryover::{Carryover, Knowledge, Proven};
use crate::budget::{Buffer, Meter, Routine, Shared};
use crate::engine::Method;
use crate::error::Result;
use crate::field::{Field, KeptHint, View};
use crate::proof::Record;
use crate::rules::{Puzzle, Queue, Shot, Supply};
use crate::tasks::{Findings, Request, Workspace};

/// A task on a field is two runs. The first makes the view, and the second answers about its position.
#[derive(Clone, Copy, Default)]
pub(super) enum Phase {
    #[default]
    OnChain,
    /// With the hint that advice should keep, if any.
    Viewing(Option<KeptHint>),
    OnView,
}

#[derive(Default)]
pub(super) struct Computation {
    pub phase: Phase,
    pub field: Field,
    /// It is taken from the workspace once it is made, and given back when the task ends.
    view: View,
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
        if !matches!(self.request, Request::Solve(_)) {
            std::mem::swap(&mut results.findings, &mut self.findings.write());
        }
    }

    pub fn view(&self) -> Option<&View> {
        matches!(self.phase, Phase::OnView).then_some(&self.view)
    }

    /// The method of a task that makes plans and proofs.
    fn method(&self) -> Option<Method> {
        match self.request {
            Request::Solve(method) | Request::Moves(method) | Request::Grade(method) => {
                Some(method)
            }
            Request::Measure => Some(Method::Auto),
            _ => None,
        }
    }

    /// Makes room for [`Computation::take_over`], if the task's chain is the carryover's or is not yet known.
    pub fn make_room_for(&self, carryover: &Carryover) -> Result<()> {
        let may_serve = self.is_viewing() || carryover.is_for(&self.puzzle.chain);
        if may_serve && self.method().is_some() {
            carryover.make_room_in(&self.record, &self.meter)?;
        }
        Ok(())
    }

    /// Starts the record with what the last shot left known, once the task has its chain.
    pub fn take_over(&self, carryover: &Carryover) {
        if !self.is_viewing() && self.method().is_some() {
            carryover.hand_to(&self.record, &self.meter, &self.puzzle);
        }
    }

    /// What the task has found so far, if it makes plans and has its chain.
    pub fn knowledge<'a>(&'a self, results: &'a Results) -> Option<Knowledge<'a>> {
        let method = self.method().filter(|_| !self.is_viewing())?;
        let Self { puzzle, record, .. } = self;
        let (proven, moves) = match method {
            // Its pruning has no proof, and no other method may rest on it.
            Method::Astar => Default::default(),
            Method::Auto | Method::Bfs => {
                (Proven::by(record, puzzle.goal), &*results.findings.moves)
            }
        };
        Some(Knowledge { puzzle, plan: &results.plan, proven, moves })
    }

    pub fn is_viewing(&self) -> bool {
        matches!(self.phase, Phase::Viewing(_))
    }

    /// Copies a field, and sets room aside for the position that it will turn out to be.
    pub fn begin_viewing(
        &mut self,
        puzzle: &Puzzle,
        field: &Field,
        kept: Option<KeptHint>,
    ) -> Result<()> {
        self.field.assign(field)?;
        self.puzzle.assign_rules(puzzle)?;
        self.puzzle.make_room(field.longest_chain(), field.tracks())?;
        self.puzzle.feed.iter_mut().for_each(|feed| *feed = feed.rolling_on());
        self.phase = Phase::Viewing(kept);
        Ok(())
    }

    /// Makes the view's position the puzzle. It allocates nothing.
    pub fn take_view(&mut self, workspace: &mut Workspace) -> Result<()> {
        let Self { puzzle, view, .. } = self;
        std::mem::swap(view, &mut workspace.viewer.view);
        self.phase = Phase::OnView;
        puzzle.chain.assign(view.chain().iter().copied())?;
        puzzle.assign_mask(view.mask().iter().copied())?;
        puzzle.assign_targets(view.targets())?;
        if puzzle.room.is_empty() {
            puzzle.assign_room(view.room())?;
        }
        // A proof is about the game's own rules, but advice must name a shot that can be made now.
        if let (Request::Advise { .. }, Supply::Queue(queue)) = (self.request, &mut puzzle.supply) {
            let discard = queue.allows_discard() && view.can_discard();
            *queue = Queue::new(queue.balls(), queue.window(), discard)?;
        }
        Ok(())
    }

    /// Forgets the task, and keeps all storage.
    pub fn clear(&mut self, workspace: &mut Workspace) {
        if let Phase::OnView = std::mem::take(&mut self.phase) {
            std::mem::swap(&mut self.view, &mut workspace.viewer.view);
        }
        self.meter.restart();
        self.record.clear();
    }
}

#[allow(unsafe_code)]
// SAFETY: the compiler checks the contract in `only_cells_tie_a_run_to_a_thread` below.
unsafe impl Routine for Computation {
    type Workspace = Workspace;

    async fn run(&self, workspace: &mut Workspace) -> Result<()> {
        let Self { phase, field, request, puzzle, meter, record, findings, .. } = self;
        if let Phase::Viewing(kept) = *phase {
            workspace.viewer.look(meter, field, puzzle, kept).await;
            return Ok(());
        }
        if matches!(request, Request::Solve(_)) && record.is_settled(puzzle.goal) {
            return Ok(());
        }
        let handicaps = self.view().map_or(&[][..], View::handicaps);
        workspace.answer(request, puzzle, handicaps, meter, record, findings).await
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
