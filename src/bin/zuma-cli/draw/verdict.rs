//! One sentence on the puzzle as a whole.

use zuma::Outcome;

use crate::answer::Answer;
use crate::words::count;

pub fn verdict(answer: &Answer) -> String {
    let report = &answer.report;
    let mut play = count(report.shots.unwrap_or(0), "shot");
    if let Some(left) = report.balls_left.filter(|&left| left > 0) {
        play += &format!(", leaving {}", count(left, "ball"));
    }
    let bound = match report.lower_bound {
        0 => String::new(),
        shots => format!("; a best plan takes at least {}", count(shots, "shot")),
    };
    let claim = match report.outcome {
        Outcome::Optimal => format!("optimal: {play}"),
        Outcome::Solved => format!("solved: {play}, not proven best{bound}"),
        Outcome::Unknown => format!("unknown: no plan yet{bound}"),
        Outcome::Impossible if answer.is_best_effort() => "impossible: no shot can be made".into(),
        Outcome::Impossible if answer.puzzle.mask.contains(&false) => {
            "impossible: no plan that starts within the mask clears the chain".into()
        }
        Outcome::Impossible => "impossible: no plan clears the chain".into(),
    };
    match answer.stop_cause() {
        Some(stop_cause) => format!("{claim} ({})", stop_cause.phrase),
        None => claim,
    }
}
