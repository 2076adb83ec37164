//! The fitted guess at the gain that follows a move.
//!
//! Each color sums the vectors of its runs' patterns. The sums are squashed, since a second chance for one color is
//! worth less than the first, and read with weights that depend on the rules. Soft par adds what lies further apart.
#![allow(missing_docs, reason = "only the feature `training` makes these public")]

use super::super::model::{CHANGES, SIZES, add_rows, dot};
use super::super::shooter::Shooter;
use super::pattern::PATTERNS;
use crate::rules::COLORS;

pub const GAIN_RULES: usize = 14;
pub const WIDTH: usize = 8;
/// The horizons that the model is fitted for, in shots.
pub const HORIZONS: [f32; 2] = [1.5, 14.0];

pub type Vector = [f32; WIDTH];

/// The weights. All lists but the first have one row for each number that is read of the rules.
#[derive(Debug)]
pub struct GainModel {
    pub patterns: [Vector; PATTERNS],
    /// Named as in [`GainRules`].
    pub drawn: [Vector; GAIN_RULES],
    pub kept: [Vector; GAIN_RULES],
    pub sizes: [[f32; SIZES]; GAIN_RULES],
    pub changes: [[f32; CHANGES]; GAIN_RULES],
    pub mean: [f32; GAIN_RULES],
}

#[cfg(feature = "training")]
impl GainModel {
    pub const ZERO: Self = Self {
        patterns: [[0.0; WIDTH]; PATTERNS],
        drawn: [[0.0; WIDTH]; GAIN_RULES],
        kept: [[0.0; WIDTH]; GAIN_RULES],
        sizes: [[0.0; SIZES]; GAIN_RULES],
        changes: [[0.0; CHANGES]; GAIN_RULES],
        mean: [0.0; GAIN_RULES],
    };
}

/// The model under one set of rules, one recoil and one horizon.
#[derive(Clone, Copy)]
pub struct GainRules {
    #[cfg(feature = "training")]
    pub inputs: [f32; GAIN_RULES],
    /// The balls of room in a unit of gain, which is about what a shot gains.
    pub unit: f32,
    /// What a shot's gain counts, beside that of the shot before it.
    pub discount: f32,
    /// The gain of a shot in good play.
    pub mean: f32,
    /// What the squashed sum of a color is worth by its odds, and in the window.
    pub drawn: Vector,
    pub kept: Vector,
    /// The slopes by the chain's densities, and by the changes that a move makes.
    pub sizes: [f32; SIZES],
    pub changes: [f32; CHANGES],
}

impl GainRules {
    pub(in super::super) fn new(
        shooter: &Shooter<'_>,
        odds: &[f32; COLORS],
        recoil: f32,
        horizon: f32,
        model: &GainModel,
    ) -> Self {
        let discount = 1.0 - 1.0 / horizon.clamp(HORIZONS[0], HORIZONS[1]);
        // Each input is scaled to be near 1.
        let pull = 2.0 * recoil / (recoil + 8.0) - 0.8;
        let far = 4.0 * discount * discount - 2.2;
        let repeat = 10.0 * dot(odds, odds).min(1.0 / 3.0) - 2.0;
        let longer = shooter.game.match_length as f32 - 3.0;
        let inputs = [
            1.0,
            pull,
            far,
            pull * far,
            pull * pull,
            far * far / 2.0,
            repeat,
            repeat * pull,
            repeat * far,
            longer,
            longer * pull,
            longer * far,
            f32::from(u8::from(shooter.width == 1)),
            f32::from(u8::from(shooter.width > 2)),
        ];
        Self::read(inputs, 3.0 + 0.4 * recoil, discount, model)
    }

    pub fn read(inputs: [f32; GAIN_RULES], unit: f32, discount: f32, model: &GainModel) -> Self {
        Self {
            #[cfg(feature = "training")]
            inputs,
            unit,
            discount,
            mean: dot(&model.mean, &inputs),
            drawn: add_rows([0.0; WIDTH], &model.drawn, &inputs),
            kept: add_rows([0.0; WIDTH], &model.kept, &inputs),
            sizes: add_rows([0.0; SIZES], &model.sizes, &inputs),
            changes: add_rows([0.0; CHANGES], &model.changes, &inputs),
        }
    }

    /// The gain of a shot that adds so many balls to its track and holds back so many.
    #[inline]
    pub fn gain(&self, balls: f32, recoil: f32) -> f32 {
        (recoil - balls) / self.unit
    }

    /// What a color with this sum is worth by its odds, and in the window.
    #[inline]
    pub(super) fn worth_of(&self, sum: &Vector) -> [f32; 2] {
        let squashed = squash(sum);
        // In halves, so that the sums are vectors too.
        [&self.drawn, &self.kept].map(|weights| {
            let parts: [f32; 4] = std::array::from_fn(|i| {
                weights[i] * squashed[i] + weights[i + 4] * squashed[i + 4]
            });
            (parts[0] + parts[2]) + (parts[1] + parts[3])
        })
    }
}

#[inline]
pub fn squash(sum: &Vector) -> Vector {
    sum.map(|it| it / (1.0 + it.abs()))
}

/// What is read of a chain's sizes, which are those of the model of shots. The next few shots use less of a
/// longer chain, so it is their share that counts.
pub fn densities(sizes: &[f32; SIZES]) -> [f32; SIZES] {
    let [_, soft_par, spread, balls, runs] = *sizes;
    let scale = 2.0 / (balls + 1.0);
    [
        1.0,
        scale - 0.7,
        4.0 * scale * (soft_par - 0.8 * balls),
        scale * spread - 0.5,
        4.0 * scale * (runs - balls),
    ]
}
