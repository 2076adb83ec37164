//! What a solver can be asked, and which code answers it.
//!
//! A new task is a variant of [`Request`] with its arm below. What it finds goes into [`Findings`].

mod advise;
mod dice;
mod difficulty;
mod findings;
mod generate;
mod grade;
mod lender;
mod measure;
mod moves;
mod trial;

#[cfg(feature = "training")]
pub use advise::training;
pub use difficulty::Difficulty;
pub use findings::{Grade, Grading, Measures, MoveScore, MoveValue};
pub use generate::{Level, Recipe};

pub(crate) use advise::DEFAULT_EFFORT;
pub(crate) use findings::Findings;
pub(crate) use generate::LevelRange;

use crate::budget::{Meter, Shared, sheds};
use crate::engine::{Engine, Method};
use crate::error::Result;
use crate::field::Viewer;
use crate::proof::{Job, Record};
use crate::rules::Puzzle;
use advise::{Adviser, Question};
use generate::{Generator, GeneratorContext};
use measure::Measurer;
use moves::Valuer;
use trial::Trial;

/// What to work out about a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// A best plan, and so a hint.
    #[default]
    Solve,
    /// That, and the value of every first shot.
    Moves,
    /// Both of those, and the puzzle's [`Grading`]. The goal is taken to be clearing the chain.
    Grade,
    /// A hint and a [`MoveScore`] for every shot, for a shooter that goes on with random balls after the
    /// known ones. It proves nothing: the outcome stays `Unknown`, and there is no plan. The goal and the
    /// method do not apply.
    Advise,
    /// A best plan, and the puzzle's [`Measures`]. The goal is taken to be clearing the chain, and the
    /// method to be [`Method::Auto`].
    Measure,
    /// Only the [`View`](crate::View) of a field, which every other task on a field begins with.
    View,
}

/// All that was asked, apart from the puzzle, whose storage is reused.
#[derive(Clone, Copy)]
pub(crate) enum Request {
    Solve(Method),
    Moves(Method),
    Grade(Method),
    Advise { effort: u64 },
    Measure,
    View,
    Generate(LevelRange),
}

impl Default for Request {
    fn default() -> Self {
        Self::Solve(Method::default())
    }
}

/// The working storage of every task, which later ones reuse.
#[derive(Default)]
pub(crate) struct Workspace {
    pub viewer: Viewer,
    engine: Engine,
    trial: Trial,
    adviser: Adviser,
    measurer: Measurer,
    generator: Generator,
}

sheds!(Workspace: engine, adviser, measurer, generator);

impl Workspace {
    pub async fn answer(
        &mut self,
        request: &Request,
        puzzle: &Puzzle,
        handicaps: &[f32],
        meter: &Meter,
        record: &Record,
        findings: &Shared<Findings>,
    ) -> Result<()> {
        let Self { engine, trial, adviser, measurer, generator, .. } = self;
        let job = &Job::new(meter, record, puzzle);
        engine.begin_task();
        match *request {
            Request::Solve(method) => engine.solve(job, method).await,
            Request::Moves(method) => {
                let mut valuer = Valuer::new(job, method, findings).await;
                while !valuer.round(engine, trial).await {}
            }
            Request::Grade(method) => grade::grade(engine, trial, job, method, findings).await,
            Request::Advise { effort } => {
                let question = Question { puzzle, effort, handicaps };
                adviser.run(meter, engine, &trial.record, question, findings).await
            }
            Request::Measure => {
                engine.solve(job, Method::Auto).await;
                measurer.measure(engine, trial, job, findings).await
            }
            Request::View => {}
            Request::Generate(ref range) => {
                let context = GeneratorContext { meter, engine, trial, measurer };
                generator.run(context, range, findings).await?
            }
        }
        Ok(())
    }
}
