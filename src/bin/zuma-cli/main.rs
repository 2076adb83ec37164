//! `zuma-cli`: solves, generates and checks puzzles from a shell. `docs/cli.md` is its manual.

mod answer;
mod args;
mod batch;
mod check;
mod draw;
mod escape;
mod generate;
mod input;
mod json;
mod output;
mod pack;
mod values;
mod words;

use std::process::ExitCode;

use clap::Parser;
use zuma::Task;

use args::Command;
use output::Output;

/// A fault that ends the command.
type Failure = Box<dyn std::error::Error + Send + Sync>;

/// The exit status. A run ends with the highest that any part of it gave.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    /// A level failed its check, or a limit ended the work early.
    Shortfall = 1,
    BadInput = 2,
}

fn main() -> ExitCode {
    let command = Command::parse();
    let mut output = Output::new();
    let result = match command {
        Command::Solve(args) => answer::run(Task::Solve, args, &mut output),
        Command::Moves(args) => answer::run(Task::Moves, args, &mut output),
        Command::Generate(args) => generate::run(&args, &mut output),
        Command::Check(args) => check::run(args, &mut output),
    };
    output.end_progress();
    let status = result.unwrap_or_else(|failure| {
        output.error(&failure.to_string());
        Status::BadInput
    });
    ExitCode::from(status as u8)
}
