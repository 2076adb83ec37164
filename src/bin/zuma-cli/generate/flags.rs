//! The flags of `generate`, to a recipe and back. Every default is the library's.

use std::num::NonZeroUsize;

use clap::Args;
use zuma::{Cascade, Color, Difficulty, Grade, MatchLength, Radius, Recipe};

use crate::budget::Budget;
use crate::status::CommandError;
use crate::values::{self, Interval};
use crate::words;

const SECOND: &str = "Generator version 2, which any of these selects";

#[derive(Args)]
pub struct Generate {
    /// The same seed and settings always give the same levels
    #[arg(long, value_name = "N", default_value_t = Recipe::default().seed)]
    seed: u64,
    /// The number of levels
    #[arg(long, value_name = "N", default_value_t = Recipe::default().count)]
    count: usize,
    /// Start this far into the seed's list of levels
    #[arg(long, value_name = "N", default_value_t = Recipe::default().offset)]
    offset: u64,
    #[arg(long, value_name = "RANGE", value_parser = values::lengths, help = format!(
        "The balls on each chain: 30, or with version 2 a range such as 8..48 [default: {}]",
        Recipe::default().length,
    ))]
    length: Option<(usize, usize)>,
    /// The colors on each chain, 2 to 8
    #[arg(long, value_name = "N", default_value_t = Recipe::default().colors)]
    colors: usize,
    /// The par: 7, 6..9 (both ends included), 6.. or ..9 [default: any]
    #[arg(long, value_name = "RANGE")]
    par: Option<Interval>,
    /// The balls in the hand or queue beyond par
    #[arg(long, value_name = "N", default_value_t = Recipe::default().slack)]
    slack: usize,
    /// The shortest run that pops, 3 to 5 [default: 3]
    #[arg(long = "match", value_name = "N", value_parser = values::match_length)]
    match_length: Option<MatchLength>,
    /// The balls that a blast removes on each side, 0 to 8 [default: 3]
    #[arg(long, value_name = "N", value_parser = values::radius)]
    radius: Option<Radius>,
    /// The longest run on a starting chain [default: one less than --match, or with --cascade front, back or either one more]
    #[arg(long, value_name = "N")]
    longest_run: Option<NonZeroUsize>,
    /// Make only levels of this grade
    #[arg(long, value_parser = values::one_of(&words::GRADES))]
    grade: Option<Grade>,
    /// The version of the generator, which a seed's levels depend on [default: 1, unless a flag needs 2]
    #[arg(long, value_name = "N")]
    generator_version: Option<u32>,
    /// Print one JSON object for each level, in place of a pack
    #[arg(long)]
    pub json: bool,
    /// Make levels with a queue: each shot takes one of its first N balls, 1 to 4
    #[arg(long, value_name = "N", value_parser = values::window, help_heading = SECOND)]
    window: Option<usize>,
    /// Let a shot throw its ball away
    #[arg(long, requires = "window", help_heading = SECOND)]
    discard: bool,
    /// Give every level exactly one solution
    #[arg(long, help_heading = SECOND)]
    unique: bool,
    /// The difficulty, such as 4..7.5, 4.. or ..7.5. Each 1 more doubles a casual player's tries
    #[arg(long, value_name = "RANGE", value_parser = values::difficulties, help_heading = SECOND)]
    difficulty: Option<Interval<Difficulty>>,
    /// The most single balls in a row on a chain [default: 4]
    #[arg(long, value_name = "N", help_heading = SECOND)]
    max_singles: Option<NonZeroUsize>,
    /// Spread the levels over the ranges of par, length and difficulty, from easy to hard
    #[arg(long, help_heading = SECOND)]
    ramp: bool,
    /// What pops where balls meet across a gap. The default, joined, selects no version
    #[arg(long, value_name = "MODE", value_parser = values::cascade(), help_heading = SECOND)]
    cascade: Option<Cascade>,
    /// Give every level this ball, which it then needs to reach par
    #[arg(long, value_name = "BALL", value_parser = values::one_of(&words::SPECIALS), help_heading = SECOND)]
    special: Option<Color>,
    #[command(flatten)]
    pub budget: Budget,
}

impl Generate {
    /// Its version is the one that makes the levels.
    pub fn recipe(&self) -> Result<Recipe, CommandError> {
        let mut recipe = Recipe::default();
        recipe.seed = self.seed;
        recipe.offset = self.offset;
        recipe.count = self.count;
        recipe.colors = self.colors;
        recipe.slack = self.slack;
        recipe.grade = self.grade;
        if let Some((least, most)) = self.length {
            recipe.length = least;
            recipe.max_length = if most > least { most } else { 0 };
        }
        recipe.min_par = self.par.and_then(|par| par.first).unwrap_or(recipe.min_par);
        recipe.max_par = self.par.and_then(|par| par.last).unwrap_or(recipe.max_par);
        recipe.match_length = self.match_length.unwrap_or_default();
        recipe.cascade = self.cascade.unwrap_or_default();
        recipe.radius = self.radius.unwrap_or_default();
        recipe.special = self.special;
        recipe.longest_run = self.longest_run.map_or(0, NonZeroUsize::get);
        recipe.max_singles = self.max_singles.map_or(0, NonZeroUsize::get);
        recipe.window = self.window.unwrap_or(0);
        recipe.discard = self.discard;
        recipe.unique = self.unique;
        recipe.ramp = self.ramp;
        recipe.min_difficulty = self.difficulty.and_then(|it| it.first).unwrap_or_default();
        recipe.max_difficulty = self.difficulty.and_then(|it| it.last).unwrap_or_default();

        let range = (recipe.max_length > 0).then(|| "a range for --length".into());
        let needs_second = range.or(second_flags(&recipe).into_iter().next());
        recipe.version = match (self.generator_version, needs_second) {
            (Some(1), Some(flag)) => {
                return Err(format!("{flag} needs --generator-version 2").into());
            }
            (Some(version), _) => version,
            (None, flag) if flag.is_some() || self.difficulty.is_some() => 2,
            (None, _) => recipe.version,
        };
        Ok(recipe)
    }
}

/// The command that makes a recipe's levels again.
pub fn command(recipe: &Recipe) -> String {
    let Recipe { version, seed, count, length, colors, slack, min_par, max_par, .. } = *recipe;
    let lengths = Interval { first: Some(length), last: Some(length.max(recipe.max_length)) };
    let max_par =
        if max_par == Recipe::default().max_par { String::new() } else { max_par.to_string() };
    let always = format!(
        "zuma-cli generate --generator-version {version} --seed {seed} --count {count} \
         --length {lengths} --colors {colors} --par {min_par}..{max_par} --slack {slack} --match {}",
        recipe.match_length.get()
    );
    let flags = [
        Some(always),
        (recipe.radius != Radius::default()).then(|| format!("--radius {}", recipe.radius.get())),
        (recipe.offset > 0).then(|| format!("--offset {}", recipe.offset)),
        (recipe.longest_run > 0).then(|| format!("--longest-run {}", recipe.longest_run)),
        recipe.grade.map(|grade| format!("--grade {}", words::grade(grade))),
    ];
    flags.into_iter().flatten().chain(second_flags(recipe)).collect::<Vec<_>>().join(" ")
}

/// The flags that only version 2 has, where the recipe needs them.
fn second_flags(recipe: &Recipe) -> Vec<String> {
    let end = |difficulty| Some(difficulty).filter(|&it| it > Difficulty::default());
    let difficulty =
        Interval { first: end(recipe.min_difficulty), last: end(recipe.max_difficulty) };
    let flags = [
        (recipe.window > 0).then(|| format!("--window {}", recipe.window)),
        recipe.discard.then(|| "--discard".into()),
        recipe.unique.then(|| "--unique".into()),
        difficulty.first.or(difficulty.last).map(|_| format!("--difficulty {difficulty}")),
        (recipe.max_singles > 0).then(|| format!("--max-singles {}", recipe.max_singles)),
        recipe.ramp.then(|| "--ramp".into()),
        (recipe.cascade != Cascade::default()).then(|| format!("--cascade {}", recipe.cascade)),
        recipe.special.map(|ball| format!("--special {}", words::special(ball))),
    ];
    flags.into_iter().flatten().collect()
}
