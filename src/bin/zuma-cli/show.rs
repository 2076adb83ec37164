//! The command `show`: draws every level of a pack with its measures, as its rows arrive.

use crate::args::Show;
use crate::batch::Batch;
use crate::draw;
use crate::level::{self, Level, Levels, Setup};
use crate::output::Output;
use crate::pack::Entry;
use crate::status::{Failure, Status};
use crate::study::Study;

pub fn run(args: Show, output: &mut Output) -> Result<Status, Failure> {
    let Show { pack, solutions, reading, rules, budget } = args;
    let label = level::label(&pack);
    let batch = Batch { jobs: budget.jobs(), method: rules.method, limits: budget.limits() };
    let levels = Levels::open(&pack, reading.encoding, Setup { rules, draw: None })?;
    output.begin_progress("levels shown", None);
    let entries = batch.map(levels, |solver, entry: Entry<Level>| {
        entry.and_then(|level| {
            let study = Study::of(solver, level.puzzle.clone());
            Ok((study.map_err(|error| level.refusal(error))?, level))
        })
    })?;
    let mut status = None;
    for entry in entries {
        let entry = entry?;
        output.remark(&label, &entry);
        status = status.max(match entry {
            Entry::Level((study, level)) => {
                let mut lines = vec![level.title(), draw::level(&study)];
                if solutions && !study.answer.plan.is_empty() {
                    lines.push(draw::shots(&study.answer)?);
                }
                output.line(&format!("{}\n", lines.join("\n")))?;
                Some(study.obstacle.map_or(Status::Success, |_| Status::Shortfall))
            }
            Entry::Bad(_) => Some(Status::BadInput),
            Entry::Warning(_) | Entry::Note(_) => continue,
        });
        output.advance_progress();
        if output.is_closed() {
            break;
        }
    }
    status.ok_or_else(|| format!("{label} holds no levels").into())
}
