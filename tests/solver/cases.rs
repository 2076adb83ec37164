//! The case files, whose answers were worked out by other programs.

use zuma::{Goal, Method, Outcome, Puzzle};

use crate::case_files::{Case, load};
use crate::check::{par, replay, settled, solver};

fn answers(method: Method, names: &[&str]) {
    let mut solver = solver(method);
    for case in names.iter().flat_map(|name| load(name)) {
        assert_eq!(par(&mut solver, &case.puzzle), case.shots, "{:?}", case.puzzle);
    }
}

#[test]
fn auto_answers_every_case() {
    answers(
        Method::Auto,
        &["traps", "knots", "classic", "rules", "long", "scarce", "queue", "tracks"],
    );
}

#[test]
fn astar_answers_every_short_case() {
    answers(Method::Astar, &["traps", "classic", "rules", "queue"]);
}

#[test]
fn bfs_answers_every_trap() {
    answers(Method::Bfs, &["traps"]);
}

/// Holds the answers within a work limit against a file's, and returns how many are proven.
fn count_proofs(name: &str, work: u64) -> usize {
    let mut solver = solver(Method::Auto);
    solver.limits.work = Some(work);
    let is_proven = |case: &Case| {
        let report = solver.solve(&case.puzzle).unwrap();
        let is_effort = case.puzzle.goal == Goal::BestEffort;
        let score = replay(&solver, &case.puzzle, &report);
        let found = score.map(|(balls, shots, _)| if is_effort { balls } else { shots });
        let is_proven = matches!(report.outcome, Outcome::Optimal | Outcome::Impossible);
        let agrees = match case.answer.as_str() {
            "?" => true,
            "-1" => found.is_none(),
            _ if !is_proven => is_effort || Some(report.lower_bound) <= case.shots,
            answer if answer.starts_with("<=") => found.is_some() && found <= case.shots,
            _ => found == case.shots,
        };
        assert!(agrees, "{report:?} for {:?}", case.puzzle);
        is_proven
    };
    load(name).iter().map(is_proven).filter(|&it| it).count()
}

#[test]
fn nearly_all_long_queues_are_proven() {
    assert!(count_proofs("shooter", 16_000_000) >= 110);
    assert!(count_proofs("planted", 16_000_000) >= 57);
}

#[test]
fn nearly_all_tight_hands_are_proven() {
    assert!(count_proofs("tight", 100_000_000) >= 64);
}

#[test]
fn best_effort_with_a_hand_is_proven() {
    assert_eq!(count_proofs("effort", 100_000_000), 72);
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
