//! What the look ahead keeps of a chain's evaluation: the best few moves of each ball.

use super::appraisal::{Appraisal, Guess, Holding, Window};
use super::evaluation::{Evaluation, Move};
use super::risks::Risks;
use super::setting::Setting;
use crate::rules::{COLORS, Color, ColorSet, KindSet, PackedShot, Shot};

/// The moves that are kept for each ball.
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

/// The moves of one ball, best first.
#[derive(Clone, Copy, Default)]
struct Candidates([Candidate; BREADTH]);

impl Candidates {
    #[inline]
    fn add(&mut self, shot: Shot, appraisal: Appraisal) {
        let list = &mut self.0;
        if appraisal.guess < list[BREADTH - 1].appraisal.guess {
            let mut place = BREADTH - 1;
            while place > 0 && appraisal.guess < list[place - 1].appraisal.guess {
                list[place] = list[place - 1];
                place -= 1;
            }
            list[place] = Candidate { appraisal, shot: shot.into() };
        }
    }

    #[inline]
    fn for_each(&self, window: &Window, ball: Color, visit: &mut impl FnMut(PackedShot, f32)) {
        for candidate in self.0.iter().take_while(|it| it.appraisal.guess != Guess::NONE) {
            visit(candidate.shot, candidate.appraisal.value(window, ball));
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Summary {
    by_color: [Candidates; COLORS],
    /// The colors on the chain.
    pub present: ColorSet,
}

/// The part about special balls, which a plain game does not store.
#[derive(Clone, Copy, Default)]
pub(super) struct SpecialSummary {
    /// In the order of [`Color::SPECIALS`].
    by_kind: [Candidates; 3],
    pub holding: Holding,
}

impl Summary {
    pub fn of(
        setting: &Setting<'_>,
        evaluation: &Evaluation<'_>,
        mut risks: Risks<'_>,
    ) -> (Self, Option<SpecialSummary>) {
        let mut summary = Self { present: evaluation.present, ..Self::default() };
        let mut specials = (!setting.shooter.game.is_plain)
            .then(|| SpecialSummary { holding: evaluation.holding, ..Default::default() });
        let mut add = |step: Move| {
            let candidates = match (step.shot.color.special_index(), &mut specials) {
                (Some(index), Some(specials)) => &mut specials.by_kind[index],
                _ => &mut summary.by_color[step.shot.color.index()],
            };
            candidates.add(step.shot, evaluation.appraise(&step));
        };
        evaluation.for_each_move(&mut risks, &mut add);
        if setting.shooter.game.discard {
            for ball in KindSet::from(evaluation.features.colors).union(evaluation.specials) {
                add(evaluation.step(Shot::discard(ball), &mut risks));
            }
        }
        (summary, specials)
    }

    /// Visits the moves of the colors in a window, with their values.
    #[inline]
    pub fn for_each_move(&self, window: &Window, mut visit: impl FnMut(PackedShot, f32)) {
        for color in window.ready.colors() {
            self.by_color[color.index()].for_each(window, color, &mut visit);
        }
    }
}

impl SpecialSummary {
    /// Visits the moves of the special balls in a window, with their values.
    pub fn for_each_move(&self, window: &Window, mut visit: impl FnMut(PackedShot, f32)) {
        let kinds = Color::SPECIALS.into_iter().zip(&self.by_kind);
        for (ball, candidates) in kinds.filter(|&(ball, _)| window.ready.count(ball) > 0) {
            candidates.for_each(window, ball, &mut visit);
        }
    }
}
