//! A level as it is written.

use std::fmt;

use super::column::{COLUMNS, PackColumn};
use super::problem::PackProblem;
use super::text::{Excerpt, copy, trim};
use crate::error::Result;

/// One thing found in a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PackEntry {
    /// A row, whose cells [`PackRow::level`] has yet to judge.
    Row(PackRow),
    /// An error in place of a row or a header, or a warning.
    Problem(PackProblem),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Cell {
    pub column: PackColumn,
    /// Counted from 1, or 0 if it is not from the pack.
    pub place: usize,
    pub text: String,
}

/// The cells of one level, without their quotes and the spaces around them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackRow {
    /// Counted from 1.
    pub line: usize,
    /// Whether a header names its columns. Otherwise it is a chain and a hand.
    pub has_header: bool,
    pub(super) cells: Vec<Cell>,
    pub(super) others: Vec<(String, String)>,
}

impl PackRow {
    #[inline(never)]
    fn find(&self, column: PackColumn) -> Option<&Cell> {
        self.cells.iter().find(|cell| cell.column == column)
    }

    /// `None` if the cell is empty, or is a `-` that states no par or no rule.
    #[inline(never)]
    pub fn cell(&self, column: PackColumn) -> Option<&str> {
        let text = self.find(column)?.text.as_str();
        (!text.is_empty() && (text != "-" || column < PackColumn::Par)).then_some(text)
    }

    /// Which cell of the line it is, counted from 1.
    pub fn place(&self, column: PackColumn) -> Option<usize> {
        self.find(column).map(|cell| cell.place).filter(|&place| place > 0)
    }

    /// Replaces a cell, as to give a rule that the pack leaves out. Empty text removes it.
    pub fn set(&mut self, column: PackColumn, text: &str) -> Result<()> {
        let text = copy(trim(text))?;
        crate::budget::make_room(&mut self.cells, COLUMNS.len())?;
        self.cells.retain(|cell| cell.column != column);
        self.cells.push(Cell { column, place: 0, text });
        Ok(())
    }

    /// An error in a cell.
    #[inline(never)]
    pub(super) fn fault(&self, column: PackColumn, message: fmt::Arguments<'_>) -> PackProblem {
        let place = self.place(column).unwrap_or(0);
        let mut problem = PackProblem::bad(self.line, place, message);
        problem.refused = Some(column);
        problem
    }

    /// The same with a message that follows the cell's title and text.
    #[inline(never)]
    pub(super) fn refuse(&self, column: PackColumn, message: fmt::Arguments<'_>) -> PackProblem {
        let text = Excerpt(self.cell(column).unwrap_or_default());
        self.fault(column, format_args!("the {} {text} {message}", column.title()))
    }
}
