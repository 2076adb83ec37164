//! The command `check`: solves, grades and measures every level of a pack, as its rows arrive.

mod finding;
mod spreadsheet;
mod table;
mod totals;

use crate::args::Check;
use crate::batch::Batch;
use crate::entry::{Entry, Problem};
use crate::level::{self, Level, Levels, Setup};
use crate::output::Output;
use crate::row_json::{Answered, BadLine};
use crate::rows::print_each;
use crate::status::{CommandError, Status};
use finding::Finding;
use table::CheckTable;
use totals::Totals;

/// How many entries are read ahead, to fit the table to their names.
const PREVIEW: usize = 1000;

enum CheckFormat {
    Json,
    Csv,
    Table(CheckTable),
}

pub fn run(args: Check, output: &mut Output) -> Result<Status, CommandError> {
    let Check { pack, json: as_json, csv: as_csv, strict, reading, rules, budget } = args;
    let label = level::label(&pack);
    let batch = Batch { jobs: budget.jobs(), method: rules.method, limits: budget.limits() };
    let mut levels = Levels::open(&pack, reading.encoding, Setup::new(&rules, None))?;
    levels.read_pars();
    let mut preview = Vec::new();
    let format = if as_json {
        CheckFormat::Json
    } else if as_csv {
        CheckFormat::Csv
    } else {
        preview.extend(levels.by_ref().take(PREVIEW));
        CheckFormat::Table(CheckTable::for_entries(&preview))
    };

    output.begin_progress("levels checked", None);
    let entries = preview.into_iter().chain(levels);
    let mut totals = Totals::new(strict);
    // This goes on after the output is closed, since the exit status speaks for the whole pack.
    let status = print_each(
        entries,
        batch,
        output,
        |_| false,
        Finding::of,
        |entry, warnings, output| {
            print(entry, warnings, &format, &totals, output)?;
            output.remark(&label, entry);
            Ok(totals.add(entry))
        },
    )?;
    output.end_progress();
    let status = status.ok_or_else(|| format!("{label} holds no levels"))?;
    output.message(&totals.to_string());
    Ok(status.max(totals.status_of_warnings()))
}

/// Prints the result for a row, under a header if it is the first.
fn print(
    entry: &Entry<(Level, Finding)>,
    warnings: &[Problem],
    format: &CheckFormat,
    before: &Totals,
    output: &mut Output,
) -> Result<(), CommandError> {
    match (entry, format) {
        (Entry::Warning(_), _) => return Ok(()),
        (_, CheckFormat::Csv) if before.rows() == 0 => output.line(&spreadsheet::header())?,
        (Entry::Level(_), CheckFormat::Table(table)) if before.levels() == 0 => {
            output.line(&table.header())?;
        }
        _ => {}
    }
    match (entry, format) {
        (Entry::Level((level, finding)), CheckFormat::Json) => {
            output.json(&Answered::of(level, finding, warnings))
        }
        (Entry::Level((level, finding)), CheckFormat::Csv) => {
            output.line(&spreadsheet::row(level, finding, warnings))
        }
        (Entry::Level((level, finding)), CheckFormat::Table(table)) => {
            output.line(&table.row(level, finding))
        }
        (Entry::Bad(problem), CheckFormat::Json) => output.json(&BadLine::of(problem, warnings)),
        (Entry::Bad(problem), CheckFormat::Csv) => {
            output.line(&spreadsheet::bad_row(problem, warnings))
        }
        _ => Ok(()),
    }
}
