//! The fit of the model of shots, on still chains.
//!
//! Each round plays levels with the weights so far, and then moves each guess toward what one shot of
//! looking ahead found for it, corrected by how the rest of that level went.

mod descent;
mod samples;

use oorandom::Rand32;
use zuma::training::{FITTED, Model};

use descent::{Optimizer, mean_error};
use samples::play_level;

pub const ROUNDS: usize = 70;
const TURNS_PER_ROUND: usize = 30_000;
/// The learning rate falls evenly from this to 0.
const FIRST_RATE: f32 = 0.008;
/// The levels on which a model's error is reported.
const TEST_LEVELS: usize = 200;

/// The text of `src/tasks/advise/weights.rs`.
pub fn fit(rounds: usize) -> String {
    let mut random = Rand32::new(1);
    let mut descent = Optimizer::new(&mut random);
    for round in 0..rounds {
        let mut samples = Vec::new();
        while samples.len() < TURNS_PER_ROUND {
            samples.extend(play_level(&descent.model, &mut random));
        }
        let rate = FIRST_RATE * (rounds - round) as f32 / rounds as f32;
        let error = descent.learn(&samples, rate, &mut random);
        eprintln!("round {round}: guesses are off by {error:.3} shots");
    }
    let [new, current] = [&descent.model, &FITTED].map(test_error);
    eprintln!(
        "on other levels, guesses are off by {new:.3} shots, and with today's weights by {current:.3}"
    );
    super::source("FITTED", "Model", &descent.model)
}

fn test_error(model: &Model) -> f32 {
    let mut random = Rand32::new(2);
    let samples: Vec<_> = (0..TEST_LEVELS).flat_map(|_| play_level(model, &mut random)).collect();
    mean_error(model, &samples)
}
