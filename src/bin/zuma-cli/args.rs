//! The commands and their flags. Every default is the library's.

use std::path::PathBuf;

use clap::{Args, Parser};
use encoding_rs::Encoding;
use zuma::{Cascade, Hand, Limits, MatchLength, Method, PackColumn, Radius};

use crate::budget::{Budget, work_limit_help};
use crate::generate::Generate;
use crate::values::{self, list_of};

const NOTATION: &str = "\
Colors are R Y B G W P O C, in either case. R3B2 is RRRBB, R* in a hand is any number of reds, and
- is empty. In a chain, / parts two tracks that share the shooter. ? is a wild. In a chain, R! is a
red that carries a bomb. In a hand, ! is a blast and ~ is a sweep. A shell needs quotes around these
signs, as in 'RR!YY' '?!'. In a pack, the optional columns match, cascade, radius, window, discard
and mask set the rules of their row.

Exit status: 0 when every puzzle was answered; 1 when a level fails its check or a limit ends the
work early; 2 for bad input or usage.";

const ADVICE: &str = "\
Colors are R Y B G W P O C, in either case. R3B2 is RRRBB, and - is empty. In a chain, / parts two
tracks that share the shooter. ? is a wild. In a chain, R! is a red that carries a bomb. Among the
balls to shoot, ! is a blast and ~ is a sweep. A shell needs quotes around these signs, as in
'RR!YY' '?!'. In a pack, the optional columns match, cascade, radius, window, discard, mask, room,
feed, coming and recoil set the rules of their row.

A score is about how many shots a move costs beyond the hint. It is an estimate, never a proof.

Exit status: 0 when every puzzle was answered; 1 when a limit came before any hint; 2 for bad input
or usage.";

/// An exact solver, level generator and level checker for Zuma-style puzzles.
#[derive(Parser)]
#[command(name = "zuma-cli", version, after_help = NOTATION)]
pub enum Command {
    /// Find the fewest shots that clear a chain
    #[command(after_help = NOTATION)]
    Solve(Question),
    /// Find the fewest shots after every possible first shot
    #[command(after_help = NOTATION)]
    Moves(Question),
    /// Suggest a shot, for a shooter whose coming balls are random
    #[command(after_help = ADVICE)]
    Advise(Advise),
    /// Make levels with a proven par
    Generate(Generate),
    /// Solve and measure every level of a pack
    #[command(after_help = NOTATION)]
    Check(Check),
    /// Draw the levels of a pack, with their measures
    #[command(after_help = NOTATION)]
    Show(Show),
}

#[derive(Args)]
pub struct Question {
    /// The row of balls, such as RRWWRRBBRR
    #[arg(required_unless_present = "file")]
    pub chain: Option<String>,
    /// The balls to shoot, such as WB. With --window, a queue
    #[arg(required_unless_present = "file")]
    pub hand: Option<String>,
    /// Read a pack, or one "CHAIN HAND" a line. - is standard input
    #[arg(long, value_name = "PATH", conflicts_with_all = ["chain", "hand"])]
    pub file: Option<PathBuf>,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    pub json: bool,
    /// If the chain cannot be cleared, leave the fewest balls
    #[arg(long)]
    pub best_effort: bool,
    #[command(flatten)]
    pub reading: EncodingFlag,
    #[command(flatten)]
    pub rules: RuleFlags,
    #[command(flatten)]
    pub budget: Budget,
}

// The flags of `solve`, so that a script can pass the same ones to both.
#[derive(Args)]
#[command(
    mut_arg("hand", |arg| arg.value_name("BALLS").help("The known balls, next one first, such as RY")),
    mut_arg("file", |arg| arg.help("Read a pack, or one \"CHAIN BALLS\" a line. - is standard input")),
    mut_arg("window", |arg| {
        arg.help("Each shot takes one of the first N balls, 1 to 4 [default: 2]")
    }),
    mut_arg("discard", |arg| arg.help("Let a shot throw its ball away")),
    mut_arg("best_effort", |arg| arg.help("Has no effect on advice")),
    mut_arg("method", |arg| arg.help("Has no effect on advice")),
    mut_arg("work_limit", |arg| arg.help(work_limit_help("--effort or --time-limit"))),
)]
pub struct Advise {
    #[command(flatten)]
    pub question: Question,
    #[command(flatten)]
    pub game: AdviceFlags,
    /// The work units to plan for; more gives better advice. It lifts the default --work-limit
    #[arg(long, value_name = "UNITS", value_parser = values::effort, help_heading = "Advice")]
    pub effort: Option<u64>,
}

// What is known of a game whose coming balls are random.
#[derive(Args)]
pub struct AdviceFlags {
    /// How many more balls fit on each track before the level is lost, or none for no limit
    #[arg(long, value_name = "N[,N...]", value_delimiter = ',', help_heading = "Advice")]
    #[arg(value_parser = list_of(PackColumn::Room))]
    pub room: Vec<String>,
    /// The balls that join after each shot, such as 4.4, or unknown. One number serves every track
    #[arg(long, value_name = "N[,N...]", value_delimiter = ',', help_heading = "Advice")]
    #[arg(value_parser = list_of(PackColumn::Feed))]
    pub feed: Vec<String>,
    /// The balls that have yet to join each track, or unknown
    #[arg(long, value_name = "N[,N...]", value_delimiter = ',', help_heading = "Advice")]
    #[arg(value_parser = list_of(PackColumn::Coming))]
    pub coming: Vec<String>,
    /// The balls of feed that are held back when a shot makes matching balls meet. One number serves every track
    #[arg(long, value_name = "N[,N...]", value_delimiter = ',', help_heading = "Advice")]
    #[arg(value_parser = list_of(PackColumn::Recoil))]
    pub recoil: Vec<String>,
    /// How likely each ball is after the known ones, such as R2YB. With no color, per cent, such as '?5!2' [default: the colors on the chain, evenly]
    #[arg(long, value_name = "WEIGHTS", value_parser = values::odds, help_heading = "Advice")]
    pub odds: Option<Hand>,
}

impl Advise {
    /// An effort bounds the work by itself, so only a work limit that was asked for cuts it short.
    pub fn limits(&self) -> Limits {
        let budget = &self.question.budget;
        let mut limits = budget.limits();
        limits.work = limits.work.filter(|_| self.effort.is_none() || budget.work_limit.is_some());
        limits
    }
}

#[derive(Args)]
pub struct Check {
    /// A table with the columns chain and hand, and optionally name, par and rules. - is standard input
    pub pack: PathBuf,
    /// Print one JSON object for each level
    #[arg(long)]
    pub json: bool,
    /// Print the table as CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Fail the check if there is any warning
    #[arg(long)]
    pub strict: bool,
    #[command(flatten)]
    pub reading: EncodingFlag,
    #[command(flatten)]
    pub rules: RuleFlags,
    #[command(flatten)]
    pub budget: Budget,
}

#[derive(Args)]
pub struct Show {
    /// A pack, as for check. - is standard input
    pub pack: PathBuf,
    /// Also draw a shortest plan of each level, shot by shot
    #[arg(long)]
    pub solutions: bool,
    #[command(flatten)]
    pub reading: EncodingFlag,
    #[command(flatten)]
    pub rules: RuleFlags,
    #[command(flatten)]
    pub budget: Budget,
}

#[derive(Args)]
pub struct EncodingFlag {
    /// The encoding of the pack, such as windows-1251. A byte-order mark wins over it
    #[arg(long, value_name = "LABEL", default_value = "utf-8", value_parser = values::encoding)]
    pub encoding: &'static Encoding,
}

#[derive(Args)]
#[command(next_help_heading = "Rules and method")]
pub struct RuleFlags {
    /// The shortest run that pops, 3 to 5 [default: 3]
    #[arg(long = "match", value_name = "N", value_parser = values::match_length)]
    pub match_length: Option<MatchLength>,
    /// What pops where balls meet across a gap [default: joined]
    #[arg(long, value_name = "MODE", value_parser = values::cascade())]
    pub cascade: Option<Cascade>,
    /// The balls that a blast or a bomb removes on each side, 0 to 8 [default: 3]
    #[arg(long, value_name = "N", value_parser = values::radius)]
    pub radius: Option<Radius>,
    /// Take the hand as a queue: each shot takes one of its first N balls, 1 to 4
    #[arg(long, value_name = "N", value_parser = values::window)]
    pub window: Option<usize>,
    /// Let a shot throw its ball away. Needs a window
    #[arg(long)]
    pub discard: bool,
    /// The slots that the first shot can reach, such as 0..4,9,12.. [default: all]
    #[arg(long, value_name = "SLOTS", value_delimiter = ',')]
    #[arg(value_parser = list_of(PackColumn::Mask))]
    pub mask: Vec<String>,
    /// How to solve. The others are slow, and serve to cross-check auto
    #[arg(long, default_value = "auto", value_parser = values::one_of(&crate::words::METHODS))]
    pub method: Method,
}
