//! Holding the solver to the figures in the docs, by work and never by the clock.

use zuma::{Method, Outcome, Puzzle, Report, Solver};

use crate::check::{replay, solver};

/// The most work that fits in a time of docs/performance.md, where a unit takes at least 0.4 ns.
pub fn work_in(seconds: f64) -> u64 {
    (seconds / 0.4e-9) as u64
}

pub fn is_proven(report: &Report) -> bool {
    matches!(report.outcome, Outcome::Optimal | Outcome::Impossible)
}

/// At least `needed` of the queues are proven in the second that docs/performance.md gives each, and the
/// others have a plan. `check` sees every report, with the number of its puzzle.
///
/// One that cannot be proven uses up any limit. So the limit starts low, and rises only while too few are.
pub fn assert_proven_in_a_second(
    puzzles: &[Puzzle],
    needed: usize,
    mut check: impl FnMut(usize, &Solver, &Report),
) {
    let mut solver = solver(Method::Auto);
    let mut open: Vec<_> = (0..puzzles.len()).collect();
    for seconds in [1.0 / 64.0, 1.0 / 16.0, 1.0 / 4.0, 1.0] {
        solver.limits.work = Some(work_in(seconds));
        let mut all_have_plans = true;
        open.retain(|&i| {
            let report = solver.solve(&puzzles[i]).unwrap();
            let has_plan = replay(&solver, &puzzles[i], &report).is_some();
            all_have_plans &= has_plan || is_proven(&report);
            check(i, &solver, &report);
            !is_proven(&report)
        });
        if all_have_plans && puzzles.len() - open.len() >= needed {
            return;
        }
    }
    panic!("{needed} of {} need a proof, and all a plan. Unproven: {open:?}", puzzles.len());
}
