//! Findings as CSV, for spreadsheets. Scripts rely on the columns, so a new one goes at the end.

use csv::QuoteStyle::{Always, Necessary};

use super::finding::Finding;
use crate::escape;
use crate::level::PackLevel;
use crate::pack::PackProblem;
use crate::sheet;
use crate::status::CommandError;

const COLUMNS: [&str; 13] = [
    "name",
    "line",
    "ok",
    "outcome",
    "shots",
    "par",
    "grade",
    "first_shots",
    "keeping_par",
    "keeping_win",
    "note",
    "solutions",
    "difficulty",
];

/// Excel needs the byte-order mark to read names as UTF-8.
pub fn header() -> Result<String, CommandError> {
    Ok(format!("\u{FEFF}{}", sheet::cells(COLUMNS, Necessary)?))
}

/// Free text is always quoted, and nothing else is. The name comes first, where its quotes hold
/// whichever separator the spreadsheet expects.
pub fn row(level: &PackLevel, finding: &Finding) -> Result<String, CommandError> {
    let text =
        |text: Option<&str>| sheet::cells([escape::for_spreadsheet(text.unwrap_or(""))], Always);
    let number = |number: Option<usize>| number.map(|it| it.to_string()).unwrap_or_default();
    let facts = [
        finding.line.to_string(),
        finding.ok.to_string(),
        finding.outcome.into(),
        number(finding.shots),
        number(finding.par),
        finding.grade.unwrap_or_default().into(),
        number(finding.first_shots),
        number(finding.keeping_par),
        number(finding.keeping_win),
    ];
    let measures =
        [number(finding.solutions), finding.difficulty.map_or(String::new(), |it| it.to_string())];
    let parts = [
        text(level.name())?,
        sheet::cells(facts, Necessary)?,
        text(finding.note.as_deref())?,
        sheet::cells(measures, Necessary)?,
    ];
    Ok(parts.join(","))
}

/// The cause can quote the pack, so it goes to standard error alone.
pub fn bad_row(problem: &PackProblem) -> Result<String, CommandError> {
    let line = problem.line.to_string();
    let cell = |column| match column {
        "line" => line.as_str(),
        "ok" => "false",
        "note" => "bad row",
        _ => "",
    };
    sheet::cells(COLUMNS.map(cell), Necessary)
}
