//! What the look ahead keeps of a chain's evaluation: the best few moves of each color.

use super::danger::Risks;
use super::evaluation::{Evaluation, Guess, Move, window_term};
use super::setting::Setting;
use crate::rules::{COLORS, ColorSet, Hand, PackedShot, Shot};

/// The moves that are kept for each color.
pub(super) const BREADTH: usize = 4;

#[derive(Clone, Copy)]
struct Candidate {
    guess: Guess,
    shot: PackedShot,
}

impl Default for Candidate {
    fn default() -> Self {
        Self { guess: Guess::NONE, shot: PackedShot::default() }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Summary {
    /// By color, best first.
    candidates: [[Candidate; BREADTH]; COLORS],
    kept: [f32; COLORS],
    /// The colors on the chain.
    pub present: ColorSet,
}

impl Summary {
    pub fn of(setting: &Setting<'_>, evaluation: &Evaluation<'_>, mut risks: Risks<'_>) -> Self {
        let mut summary = Self {
            kept: evaluation.terms.kept,
            present: evaluation.parses.colors(),
            ..Self::default()
        };
        let mut add = |step: Move| summary.add(step.shot, evaluation.guess(&step));
        evaluation.for_each_move(&mut risks, &mut add);
        if setting.shooter.game.discard {
            evaluation
                .features
                .colors
                .for_each(|color| add(evaluation.step(Shot::discard(color), &mut risks)));
        }
        summary
    }

    #[inline]
    fn add(&mut self, shot: Shot, guess: Guess) {
        let list = &mut self.candidates[shot.color.index()];
        if guess < list[BREADTH - 1].guess {
            let mut place = BREADTH - 1;
            while place > 0 && guess < list[place - 1].guess {
                list[place] = list[place - 1];
                place -= 1;
            }
            list[place] = Candidate { guess, shot: shot.into() };
        }
    }

    /// Visits the moves from a window, with their values.
    #[inline]
    pub fn for_each_move(&self, ready: Hand, mut visit: impl FnMut(PackedShot, f32)) {
        for color in ready.colors() {
            let window = window_term(&self.kept, ready, color);
            let candidates = self.candidates[color.index()].iter();
            for candidate in candidates.take_while(|candidate| candidate.guess != Guess::NONE) {
                visit(candidate.shot, candidate.guess.keeping(window));
            }
        }
    }
}
