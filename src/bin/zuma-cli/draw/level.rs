//! A level for its designer: the chain, the balls and the rules, and under them its measures.

use zuma::{Outcome, Puzzle};

use super::balls::{balls, supply};
use super::verdict::verdict;
use crate::analysis::Analysis;
use crate::rule_set::RuleSet;
use crate::words::{self, count, list};

pub fn level(analysis: &Analysis) -> String {
    let puzzle = &analysis.answer.puzzle;
    let measures = match analysis.answer.report.outcome {
        Outcome::Optimal => measures(analysis),
        _ => verdict(&analysis.answer),
    };
    [format!("chain {}", balls(&puzzle.chain)), setting(puzzle), measures].join("\n")
}

fn setting(puzzle: &Puzzle) -> String {
    let rules = RuleSet::of(puzzle);
    let slots = (0..puzzle.mask.len()).filter(|&slot| puzzle.mask[slot]);
    join([
        Some(supply(&puzzle.supply)),
        rules.discard.then(|| "discard".into()),
        rules.match_length.map(|length| format!("match {length}")),
        rules.cascade.map(|mode| format!("cascade {mode}")),
        rules.radius.map(|radius| format!("radius {radius}")),
        puzzle.mask.contains(&false).then(|| format!("mask {}", list(slots))),
    ])
}

fn measures(Analysis { answer, measures, stop_cause }: &Analysis) -> String {
    let grading = answer.report.grading;
    join([
        answer.report.shots.map(|par| format!("par {par}")),
        measures.solutions.map(|solutions| match solutions {
            1 => count(1, "solution"),
            _ => format!("{} solutions", words::solutions(solutions)),
        }),
        measures.difficulty.map(|difficulty| format!("difficulty {difficulty}")),
        answer.report.grade.map(|grade| format!("grade {}", words::grade(grade))),
        grading.map(|it| format!("keep par {}/{}", it.keeping_par, it.first_shots)),
        grading.map(|it| format!("keep win {}/{}", it.keeping_win, it.first_shots)),
        stop_cause.map(|stop_cause| stop_cause.phrase.into()),
    ])
}

fn join(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
