//! Knots whose bound needs the charge for a stuck gap.

use zuma::Method;

use crate::case_files::load;
use crate::check::{par, solver};

/// A line gives par, or else only the length of its witness.
#[test]
fn auto_proves_every_charged_knot() {
    let lines = include_str!("../cases/charged.tsv").lines().skip(1);
    let mut solver = solver(Method::Auto);
    solver.limits.work = Some(100_000_000);
    for (case, line) in load("charged").iter().zip(lines) {
        let shots = par(&mut solver, &case.puzzle);
        let is_right = shots == case.shots || (line.contains("<=") && shots < case.shots);
        assert!(shots.is_some() && is_right, "{shots:?} shots for {line}");
    }
}
