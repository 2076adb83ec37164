//! The commands `solve` and `moves`, for one puzzle or a file of them.

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use zuma::{Allowance, Color, Goal, Outcome, Puzzle, Report, Shot, Solver, Supply, Task};

use crate::args::Question;
use crate::batch::Batch;
use crate::output::Output;
use crate::pack::{Problem, Row};
use crate::words::{self, Obstacle};
use crate::{Failure, Status, draw, escape, input, json};

/// What is known about plays that start with one shot.
#[derive(Clone, Copy)]
pub struct Move {
    pub shot: Shot,
    pub outcome: Outcome,
    pub shots: Option<usize>,
    pub lower_bound: usize,
    pub balls_left: Option<usize>,
}

pub struct Answer {
    pub puzzle: Puzzle,
    pub report: Report,
    pub plan: Vec<Shot>,
    /// `None` unless move values were asked for.
    pub moves: Option<Vec<Move>>,
    pub elapsed: Duration,
}

impl Answer {
    fn find(solver: &mut Solver, task: Task, goal: Goal, mut puzzle: Puzzle) -> zuma::Result<Self> {
        puzzle.goal = goal;
        let clock = Instant::now();
        solver.start(task, &puzzle)?;
        let report = solver.step(Allowance::default())?;
        let elapsed = clock.elapsed();
        let moves = (task == Task::Moves).then(|| moves(solver, &puzzle));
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

fn moves(solver: &Solver, puzzle: &Puzzle) -> Vec<Move> {
    if solver.moves().is_empty() {
        return unknown_moves(puzzle);
    }
    let values = solver.moves().iter();
    values
        .map(|&zuma::MoveValue { shot, outcome, shots, lower_bound, balls_left, .. }| Move {
            shot,
            outcome,
            shots,
            lower_bound,
            balls_left,
        })
        .collect()
}

/// The list of moves, for when a limit came before the solver could make it.
fn unknown_moves(puzzle: &Puzzle) -> Vec<Move> {
    let window_index = |color| match &puzzle.supply {
        Supply::Hand(hand) => (hand.count(color) > 0).then_some(0),
        Supply::Queue(queue) => {
            queue.balls().iter().take(queue.window()).position(|&it| it == color)
        }
        _ => None,
    };
    let may_discard = matches!(&puzzle.supply, Supply::Queue(queue) if queue.allows_discard());
    let slots = (0..=puzzle.chain.len()).filter(|&slot| puzzle.mask.get(slot) != Some(&false));
    let mut moves = Vec::new();
    for (color, index) in Color::all().filter_map(|color| Some((color, window_index(color)?))) {
        for slot in slots.clone().map(Some).chain(may_discard.then_some(None)) {
            let mut shot = Shot::discard(color);
            (shot.slot, shot.window_index) = (slot, index);
            let outcome = Outcome::Unknown;
            moves.push(Move { shot, outcome, shots: None, lower_bound: 1, balls_left: None });
        }
    }
    moves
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
