//! A Rust program written against release 1.1. It uses all that this release added, and must build and
//! pass unchanged against every later release. It relies only on what 1.1 promises, so never edit it.

use zuma::{
    Allowance, Chain, Color, Difficulty, ErrorKind, Goal, Measures, MoveScore, Outcome, Puzzle,
    Queue, Recipe, Report, Solver, Task,
};

fn run(solver: &mut Solver, task: Task, puzzle: &Puzzle) -> Report {
    solver.start(task, puzzle).unwrap();
    solver.step(Allowance::default()).unwrap()
}

#[test]
fn tracks_and_runs_left() {
    let (mut solver, mut puzzle) = (Solver::new().unwrap(), Puzzle::parse("RRYYR/B", "B").unwrap());
    assert_eq!(puzzle.chain[5], Color::BREAK);
    puzzle.goal = Goal::BestEffort;
    run(&mut solver, Task::Moves, &puzzle);
    assert_eq!(solver.moves()[6].runs_left, Some(4));
}

#[test]
fn advice() {
    let known = Queue::new(&"RY".parse::<Chain>().unwrap(), 2, false).unwrap();
    let mut puzzle = Puzzle::new("B/RRYYR".parse().unwrap(), known);
    (puzzle.room, puzzle.odds) = (vec![30, 3], [2, 1, 0, 0, 0, 0, 0, 0]);
    let mut solver = Solver::new().unwrap();
    solver.effort = 50_000;
    let report = run(&mut solver, Task::Advise, &puzzle);
    let scores: &[MoveScore] = solver.scores();
    assert_eq!((report.outcome, scores.len()), (Outcome::Unknown, 16));
    assert!(scores.iter().any(|&MoveScore { shot, score, .. }| Some(shot) == report.hint && score == 0f32));
}

#[test]
fn measures() {
    let puzzle = Puzzle::parse("RRWWRRBBRR", "WB").unwrap();
    let measures = run(&mut Solver::new().unwrap(), Task::Measure, &puzzle).measures;
    let Measures { solutions, difficulty, .. } = measures;
    assert_eq!((solutions, difficulty.map(Difficulty::get)), (Some(2usize), Some(6.89)));
    assert_eq!(difficulty.unwrap().to_string(), "6.89");
    assert!(difficulty > Some(Difficulty::default()) && measures != Measures::default());
    assert_eq!(Difficulty::new(-1.0).unwrap_err().kind(), ErrorKind::BadOption);
    assert_eq!(Measures::MAX_SOLUTIONS, 1000);
}

#[test]
fn generator_version_2() {
    let mut recipe = Recipe::default();
    (recipe.version, recipe.seed, recipe.count, recipe.colors) = (2, 7, 2, 3);
    (recipe.length, recipe.max_length, recipe.min_par, recipe.max_par) = (10, 14, 3, 4);
    (recipe.window, recipe.discard, recipe.unique, recipe.ramp, recipe.max_singles) = (1, true, true, true, 2);
    [recipe.min_difficulty, recipe.max_difficulty] = [0.5, 9.0].map(|it| Difficulty::new(it).unwrap());
    let mut solver = Solver::new().unwrap();
    solver.start_generating(&recipe).unwrap();
    solver.step(Allowance::default()).unwrap();
    let level = solver.levels().nth(1).unwrap();
    let [chain, queue] = [level.chain, level.queue].map(|balls| Chain::new(balls).unwrap().to_string());
    assert_eq!((&*chain, &*queue, level.par), ("RYRRBBRRYBBYYR", "BYBR", 4));
}
