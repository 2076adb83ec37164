//! The loop of every command that reads a pack: it answers the rows on threads, and prints them in order.

use zuma::Solver;

use crate::batch::Batch;
use crate::level::Level;
use crate::output::Output;
use crate::pack::{Entry, Problem};
use crate::status::{Failure, Status};

/// Gives `print` each entry as it arrives, with what `answer` makes of it if it is a level, until `is_over`.
/// `print` returns a level's status. The result is the highest status of a row, if there was any row.
pub fn print_each<T: Send + 'static>(
    entries: impl Iterator<Item = Entry<Level>> + Send + 'static,
    batch: Batch,
    output: &mut Output,
    is_over: fn(&Output) -> bool,
    answer: impl Fn(&mut Solver, &Level) -> Result<T, Problem> + Send + Sync + 'static,
    mut print: impl FnMut(&Entry<(Level, T)>, &mut Output) -> Result<Status, Failure>,
) -> Result<Option<Status>, Failure> {
    let answered = batch.map(entries, move |solver, entry: Entry<Level>| {
        entry.and_then(|level| answer(solver, &level).map(|result| (level, result)))
    })?;
    let mut status = None;
    for entry in answered {
        let entry = entry?;
        let own = print(&entry, output)?;
        status = status.max(match entry {
            Entry::Level(_) => Some(own),
            Entry::Bad(_) => Some(Status::BadInput),
            Entry::Warning(_) | Entry::Note(_) => continue,
        });
        output.advance_progress();
        if is_over(output) {
            break;
        }
    }
    Ok(status)
}
