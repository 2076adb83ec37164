//! What `tools/fit_advice.rs` needs to fit the model of advice. It is built only with the feature
//! `training`, and may change in any release.
#![allow(missing_docs, reason = "the tool is the only user, and `model.rs` explains the fields")]

pub use super::evaluation::window_term;
pub use super::model::{Activations, CHANGES, Features, GuessTerms, HIDDEN, Hidden, Model, dot};
pub use super::weights::FITTED;

use super::ranking::Contender;
use super::setting::Setting;
use super::{Adviser, features};
use crate::budget::Meter;
use crate::rules::{Color, Hand, Mask, Position, Puzzle, Shot};

/// A first shot, with the model's guess and the value that one shot of looking ahead gives it.
pub struct ExploredShot {
    pub shot: Shot,
    pub guess: f32,
    pub value: f32,
    /// What the model reads of it. A discard and a shot that clears the chain are not the model's to guess.
    pub changes: Option<[f32; CHANGES]>,
}

impl Features {
    pub fn colors(&self) -> impl Iterator<Item = Color> {
        self.colors
    }
}

/// Looks one shot past the best guesses that have these ranks, counted from 0. Returns what the model reads
/// of the chain, the balls in the window, and those shots with the best guess first.
pub fn explore(
    model: &Model,
    puzzle: &Puzzle,
    ranks: &[usize],
) -> (Features, Hand, Vec<ExploredShot>) {
    let (meter, start) = (&Meter::default(), Position::of(puzzle));
    let Adviser { danger, evaluator, ranking, tree, .. } = &mut Adviser::default();
    let task = async {
        danger.restart(meter, puzzle).await;
        let setting = &Setting::new(meter, puzzle, danger, model);
        ranking.list(setting, start, Mask(&puzzle.mask)).await;
        let evaluation = evaluator.evaluate(setting, start, 0).await;
        ranking.guess(setting, start, &evaluation).await;
        let changes = |Contender { shot, .. }| {
            let step = evaluation.step(shot, &mut danger.of(start.chain, 1));
            let is_guessed = shot.slot.is_some() && !evaluation.is_cleared_by(&step);
            is_guessed.then(|| features::of_move(step.effect, evaluation.parses.soft_par))
        };
        let changes: Vec<_> = ranking.contenders().map(changes).collect();
        let features = evaluation.features;
        tree.restart(setting, start, ranking.contenders()).await;
        for &rank in ranks.iter().filter(|&&rank| rank < changes.len()) {
            tree.favor(rank);
            tree.grow(setting, evaluator).await;
        }
        let shots = ranking.contenders().zip(tree.findings()).zip(changes);
        let explored = shots.filter_map(|((Contender { shot, guess, .. }, value), changes)| {
            Some(ExploredShot { shot, guess, value: value?, changes })
        });
        (features, start.stock.ready, explored.collect())
    };
    meter.finish(task).expect("there is memory")
}
