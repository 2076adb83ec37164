//! The levels of a pack, as every command gets them: each row as a puzzle under its own rules and the flags, in order
//! with the bad lines and the warnings.

mod setup;
mod source;

use std::collections::VecDeque;
use std::path::Path;

use encoding_rs::Encoding;
use zuma::{PackColumn, PackEntry, PackProblemKind, PackRepeats, PackRow, Puzzle};

pub use setup::Setup;
pub use source::{is_stdin, label};

use crate::entry::{Entry, MAX_CARRIED, Problem};
use crate::escape;
use crate::status::CommandError;
use source::Source;

/// The columns that only `advise` applies.
const OF_ADVICE: [PackColumn; 4] =
    [PackColumn::Room, PackColumn::Feed, PackColumn::Coming, PackColumn::Recoil];

pub struct Level {
    pub row: PackRow,
    pub puzzle: Puzzle,
    /// As the pack states it, if the command reads it.
    pub par: Option<usize>,
}

impl Level {
    pub fn name(&self) -> Option<&str> {
        self.row.cell(PackColumn::Name)
    }

    /// The line above a drawing of it.
    pub fn title(&self) -> String {
        let name = self.name().map(|name| format!(": {}", escape::for_terminal(name)));
        format!("line {}{}", self.row.line, name.unwrap_or_default())
    }

    /// The library would not take the puzzle.
    pub fn refusal(&self, error: zuma::Error) -> Problem {
        Problem::bad(self.row.line, None, error.to_string())
    }
}

pub struct Levels {
    source: Source,
    setup: Setup,
    repeats: PackRepeats,
    /// The columns that the command passes over.
    unread: Vec<PackColumn>,
    /// Those of them of which a warning has yet to say so.
    unsaid: Vec<PackColumn>,
    /// Of the last entry.
    line: usize,
    ready: VecDeque<Entry<Level>>,
}

impl Levels {
    pub fn open(
        path: &Path,
        encoding: &'static Encoding,
        setup: Setup,
    ) -> Result<Self, CommandError> {
        let source = Source::open(path, encoding)
            .map_err(|error| format!("cannot open {}: {error}", label(path)))?;
        let unsaid = if setup.is_for_advice() { Vec::new() } else { OF_ADVICE.into() };
        let unread = unsaid.iter().copied().chain([PackColumn::Par]).collect();
        let repeats = PackRepeats::default();
        Ok(Self { source, setup, repeats, unread, unsaid, line: 0, ready: VecDeque::new() })
    }

    /// For a command that compares them.
    pub fn read_pars(&mut self) {
        self.unread.retain(|&column| column != PackColumn::Par);
    }

    /// For a program that sends a line and waits for its answer. With no header its lines are
    /// questions and no pack, so it may ask one again, for as long as it likes.
    pub fn begin_conversation(&mut self) {
        self.source.is_conversation = true;
    }

    fn level(&mut self, mut row: PackRow) -> Result<Level, Problem> {
        let line = row.line;
        for column in self.unsaid.extract_if(.., |&mut column| row.cell(column).is_some()) {
            let cause =
                format!("the column '{}' is ignored; only advise applies it", column.title());
            let kind = PackProblemKind::Unread;
            self.ready.push_back(Entry::Warning(Problem {
                kind,
                line,
                column: row.place(column),
                cause,
            }));
        }
        for &column in &self.unread {
            setup::set(&mut row, column, "")?;
        }
        let level = self.setup.level(&mut row)?;
        if row.has_header || !self.source.is_conversation {
            for problem in
                self.repeats.of_name(&row).into_iter().chain(self.repeats.of_level(&level))
            {
                if problem.is_error() {
                    return Err(Problem { line, ..problem.into() });
                }
                self.ready.push_back(problem.into());
            }
        }
        Ok(Level { row, puzzle: level.puzzle, par: level.par })
    }
}

impl Iterator for Levels {
    type Item = Entry<Level>;

    /// The results carry each warning with the next row. So the rows that are commented out below a row come out before
    /// it, since it may be the last.
    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.is_empty() {
            let entry = match self.source.next()? {
                Ok(PackEntry::Row(row)) => {
                    self.line = row.line;
                    Entry::Level(row).and_then(|row| self.level(row))
                }
                Ok(PackEntry::Problem(problem)) => {
                    self.line = self.line.max(problem.line);
                    problem.into()
                }
                Err(error) => {
                    let cause = format!("cannot read the file from here on: {error}");
                    Entry::Bad(Problem::bad(self.line + 1, None, cause))
                }
            };
            if !matches!(entry, Entry::Warning(_)) {
                let below = std::iter::from_fn(|| self.source.next_commented_out());
                self.ready.extend(below.take(MAX_CARRIED).map(Entry::from));
            }
            self.ready.push_back(entry);
        }
        self.ready.pop_front()
    }
}
