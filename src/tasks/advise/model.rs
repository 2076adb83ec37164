//! The fitted guess at the shots still to come after a move, from what soft par shows.
//!
//! The bulk is linear in the size of the chain, with slopes that depend on the rules, so it holds at any
//! length. A small network adds what depends on the colors: how well each would do now, whether their
//! demand matches their odds, and how near each is to leaving the chain.
#![allow(missing_docs, reason = "only the feature `training` makes these public")]

use crate::rules::{COLORS, ColorSet};

pub const RULES: usize = 9;
pub const SIZES: usize = 5;
pub const CHANGES: usize = 9;
pub const TRAITS: usize = 10;
pub const HIDDEN: usize = 16;

pub type Hidden = [f32; HIDDEN];

/// What the model reads of a chain. `features.rs` says what each number is.
#[derive(Clone, Copy, Default)]
pub struct Features {
    pub rules: [f32; RULES],
    pub sizes: [f32; SIZES],
    /// The colors that are on the chain or may be in the window.
    pub(super) colors: ColorSet,
    pub odds: [f32; COLORS],
    pub traits: [[f32; TRAITS]; COLORS],
}

/// The weights. Each list of rows has one row for each number that it reads.
#[derive(Debug, Default)]
pub struct Model {
    /// The slopes of the linear part.
    pub sizes: [[f32; SIZES]; RULES],
    pub changes: [[f32; CHANGES]; RULES],
    /// The layer that each color passes through.
    pub color_rules: [Hidden; RULES],
    pub color_traits: [Hidden; TRAITS],
    /// The layer over the mean of those.
    pub chain_rules: [Hidden; RULES],
    pub chain_colors: [Hidden; HIDDEN],
    /// The outputs, named as in [`GuessTerms`].
    pub chain: Hidden,
    pub shot: Hidden,
    pub kept: Hidden,
}

/// The terms of the guess. A move's is `chain`, plus `changes` times what it changes, plus the terms of
/// the color that it shoots and of those that stay in the window.
#[derive(Clone, Copy, Default)]
pub struct GuessTerms {
    pub chain: f32,
    pub changes: [f32; CHANGES],
    pub shot: [f32; COLORS],
    pub kept: [f32; COLORS],
}

impl GuessTerms {
    pub(super) fn scale(&mut self, factor: f32) {
        let Self { chain, changes, shot, kept } = self;
        changes.iter_mut().chain(shot).chain(kept).chain([chain]).for_each(|term| *term *= factor);
    }
}

/// The network's inner values.
#[derive(Default)]
pub struct Activations {
    pub colors: [Hidden; COLORS],
    pub mean: Hidden,
    pub chain: Hidden,
}

#[inline(always)]
pub(super) fn add_rows<const N: usize>(
    mut sum: [f32; N],
    rows: &[[f32; N]],
    factors: &[f32],
) -> [f32; N] {
    for (row, factor) in rows.iter().zip(factors) {
        sum = std::array::from_fn(|i| sum[i] + row[i] * factor);
    }
    sum
}

#[inline(always)]
pub fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

fn rectify(sums: Hidden) -> Hidden {
    sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
}

impl Model {
    pub fn layers(&self, features: &Features) -> Activations {
        let mut layers = Activations::default();
        let shared = add_rows([0.0; HIDDEN], &self.color_rules, &features.rules);
        for i in features.colors.map(|color| color.index()) {
            layers.colors[i] = rectify(add_rows(shared, &self.color_traits, &features.traits[i]));
        }
        layers.mean = add_rows([0.0; HIDDEN], &layers.colors, &features.odds);
        let shared = add_rows([0.0; HIDDEN], &self.chain_rules, &features.rules);
        layers.chain = rectify(add_rows(shared, &self.chain_colors, &layers.mean));
        layers
    }

    pub fn terms(&self, features: &Features) -> GuessTerms {
        let layers = self.layers(features);
        let slopes = add_rows([0.0; SIZES], &self.sizes, &features.rules);
        let mut terms = GuessTerms {
            chain: dot(&slopes, &features.sizes) + dot(&self.chain, &layers.chain),
            changes: add_rows([0.0; CHANGES], &self.changes, &features.rules),
            ..GuessTerms::default()
        };
        for i in features.colors.map(|color| color.index()) {
            terms.shot[i] = dot(&self.shot, &layers.colors[i]);
            terms.kept[i] = dot(&self.kept, &layers.colors[i]);
        }
        terms
    }
}
