//! The section on how far a step overruns its allowance.

use std::time::{Duration, Instant};

use zuma::{Allowance, Goal, Method, Puzzle, Stop, Task};

use crate::measure::{Time, quantile, solver};
use crate::puzzles::{Kind, hands, shooters};

pub fn steps() {
    println!(
        "\n### Steps of one work unit at 256 balls\n\n| task | steps | p99 | longest | most work |\n|---|--:|--:|--:|--:|"
    );
    let tasks = [
        ("tight hands", Method::Auto, Task::Solve, hands(256, Kind::Tight, 10)),
        ("move values", Method::Auto, Task::Moves, hands(256, Kind::Loose, 2)),
        ("queues", Method::Auto, Task::Solve, shooters(256, None, Goal::Clear, 2)),
        ("best effort", Method::Auto, Task::Solve, shooters(256, Some(8), Goal::BestEffort, 2)),
        ("advice", Method::Auto, Task::Advise, shooters(256, Some(2), Goal::Clear, 10)),
        ("measures", Method::Auto, Task::Measure, hands(256, Kind::Loose, 1)),
        ("`astar`", Method::Astar, Task::Solve, hands(256, Kind::Loose, 1)),
        ("`bfs`", Method::Bfs, Task::Solve, hands(256, Kind::Loose, 1)),
    ];
    for (name, method, task, puzzles) in tasks {
        // Steps fall in the same places on every run, so the least of three times is the step's own.
        let runs = [(); 3].map(|()| step_through(method, task, &puzzles));
        let least = |i: usize| runs.iter().map(|run| run[i].0).min().expect("there are runs");
        let times: Vec<_> = (0..runs[0].len()).map(least).collect();
        let [p99, longest] = [0.99, 1.0].map(|share| Time(quantile(&times, share)));
        let most = runs[0].iter().map(|step| step.1).max().unwrap_or(0);
        println!("| {name} | {} | {p99} | {longest} | {most} |", times.len());
    }
}

/// The time and work of each step, on a new solver that has yet to touch its memory.
fn step_through(method: Method, task: Task, puzzles: &[Puzzle]) -> Vec<(Duration, u64)> {
    let mut steps = Vec::new();
    for puzzle in puzzles {
        let (mut solver, mut work, mut stop) = (solver(method), 0, Stop::Paused);
        solver.limits.work = Some(100_000_000);
        solver.start(task, puzzle).expect("the puzzle is valid");
        while stop == Stop::Paused {
            let clock = Instant::now();
            let report = solver.step(Allowance::work(1)).expect("a task was started");
            steps.push((clock.elapsed(), report.work - work));
            (work, stop) = (report.work, report.stop);
        }
    }
    steps
}
