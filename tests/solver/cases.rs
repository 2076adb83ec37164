//! The case files, whose answers were worked out by other programs.

use zuma::{MatchLength, Method, Outcome, Puzzle, Queue};

use crate::check::{par, replay, solver};

pub struct Case {
    pub puzzle: Puzzle,
    /// Par, or for a planted play an upper bound on it.
    pub shots: Option<usize>,
}

pub fn load(name: &str) -> Vec<Case> {
    let path = format!("{}/tests/cases/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
    let case = |line: &str| {
        let cells: Vec<_> = line.split('\t').collect();
        let mut puzzle = Puzzle::parse(cells[1], cells[2]).unwrap();
        puzzle.match_length = MatchLength::new(cells[3].parse().unwrap()).unwrap();
        if let window @ 1.. = cells[4].parse().unwrap() {
            puzzle.supply = Queue::parse(cells[2], window, cells[5] == "1").unwrap().into();
        }
        Case { puzzle, shots: cells[6].trim_start_matches("<=").parse().ok() }
    };
    let cases: Vec<_> = std::fs::read_to_string(path).unwrap().lines().skip(1).map(case).collect();
    assert!(!cases.is_empty());
    cases
}

fn answers(method: Method, names: &[&str]) {
    let mut solver = solver(method);
    for case in names.iter().flat_map(|name| load(name)) {
        assert_eq!(par(&mut solver, &case.puzzle), case.shots, "{:?}", case.puzzle);
    }
}

#[test]
fn auto_answers_every_case() {
    answers(Method::Auto, &["traps", "knots", "classic", "rules", "long", "scarce", "queue"]);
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
