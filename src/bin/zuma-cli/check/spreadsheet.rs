//! Findings as CSV, for spreadsheets. Scripts rely on the columns, so a new one goes at the end.

use super::finding::Finding;
use crate::entry::Problem;
use crate::escape;
use crate::level::Level;

const COLUMNS: [&str; 14] = [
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
    "warnings",
];

/// Excel needs the byte-order mark to read names as UTF-8.
pub fn header() -> String {
    format!("\u{FEFF}{}", COLUMNS.join(","))
}

/// Free text is always quoted, and nothing else needs to be. The name comes first, where its quotes hold
/// whichever separator the spreadsheet expects.
pub fn row(level: &Level, finding: &Finding, warnings: &[Problem]) -> String {
    let number = |number: Option<usize>| number.map(|it| it.to_string()).unwrap_or_default();
    let cells: [String; COLUMNS.len()] = [
        quoted(level.name().unwrap_or_default()),
        finding.line.to_string(),
        finding.ok.to_string(),
        finding.outcome.into(),
        number(finding.shots),
        number(finding.par),
        finding.grade.unwrap_or_default().into(),
        number(finding.first_shots),
        number(finding.keeping_par),
        number(finding.keeping_win),
        quoted(finding.note.as_deref().unwrap_or_default()),
        number(finding.solutions),
        finding.difficulty.map_or(String::new(), |it| it.to_string()),
        causes("", warnings),
    ];
    cells.join(",")
}

pub fn bad_row(problem: &Problem, warnings: &[Problem]) -> String {
    let cell = |column| match column {
        "line" => problem.line.to_string(),
        "ok" => "false".into(),
        "note" => causes("bad row: ", std::slice::from_ref(problem)),
        "warnings" => causes("", warnings),
        _ => String::new(),
    };
    COLUMNS.map(cell).join(",")
}

/// They can quote the pack. Where the spreadsheet parts cells at semicolons, one could start a formula.
fn causes(opening: &str, problems: &[Problem]) -> String {
    let causes: Vec<String> = problems.iter().map(Problem::to_string).collect();
    quoted(&format!("{opening}{}", causes.join(" | ").replace(';', ",")))
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", escape::for_spreadsheet(text).replace('"', "\"\""))
}
