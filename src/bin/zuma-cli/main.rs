//! The command-line tool.

use std::error::Error;
use std::io::BufRead;
use std::time::{Duration, Instant};

use clap::Parser;
use serde_json::json;
use zuma::{Goal, MatchLength, Method, Puzzle, Queue, Solver};

#[derive(Parser)]
enum Command {
    Solve(Solve),
}

#[derive(clap::Args)]
struct Solve {
    #[arg(long)]
    file: String,
    #[arg(long, required = true)]
    json: bool,
    #[arg(long = "match", default_value_t = 3)]
    match_length: usize,
    #[arg(long, default_value = "auto", value_parser = ["auto", "astar", "bfs"])]
    method: String,
    #[arg(long)]
    window: Option<usize>,
    #[arg(long)]
    discard: bool,
    #[arg(long)]
    best_effort: bool,
    #[arg(long)]
    work_limit: Option<u64>,
    #[arg(long)]
    time_limit: Option<f64>,
    #[arg(long)]
    memory_limit: Option<usize>,
    #[arg(long)]
    jobs: Option<usize>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Command::Solve(args) = Command::parse();
    let mut solver = Solver::new()?;
    solver.method = match args.method.as_str() {
        "astar" => Method::Astar,
        "bfs" => Method::Bfs,
        _ => Method::Auto,
    };
    solver.limits.time = args.time_limit.map(Duration::try_from_secs_f64).transpose()?;
    solver.limits.work =
        args.work_limit.or(solver.limits.work.filter(|_| args.time_limit.is_none()));
    solver.limits.memory = args.memory_limit.map(|mib| mib << 20).or(solver.limits.memory);
    let input: Box<dyn BufRead> = match args.file.as_str() {
        "-" => Box::new(std::io::stdin().lock()),
        path => Box::new(std::io::BufReader::new(std::fs::File::open(path)?)),
    };
    for line in input.lines() {
        let line = line?;
        let (chain, hand) = line.split_once(' ').ok_or("a line holds a chain and a hand")?;
        let mut puzzle = match args.window {
            Some(window) => Puzzle::new(chain.parse()?, Queue::parse(hand, window, args.discard)?),
            None => Puzzle::parse(chain, hand)?,
        };
        puzzle.match_length = MatchLength::new(args.match_length)?;
        puzzle.goal = if args.best_effort { Goal::BestEffort } else { Goal::Clear };
        let clock = Instant::now();
        let report = solver.solve(&puzzle)?;
        let nanos = clock.elapsed().as_nanos() as u64;
        let plan = solver
            .plan()
            .iter()
            .map(|shot| json!({"slot": shot.slot, "color": shot.color.letter()}));
        let outcome = format!("{:?}", report.outcome).to_lowercase();
        println!(
            "{}",
            json!({"outcome": outcome, "shots": report.shots, "lower_bound": report.lower_bound, "balls_left": report.balls_left, "plan": plan.collect::<Vec<_>>(), "nanos": nanos})
        );
    }
    Ok(())
}
