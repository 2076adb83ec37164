//! Knots whose bound needs the charge for a stuck gap.

use zuma::Method;

use crate::case_files::load;
use crate::check::{par, solver};

#[test]
fn auto_proves_every_charged_knot() {
    let mut solver = solver(Method::Auto);
    solver.limits.work = Some(100_000_000);
    for case in load("charged") {
        let shots = par(&mut solver, &case.puzzle);
        let is_right = shots == case.shots || (case.answer.starts_with("<=") && shots < case.shots);
        assert!(shots.is_some() && is_right, "{shots:?} shots for {:?}", case.puzzle);
    }
}

/// Each needs the colors of a charge, or a charge beside a separator.
#[test]
fn auto_settles_every_hard_knot() {
    let mut solver = solver(Method::Auto);
    solver.limits.work = Some(10_000_000);
    for case in load("hard-knots") {
        let shots = par(&mut solver, &case.puzzle);
        assert!(case.shots.is_none() || shots.is_some_and(|shots| Some(shots) <= case.shots));
    }
}
