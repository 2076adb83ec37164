//! The command `check`: solves and grades every level of a pack.

mod finding;
mod table;

use crate::args::Check;
use crate::bad_line::BadLine;
use crate::batch::Batch;
use crate::input;
use crate::output::Output;
use crate::status::{Failure, Status};
use crate::words::count;
use finding::Finding;
use table::Table;

pub fn run(args: Check, output: &mut Output) -> Result<Status, Failure> {
    let Check { pack, json: as_json, csv: as_csv, rules, budget } = args;
    let label = input::label(&pack);
    let rows: Vec<_> = input::open(&pack)?.collect();
    if rows.is_empty() {
        return Err(format!("{label} holds no levels").into());
    }
    let table = Table::for_rows(rows.iter().flatten());
    if as_csv {
        output.line(table::CSV_HEADER)?;
    } else if !as_json && rows.iter().any(Result::is_ok) {
        output.line(&table.header())?;
    }

    output.begin_progress("levels checked", Some(rows.len()));
    let batch = Batch { jobs: budget.jobs(), method: rules.method, limits: budget.limits() };
    let (mut passed, mut failed, mut bad) = (0, 0, 0);
    // This goes on after the output is closed, since the exit status speaks for the whole pack.
    for finding in
        batch.map(rows.into_iter(), move |solver, row| Finding::of(solver, &rules, row?))?
    {
        let finding = finding?;
        match &finding {
            Ok(finding) if as_json => output.json(finding)?,
            Ok(finding) if as_csv => output.line(&table::csv_row(finding))?,
            Ok(finding) => output.line(&table.row(finding))?,
            Err(problem) if as_json => output.json(&BadLine::of(problem))?,
            Err(problem) if as_csv => output.line(&table::csv_bad_row(problem))?,
            Err(_) => {}
        }
        match finding {
            Ok(finding) if finding.ok => passed += 1,
            Ok(_) => failed += 1,
            Err(problem) => {
                output.error(&format!("{label}, {problem}"));
                bad += 1;
            }
        }
        output.advance_progress();
    }
    output.end_progress();

    let unread = if bad > 0 { format!("; {}", count(bad, "bad row")) } else { String::new() };
    let levels = count(passed + failed, "level");
    output.message(&format!("{levels}: {passed} ok, {failed} failed{unread}"));
    Ok(match (bad, failed) {
        (0, 0) => Status::Success,
        (0, _) => Status::Shortfall,
        _ => Status::BadInput,
    })
}
