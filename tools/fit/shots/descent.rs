//! The gradient of the model of shots, and the descent along it.

use oorandom::Rand32;
use zuma::training::{Activations, HIDDEN, Hidden, Model, dot, window_term};

use super::samples::{Sample, Target};
use crate::fit::adam::{Adam, add_outer};

const BATCH: usize = 64;
/// How often a round sees each of its samples.
const PASSES: usize = 3;
/// Advice depends on the differences between a turn's moves, so those count this much more.
const CONTRAST: f32 = 5.0;
/// A larger error in a turn's mean, or in a difference, pulls no harder.
const MEAN_CLIP: f32 = 2.0;
const CONTRAST_CLIP: f32 = 0.7;

fn weights(model: &mut Model) -> impl Iterator<Item = &mut f32> {
    let Model {
        sizes,
        changes,
        color_rules,
        color_traits,
        chain_rules,
        chain_colors,
        chain,
        shot,
        kept,
    } = model;
    let inner = [&mut color_rules[..], color_traits, chain_rules, chain_colors]
        .map(<[Hidden]>::as_flattened_mut);
    [sizes.as_flattened_mut(), changes.as_flattened_mut(), chain, shot, kept]
        .into_iter()
        .chain(inner)
        .flatten()
}

/// By how much each guess of a sample is too high.
fn errors(model: &Model, sample: &Sample) -> Vec<f32> {
    let terms = model.terms(&sample.features);
    let error = |&Target { ref changes, color, value }: &Target| {
        let own = dot(&terms.changes, changes) + terms.shot[usize::from(color.number())];
        terms.chain + own + window_term(&terms.kept, sample.ready, color) - value
    };
    sample.targets.iter().map(error).collect()
}

pub fn mean_error(model: &Model, samples: &[Sample]) -> f32 {
    let errors: Vec<f32> = samples.iter().flat_map(|sample| errors(model, sample)).collect();
    errors.iter().map(|error| error.abs()).sum::<f32>() / errors.len() as f32
}

/// The slopes of the sums under rectified values.
fn through(values: &Hidden, slope: impl Fn(usize) -> f32) -> Hidden {
    std::array::from_fn(|i| if values[i] > 0.0 { slope(i) } else { 0.0 })
}

/// Adds the gradient of a sample's guesses, each times its pull.
fn add_gradient(sum: &mut Model, model: &Model, sample: &Sample, pulls: &[f32]) {
    let (features, pull) = (&sample.features, pulls.iter().sum::<f32>());
    let Activations { colors, mean, chain } = model.layers(features);
    add_outer(&mut sum.sizes, &features.rules, &features.sizes.map(|size| pull * size));
    add_outer(std::slice::from_mut(&mut sum.chain), &[pull], &chain);
    let chain_slopes = through(&chain, |i| pull * model.chain[i]);
    add_outer(&mut sum.chain_rules, &features.rules, &chain_slopes);
    add_outer(&mut sum.chain_colors, &mean, &chain_slopes);
    let mean_slopes = model.chain_colors.map(|row| dot(&row, &chain_slopes));
    for (target, pull) in sample.targets.iter().zip(pulls) {
        add_outer(&mut sum.changes, &features.rules, &target.changes.map(|change| pull * change));
    }
    for color in features.colors() {
        let (own, mut shot, mut kept) = (usize::from(color.number()), 0.0, 0.0);
        let only_own = std::array::from_fn(|i| f32::from(u8::from(i == own)));
        for (target, pull) in sample.targets.iter().zip(pulls) {
            shot += pull * only_own[usize::from(target.color.number())];
            kept += pull * window_term(&only_own, sample.ready, target.color);
        }
        add_outer(std::slice::from_mut(&mut sum.shot), &[shot], &colors[own]);
        add_outer(std::slice::from_mut(&mut sum.kept), &[kept], &colors[own]);
        let slope = |i: usize| {
            features.odds[own] * mean_slopes[i] + shot * model.shot[i] + kept * model.kept[i]
        };
        let slopes = through(&colors[own], slope);
        add_outer(&mut sum.color_rules, &features.rules, &slopes);
        add_outer(&mut sum.color_traits, &features.traits[own], &slopes);
    }
}

pub struct Optimizer {
    pub model: Model,
    adam: Adam,
}

impl Optimizer {
    /// Starts from a guess that is proportional to soft par, and a random network with no say in it.
    pub fn new(random: &mut Rand32) -> Self {
        let mut model = Model::default();
        let inner = [
            &mut model.color_rules[..],
            &mut model.color_traits,
            &mut model.chain_rules,
            &mut model.chain_colors,
        ];
        inner
            .into_iter()
            .flatten()
            .flatten()
            .for_each(|weight| *weight = 0.7 * (random.rand_float() - 0.5));
        model.color_rules[0] = [0.3; HIDDEN];
        model.chain_rules[0] = [0.5; HIDDEN];
        model.sizes[0][..2].copy_from_slice(&[4.0, 10.5]);
        model.changes[0][..3].fill(1.2);
        Self { model, adam: Adam::default() }
    }

    /// Returns the mean error that the samples had before.
    pub fn learn(&mut self, samples: &[Sample], rate: f32, random: &mut Rand32) -> f32 {
        let before = mean_error(&self.model, samples);
        for _ in 0..samples.len() * PASSES / BATCH {
            let mut gradient = Model::default();
            for _ in 0..BATCH {
                let sample = &samples[random.rand_range(0..samples.len() as u32) as usize];
                let errors = errors(&self.model, sample);
                let mean = errors.iter().sum::<f32>() / errors.len() as f32;
                let pull = |error: &f32| {
                    mean.clamp(-MEAN_CLIP, MEAN_CLIP)
                        + CONTRAST * (error - mean).clamp(-CONTRAST_CLIP, CONTRAST_CLIP)
                };
                let pulls: Vec<f32> =
                    errors.iter().map(|error| sample.weight * pull(error)).collect();
                add_gradient(&mut gradient, &self.model, sample, &pulls);
            }
            self.adam.step(weights(&mut self.model).zip(weights(&mut gradient)), rate);
        }
        before
    }
}
