//! The command `advise`.

use serde::Serialize;

use crate::advice::Advice;
use crate::args::{Advise, Question};
use crate::batch::Batch;
use crate::level::{Draw, Levels, Setup};
use crate::output::Output;
use crate::reply::{self, Format, Reply};
use crate::status::{Failure, Status};
use crate::{draw, json};

impl Reply for Advice {
    fn json(&self) -> impl Serialize {
        json::Scores::of(self)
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
    let limits = args.limits();
    let Advise { question, room, odds, effort } = args;
    let Question { chain, hand, file, json: as_json, reading, rules, budget, .. } = question;
    let format = if as_json { Format::Json } else { Format::Drawing };
    let batch = Batch { jobs: budget.jobs(), method: rules.method, limits };
    let setup = Setup { rules, draw: Some(Draw { room, odds }) };
    let find = move |solver: &mut _, puzzle| Advice::find(solver, effort, puzzle);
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
