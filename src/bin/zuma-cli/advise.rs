//! The command `advise`.

use serde::Serialize;

use crate::advice::Advice;
use crate::args::Advise;
use crate::output::Output;
use crate::reply::{self, Reply};
use crate::status::{CommandError, Status};
use crate::{draw, json};

impl Reply for Advice {
    fn json(&self) -> impl Serialize {
        json::Scores::of(self)
    }

    fn draw(&self) -> Result<String, CommandError> {
        Ok(draw::heat(self))
    }

    fn status(&self) -> Status {
        let is_too_early = self.report.hint.is_none() && self.stop_cause().is_some();
        if is_too_early { Status::Shortfall } else { Status::Success }
    }
}

pub fn run(args: Advise, output: &mut Output) -> Result<Status, CommandError> {
    let limits = args.limits();
    let Advise { question, game, effort } = args;
    let find = move |solver: &mut _, puzzle| Advice::find(solver, effort, puzzle);
    reply::print(question, limits, Some(game), output, find)
}
