//! The commands `solve` and `moves`.

use zuma::{Goal, Task};

use crate::answer::Answer;
use crate::args::Question;
use crate::batch::Batch;
use crate::output::Output;
use crate::pack::Problem;
use crate::reply::{self, Format, Reply};
use crate::status::{Failure, Status};
use crate::{draw, json};

impl Reply for Answer {
    fn print_json(&self, output: &mut Output) -> Result<(), Failure> {
        match &self.moves {
            None => output.json(&json::Solution::of(self)),
            Some(moves) => output.json(&json::Moves::of(self, moves)),
        }
    }

    fn draw(&self) -> Result<String, Failure> {
        match &self.moves {
            None => Ok(draw::play(self)?),
            Some(moves) => Ok(draw::moves(self, moves)),
        }
    }

    fn status(&self) -> Status {
        self.obstacle().map_or(Status::Success, |_| Status::Shortfall)
    }
}

pub fn run(task: Task, args: Question, output: &mut Output) -> Result<Status, Failure> {
    let Question { chain, hand, file, json: as_json, best_effort, rules, budget } = args;
    let format = if as_json { Format::Json } else { Format::Drawing };
    let goal = if best_effort { Goal::BestEffort } else { Goal::Clear };
    let batch = Batch { jobs: budget.jobs(), method: rules.method, limits: budget.limits() };
    match file {
        Some(path) => reply::print_for_file(&path, batch, format, output, move |solver, row| {
            Answer::find(solver, task, goal, rules.puzzle_in(row)?)
                .map_err(|error| Problem::in_line(row.line, error.to_string()))
        }),
        None => {
            let puzzle = rules.puzzle(&chain.unwrap_or_default(), &hand.unwrap_or_default());
            let puzzle = puzzle.map_err(|refusal| refusal.cause)?;
            reply::print(&Answer::find(&mut batch.solver()?, task, goal, puzzle)?, format, output)
        }
    }
}
