//! The JSON that takes the place of an answer, for a line of a pack that is no puzzle.

use serde::Serialize;

use crate::pack::Problem;

#[derive(Serialize)]
pub struct BadLine<'a> {
    line: usize,
    column: Option<usize>,
    error: &'a str,
}

impl<'a> BadLine<'a> {
    pub fn of(problem: &'a Problem) -> Self {
        Self { line: problem.line, column: problem.column, error: &problem.cause }
    }
}
