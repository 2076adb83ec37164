//! The benchmark. `docs/performance.md` explains the command and holds the current figures.

mod advice;
mod aiming;
#[path = "../../tools/arcade.rs"]
mod arcade;
mod campaigns;
#[path = "../../tests/solver/case_files.rs"]
#[expect(dead_code, reason = "only the tests read the answers")]
mod case_files;
#[path = "../../tests/solver/expectation.rs"]
mod expectation;
mod extremes;
mod frames;
mod hands;
#[path = "../../tools/marbles/mod.rs"]
mod marbles;
mod measure;
mod peer;
mod pieces;
mod plot;
mod puzzles;
mod queues;
#[path = "../../tests/solver/recipes.rs"]
mod recipes;
mod steps;

use std::error::Error;

const USAGE: &str =
    "usage: cargo bench -- [SECTION]... [--plot FILE.svg] [--peer COMMAND [--cases NAME]]
sections: lengths cases cliffs tracks queues effort pieces moves frames generate campaigns reach
          measures steps extremes arcade ladder optimum aiming views";

/// Every section but `lengths`, which also feeds the plot.
const SECTIONS: [(&str, fn()); 19] = [
    ("cases", hands::cases),
    ("cliffs", hands::cliffs),
    ("tracks", hands::tracks),
    ("queues", queues::queues),
    ("effort", queues::effort),
    ("pieces", pieces::pieces),
    ("moves", hands::moves),
    ("frames", frames::frames),
    ("generate", hands::generate),
    ("campaigns", campaigns::campaigns),
    ("reach", campaigns::reach),
    ("measures", campaigns::measures),
    ("steps", steps::steps),
    ("extremes", extremes::extremes),
    ("arcade", advice::arcade),
    ("ladder", advice::ladder),
    ("optimum", advice::optimum),
    ("aiming", aiming::aiming),
    ("views", aiming::views),
];

fn main() -> Result<(), Box<dyn Error>> {
    let (mut names, mut plot, mut peer, mut cases) = (Vec::new(), None, None, "classic".to_owned());
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--plot" => plot = Some(arguments.next().ok_or(USAGE)?),
            "--peer" => peer = Some(arguments.next().ok_or(USAGE)?),
            "--cases" => cases = arguments.next().ok_or(USAGE)?,
            "lengths" => names.push(argument),
            name if SECTIONS.iter().any(|(known, _)| *known == name) => names.push(argument),
            _ => {
                eprintln!("unknown argument {argument}\n{USAGE}");
                std::process::exit(2);
            }
        }
    }
    let wanted = |name: &str| {
        names.iter().any(|given| given == name) || (names.is_empty() && peer.is_none())
    };
    if wanted("lengths") || plot.is_some() {
        let curves = hands::lengths();
        if let Some(path) = plot {
            std::fs::write(path, plot::svg(&curves))?;
        }
    }
    SECTIONS.iter().filter(|(name, _)| wanted(name)).for_each(|(_, section)| section());
    peer.map_or(Ok(()), |command| peer::compare(&command, &cases))
}
