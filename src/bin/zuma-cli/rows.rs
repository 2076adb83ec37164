//! The loop of every command that reads a pack: it answers the rows on threads, and prints them in order.

use zuma::Solver;

use crate::batch::Batch;
use crate::entry::{Entry, MAX_CARRIED, Problem};
use crate::level::Level;
use crate::output::Output;
use crate::status::{CommandError, Status};

/// Gives `print` each entry as it arrives, with what `answer` makes of it if it is a level, until `is_over`. It also gets
/// the warnings since the last row, and returns a level's status. The result is the highest status of a row, if there was
/// any row.
pub fn print_each<T: Send + 'static>(
    entries: impl Iterator<Item = Entry<Level>> + Send + 'static,
    batch: Batch,
    output: &mut Output,
    is_over: fn(&Output) -> bool,
    answer: impl Fn(&mut Solver, &Level) -> Result<T, Problem> + Send + Sync + 'static,
    mut print: impl FnMut(&Entry<(Level, T)>, &[Problem], &mut Output) -> Result<Status, CommandError>,
) -> Result<Option<Status>, CommandError> {
    let answered = batch.map(entries, move |solver, entry: Entry<Level>| {
        entry.and_then(|level| answer(solver, &level).map(|result| (level, result)))
    })?;
    let mut status = None;
    let mut warnings = Vec::new();
    for entry in answered {
        let entry = entry?;
        let own = print(&entry, &warnings, output)?;
        status = status.max(match entry {
            Entry::Level(_) => Some(own),
            Entry::Bad(_) => Some(Status::BadInput),
            Entry::Warning(warning) => {
                warnings.extend((warnings.len() < MAX_CARRIED).then_some(warning));
                continue;
            }
        });
        warnings.clear();
        output.advance_progress();
        if is_over(output) {
            break;
        }
    }
    Ok(status)
}
