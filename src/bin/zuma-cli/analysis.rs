//! All that `check` and `show` find out about one level: its par, its grading and its measures.

use zuma::{Allowance, Goal, Limits, Measures, Outcome, Puzzle, Solver, Task};

use crate::answer::Answer;
use crate::words::{self, StopCause};

pub struct Analysis {
    /// Its report has the grading.
    pub answer: Answer,
    pub measures: Measures,
    /// What kept the grading or a measure from being found, if anything did.
    pub stop_cause: Option<StopCause>,
}

impl Analysis {
    /// The measures come last, and start from the par that is proven. Once it is, the grading leaves them a share of
    /// the limits, so that one hard first shot cannot cost a level its measures.
    pub fn of(solver: &mut Solver, puzzle: Puzzle) -> zuma::Result<Self> {
        let limits = solver.limits;
        solver.limits = for_grading(limits);
        let answer = Answer::find(solver, Task::Grade, Goal::Clear, puzzle);
        solver.limits = limits;
        let mut answer = answer?;
        if !words::is_settled(answer.report.outcome) {
            answer.go_on(solver)?;
        }
        let (mut measures, mut stop_cause) =
            (Measures::default(), words::stop_cause(answer.report.stop));
        if answer.report.outcome == Outcome::Impossible {
            measures.solutions = Some(0);
        } else if answer.report.outcome == Outcome::Optimal {
            solver.start_next(Task::Measure, &answer.puzzle)?;
            solver.limits = rest(limits, &answer);
            let report = solver.step(Allowance::default());
            solver.limits = limits;
            let report = report?;
            measures = report.measures;
            stop_cause = stop_cause.or(words::stop_cause(report.stop));
        }
        Ok(Self { answer, measures, stop_cause })
    }
}

fn for_grading(mut limits: Limits) -> Limits {
    limits.work = limits.work.map(|work| work - work / 4);
    limits.time = limits.time.map(|time| time - time / 4);
    limits
}

fn rest(mut limits: Limits, after: &Answer) -> Limits {
    limits.work = limits.work.map(|work| work.saturating_sub(after.report.work));
    limits.time = limits.time.map(|time| time.saturating_sub(after.elapsed));
    limits
}
