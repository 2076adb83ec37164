//! The flags for limits and threads, which every command takes.

use std::num::NonZeroUsize;
use std::time::Duration;

use clap::Args;
use zuma::Limits;

use crate::values::{self, Limit};

#[derive(Args)]
#[command(next_help_heading = "Limits, for each puzzle or level", allow_negative_numbers = true)]
pub struct Budget {
    #[arg(long, value_name = "UNITS", value_parser = values::work, help = work_limit_help("--time-limit"))]
    pub work_limit: Option<Limit<u64>>,
    /// Seconds, such as 0.05, or none [default: none]
    #[arg(long, value_name = "SECONDS", value_parser = values::time)]
    time_limit: Option<Limit<Duration>>,
    #[arg(long, value_name = "MIB", value_parser = values::memory, help = format!(
        "Memory for each thread, or none [default: {}]",
        Limits::default().memory.unwrap_or_default() >> 20,
    ))]
    memory_limit: Option<Limit<usize>>,
    /// Threads, each with a puzzle or level of its own [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    #[arg(help_heading = None)]
    jobs: Option<u16>,
}

pub fn work_limit_help(lifted_by: &str) -> String {
    let default = Limits::default().work.unwrap_or_default();
    format!(
        "Work units, of about a nanosecond each, or none [default: {default}, or none with {lifted_by}]"
    )
}

impl Budget {
    pub fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        limits.time = self.time_limit.map_or(limits.time, |limit| limit.0);
        let default_work = limits.work.filter(|_| limits.time.is_none());
        limits.work = self.work_limit.map_or(default_work, |limit| limit.0);
        limits.memory = self.memory_limit.map_or(limits.memory, |limit| limit.0);
        limits
    }

    pub fn jobs(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.jobs.map_or_else(cores, usize::from)
    }
}
