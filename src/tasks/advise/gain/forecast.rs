//! The model's guess at the gain with each move from one chain.

use super::super::model::{CHANGES, Features, dot};
use super::super::soft::Effect;
use super::model::densities;
use super::{GainRules, Gains};
use crate::rules::{Aftermath, COLORS};

/// The gain with a move and after it, beyond the mean.
pub(in super::super) struct Forecast {
    /// Of the shot itself.
    pub now: f32,
    /// Of the shots that follow, each discounted from the first of them, if the window holds any color.
    pub later: f32,
    /// What it adds to that if a color stays in the window.
    pub kept: [f32; COLORS],
}

/// The track that a shot goes to.
#[derive(Clone, Copy, Default)]
pub(in super::super) struct Target {
    /// What its room is worth, beside that of the track in most danger.
    pub weight: f32,
    pub recoil: f32,
}

impl Target {
    /// The gain of a shot that adds so many balls, beyond the mean.
    #[inline]
    pub fn gain(self, rules: &GainRules, balls: f32, pulls: bool) -> f32 {
        let recoil = if pulls { self.recoil } else { 0.0 };
        self.weight * rules.gain(balls, recoil) - rules.mean
    }
}

impl Gains<'_> {
    #[inline]
    pub(in super::super) fn forecast(
        &self,
        features: &Features,
        change: Option<Aftermath>,
        effect: Effect,
        changes: &[f32; CHANGES],
        target: Target,
    ) -> Forecast {
        let (rules, worth) = (self.rules, self.after(change, target.weight));
        let mean_kept = dot(&features.odds, &worth.kept);
        let linear = dot(&rules.sizes, &densities(&features.sizes))
            + target.weight * dot(&rules.changes, changes);
        Forecast {
            now: target.gain(rules, effect.balls.into(), effect.pulls),
            later: linear + dot(&features.odds, &worth.drawn),
            kept: worth.kept.map(|worth| worth - mean_kept),
        }
    }
}
