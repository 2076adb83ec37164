//! The gradient of the model of gain, and the descent along it.

use oorandom::Rand32;
use zuma::Hand;
use zuma::training::{GainModel, GainRules, Vector, WIDTH, densities, dot, squash};

use super::samples::{Outcome, Sample, kept_shares};
use crate::fit::adam::{Adam, add_outer};

const BATCH: usize = 64;
/// How often a round sees each of its samples.
const PASSES: usize = 2;
/// Advice depends on the differences between a turn's moves, so those count this much more.
const CONTRAST: f32 = 4.0;

fn weights(model: &mut GainModel) -> impl Iterator<Item = &mut f32> {
    let GainModel { patterns, drawn, kept, sizes, changes, mean } = model;
    let vectors = [&mut patterns[..], drawn, kept].map(<[Vector]>::as_flattened_mut);
    [sizes.as_flattened_mut(), changes.as_flattened_mut(), mean]
        .into_iter()
        .chain(vectors)
        .flatten()
}

/// For each color, the sum of its patterns.
fn sums(model: &GainModel, outcome: &Outcome) -> [Vector; 8] {
    let mut sums = [[0.0; WIDTH]; 8];
    for &(color, pattern) in &outcome.patterns {
        add_outer(&mut sums[color..=color], &[1.0], &model.patterns[pattern]);
    }
    sums
}

/// How much each color's worth in the window counts, if these balls stay there.
fn beyond_odds(stays: Hand, odds: &[f32; 8]) -> [f32; 8] {
    let shares = kept_shares(stays);
    if stays == Hand::default() { shares } else { std::array::from_fn(|i| shares[i] - odds[i]) }
}

/// The rules of a sample, under weights that may have moved since it was taken.
fn rules(model: &GainModel, sample: &Sample) -> GainRules {
    GainRules::read(sample.rules.inputs, sample.rules.unit, sample.rules.discount, model)
}

/// By how much each guess of a sample is too high, in the order of its outcomes and their targets.
fn errors(model: &GainModel, sample: &Sample) -> Vec<f32> {
    let (rules, odds, mut errors) = (rules(model, sample), &sample.features.odds, Vec::new());
    for outcome in &sample.outcomes {
        let squashed = sums(model, outcome).map(|sum| squash(&sum));
        let [drawn, kept] = [rules.drawn, rules.kept].map(|row| squashed.map(|it| dot(&row, &it)));
        let shared = dot(&rules.sizes, &densities(&sample.features.sizes))
            + dot(&rules.changes, &outcome.changes)
            + dot(odds, &drawn);
        let error =
            |&(stays, value): &(Hand, f32)| shared + dot(&beyond_odds(stays, odds), &kept) - value;
        errors.extend(outcome.targets.iter().map(error));
    }
    errors
}

pub fn mean_error(model: &GainModel, samples: &[Sample]) -> f32 {
    let errors: Vec<f32> = samples.iter().flat_map(|sample| errors(model, sample)).collect();
    errors.iter().map(|error| error.abs()).sum::<f32>() / errors.len() as f32
}

fn add_gradient(sum: &mut GainModel, model: &GainModel, sample: &Sample) {
    let (rules, odds, errors) =
        (rules(model, sample), &sample.features.odds, errors(model, sample));
    let mean = errors.iter().sum::<f32>() / errors.len() as f32;
    let mut slopes =
        errors.iter().map(|error| (mean + CONTRAST * (error - mean)) / errors.len() as f32);
    add_outer(std::slice::from_mut(&mut sum.mean), &[rules.mean - sample.gain], &rules.inputs);
    add_outer(
        &mut sum.sizes,
        &rules.inputs,
        &densities(&sample.features.sizes).map(|it| mean * it),
    );
    // The slopes of the two rows that read the squashed sums.
    let mut rows = [[0.0; WIDTH]; 2];
    for outcome in &sample.outcomes {
        let (mut total, mut kept) = (0.0, [[0.0; 8]]);
        for (&(stays, _), slope) in outcome.targets.iter().zip(&mut slopes) {
            total += slope;
            add_outer(&mut kept, &[slope], &beyond_odds(stays, odds));
        }
        add_outer(&mut sum.changes, &rules.inputs, &outcome.changes.map(|it| total * it));
        let mut by_color = sums(model, outcome);
        for (color, own) in by_color.iter_mut().enumerate() {
            let shares = [total * odds[color], kept[0][color]];
            add_outer(&mut rows, &shares, &squash(own));
            *own = std::array::from_fn(|i| {
                let spread = 1.0 + own[i].abs();
                dot(&shares, &[rules.drawn[i], rules.kept[i]]) / (spread * spread)
            });
        }
        for &(color, pattern) in &outcome.patterns {
            add_outer(&mut sum.patterns[pattern..=pattern], &[1.0], &by_color[color]);
        }
    }
    add_outer(&mut sum.drawn, &rules.inputs, &rows[0]);
    add_outer(&mut sum.kept, &rules.inputs, &rows[1]);
}

pub struct Optimizer {
    pub model: GainModel,
    adam: Adam,
}

impl Optimizer {
    /// Starts from a guess that follows soft par alone, and patterns that are random and have little say.
    pub fn new(random: &mut Rand32) -> Self {
        let mut model = GainModel::ZERO;
        model.patterns.as_flattened_mut().fill_with(|| 0.1 * (random.rand_float() - 0.5));
        model.drawn[0] = [0.3; WIDTH];
        model.kept[0] = [0.2; WIDTH];
        model.changes[0][..3].fill(-0.5);
        model.mean[0] = 1.0;
        Self { model, adam: Adam::default() }
    }

    /// Returns the mean error that the samples had before.
    pub fn learn(&mut self, samples: &[Sample], rate: f32, random: &mut Rand32) -> f32 {
        let before = mean_error(&self.model, samples);
        for _ in 0..samples.len() * PASSES / BATCH {
            let mut gradient = GainModel::ZERO;
            for _ in 0..BATCH {
                let sample = &samples[random.rand_range(0..samples.len() as u32) as usize];
                add_gradient(&mut gradient, &self.model, sample);
            }
            self.adam.step(weights(&mut self.model).zip(weights(&mut gradient)), rate);
        }
        before
    }
}
