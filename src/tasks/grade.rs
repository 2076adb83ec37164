//! How hard a puzzle is, by measures that do not depend on which plan the solver finds.

use super::findings::{Findings, Grade, Grading, MoveValue};
use super::moves::Valuer;
use super::trial::Trial;
use crate::budget::Shared;
use crate::engine::{Engine, Method};
use crate::proof::{Job, Record};
use crate::search::Scope;

/// Solves the job, whose goal is to clear the chain. Then the grade and the first shots take turns, so that each is
/// reported however long the other takes.
pub(super) async fn grade(
    engine: &mut Engine,
    trial: &mut Trial,
    job: &Job<'_>,
    method: Method,
    findings: &Shared<Findings>,
) {
    engine.solve(job, method).await;
    let (par, mut valuer) = (job.record.upper().shots(), Valuer::new(job, method, findings).await);
    let mut are_valued = false;
    loop {
        if let Some(par) = par.filter(|_| findings.read().grade.is_none()) {
            let turn = if are_valued { u64::MAX } else { valuer.turn };
            let grade =
                job.meter.attempt(turn, || grade_at_par(engine, &trial.record, job, par)).await;
            findings.write().grade = grade;
        }
        if are_valued {
            return;
        }
        are_valued = valuer.round(engine, trial).await;
        if are_valued {
            let counts = count_first_shots(&findings.read().moves, par);
            findings.write().first_shots = Some(counts);
        }
    }
}

fn count_first_shots(values: &[MoveValue], par: Option<u32>) -> Grading {
    let winning = || values.iter().filter_map(|value| value.shots);
    let keeping_par = winning().filter(|&shots| Some(shots as u32) == par).count();
    Grading { grade: None, first_shots: values.len(), keeping_par, keeping_win: winning().count() }
}

/// The grade of a job whose par is known. `scratch` is overwritten.
pub(super) async fn grade_at_par(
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
