//! The command `check`: solves, grades and measures every level of a pack, as its rows arrive.

mod finding;
mod spreadsheet;
mod table;
mod tally;

use crate::args::Check;
use crate::batch::Batch;
use crate::level::{self, Level, Levels, Setup};
use crate::output::Output;
use crate::pack::Entry;
use crate::row_json::{Answered, BadLine};
use crate::rows::print_each;
use crate::status::{Failure, Status};
use finding::Finding;
use table::Table;
use tally::Tally;

/// How many entries are read ahead, to fit the table to their names.
const PREVIEW: usize = 1000;

enum Format {
    Json,
    Csv,
    Table(Table),
}

pub fn run(args: Check, output: &mut Output) -> Result<Status, Failure> {
    let Check { pack, json: as_json, csv: as_csv, strict, reading, rules, budget } = args;
    let label = level::label(&pack);
    let batch = Batch { jobs: budget.jobs(), method: rules.method, limits: budget.limits() };
    let mut levels = Levels::open(&pack, reading.encoding, Setup { rules, draw: None })?;
    let mut preview = Vec::new();
    let format = if as_json {
        Format::Json
    } else if as_csv {
        Format::Csv
    } else {
        preview.extend(levels.by_ref().take(PREVIEW));
        Format::Table(Table::for_entries(&preview))
    };

    output.begin_progress("levels checked", None);
    let entries = preview.into_iter().chain(levels);
    let mut tally = Tally::new(strict);
    // This goes on after the output is closed, since the exit status speaks for the whole pack.
    let status = print_each(
        entries,
        batch,
        output,
        |_| false,
        Finding::of,
        |entry, output| {
            print(entry, &format, &tally, output)?;
            output.remark(&label, entry);
            Ok(tally.add(entry))
        },
    )?;
    output.end_progress();
    let status = status.ok_or_else(|| format!("{label} holds no levels"))?;
    output.message(&tally.to_string());
    Ok(status.max(tally.status_of_warnings()))
}

/// Prints the result for a row, under a header if it is the first.
fn print(
    entry: &Entry<(Level, Finding)>,
    format: &Format,
    before: &Tally,
    output: &mut Output,
) -> Result<(), Failure> {
    match (entry, format) {
        (Entry::Warning(_) | Entry::Note(_), _) => return Ok(()),
        (_, Format::Csv) if before.rows() == 0 => output.line(&spreadsheet::header()?)?,
        (Entry::Level(_), Format::Table(table)) if before.levels() == 0 => {
            output.line(&table.header())?;
        }
        _ => {}
    }
    match (entry, format) {
        (Entry::Level((level, finding)), Format::Json) => {
            output.json(&Answered::of(level, finding))
        }
        (Entry::Level((level, finding)), Format::Csv) => {
            output.line(&spreadsheet::row(level, finding)?)
        }
        (Entry::Level((level, finding)), Format::Table(table)) => {
            output.line(&table.row(level, finding))
        }
        (Entry::Bad(problem), Format::Json) => output.json(&BadLine::of(problem)),
        (Entry::Bad(problem), Format::Csv) => output.line(&spreadsheet::bad_row(problem)?),
        _ => Ok(()),
    }
}
