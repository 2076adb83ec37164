//! What a solver can be asked, and which code answers it.
//!
//! A new task is a variant of [`Request`] with its arm below. What it finds goes into [`Findings`].

mod findings;
mod generate;
mod grade;
mod moves;
mod trial;

pub use findings::{Grade, Grading, MoveValue};
pub use generate::{DistinctLevels, Level, Recipe};

pub(crate) use findings::Findings;
pub(crate) use generate::Order;

use crate::budget::Shared;
use crate::engine::{Engine, Method};
use crate::error::Result;
use crate::proof::Job;
use generate::Generator;
use trial::Trial;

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

/// All that was asked, apart from the puzzle, whose storage is reused.
#[derive(Clone, Copy)]
pub(crate) enum Request {
    Analyze(Task, Method),
    Generate(Order),
}

impl Default for Request {
    fn default() -> Self {
        Self::Analyze(Task::default(), Method::default())
    }
}

/// The working storage of every task, which later ones reuse.
#[derive(Default)]
pub(crate) struct Workspace {
    engine: Engine,
    trial: Trial,
    generator: Generator,
}

impl Workspace {
    pub async fn answer(
        &mut self,
        request: &Request,
        job: &Job<'_>,
        findings: &Shared<Findings>,
    ) -> Result<()> {
        let Self { engine, trial, generator } = self;
        match *request {
            Request::Analyze(Task::Solve, method) => engine.solve(job, method).await,
            Request::Analyze(Task::Moves, method) => {
                moves::value_moves(engine, trial, job, method, findings).await
            }
            Request::Analyze(Task::Grade, method) => {
                grade::grade(engine, trial, job, method, findings).await
            }
            Request::Generate(ref order) => {
                generator.run(engine, trial, job.meter, order, findings).await?
            }
        }
        Ok(())
    }
}
