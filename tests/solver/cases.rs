//! The case files, whose answers were worked out by other programs.

use zuma::{Goal, Method, Puzzle, Report, Solver};

use crate::case_files::{Case, load};
use crate::check::{par, replay, settled, solver};
use crate::claims::{assert_proven_in_a_second, is_proven, work_in};
use crate::draw::disguise;
use crate::size::size;

/// Holds a method to every `step`th case of some files.
fn answers(method: Method, step: usize, names: &[&str]) {
    let mut solver = solver(method);
    for case in names.iter().flat_map(|name| load(name)).step_by(step) {
        assert_eq!(par(&mut solver, &case.puzzle), case.shots, "{:?}", case.puzzle);
    }
}

#[test]
fn auto_answers_every_case() {
    answers(
        Method::Auto,
        1,
        &["traps", "knots", "classic", "rules", "long", "scarce", "queue", "tracks"],
    );
}

#[test]
fn astar_answers_the_short_cases() {
    answers(Method::Astar, size(5, 1), &["traps", "classic", "rules", "queue"]);
}

#[test]
fn bfs_answers_the_traps() {
    answers(Method::Bfs, size(4, 1), &["traps"]);
}

/// Holds a report to what the file knows, or where it knows nothing, to the answer for the mirror image.
fn assert_agrees(case: &Case, solver: &Solver, report: &Report) {
    let is_effort = case.puzzle.goal == Goal::BestEffort;
    let score = replay(solver, &case.puzzle, report);
    let found = score.map(|(balls, shots, _)| if is_effort { balls } else { shots });
    let agrees = match case.answer.as_str() {
        "?" => score == settled(&mut Solver::new().unwrap(), &disguise(&case.puzzle)),
        "-1" => found.is_none(),
        _ if !is_proven(report) => !is_effort && Some(report.lower_bound) <= case.shots,
        answer if answer.starts_with("<=") => found.is_some() && found <= case.shots,
        _ => found == case.shots,
    };
    assert!(agrees, "{report:?} for {:?}", case.puzzle);
}

#[test]
fn long_queues_of_the_case_files_are_proven() {
    for cases in ["shooter", "planted"].map(load) {
        let puzzles: Vec<_> = cases.iter().map(|case| case.puzzle.clone()).collect();
        assert_proven_in_a_second(&puzzles, cases.len(), |i, solver, report| {
            assert_agrees(&cases[i], solver, report);
        });
    }
}

/// Release 1.1 needed over 16,000,000 units for each.
#[test]
fn most_stubborn_queues_are_proven_in_a_frame_and_none_wrongly() {
    let (mut solver, cases) = (solver(Method::Auto), load("stubborn"));
    solver.limits.work = Some(12_000_000);
    let proven = cases.iter().filter(|case| {
        let report = solver.solve(&case.puzzle).unwrap();
        assert_agrees(case, &solver, &report);
        is_proven(&report)
    });
    assert!(2 * proven.count() > cases.len());
}

/// Every `step`th case is proven within the time that docs/performance.md gives for the file's slowest.
fn assert_all_proven(name: &str, step: usize, seconds: f64) {
    let mut solver = solver(Method::Auto);
    solver.limits.work = Some(work_in(seconds));
    for case in load(name).iter().step_by(step) {
        let report = solver.solve(&case.puzzle).unwrap();
        assert!(is_proven(&report), "{report:?} for {:?}", case.puzzle);
        assert_agrees(case, &solver, &report);
    }
}

#[test]
fn all_tight_hands_are_proven() {
    assert_all_proven("tight", size(5, 1), 0.108);
}

#[test]
fn best_effort_with_a_hand_is_proven() {
    assert_all_proven("effort", 1, 0.012);
}

#[test]
fn best_effort_with_unlimited_colors_leaves_the_one_that_it_lacks() {
    let mut puzzle = Puzzle::parse("RYBGRYBG", "R*Y*B*").unwrap();
    puzzle.goal = Goal::BestEffort;
    assert_eq!(settled(&mut solver(Method::Auto), &puzzle), Some((2, 12, 1)));
}

#[test]
fn periodic_chain_with_a_hand_that_just_fails_is_proven_impossible() {
    let puzzle = Puzzle::parse(&"YRRGW".repeat(16), "R15Y21B11G19W14").unwrap();
    assert_eq!(par(&mut solver(Method::Auto), &puzzle), None);
}
