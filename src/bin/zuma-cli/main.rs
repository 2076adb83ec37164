//! `zuma-cli`: solves, advises on, generates and checks puzzles from a shell. `docs/cli.md` is its manual.

mod advice;
mod advise;
mod answer;
mod args;
mod bad_line;
mod batch;
mod check;
mod draw;
mod escape;
mod generate;
mod input;
mod json;
mod output;
mod pack;
mod reply;
mod solve;
mod status;
mod values;
mod words;

use std::process::ExitCode;

use clap::Parser;
use zuma::Task;

use args::Command;
use output::Output;
use status::Status;

fn main() -> ExitCode {
    let command = Command::parse();
    let mut output = Output::new();
    let result = match command {
        Command::Solve(args) => solve::run(Task::Solve, args, &mut output),
        Command::Moves(args) => solve::run(Task::Moves, args, &mut output),
        Command::Advise(args) => advise::run(args, &mut output),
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
