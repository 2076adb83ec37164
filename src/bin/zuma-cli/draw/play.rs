//! A plan, with the chain after each shot.

use zuma::EventKind;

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
        let events = chain.events(shot, puzzle.match_length)?;
        let pops: Vec<String> = events
            .filter(|event| event.kind == EventKind::Pop)
            .map(|pop| balls(&vec![pop.color; pop.count]))
            .collect();
        let pops =
            if pops.is_empty() { String::new() } else { format!("  (pops {})", pops.join(", ")) };
        chain.shoot(shot, puzzle.match_length)?;
        let (number, ball, chain) = (i + 1, ball(shot.color), balls(&chain));
        lines.push(format!("{number:number_width$}. {ball} {target:target_width$}  {chain}{pops}"));
    }
    Ok((lines, indent))
}
