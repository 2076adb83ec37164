//! `zuma-cli`: solves, advises on, generates and checks puzzles from a shell. `docs/cli.md` is its manual.

mod advice;
mod advise;
mod analysis;
mod answer;
mod args;
mod batch;
mod budget;
mod check;
mod draw;
mod entry;
mod escape;
mod generate;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod heap;
mod json;
mod level;
mod output;
mod reply;
mod row_json;
mod rows;
mod rule_set;
mod show;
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
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    heap::share_if_capped();
    let mut output = Output::new();
    let result = match Command::try_parse() {
        Ok(Command::Solve(args)) => solve::run(Task::Solve, args, &mut output),
        Ok(Command::Moves(args)) => solve::run(Task::Moves, args, &mut output),
        Ok(Command::Advise(args)) => advise::run(args, &mut output),
        Ok(Command::Generate(args)) => generate::run(&args, &mut output),
        Ok(Command::Check(args)) => check::run(args, &mut output),
        Ok(Command::Show(args)) => show::run(args, &mut output),
        Err(misuse) if misuse.use_stderr() => misuse.exit(),
        Err(help) => output.help(&help).map(|()| Status::Success),
    };
    output.end_progress();
    let status = result.unwrap_or_else(|failure| {
        output.error(&failure.to_string());
        Status::BadInput
    });
    ExitCode::from(status as u8)
}
