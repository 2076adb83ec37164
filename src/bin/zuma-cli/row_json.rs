//! The JSON about a line of a pack: the level that it holds, or why it holds none.

use serde::Serialize;

use crate::level::PackLevel;
use crate::pack::{Column, PackProblem};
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
}

impl<'a, T> Answered<'a, T> {
    pub fn of(level: &'a PackLevel, answer: T) -> Self {
        let PackLevel { row, puzzle } = level;
        let slots = || (0..puzzle.mask.len()).filter(|&slot| puzzle.mask[slot]).collect();
        Self {
            name: level.name(),
            chain: row.text(Column::Chain),
            hand: row.text(Column::Hand),
            rules: RuleSet::of(puzzle),
            mask: puzzle.mask.contains(&false).then(slots),
            answer,
        }
    }
}

/// It takes the place of an answer.
#[derive(Serialize)]
pub struct BadLine<'a> {
    line: usize,
    column: Option<usize>,
    error: &'a str,
}

impl<'a> BadLine<'a> {
    pub fn of(problem: &'a PackProblem) -> Self {
        Self { line: problem.line, column: problem.column, error: &problem.cause }
    }
}
