//! The JSON about a line of a pack: the level that it holds, or why it holds none. A warning is a field of such an object,
//! and never a line of its own, since scripts count on one line for each row.

use serde::Serialize;
use zuma::PackColumn;

use crate::entry::Problem;
use crate::level::Level;
use crate::rule_set::RuleSet;

/// An answer, with all that a game needs to load its level.
#[derive(Serialize)]
pub struct Answered<'a, T> {
    name: Option<&'a str>,
    chain: Option<&'a str>,
    hand: Option<&'a str>,
    #[serde(flatten)]
    rules: RuleSet,
    /// The slots within reach, unless all are.
    #[serde(skip_serializing_if = "Option::is_none")]
    mask: Option<Vec<usize>>,
    #[serde(flatten)]
    answer: T,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<Warning<'a>>,
}

impl<'a, T> Answered<'a, T> {
    pub fn of(level: &'a Level, answer: T, warnings: &'a [Problem]) -> Self {
        let Level { row, puzzle, .. } = level;
        let slots = || (0..puzzle.mask.len()).filter(|&slot| puzzle.mask[slot]).collect();
        Self {
            name: level.name(),
            chain: row.cell(PackColumn::Chain),
            hand: row.cell(PackColumn::Hand),
            rules: RuleSet::of(puzzle),
            mask: puzzle.mask.contains(&false).then(slots),
            answer,
            warnings: warnings.iter().map(Warning::of).collect(),
        }
    }
}

/// It takes the place of an answer.
#[derive(Serialize)]
pub struct BadLine<'a> {
    line: usize,
    column: Option<usize>,
    error: &'a str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<Warning<'a>>,
}

impl<'a> BadLine<'a> {
    pub fn of(problem: &'a Problem, warnings: &'a [Problem]) -> Self {
        let warnings = warnings.iter().map(Warning::of).collect();
        Self { line: problem.line, column: problem.column, error: &problem.cause, warnings }
    }
}

#[derive(Serialize)]
struct Warning<'a> {
    line: usize,
    column: Option<usize>,
    warning: &'a str,
}

impl<'a> Warning<'a> {
    fn of(problem: &'a Problem) -> Self {
        Self { line: problem.line, column: problem.column, warning: &problem.cause }
    }
}
