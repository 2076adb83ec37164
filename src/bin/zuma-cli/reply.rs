//! Prints a command's reply to one puzzle, or to each of a file, whatever kind of answer it holds.

use std::io::IsTerminal;
use std::path::Path;

use zuma::Solver;

use crate::bad_line::BadLine;
use crate::batch::Batch;
use crate::output::Output;
use crate::pack::{Problem, Row};
use crate::status::{Failure, Status};
use crate::{escape, input};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Json,
    Drawing,
}

/// What a command has to say about one puzzle.
pub trait Reply: Send + 'static {
    fn print_json(&self, output: &mut Output) -> Result<(), Failure>;

    fn draw(&self) -> Result<String, Failure>;

    fn status(&self) -> Status;
}

pub fn print(reply: &impl Reply, format: Format, output: &mut Output) -> Result<Status, Failure> {
    match format {
        Format::Json => reply.print_json(output)?,
        Format::Drawing => output.line(&reply.draw()?)?,
    }
    Ok(reply.status())
}

/// Prints what `find` makes of each row, in order and as the rows arrive. A bad line is reported in
/// its place, and the rest are still answered.
pub fn print_for_file<R: Reply>(
    path: &Path,
    batch: Batch,
    format: Format,
    output: &mut Output,
    find: impl Fn(&mut Solver, &Row) -> Result<R, Problem> + Send + Sync + 'static,
) -> Result<Status, Failure> {
    let mut reader = input::open(path)?;
    reader.is_conversation = input::is_stdin(path);
    if !(reader.is_conversation && std::io::stdin().is_terminal()) {
        output.begin_progress("puzzles answered", None);
    }
    let replies = batch.map(reader, move |solver, row: Result<Row, Problem>| {
        let row = row?;
        find(solver, &row).map(|reply| (row, reply))
    })?;
    let mut status = Status::Success;
    for reply in replies {
        status = status.max(match (reply?, format) {
            (Ok((_, reply)), Format::Json) => print(&reply, format, output)?,
            (Ok((row, reply)), Format::Drawing) => {
                output.line(&title(&row))?;
                let status = print(&reply, format, output)?;
                output.line("")?;
                status
            }
            (Err(problem), Format::Json) => {
                output.json(&BadLine::of(&problem))?;
                Status::BadInput
            }
            (Err(problem), Format::Drawing) => {
                output.error(&format!("{}, {problem}", input::label(path)));
                Status::BadInput
            }
        });
        output.advance_progress();
        if output.is_closed() {
            break;
        }
    }
    Ok(status)
}

fn title(row: &Row) -> String {
    let name = row.name.as_ref().map(|name| format!(": {}", escape::for_terminal(name)));
    format!("line {}{}", row.line, name.unwrap_or_default())
}
