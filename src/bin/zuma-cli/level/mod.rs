//! The levels of a pack, as every command gets them: each row as a puzzle under its own rules, in
//! order with the bad lines and the warnings.

mod duplicates;
mod setup;

use std::collections::VecDeque;
use std::fs::File;
use std::io;
use std::path::Path;

use encoding_rs::Encoding;
use zuma::Puzzle;

pub use setup::Setup;

use crate::escape;
use crate::pack::{Column, PackEntry, PackProblem, PackRow, Reader, Source, excerpt};
use crate::status::CommandError;
use crate::values;
use duplicates::Duplicates;

pub struct PackLevel {
    pub row: PackRow,
    pub puzzle: Puzzle,
}

impl PackLevel {
    pub fn name(&self) -> Option<&str> {
        self.row.text(Column::Name)
    }

    /// The line above a drawing of it.
    pub fn title(&self) -> String {
        let name = self.name().map(|name| format!(": {}", escape::for_terminal(name)));
        format!("line {}{}", self.row.line, name.unwrap_or_default())
    }

    pub fn stated_par(&self) -> Result<Option<usize>, PackProblem> {
        let Some(text) = self.row.text(Column::Par).filter(|&text| text != "-") else {
            return Ok(None);
        };
        let cause = |fault| format!("the par {} {fault}", excerpt(text));
        values::whole(text).map(Some).map_err(|fault| self.row.problem(Column::Par, cause(fault)))
    }

    /// The library would not take the puzzle.
    pub fn refusal(&self, error: zuma::Error) -> PackProblem {
        PackProblem::in_line(self.row.line, error.to_string())
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// The name of a file in messages.
pub fn label(path: &Path) -> String {
    if is_stdin(path) { "standard input".into() } else { path.display().to_string() }
}

pub struct PackLevels {
    reader: Reader,
    setup: Setup,
    duplicates: Duplicates,
    /// The columns that this command ignores, and of which no warning has yet said so.
    unsaid: Vec<Column>,
    ready: VecDeque<PackEntry<PackLevel>>,
}

impl PackLevels {
    pub fn open(
        path: &Path,
        encoding: Option<&'static Encoding>,
        setup: Setup,
    ) -> Result<Self, CommandError> {
        let source: io::Result<Source> = if is_stdin(path) {
            Ok(Box::new(io::stdin()))
        } else if path.is_dir() {
            Err(io::Error::other("it is a folder"))
        } else {
            File::open(path).map(|file| Box::new(file) as Source)
        };
        let source = source.map_err(|error| format!("cannot open {}: {error}", label(path)))?;
        Ok(Self {
            reader: Reader::new(source, encoding),
            unsaid: if setup.draw.is_none() { Column::OF_ADVICE.into() } else { Vec::new() },
            setup,
            duplicates: Duplicates::default(),
            ready: VecDeque::new(),
        })
    }

    /// For a program that sends a line and waits for its answer. With no header its lines are
    /// questions and no pack, so it may ask one again, for as long as it likes.
    pub fn begin_conversation(&mut self) {
        self.reader.is_conversation = true;
    }

    fn level(
        &mut self,
        row: PackRow,
        warnings: &mut Vec<PackProblem>,
    ) -> Result<PackLevel, PackProblem> {
        for column in self.unsaid.extract_if(.., |&mut column| row.cell(column).is_some()) {
            let cause =
                format!("the column '{}' is ignored; only advise applies it", column.title());
            warnings.push(row.problem(column, cause));
        }
        let puzzle = self.setup.puzzle_in(&row, warnings)?;
        if row.has_header || !self.reader.is_conversation {
            warnings.extend(self.duplicates.of_name(&row));
            warnings.extend(self.duplicates.of_level(row.line, &puzzle)?);
        }
        Ok(PackLevel { row, puzzle })
    }
}

impl Iterator for PackLevels {
    type Item = PackEntry<PackLevel>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.is_empty() {
            let mut warnings = Vec::new();
            let entry = self.reader.next()?.and_then(|row| self.level(row, &mut warnings));
            self.ready.extend(warnings.into_iter().map(PackEntry::Warning).chain([entry]));
        }
        self.ready.pop_front()
    }
}
