//! The commands `solve` and `moves`.

use serde::Serialize;
use zuma::{Goal, Task};

use crate::answer::Answer;
use crate::args::Question;
use crate::output::Output;
use crate::reply::{self, Reply};
use crate::status::{CommandError, Status};
use crate::{draw, json};

impl Reply for Answer {
    fn json(&self) -> impl Serialize {
        json::answer(self)
    }

    fn draw(&self) -> Result<String, CommandError> {
        match &self.moves {
            None => Ok(draw::play(self)?),
            Some(moves) => Ok(draw::moves(self, moves)),
        }
    }

    fn status(&self) -> Status {
        self.stop_cause().map_or(Status::Success, |_| Status::Shortfall)
    }
}

pub fn run(task: Task, args: Question, output: &mut Output) -> Result<Status, CommandError> {
    let limits = args.budget.limits();
    let goal = if args.best_effort { Goal::BestEffort } else { Goal::Clear };
    let find = move |solver: &mut _, puzzle| Answer::find(solver, task, goal, puzzle);
    reply::print(args, limits, None, output, find)
}
