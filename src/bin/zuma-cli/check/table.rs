//! Findings as a table, for people.

use console::{measure_text_width, style};

use super::finding::Finding;
use crate::entry::Entry;
use crate::escape;
use crate::level::Level;
use crate::words;

/// A longer name is printed whole, and pushes only its own row to the right.
const MAX_NAME_WIDTH: usize = 40;

pub struct CheckTable {
    name_width: usize,
}

impl CheckTable {
    pub fn for_entries(entries: &[Entry<Level>]) -> Self {
        let widths = entries.iter().map(|entry| match entry {
            Entry::Level(level) => measure_text_width(&name(level)),
            _ => 0,
        });
        Self { name_width: widths.max().unwrap_or(0).clamp("name".len(), MAX_NAME_WIDTH) }
    }

    pub fn header(&self) -> String {
        self.line([
            "line",
            "name",
            "par",
            "solutions",
            "difficulty",
            "grade",
            "keep par",
            "keep win",
            "result",
        ])
    }

    pub fn row(&self, level: &Level, finding: &Finding) -> String {
        let share = |part: Option<usize>| match part.zip(finding.first_shots) {
            Some((part, all)) if all > 0 => format!("{part}/{all} {:>4}", percent(part, all)),
            _ => "-".into(),
        };
        let result = if finding.ok { style("ok").green() } else { style("FAIL").red().bold() };
        let note = finding.note.as_ref().map(|note| format!(": {note}")).unwrap_or_default();
        self.line([
            &finding.line.to_string(),
            &name(level),
            &finding.true_par().map_or("-".into(), |par| par.to_string()),
            &finding.solutions.map_or("-".into(), words::solutions),
            &finding.difficulty.map_or("-".into(), |difficulty| difficulty.to_string()),
            finding.grade.unwrap_or("-"),
            &share(finding.keeping_par),
            &share(finding.keeping_win),
            &format!("{result}{note}"),
        ])
    }

    fn line(&self, cells: [&str; 9]) -> String {
        let [line, name, par, solutions, difficulty, grade, keep_par, keep_win, result] = cells;
        let padding = " ".repeat(self.name_width.saturating_sub(measure_text_width(name)));
        format!(
            "{line:>4}  {name}{padding}  {par:>3}  {solutions:>9}  {difficulty:>10}  {grade:6}  \
             {keep_par:>12}  {keep_win:>12}  {result}"
        )
    }
}

fn name(level: &Level) -> String {
    level.name().map_or("-".into(), escape::for_terminal)
}

/// Rounded, but 0% only for none and 100% only for all.
fn percent(part: usize, all: usize) -> String {
    let rounded = (100 * part + all / 2) / all;
    format!("{}%", if part == 0 || part == all { rounded } else { rounded.clamp(1, 99) })
}
