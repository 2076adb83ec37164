//! Fits the weights of one of advice's models by self-play, and prints them as source. `docs/advice.md` has the
//! command. All of it is seeded, so it gives the same weights on every machine.

mod arcade;
mod fit;

use std::error::Error;

const USAGE: &str = "usage: fit-advice shots|gain [ROUNDS] > weights.rs";

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let (model, rounds) = match &args[..] {
        [model] => (model, None),
        [model, rounds] => (model, Some(rounds.parse().map_err(|_| USAGE)?)),
        _ => return Err(USAGE.into()),
    };
    let source = match model.as_str() {
        "shots" => fit::shots::fit(rounds.unwrap_or(fit::shots::ROUNDS)),
        "gain" => fit::gain::fit(rounds.unwrap_or(fit::gain::ROUNDS)),
        _ => return Err(USAGE.into()),
    };
    print!("{source}");
    Ok(())
}
