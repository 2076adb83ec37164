//! The case files, whose answers were worked out by other programs.

use zuma::{Method, Outcome};

use crate::case_files::load;
use crate::check::{par, replay, solver};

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

#[test]
fn short_planted_queues_get_a_plan_as_good_as_the_planted_one() {
    let mut solver = solver(Method::Auto);
    solver.limits.work = Some(100_000_000);
    for case in load("planted").iter().take(20) {
        let report = solver.solve(&case.puzzle).unwrap();
        assert!(matches!(report.outcome, Outcome::Optimal | Outcome::Solved), "{:?}", case.puzzle);
        let (_, shots, _) = replay(&solver, &case.puzzle, &report).unwrap();
        assert!(report.lower_bound <= shots && Some(shots) <= case.shots, "{:?}", case.puzzle);
    }
}
