//! The command `advise`.

mod position;

use crate::advice::Advice;
use crate::args::Advise;
use crate::batch::Batch;
use crate::output::Output;
use crate::pack::Problem;
use crate::reply::{self, Format, Reply};
use crate::status::{Failure, Status};
use crate::{draw, json};

impl Reply for Advice {
    fn print_json(&self, output: &mut Output) -> Result<(), Failure> {
        output.json(&json::Scores::of(self))
    }

    fn draw(&self) -> Result<String, Failure> {
        Ok(draw::heat(self))
    }

    fn status(&self) -> Status {
        let is_too_early = self.report.hint.is_none() && self.obstacle().is_some();
        if is_too_early { Status::Shortfall } else { Status::Success }
    }
}

pub fn run(args: Advise, output: &mut Output) -> Result<Status, Failure> {
    let question = &args.question;
    let format = if question.json { Format::Json } else { Format::Drawing };
    let (jobs, method) = (question.budget.jobs(), question.rules.method);
    let batch = Batch { jobs, method, limits: args.limits() };
    match question.file.clone() {
        Some(path) => reply::print_for_file(&path, batch, format, output, move |solver, row| {
            Advice::find(solver, args.effort, position::in_row(&args, row)?)
                .map_err(|error| Problem::in_line(row.line, error.to_string()))
        }),
        None => {
            let puzzle = position::in_arguments(&args)?;
            reply::print(&Advice::find(&mut batch.solver()?, args.effort, puzzle)?, format, output)
        }
    }
}
