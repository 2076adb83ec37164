//! Prints a command's reply to one puzzle, or to each of a file, whatever kind of answer it holds.

use std::io::IsTerminal;
use std::path::Path;

use serde::Serialize;
use zuma::{Limits, Puzzle, Solver};

use crate::args::{AdviceFlags, Question};
use crate::batch::Batch;
use crate::entry::Entry;
use crate::level::{self, Level, Levels, Setup};
use crate::output::Output;
use crate::row_json::{Answered, BadLine};
use crate::rows::print_each;
use crate::status::{CommandError, Status};

#[derive(Clone, Copy, PartialEq, Eq)]
enum ReplyFormat {
    Json,
    Drawing,
}

/// What a command has to say about one puzzle.
pub trait Reply: Send + 'static {
    fn json(&self) -> impl Serialize;

    fn draw(&self) -> Result<String, CommandError>;

    fn status(&self) -> Status;
}

/// Prints what `find` makes of a question's puzzle, or of its file.
pub fn print<R: Reply>(
    question: Question,
    limits: Limits,
    draw: Option<AdviceFlags>,
    output: &mut Output,
    find: impl Fn(&mut Solver, Puzzle) -> zuma::Result<R> + Send + Sync + 'static,
) -> Result<Status, CommandError> {
    let Question { chain, hand, file, json, reading, rules, budget, .. } = question;
    let format = if json { ReplyFormat::Json } else { ReplyFormat::Drawing };
    let batch = Batch { jobs: budget.jobs(), method: rules.method, limits };
    let setup = Setup::new(&rules, draw.as_ref());
    if let Some(path) = file {
        let levels = Levels::open(&path, reading.encoding, setup)?;
        return print_for_file(&path, levels, batch, format, output, find);
    }
    let puzzle = setup.puzzle(&chain.unwrap_or_default(), &hand.unwrap_or_default())?;
    let reply = find(&mut batch.solver()?, puzzle)?;
    match format {
        ReplyFormat::Json => output.json(&reply.json())?,
        ReplyFormat::Drawing => output.line(&reply.draw()?)?,
    }
    Ok(reply.status())
}

/// Prints what `find` makes of each row, in order and as the rows arrive. A bad line is reported in
/// its place, and the rest are still answered.
fn print_for_file<R: Reply>(
    path: &Path,
    mut levels: Levels,
    batch: Batch,
    format: ReplyFormat,
    output: &mut Output,
    find: impl Fn(&mut Solver, Puzzle) -> zuma::Result<R> + Send + Sync + 'static,
) -> Result<Status, CommandError> {
    if level::is_stdin(path) {
        levels.begin_conversation();
    }
    if !(level::is_stdin(path) && std::io::stdin().is_terminal()) {
        output.begin_progress("puzzles answered", None);
    }
    let label = level::label(path);
    let answer = move |solver: &mut _, level: &Level| {
        find(solver, level.puzzle.clone()).map_err(|error| level.refusal(error))
    };
    let status =
        print_each(levels, batch, output, Output::is_closed, answer, |entry, warnings, output| {
            match (entry, format) {
                (Entry::Level((level, reply)), ReplyFormat::Json) => {
                    output.json(&Answered::of(level, reply.json(), warnings))?;
                }
                (Entry::Level((level, reply)), ReplyFormat::Drawing) => {
                    output.line(&format!("{}\n{}\n", level.title(), reply.draw()?))?;
                }
                (Entry::Bad(problem), ReplyFormat::Json) => {
                    output.json(&BadLine::of(problem, warnings))?
                }
                _ => output.remark(&label, entry),
            }
            Ok(if let Entry::Level((_, reply)) = entry { reply.status() } else { Status::Success })
        })?;
    Ok(status.unwrap_or(Status::Success))
}
