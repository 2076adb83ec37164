//! The command `generate`. Each level is a task of its own, so that threads can share a run and the
//! limits apply to each level. The levels are those of one run of the library.

mod flags;
mod generated;

use std::collections::HashSet;

use zuma::{Allowance, Hand, Method, Puzzle, Recipe, Solver};

pub use flags::Generate;

use crate::batch::Batch;
use crate::output::Output;
use crate::status::{CommandError, Status};
use crate::words::{self, StopCause};
use generated::GeneratedLevel;

/// Why a run ends before it has its count.
enum EarlyEnd {
    Stopped { stop_cause: StopCause, offset: u64 },
    Failed(CommandError),
}

impl<E: Into<CommandError>> From<E> for EarlyEnd {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

pub fn run(args: &Generate, output: &mut Output) -> Result<Status, CommandError> {
    let recipe = args.recipe()?;
    let jobs = args.budget.jobs().min(recipe.count);
    let batch = Batch { jobs, method: Method::Auto, limits: args.budget.limits() };
    // Starting the whole run has the library check it, count included.
    batch.solver()?.start_generating(&recipe)?;

    output.begin_progress("levels made", Some(recipe.count));
    let mut printer = LevelPrinter { recipe, as_json: args.json, printed: 0 };
    let (mut ramp, mut early_end) = (Vec::new(), None);
    for level in levels(batch, recipe)?.take(recipe.count) {
        match level {
            Ok(generated) if recipe.ramp => ramp.push(generated),
            Ok(generated) => printer.print(&generated, output)?,
            Err(cause) => early_end = Some(cause),
        }
        if early_end.is_some() || output.is_closed() {
            break;
        }
        output.advance_progress();
    }
    ramp.sort_by_key(|generated| generated.difficulty);
    ramp.iter().try_for_each(|generated| printer.print(generated, output))?;

    let so_far = format!("made {} of {}", printer.printed, words::count(recipe.count, "level"));
    match early_end {
        None => Ok(Status::Success),
        Some(EarlyEnd::Failed(error)) => Err(format!("{so_far}: {error}").into()),
        Some(EarlyEnd::Stopped { stop_cause: StopCause { phrase, .. }, offset }) => {
            output.message(&format!("{so_far}: the level at offset {offset} was {phrase}"));
            Ok(Status::Shortfall)
        }
    }
}

/// The seed's list from the recipe's offset on, without the levels that repeat earlier ones. To
/// version 2, a mirror image or a change of colors is a repeat too.
fn levels(
    batch: Batch,
    recipe: Recipe,
) -> Result<impl Iterator<Item = Result<GeneratedLevel, EarlyEnd>>, CommandError> {
    let offsets = (0..).map(move |i| recipe.offset.wrapping_add(i));
    let drawn = batch.map(offsets, move |solver, offset| draw(solver, &recipe, offset))?;
    let (mut seen, mut repeats) = (HashSet::new(), 0);
    let mut if_new = move |result: Result<Result<GeneratedLevel, EarlyEnd>, CommandError>| {
        let generated = result??;
        let bare = Puzzle::new(generated.puzzle.chain.clone(), Hand::default());
        let is_new = seen.insert(if recipe.version == 1 { bare } else { bare.canonical()? }.chain);
        repeats = if is_new { 0 } else { repeats + 1 };
        if repeats >= recipe.max_repeats() {
            return Err("the settings give too few distinct levels for this count".into());
        }
        Ok(is_new.then_some(generated))
    };
    Ok(drawn.filter_map(move |result| if_new(result).transpose()))
}

fn draw(solver: &mut Solver, recipe: &Recipe, offset: u64) -> Result<GeneratedLevel, EarlyEnd> {
    solver.start_generating_at(recipe, offset)?;
    let stop = solver.step(Allowance::default())?.stop;
    match (solver.levels().next(), words::stop_cause(stop)) {
        (Some(level), _) => Ok(GeneratedLevel::of(level, recipe.seed, offset)?),
        (None, Some(stop_cause)) => Err(EarlyEnd::Stopped { stop_cause, offset }),
        (None, None) => Err("the generator ended without a level".into()),
    }
}

struct LevelPrinter {
    recipe: Recipe,
    as_json: bool,
    printed: usize,
}

impl LevelPrinter {
    /// A pack opens with a comment that holds the command that makes it again.
    fn print(
        &mut self,
        generated: &GeneratedLevel,
        output: &mut Output,
    ) -> Result<(), CommandError> {
        self.printed += 1;
        if self.as_json {
            return output.json(generated);
        }
        if self.printed == 1 {
            output.line(&format!("# {}", flags::command(&self.recipe)))?;
        }
        // The levels of a run share their rules, and so their header.
        let pack = generated.pack()?;
        pack.lines().skip(usize::from(self.printed > 1)).try_for_each(|line| output.line(line))
    }
}
