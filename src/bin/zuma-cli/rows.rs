//! The loop of every command that reads a pack: it answers the rows on threads, and prints them in order.

use zuma::Solver;

use crate::batch::Batch;
use crate::level::PackLevel;
use crate::output::Output;
use crate::pack::{PackEntry, PackProblem};
use crate::status::{CommandError, Status};

/// Gives `print` each entry as it arrives, with what `answer` makes of it if it is a level, until `is_over`.
/// `print` returns a level's status. The result is the highest status of a row, if there was any row.
pub fn print_each<T: Send + 'static>(
    entries: impl Iterator<Item = PackEntry<PackLevel>> + Send + 'static,
    batch: Batch,
    output: &mut Output,
    is_over: fn(&Output) -> bool,
    answer: impl Fn(&mut Solver, &PackLevel) -> Result<T, PackProblem> + Send + Sync + 'static,
    mut print: impl FnMut(&PackEntry<(PackLevel, T)>, &mut Output) -> Result<Status, CommandError>,
) -> Result<Option<Status>, CommandError> {
    let answered = batch.map(entries, move |solver, entry: PackEntry<PackLevel>| {
        entry.and_then(|level| answer(solver, &level).map(|result| (level, result)))
    })?;
    let mut status = None;
    for entry in answered {
        let entry = entry?;
        let own = print(&entry, output)?;
        status = status.max(match entry {
            PackEntry::Level(_) => Some(own),
            PackEntry::Bad(_) => Some(Status::BadInput),
            PackEntry::Warning(_) | PackEntry::Note(_) => continue,
        });
        output.advance_progress();
        if is_over(output) {
            break;
        }
    }
    Ok(status)
}
