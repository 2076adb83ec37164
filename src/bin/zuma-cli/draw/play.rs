//! A plan, with the chain after each shot.

use zuma::EventKind;

use super::balls::{ball, balls, supply, target};
use super::verdict::verdict;
use crate::answer::Answer;

pub fn play(answer: &Answer) -> zuma::Result<String> {
    let (puzzle, plan) = (&answer.puzzle, &answer.plan);
    let targets: Vec<String> = plan.iter().map(|&shot| target(&puzzle.supply, shot)).collect();
    let target_width = targets.iter().map(String::len).max().unwrap_or(0);
    let number_width = plan.len().to_string().len();
    let indent = if plan.is_empty() { 0 } else { number_width + ". R ".len() + target_width };

    let mut chain = puzzle.chain.clone();
    let mut lines =
        vec![format!("{:indent$}  {}  ({})", "start", balls(&chain), supply(&puzzle.supply))];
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
    lines.push(verdict(answer));
    Ok(lines.join("\n"))
}
