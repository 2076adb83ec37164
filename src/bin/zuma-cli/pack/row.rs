//! What the reader gives out. Text in it is the file's own, and must be escaped for printing.

use std::fmt;

use super::cells::BrokenQuote;

/// The text of a cell, without its quotes and the spaces around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    /// Counted from 1.
    pub column: usize,
    pub text: String,
}

impl Cell {
    /// As much of the text as a message quotes.
    pub fn excerpt(&self) -> String {
        let mut letters = self.text.chars();
        let start: String = letters.by_ref().take(20).collect();
        if letters.next().is_some() { start + "…" } else { start }
    }
}

/// The cell of a column that only some commands read, if it states anything. A problem concerns only them.
pub type Setting = Result<Option<Cell>, Problem>;

/// A level as written. Whether its chain and hand are valid depends on the rules in use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Counted from 1.
    pub line: usize,
    pub name: Option<String>,
    pub chain: Cell,
    pub hand: Cell,
    pub par: Option<Cell>,
    pub room: Setting,
    pub mask: Setting,
}

impl Row {
    /// The par that the row states. A spreadsheet may have saved 7 as `7.0`, `7,00` or `7E+00`.
    pub fn stated_par(&self) -> Result<Option<usize>, Problem> {
        let Some(cell) = self.par.as_ref().filter(|cell| cell.text != "-") else {
            return Ok(None);
        };
        let number = cell.text.replace(',', ".");
        let problem = |fault: &str| {
            Problem::in_cell(
                self.line,
                cell.column,
                format!("the par '{}' {fault}", cell.excerpt()),
            )
        };
        if number.ends_with(".000") {
            return Err(problem("may or may not be in thousands; write it in plain digits"));
        }
        let is_whole = |par: &f64| par.fract() == 0.0 && (0.0..1e9).contains(par);
        let par = number.parse().ok().filter(is_whole);
        par.map(|par| Some(par as usize)).ok_or_else(|| problem("is not a whole number of shots"))
    }
}

/// Why a line is not a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Counted from 1.
    pub line: usize,
    /// The cell at fault, counted from 1, unless it is the whole line.
    pub column: Option<usize>,
    pub cause: String,
}

impl Problem {
    pub fn in_line(line: usize, cause: impl Into<String>) -> Self {
        Self { line, column: None, cause: cause.into() }
    }

    pub fn in_cell(line: usize, column: usize, cause: impl Into<String>) -> Self {
        Self { line, column: Some(column), cause: cause.into() }
    }

    /// Two columns have the same title.
    pub(super) fn of_twins(line: usize, first: usize, second: usize, title: &str) -> Self {
        Self::in_cell(line, second, format!("column {first} is also the {title}; rename one"))
    }

    pub(super) fn of_quote(line: usize, quote: BrokenQuote) -> Self {
        let cause = if quote.is_open {
            "the quote that opens this cell is not closed"
        } else {
            "text follows the closing quote; write \"\" for a quote inside quotes"
        };
        Self::in_cell(line, quote.column, cause)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        self.column.map_or(Ok(()), |column| write!(f, ", column {column}"))?;
        write!(f, ": {}", self.cause)
    }
}
