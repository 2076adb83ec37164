//! Findings as a table, for people and for spreadsheets.

use console::{measure_text_width, style};

use super::finding::Finding;
use crate::escape;
use crate::pack::{Problem, Row};

/// A longer name is printed whole, and pushes only its own row to the right.
const MAX_NAME_WIDTH: usize = 40;

/// Excel needs the byte-order mark to read names as UTF-8.
pub const CSV_HEADER: &str =
    "\u{FEFF}name,line,ok,outcome,shots,par,grade,first_shots,keeping_par,keeping_win,note";

pub struct Table {
    name_width: usize,
}

impl Table {
    pub fn for_rows<'a>(rows: impl Iterator<Item = &'a Row>) -> Self {
        let widths = rows.map(|row| measure_text_width(&name(row.name.as_deref())));
        Self { name_width: widths.max().unwrap_or(0).clamp("name".len(), MAX_NAME_WIDTH) }
    }

    pub fn header(&self) -> String {
        self.line(["line", "name", "par", "grade", "keep par", "keep win", "result"])
    }

    pub fn row(&self, finding: &Finding) -> String {
        let share = |part: Option<usize>| match part.zip(finding.first_shots) {
            Some((part, all)) if all > 0 => format!("{part}/{all} {:>4}", percent(part, all)),
            _ => "-".into(),
        };
        let par = finding.shots.filter(|&shots| shots == finding.lower_bound);
        let result = if finding.ok { style("ok").green() } else { style("FAIL").red().bold() };
        let note = finding.note.as_ref().map(|note| format!(": {note}")).unwrap_or_default();
        self.line([
            &finding.line.to_string(),
            &name(finding.name.as_deref()),
            &par.map_or("-".into(), |par| par.to_string()),
            finding.grade.unwrap_or("-"),
            &share(finding.keeping_par),
            &share(finding.keeping_win),
            &format!("{result}{note}"),
        ])
    }

    fn line(&self, [line, name, par, grade, keep_par, keep_win, result]: [&str; 7]) -> String {
        let padding = " ".repeat(self.name_width.saturating_sub(measure_text_width(name)));
        format!(
            "{line:>4}  {name}{padding}  {par:>3}  {grade:6}  {keep_par:>12}  {keep_win:>12}  {result}"
        )
    }
}

fn name(name: Option<&str>) -> String {
    name.map_or("-".into(), escape::for_terminal)
}

/// Rounded, but 0% only for none and 100% only for all.
fn percent(part: usize, all: usize) -> String {
    let rounded = (100 * part + all / 2) / all;
    format!("{}%", if part == 0 || part == all { rounded } else { rounded.clamp(1, 99) })
}

/// The name comes first, where its quotes hold whichever separator the spreadsheet expects.
pub fn csv_row(finding: &Finding) -> String {
    let text = |text: &Option<String>| escape::for_spreadsheet(text.as_deref().unwrap_or_default());
    let number = |number: Option<usize>| number.map(|it| it.to_string()).unwrap_or_default();
    [
        text(&finding.name),
        finding.line.to_string(),
        finding.ok.to_string(),
        finding.outcome.into(),
        number(finding.shots),
        number(finding.par),
        finding.grade.unwrap_or_default().into(),
        number(finding.first_shots),
        number(finding.keeping_par),
        number(finding.keeping_win),
        text(&finding.note),
    ]
    .join(",")
}

/// The cause can quote the pack, so it goes to standard error alone.
pub fn csv_bad_row(problem: &Problem) -> String {
    format!(",{},false,,,,,,,,bad row", problem.line)
}
