//! The command `generate`. Each level is a task of its own, so that threads can share a run and the
//! limits apply to each level. The levels are those of one run of the library.

use serde::Serialize;
use zuma::{Allowance, Color, DistinctLevels, Level, Method, Recipe, Solver};

use crate::args::Generate;
use crate::batch::Batch;
use crate::output::Output;
use crate::rule_set::RuleSet;
use crate::sheet::PackWriter;
use crate::status::{Failure, Status};
use crate::words::{self, Obstacle};

#[derive(Serialize)]
struct Made {
    #[serde(skip)]
    balls: Vec<Color>,
    chain: String,
    hand: String,
    par: usize,
    name: String,
    offset: u64,
    #[serde(flatten)]
    rules: RuleSet,
}

impl Made {
    fn of(level: Level<'_>, recipe: &Recipe) -> Self {
        let balls = |color: Color| (0..level.hand.count(color)).map(move |_| color.letter());
        Self {
            balls: level.chain.to_vec(),
            chain: level.chain.iter().map(|ball| ball.letter()).collect(),
            hand: Color::all().flat_map(balls).collect(),
            par: level.par,
            name: format!("seed{}-{}", recipe.seed, recipe.offset),
            offset: recipe.offset,
            rules: rules(recipe),
        }
    }
}

fn rules(recipe: &Recipe) -> RuleSet {
    RuleSet::new(recipe.match_length, None, false)
}

enum Attempt {
    Made(Made),
    Stopped { obstacle: Obstacle, offset: u64 },
}

fn attempt(solver: &mut Solver, mut recipe: Recipe, offset: u64) -> Result<Attempt, Failure> {
    (recipe.offset, recipe.count) = (offset, 1);
    solver.start_generating(&recipe)?;
    let stop = solver.step(Allowance::default())?.stop;
    match (solver.levels().next(), words::obstacle(stop)) {
        (Some(level), _) => Ok(Attempt::Made(Made::of(level, &recipe))),
        (None, Some(obstacle)) => Ok(Attempt::Stopped { obstacle, offset }),
        (None, None) => Err("the generator ended without a level".into()),
    }
}

pub fn run(args: &Generate, output: &mut Output) -> Result<Status, Failure> {
    let recipe = args.recipe();
    let jobs = args.budget.jobs().min(recipe.count);
    let batch = Batch { jobs, method: Method::Auto, limits: args.budget.limits() };
    // Starting the whole run has the library check it, count included.
    batch.solver()?.start_generating(&recipe)?;

    output.begin_progress("levels made", Some(recipe.count));
    let pack = PackWriter::new(rules(&recipe));
    let offsets = (0..).map(move |i| recipe.offset.wrapping_add(i));
    let (mut distinct, mut count) = (DistinctLevels::new()?, 0);
    for result in batch.map(offsets, move |solver, offset| attempt(solver, recipe, offset))? {
        let so_far = || format!("made {count} of {}", words::count(recipe.count, "level"));
        let made = match result?.map_err(|error| format!("{}: {error}", so_far()))? {
            Attempt::Made(made) => made,
            Attempt::Stopped { obstacle, offset } => {
                let phrase = obstacle.phrase;
                output.message(&format!("{}: the level at offset {offset} was {phrase}", so_far()));
                return Ok(Status::Shortfall);
            }
        };
        if !distinct.admit(&made.balls).map_err(|error| format!("{}: {error}", so_far()))? {
            continue;
        }
        if args.json {
            output.json(&made)?;
        } else {
            if count == 0 {
                output.line(&command(&recipe))?;
                output.line(&pack.header()?)?;
            }
            output.line(&pack.row(&made.name, &made.chain, &made.hand, made.par)?)?;
        }
        count += 1;
        output.advance_progress();
        if count == recipe.count || output.is_closed() {
            break;
        }
    }
    Ok(Status::Success)
}

/// The comment at the top of a pack: the command that makes it again.
fn command(recipe: &Recipe) -> String {
    let Recipe { version, seed, count, length, colors, slack, min_par, max_par, .. } = *recipe;
    let (default, match_length) = (Recipe::default(), recipe.match_length.get());
    let max_par = if max_par == default.max_par { String::new() } else { max_par.to_string() };
    let mut text = format!(
        "# zuma-cli generate --generator-version {version} --seed {seed} --count {count} \
         --length {length} --colors {colors} --par {min_par}..{max_par} --slack {slack} \
         --match {match_length}"
    );
    if recipe.offset != default.offset {
        text += &format!(" --offset {}", recipe.offset);
    }
    if recipe.longest_run != default.longest_run {
        text += &format!(" --longest-run {}", recipe.longest_run);
    }
    if let Some(grade) = recipe.grade {
        text += &format!(" --grade {}", words::grade(grade));
    }
    text
}
