//! What the look ahead keeps of a chain's evaluation: the best few moves of each color.

use super::evaluation::{Appraisal, Evaluation, Guess, Move};
use super::risks::Risks;
use super::setting::Setting;
use crate::rules::{COLORS, ColorSet, Hand, PackedShot, Shot};

/// The moves that are kept for each color.
pub(super) const BREADTH: usize = 4;

#[derive(Clone, Copy)]
struct Candidate {
    appraisal: Appraisal,
    shot: PackedShot,
}

impl Default for Candidate {
    fn default() -> Self {
        Self { appraisal: Appraisal::NONE, shot: PackedShot::default() }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Summary {
    /// By color, best first.
    candidates: [[Candidate; BREADTH]; COLORS],
    /// The colors on the chain.
    pub present: ColorSet,
}

impl Summary {
    pub fn of(setting: &Setting<'_>, evaluation: &Evaluation<'_>, mut risks: Risks<'_>) -> Self {
        let mut summary = Self { present: evaluation.parses.colors(), ..Self::default() };
        let mut add = |step: Move| summary.add(step.shot, evaluation.appraise(&step));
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
    fn add(&mut self, shot: Shot, appraisal: Appraisal) {
        let list = &mut self.candidates[shot.color.index()];
        if appraisal.guess < list[BREADTH - 1].appraisal.guess {
            let mut place = BREADTH - 1;
            while place > 0 && appraisal.guess < list[place - 1].appraisal.guess {
                list[place] = list[place - 1];
                place -= 1;
            }
            list[place] = Candidate { appraisal, shot: shot.into() };
        }
    }

    /// Visits the moves from a window, with their values.
    #[inline]
    pub fn for_each_move(&self, ready: Hand, mut visit: impl FnMut(PackedShot, f32)) {
        for color in ready.colors() {
            let candidates = self.candidates[color.index()].iter();
            for candidate in candidates.take_while(|it| it.appraisal.guess != Guess::NONE) {
                visit(candidate.shot, candidate.appraisal.value(ready, color));
            }
        }
    }
}
