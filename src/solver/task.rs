//! The computation behind a solver: what was asked, the working storage, and the results so far.

use std::cell::{Cell, RefCell};

use crate::analysis::{Grading, MoveValue, Trial, grade, value_moves};
use crate::budget::{Buffer, Meter, Output, Routine};
use crate::engine::{Engine, Method};
use crate::error::Result;
use crate::generate::{Dealt, Generator, Recipe, Shelf};
use crate::job::{Job, Record};
use crate::rules::{Color, Puzzle, Shot};

/// What to work out about a puzzle. Each task includes the ones before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// A best plan, and so a hint.
    #[default]
    Solve,
    /// The value of every first shot.
    Moves,
    /// The puzzle's [`Grading`]. The goal is taken to be clearing the chain.
    Grade,
}

#[derive(Default)]
struct Workspace {
    engine: Engine,
    trial: Trial,
    generator: Generator,
}

#[derive(Default)]
pub(super) struct Computation {
    pub task: Task,
    pub method: Method,
    pub puzzle: Puzzle,
    /// If there is one, it is worked on in place of the puzzle.
    pub recipe: Option<Recipe>,
    pub meter: Meter,
    pub record: Record,
    pub grading: Cell<Option<Grading>>,
    moves: Output<MoveValue>,
    shelf: Shelf,
    workspace: RefCell<Workspace>,
}

/// The lists of results. The solver holds them between steps, so that it can lend plain slices.
#[derive(Default)]
pub(super) struct Results {
    pub plan: Buffer<Shot>,
    pub moves: Buffer<MoveValue>,
    pub chains: Buffer<Color>,
    pub hands: Buffer<Dealt>,
}

impl Results {
    pub fn clear(&mut self) {
        self.plan.clear();
        self.moves.clear();
        self.chains.clear();
        self.hands.clear();
    }
}

impl Computation {
    /// Hands the results in before a step, or takes them out after it.
    pub fn exchange(&self, results: &mut Results) {
        std::mem::swap(&mut results.plan, &mut self.record.plan.borrow_mut());
        std::mem::swap(&mut results.moves, &mut self.moves.borrow_mut());
        std::mem::swap(&mut results.chains, &mut self.shelf.chains.borrow_mut());
        std::mem::swap(&mut results.hands, &mut self.shelf.hands.borrow_mut());
    }
}

#[allow(unsafe_code)]
// SAFETY: the library uses no `Rc`, thread-local or lock, so the future holds only plain data and
// borrows of the computation.
unsafe impl Routine for Computation {
    #[expect(clippy::await_holding_refcell_ref, reason = "only this future borrows the workspace")]
    async fn run(&self) -> Result<()> {
        let Workspace { engine, trial, generator } = &mut *self.workspace.borrow_mut();
        if let Some(recipe) = &self.recipe {
            return generator.run(engine, trial, &self.meter, recipe, &self.shelf).await;
        }
        let job = Job::new(&self.meter, &self.record, &self.puzzle);
        match self.task {
            Task::Solve => engine.solve(&job, self.method).await,
            Task::Moves => value_moves(engine, trial, &job, self.method, &self.moves).await,
            Task::Grade => {
                grade(engine, trial, &job, self.method, &self.moves, &self.grading).await
            }
        }
        Ok(())
    }
}
