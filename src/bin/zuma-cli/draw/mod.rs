//! Answers drawn for people. Color only adds to the letters, which are always there.

mod grid;
mod play;

pub use grid::grid;
pub use play::play;

use console::Style;
use zuma::{Color, Outcome, Supply};

use crate::answer::Answer;
use crate::words::count;

/// The terminal's nearest shade to each color, in order of number.
const SHADES: [u8; 8] = [203, 226, 75, 41, 255, 177, 214, 51];

/// Black on the ball's color, which can be read on a light or a dark screen.
fn ball(color: Color) -> String {
    let style = Style::new().color256(16).on_color256(SHADES[usize::from(color.number())]);
    style.apply_to(color).to_string()
}

fn balls(colors: &[Color]) -> String {
    if colors.is_empty() { "-".into() } else { colors.iter().copied().map(ball).collect() }
}

fn supply(supply: &Supply) -> String {
    match supply {
        Supply::Hand(hand) => format!("hand {hand}"),
        Supply::Queue(queue) => {
            format!("queue {}, window {}", balls(queue.balls()), queue.window())
        }
        other => format!("{other:?}"),
    }
}

/// One sentence on the puzzle as a whole.
fn verdict(answer: &Answer) -> String {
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
    match answer.obstacle() {
        Some(obstacle) => format!("{claim} ({})", obstacle.phrase),
        None => claim,
    }
}
