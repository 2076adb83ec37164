//! The commands `solve` and `moves`, for one puzzle or a file of them.

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use zuma::{Allowance, Goal, MoveValue, Puzzle, Report, Shot, Solver, Supply, Task};

use crate::args::Question;
use crate::batch::Batch;
use crate::output::Output;
use crate::pack::{Problem, Row};
use crate::words::{self, Obstacle};
use crate::{Failure, Status, draw, escape, input, json};

pub struct Answer {
    pub puzzle: Puzzle,
    pub report: Report,
    pub plan: Vec<Shot>,
    /// `None` unless move values were asked for.
    pub moves: Option<Vec<MoveValue>>,
    pub elapsed: Duration,
}

impl Answer {
    fn find(solver: &mut Solver, task: Task, goal: Goal, mut puzzle: Puzzle) -> zuma::Result<Self> {
        puzzle.goal = goal;
        let clock = Instant::now();
        solver.start(task, &puzzle)?;
        let report = solver.step(Allowance::default())?;
        let elapsed = clock.elapsed();
        let moves = (task == Task::Moves).then(|| moves(solver, &puzzle)).transpose()?;
        Ok(Self { puzzle, report, plan: solver.plan().to_vec(), moves, elapsed })
    }

    /// What left a part of the answer unsettled, if anything did.
    pub fn obstacle(&self) -> Option<Obstacle> {
        let mut outcomes = self.moves.iter().flatten().map(|value| value.outcome);
        let is_settled = words::is_settled(self.report.outcome) && outcomes.all(words::is_settled);
        words::obstacle(self.report.stop).filter(|_| !is_settled)
    }

    pub fn is_best_effort(&self) -> bool {
        self.puzzle.goal == Goal::BestEffort
    }

    pub fn has_queue(&self) -> bool {
        matches!(self.puzzle.supply, Supply::Queue(_))
    }

    fn print(&self, as_json: bool, output: &mut Output) -> Result<Status, Failure> {
        match (&self.moves, as_json) {
            (None, true) => output.json(&json::Solution::of(self)),
            (Some(moves), true) => output.json(&json::Moves::of(self, moves)),
            (None, false) => output.line(&draw::play(self)?),
            (Some(moves), false) => output.line(&draw::grid(self, moves)),
        }?;
        Ok(self.obstacle().map_or(Status::Success, |_| Status::Shortfall))
    }
}

fn moves(solver: &Solver, puzzle: &Puzzle) -> zuma::Result<Vec<MoveValue>> {
    if !solver.moves().is_empty() {
        return Ok(solver.moves().to_vec());
    }
    // A limit came before the list. Making it, with every value unknown, is a task's first step.
    let mut lister = Solver::new()?;
    lister.start(Task::Moves, puzzle)?;
    lister.step(Allowance::work(1))?;
    Ok(lister.moves().to_vec())
}

pub fn run(task: Task, args: Question, output: &mut Output) -> Result<Status, Failure> {
    let Question { chain, hand, file, json: as_json, best_effort, rules, budget } = args;
    let goal = if best_effort { Goal::BestEffort } else { Goal::Clear };
    let batch = Batch { jobs: budget.jobs(), method: rules.method, limits: budget.limits() };
    let Some(path) = file else {
        let puzzle = rules.puzzle(&chain.unwrap_or_default(), &hand.unwrap_or_default());
        let puzzle = puzzle.map_err(|refusal| refusal.cause)?;
        return Answer::find(&mut batch.solver()?, task, goal, puzzle)?.print(as_json, output);
    };

    let mut reader = input::open(&path)?;
    reader.is_conversation = input::is_stdin(&path);
    if !(reader.is_conversation && std::io::stdin().is_terminal()) {
        output.begin_progress("puzzles answered", None);
    }
    let answers = batch.map(reader, move |solver, row: Result<Row, Problem>| {
        let row = row?;
        let answer = Answer::find(solver, task, goal, rules.puzzle_in(&row)?);
        let answer = answer.map_err(|error| Problem::in_line(row.line, error.to_string()))?;
        Ok::<_, Problem>((row, answer))
    })?;
    let mut status = Status::Success;
    for answer in answers {
        status = status.max(match answer? {
            Ok((_, answer)) if as_json => answer.print(true, output)?,
            Ok((row, answer)) => {
                let name = row.name.map(|name| format!(": {}", escape::for_terminal(&name)));
                output.line(&format!("line {}{}", row.line, name.unwrap_or_default()))?;
                let status = answer.print(false, output)?;
                output.line("")?;
                status
            }
            Err(problem) if as_json => {
                output.json(&json::BadLine::of(&problem))?;
                Status::BadInput
            }
            Err(problem) => {
                output.error(&format!("{}, {problem}", input::label(&path)));
                Status::BadInput
            }
        });
        output.advance_progress();
        if output.is_closed() {
            break;
        }
    }
    Ok(status)
}
