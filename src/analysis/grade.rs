//! How hard a puzzle is, by measures that do not depend on which plan the solver finds.

use std::cell::Cell;

use super::{MoveValue, Trial, value_moves};
use crate::budget::Output;
use crate::engine::{Engine, Method};
use crate::job::{Job, NO_PLAN, Record};
use crate::search::Scope;

/// The smallest of three nested sets of shots that reaches par.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Shots that pop at once.
    Pop,
    /// Shots beside a ball of their own color.
    Beside,
    /// Any shot.
    Any,
}

/// The measures of a puzzle's difficulty, apart from par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grading {
    /// `None` if the puzzle is impossible, or until the search for the grade ends.
    pub grade: Option<Grade>,
    /// The number of first shots: each reachable slot, and the discard, with each ready color.
    pub first_shots: usize,
    /// How many of them start a shortest plan.
    pub keeping_par: usize,
    /// How many of them leave the puzzle winnable.
    pub keeping_win: usize,
}

/// Solves the job, whose goal is to clear the chain, then counts its first shots, then grades it.
pub(crate) async fn grade(
    engine: &mut Engine,
    trial: &mut Trial,
    job: &Job<'_>,
    method: Method,
    values: &Output<MoveValue>,
    grading: &Cell<Option<Grading>>,
) {
    engine.solve(job, method).await;
    value_moves(engine, trial, job, method, values).await;
    let par = job.record.clearing_shots();
    let count = |test: &dyn Fn(usize) -> bool| {
        values.borrow().iter().filter(|value| value.shots.is_some_and(test)).count()
    };
    let (keeping_par, keeping_win) = (count(&|shots| shots == par as usize), count(&|_| true));
    let counts =
        Grading { grade: None, first_shots: values.borrow().len(), keeping_par, keeping_win };
    grading.set(Some(counts));
    if par < NO_PLAN {
        let grade = grade_at_par(engine, &trial.record, job, par).await;
        grading.set(Some(Grading { grade: Some(grade), ..counts }));
    }
}

/// The grade of a job whose par is known. `scratch` is overwritten.
pub(crate) async fn grade_at_par(
    engine: &mut Engine,
    scratch: &Record,
    job: &Job<'_>,
    par: u32,
) -> Grade {
    let job = Job { record: scratch, ..*job };
    for (grade, scope) in [(Grade::Pop, Scope::Popping), (Grade::Beside, Scope::BesideOwnColor)] {
        scratch.clear();
        if par == 0 || engine.reaches(&job, scope, par).await {
            return grade;
        }
    }
    Grade::Any
}
