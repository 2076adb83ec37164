//! A plan, with the chain after each shot.

use zuma::{Color, Event, EventKind};

use super::balls::{ball, balls, supply, target};
use super::verdict::verdict;
use crate::answer::Answer;

pub fn play(answer: &Answer) -> zuma::Result<String> {
    let (puzzle, (steps, indent)) = (&answer.puzzle, steps(answer)?);
    let start =
        format!("{:indent$}  {}  ({})", "start", balls(&puzzle.chain), supply(&puzzle.supply));
    Ok([vec![start], steps, vec![verdict(answer)]].concat().join("\n"))
}

/// The same, without the start and the verdict.
pub fn shots(answer: &Answer) -> zuma::Result<String> {
    Ok(steps(answer)?.0.join("\n"))
}

/// A line for each shot, and the width of what comes before its chain.
fn steps(answer: &Answer) -> zuma::Result<(Vec<String>, usize)> {
    let (puzzle, plan) = (&answer.puzzle, &answer.plan);
    let targets: Vec<String> = plan.iter().map(|&shot| target(&puzzle.supply, shot)).collect();
    let target_width = targets.iter().map(String::len).max().unwrap_or(0);
    let number_width = plan.len().to_string().len();
    let indent = if plan.is_empty() { 0 } else { number_width + ". R ".len() + target_width };

    let (mut chain, mut lines) = (puzzle.chain.clone(), Vec::new());
    for (i, (&shot, target)) in plan.iter().zip(targets).enumerate() {
        let gone = removals(&chain, chain.events(shot, puzzle.rules())?);
        chain.shoot(shot, puzzle.rules())?;
        let (number, ball, chain) = (i + 1, ball(shot.color), balls(&chain));
        lines.push(format!("{number:number_width$}. {ball} {target:target_width$}  {chain}{gone}"));
    }
    Ok((lines, indent))
}

/// What a shot removes, in order, such as `  (pops RR!R; blasts GB, Y; pops BBB)`.
fn removals(chain: &[Color], events: impl Iterator<Item = Event>) -> String {
    let mut chain = chain.to_vec();
    let mut text = String::new();
    let mut last_kind = None;
    for Event { kind, color, start, count, .. } in events {
        let verb = match kind {
            EventKind::Insert => {
                chain.insert(start, color);
                continue;
            }
            EventKind::Blast => "blasts",
            EventKind::Sweep => "sweeps",
            _ => "pops",
        };
        text += &match last_kind.replace(kind) {
            None => format!("  ({verb} "),
            Some(last) if last == kind => ", ".into(),
            Some(_) => format!("; {verb} "),
        };
        text += &balls(chain.drain(start..start + count).as_slice());
    }
    if text.is_empty() { text } else { text + ")" }
}
