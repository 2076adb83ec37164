//! The command `show`: draws every level of a pack with its measures, as its rows arrive.

use crate::analysis::Analysis;
use crate::args::Show;
use crate::batch::Batch;
use crate::draw;
use crate::entry::Entry;
use crate::level::{self, Level, Levels, Setup};
use crate::output::Output;
use crate::rows::print_each;
use crate::status::{CommandError, Status};

pub fn run(args: Show, output: &mut Output) -> Result<Status, CommandError> {
    let Show { pack, solutions, reading, rules, budget } = args;
    let label = level::label(&pack);
    let batch = Batch { jobs: budget.jobs(), method: rules.method, limits: budget.limits() };
    let levels = Levels::open(&pack, reading.encoding, Setup::new(&rules, None))?;
    output.begin_progress("levels shown", None);
    let answer = |solver: &mut _, level: &Level| {
        Analysis::of(solver, level.puzzle.clone()).map_err(|error| level.refusal(error))
    };
    let status =
        print_each(levels, batch, output, Output::is_closed, answer, |entry, _, output| {
            output.remark(&label, entry);
            let Entry::Level((level, analysis)) = entry else { return Ok(Status::Success) };
            let mut lines = vec![level.title(), draw::level(analysis)];
            if solutions && !analysis.answer.plan.is_empty() {
                lines.push(draw::shots(&analysis.answer)?);
            }
            output.line(&format!("{}\n", lines.join("\n")))?;
            Ok(analysis.stop_cause.map_or(Status::Success, |_| Status::Shortfall))
        })?;
    status.ok_or_else(|| format!("{label} holds no levels").into())
}
