//! Solving a puzzle and checking all that can be checked without knowing the answer.

use zuma::{Allowance, Goal, Outcome, Puzzle, Report, Solver, Stop, Supply, Task};

use crate::oracle::{Oracle, Score};

/// Replays the solver's plan by the oracle's rules, and returns its score.
pub fn replay(solver: &Solver, puzzle: &Puzzle, report: &Report) -> Option<Score> {
    let plan = solver.plan();
    assert_eq!(report.hint, plan.first().copied());
    assert_eq!(report.shots.unwrap_or(0), plan.len(), "{puzzle:?}");
    report.shots?;
    let (oracle, mut position) = Oracle::of(puzzle);
    let first_slot = report.hint.and_then(|shot| shot.slot);
    assert!(first_slot.is_none_or(|slot| puzzle.mask.get(slot) != Some(&false)), "{puzzle:?}");
    for &shot in plan {
        if let Supply::Queue(queue) = &puzzle.supply {
            assert!(shot.window_index < queue.window());
            assert_eq!(position.balls[shot.window_index], shot.color, "{puzzle:?}");
        }
        position = oracle.play(&position, shot);
    }
    assert_eq!(report.balls_left, Some(position.balls_left()));
    assert!(position.balls_left() == 0 || puzzle.goal == Goal::BestEffort);
    Some(position.score(plan.len()))
}

pub fn finish(solver: &mut Solver, task: Task, puzzle: &Puzzle) -> Report {
    solver.start(task, puzzle).unwrap();
    let report = solver.step(Allowance::default()).unwrap();
    assert_eq!(report.stop, Stop::Done, "{puzzle:?}");
    report
}

/// The score of a puzzle that the solver must settle.
pub fn settled(solver: &mut Solver, puzzle: &Puzzle) -> Option<Score> {
    let report = solver.solve(puzzle).unwrap();
    let outcome = if report.shots.is_some() { Outcome::Optimal } else { Outcome::Impossible };
    assert_eq!((report.stop, report.outcome), (Stop::Done, outcome), "{puzzle:?}");
    assert_eq!(report.lower_bound, report.shots.unwrap_or(0));
    replay(solver, puzzle, &report)
}

pub fn par(solver: &mut Solver, puzzle: &Puzzle) -> Option<usize> {
    settled(solver, puzzle).map(|(_, shots, _)| shots)
}

/// Returns whether some play meets the goal.
pub fn agrees_with_oracle(solver: &mut Solver, puzzle: &Puzzle) -> bool {
    let best = Oracle::best(puzzle);
    assert_eq!(settled(solver, puzzle), best, "{:?} on {puzzle:?}", solver.method);
    best.is_some()
}

/// Takes how many puzzles were impossible, and how many had a plan. A sample needs both to mean much.
pub fn assert_some_of_each(counts: [usize; 2]) {
    println!("{} with a plan, {} impossible", counts[1], counts[0]);
    assert!(counts.iter().all(|&count| count * 20 > counts[0] + counts[1]), "{counts:?}");
}

pub fn solver(method: zuma::Method) -> Solver {
    let mut solver = Solver::new().unwrap();
    solver.method = method;
    solver
}
