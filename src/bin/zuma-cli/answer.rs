//! What `solve` and `moves` find out about one puzzle.

use std::time::{Duration, Instant};

use zuma::{Allowance, Goal, MoveValue, Puzzle, Report, Shot, Solver, Task};

use crate::words::{self, StopCause};

pub struct Answer {
    pub puzzle: Puzzle,
    pub report: Report,
    pub plan: Vec<Shot>,
    /// `None` unless move values were asked for.
    pub moves: Option<Vec<MoveValue>>,
    pub elapsed: Duration,
}

impl Answer {
    pub fn find(
        solver: &mut Solver,
        task: Task,
        goal: Goal,
        mut puzzle: Puzzle,
    ) -> zuma::Result<Self> {
        puzzle.goal = goal;
        let clock = Instant::now();
        solver.start(task, &puzzle)?;
        let report = solver.step(Allowance::default())?;
        let elapsed = clock.elapsed();
        let moves = (task == Task::Moves).then(|| moves(solver, &puzzle)).transpose()?;
        Ok(Self { puzzle, report, plan: solver.plan().to_vec(), moves, elapsed })
    }

    /// Goes on with the task that found it, under the solver's present limits.
    pub fn go_on(&mut self, solver: &mut Solver) -> zuma::Result<()> {
        let clock = Instant::now();
        self.report = solver.step(Allowance::default())?;
        self.elapsed += clock.elapsed();
        self.plan = solver.plan().to_vec();
        Ok(())
    }

    /// What left a part of the answer unsettled, if anything did.
    pub fn stop_cause(&self) -> Option<StopCause> {
        let mut outcomes = self.moves.iter().flatten().map(|value| value.outcome);
        let is_settled = words::is_settled(self.report.outcome) && outcomes.all(words::is_settled);
        words::stop_cause(self.report.stop).filter(|_| !is_settled)
    }

    pub fn is_best_effort(&self) -> bool {
        self.puzzle.goal == Goal::BestEffort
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
