//! What checking one level finds. Its fields follow the level's own in the JSON of `check`.

use serde::{Serialize, Serializer};
use zuma::{Difficulty, Outcome, Report, Solver};

use crate::analysis::Analysis;
use crate::entry::Problem;
use crate::json::{self, ShotFields};
use crate::level::Level;
use crate::words;

#[derive(Serialize)]
pub struct Finding {
    pub line: usize,
    pub outcome: &'static str,
    pub shots: Option<usize>,
    pub lower_bound: usize,
    /// As the pack states it.
    pub par: Option<usize>,
    pub ok: bool,
    pub grade: Option<&'static str>,
    pub first_shots: Option<usize>,
    pub keeping_par: Option<usize>,
    pub keeping_win: Option<usize>,
    pub solutions: Option<usize>,
    #[serde(serialize_with = "as_number")]
    pub difficulty: Option<Difficulty>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped_by: Option<&'static str>,
    /// For people: why the level fails, or lacks its grade or a measure.
    pub note: Option<String>,
    pub plan: Vec<ShotFields>,
}

fn as_number<S: Serializer>(difficulty: &Option<Difficulty>, to: S) -> Result<S::Ok, S::Error> {
    difficulty.map(Difficulty::get).serialize(to)
}

impl Finding {
    pub fn of(solver: &mut Solver, level: &Level) -> Result<Self, Problem> {
        let par = level.par;
        let Analysis { answer, measures, stop_cause } =
            Analysis::of(solver, level.puzzle.clone()).map_err(|error| level.refusal(error))?;
        let (report, grading) = (answer.report, answer.report.grading);
        let phrase = stop_cause.map_or("", |stop_cause| stop_cause.phrase);
        let grade = report.grade.map(words::grade);
        let fault = fault(&report, par, phrase);
        let lack = if grade.is_none() { "ungraded" } else { "unmeasured" };
        Ok(Self {
            line: level.row.line,
            outcome: words::outcome(report.outcome),
            shots: report.shots,
            lower_bound: report.lower_bound,
            par,
            ok: fault.is_none(),
            grade,
            first_shots: grading.map(|grading| grading.first_shots),
            keeping_par: grading.map(|grading| grading.keeping_par),
            keeping_win: grading.map(|grading| grading.keeping_win),
            solutions: measures.solutions,
            difficulty: measures.difficulty,
            stopped_by: words::stop_cause(report.stop).map(|stop_cause| stop_cause.word),
            note: fault.or_else(|| stop_cause.map(|_| format!("{lack}, {phrase}"))),
            plan: json::plan(&level.puzzle, &answer.plan),
        })
    }

    /// The par, if it is proven.
    pub fn true_par(&self) -> Option<usize> {
        self.shots.filter(|&shots| shots == self.lower_bound)
    }
}

fn fault(report: &Report, stated_par: Option<usize>, stop_cause: &str) -> Option<String> {
    let bound = report.lower_bound;
    match (report.outcome, report.shots) {
        (Outcome::Impossible, _) => Some("impossible".into()),
        (Outcome::Optimal, Some(par)) => {
            let wrong = stated_par.filter(|&stated| stated != par);
            wrong.map(|stated| format!("par is {par}, but the pack says {stated}"))
        }
        (_, Some(shots)) => Some(format!("unsettled, par is {bound} to {shots}, {stop_cause}")),
        (_, None) => Some(format!("unsettled, no plan yet, {stop_cause}")),
    }
}
