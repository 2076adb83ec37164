//! The commands `solve` and `moves`.

use serde::Serialize;
use zuma::{Goal, Task};

use crate::answer::Answer;
use crate::args::Question;
use crate::batch::Batch;
use crate::level::{Levels, Setup};
use crate::output::Output;
use crate::reply::{self, Format, Reply};
use crate::status::{Failure, Status};
use crate::{draw, json};

impl Reply for Answer {
    fn json(&self) -> impl Serialize {
        json::answer(self)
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
    let Question { chain, hand, file, json: as_json, best_effort, reading, rules, budget } = args;
    let format = if as_json { Format::Json } else { Format::Drawing };
    let goal = if best_effort { Goal::BestEffort } else { Goal::Clear };
    let batch = Batch { jobs: budget.jobs(), method: rules.method, limits: budget.limits() };
    let setup = Setup { rules, draw: None };
    let find = move |solver: &mut _, puzzle| Answer::find(solver, task, goal, puzzle);
    match file {
        Some(path) => {
            let levels = Levels::open(&path, reading.encoding, setup)?;
            reply::print_for_file(&path, levels, batch, format, output, find)
        }
        None => {
            let puzzle = setup.puzzle(&chain.unwrap_or_default(), &hand.unwrap_or_default())?;
            reply::print(&find(&mut batch.solver()?, puzzle)?, format, output)
        }
    }
}
