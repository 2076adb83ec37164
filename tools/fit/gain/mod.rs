//! The fit of the model of gain, on moving levels.
//!
//! Each round plays levels with the weights so far, and then moves the guess at what follows a move toward what
//! the next shot was found to offer, once the feed had brought its balls.

mod descent;
mod samples;

use oorandom::Rand32;
use zuma::training::{FITTED_GAIN, GainModel, GainViewer};

use descent::{Optimizer, mean_error};
use samples::play_level;

pub const ROUNDS: usize = 80;
const TURNS_PER_ROUND: usize = 15_000;
/// The learning rate falls evenly from this to 0.
const FIRST_RATE: f32 = 0.006;
/// The levels on which a model's error is reported.
const TEST_LEVELS: usize = 200;

/// The text of `src/tasks/advise/gain/weights.rs`.
pub fn fit(rounds: usize) -> String {
    let (mut random, mut viewer) = (Rand32::new(1), GainViewer::default());
    let mut descent = Optimizer::new(&mut random);
    for round in 0..rounds {
        let mut samples = Vec::new();
        while samples.len() < TURNS_PER_ROUND {
            samples.extend(play_level(&mut viewer, &descent.model, &mut random));
        }
        let rate = FIRST_RATE * (rounds - round) as f32 / rounds as f32;
        let error = descent.learn(&samples, rate, &mut random);
        eprintln!("round {round}: guesses are off by {error:.3} units of gain");
    }
    let [new, current] = [&descent.model, &FITTED_GAIN].map(test_error);
    eprintln!(
        "on other levels, guesses are off by {new:.3} units, and with today's weights by {current:.3}"
    );
    super::source("FITTED_GAIN", "GainModel", &descent.model)
}

fn test_error(model: &GainModel) -> f32 {
    let (mut random, mut viewer) = (Rand32::new(2), GainViewer::default());
    let levels = (0..TEST_LEVELS).flat_map(|_| play_level(&mut viewer, model, &mut random));
    mean_error(model, &levels.collect::<Vec<_>>())
}
