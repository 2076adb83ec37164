//! The calls that start and advance a task, and read its results.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::c_types::size_t;
use super::constants::Coded;
use super::handle::{Contents, ZumaSolver, enter};
use super::memory::{Growing, OutArray, OutStruct, counts_of, read_struct, required};
use super::status::{Checked, Failure, ZUMA_ERROR_OUT_OF_MEMORY, ZumaStatus};
use super::structs::{ZumaMoveScore, ZumaMoveValue, ZumaRecipe, ZumaReport, ZumaShot};
use crate::error::{Cause, ErrorKind};
use crate::tasks::Request;
use crate::{Allowance, Color, Level, Recipe, Rules, Solver, Stop, Task};

fn start(state: &mut Contents, task: Task) -> Checked<()> {
    match (state.has_chain, state.has_supply) {
        (false, _) => {
            Err(Cause::OutOfOrder("a task needs zuma_set_chain or zuma_set_field first").into())
        }
        (_, false) if task != Task::View => {
            Err(Cause::OutOfOrder("a task needs zuma_set_hand or zuma_set_queue first").into())
        }
        _ if state.is_on_field => Ok(state.solver.start_on(task, &state.puzzle, &state.field)?),
        _ => Ok(state.solver.start(task, &state.puzzle)?),
    }
}

fn step(
    state: &mut Contents,
    allowance: Allowance<'_>,
    place: &OutStruct<ZumaReport>,
) -> Checked<()> {
    state.solver.handle_bytes =
        state.field.bytes() + state.puzzle.feed_bytes() + state.pack.bytes();
    let (report, result) = match state.solver.step(allowance) {
        Ok(report) if report.stop == Stop::OutOfMemory => (report, Err(Cause::OutOfMemory.into())),
        Ok(report) => (report, Ok(())),
        // Only the report tells how many levels were made before the recipe was given up.
        Err(error) if error.kind() == ErrorKind::UnmetRecipe => {
            (state.solver.report(Stop::Done), Err(error.into()))
        }
        Err(error) => return Err(error.into()),
    };
    let (levels, scores) = (state.solver.levels().len() as u32, state.solver.scores().len() as u32);
    let aims = state.solver.view().map_or(0, |view| view.aims().len() as u32);
    place.write(ZumaReport { levels, scores, aims, ..ZumaReport::new(&report) });
    result
}

/// Solves the position in one call: zuma_start with ZUMA_TASK_SOLVE, then zuma_step with no allowance.
///
/// Errors: those of both. After OUT_OF_MEMORY the report is filled in, and the call may be repeated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_solve(
    solver: *mut ZumaSolver,
    report: *mut ZumaReport,
) -> ZumaStatus {
    let call = |state: &mut Contents, cancel: &AtomicBool| {
        // SAFETY: the caller keeps the header's conventions.
        let report = unsafe { OutStruct::new(report) }?;
        start(state, Task::Solve).inspect_err(|failure| {
            if failure.status() == ZUMA_ERROR_OUT_OF_MEMORY {
                report.write(ZumaReport { stop: Stop::OutOfMemory.code(), ..Growing::initial() });
            }
        })?;
        step(state, Allowance::default().or_cancel(cancel), &report)
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}

/// Begins a ZUMA_TASK on a copy of the position, in place of any other task. zuma_step does the work.
///
/// Errors: OUT_OF_ORDER (no chain or field, no hand or queue, or ZUMA_TASK_VIEW on a chain), BAD_OPTION,
/// TOO_LARGE (zuma_play_shot has grown the chain past ZUMA_MAX_SOLVE_BALLS),
/// OUT_OF_MEMORY (the earlier task is then gone).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_start(solver: *mut ZumaSolver, task: u32) -> ZumaStatus {
    // SAFETY: the caller keeps the header's conventions.
    unsafe { enter(solver, |state, _| start(state, Task::decode(task)?)) }
}

/// A recipe stands for the same levels wherever it is used, so a rule of the options cannot amend it.
/// Options that are at the default have asked for nothing.
fn check_agreement(options: Rules, recipe: &Recipe) -> Checked<()> {
    fn differ<T: Default + PartialEq>(options: T, recipe: T) -> bool {
        options != recipe && options != T::default()
    }
    let refuse =
        |rule, options, recipe| Err(Cause::RecipeDisagrees { rule, options, recipe }.into());
    if differ(options.match_length, recipe.match_length) {
        refuse("the match length", options.match_length.get(), recipe.match_length.get())
    } else if differ(options.cascade, recipe.cascade) {
        Err(Failure::CascadeDisagrees { options: options.cascade, recipe: recipe.cascade })
    } else if recipe.special == Some(Color::BLAST) && differ(options.radius, recipe.radius) {
        refuse("the radius", options.radius.get(), recipe.radius.get())
    } else {
        Ok(())
    }
}

/// Begins to generate distinct levels, in place of any other task. zuma_step does the work. The recipe
/// alone decides which levels come out and under which rules, and the limits only pause it. If the
/// options have a match length or a cascade that is not the default, a recipe with another one is refused.
/// The same goes for the radius, if the levels hold a blast.
///
/// Errors: BAD_STRUCT, BAD_OPTION, UNMET_RECIPE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_start_generating(
    solver: *mut ZumaSolver,
    recipe: *const ZumaRecipe,
) -> ZumaStatus {
    let call = |state: &mut Contents, _: &_| {
        // SAFETY: the caller keeps the header's conventions.
        let recipe = unsafe { read_struct(recipe) }?.decode()?;
        check_agreement(state.puzzle.rules(), &recipe)?;
        Ok(state.solver.start_generating(&recipe)?)
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}

/// Advances the task by about `work` units or `micros` microseconds, whichever ends first, and fills
/// in the report. 0 means no such allowance, so with two zeros it runs until the task is done or
/// reaches a limit; raise an allowance that you compute to at least 1. However a task is sliced, it
/// ends with the same results and count of work.
///
/// Errors: OUT_OF_ORDER (no task), BAD_STRUCT, UNMET_RECIPE (the report is filled in, and the levels
/// made so far stay), OUT_OF_MEMORY (the report is filled in, and another step goes on).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_step(
    solver: *mut ZumaSolver,
    work: u64,
    micros: u64,
    report: *mut ZumaReport,
) -> ZumaStatus {
    let call = |state: &mut Contents, cancel: &AtomicBool| {
        // SAFETY: the caller keeps the header's conventions.
        let report = unsafe { OutStruct::new(report) }?;
        let (work, time) =
            ((work > 0).then_some(work), (micros > 0).then(|| Duration::from_micros(micros)));
        step(state, Allowance { work, time, cancel: Some(cancel) }, &report)
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}

/// Copies the best plan so far, which is empty if there is none. Each slot counts in the chain as it
/// stands at that shot.
///
/// Errors: OUT_OF_ORDER (no task on a position), SHORT_BUFFER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_get_plan(
    solver: *mut ZumaSolver,
    plan: *mut ZumaShot,
    capacity: size_t,
    length: *mut size_t,
) -> ZumaStatus {
    let call = |Contents { solver, .. }: &mut Contents, _: &_| {
        // SAFETY: the caller keeps the header's conventions.
        let output = unsafe { OutArray::new(plan, capacity, length, "the plan") }?;
        if matches!(solver.request()?, Request::Generate(_)) {
            return Err(Cause::OutOfOrder("a plan needs zuma_solve or zuma_start first").into());
        }
        output.fill(solver.plan().iter().map(|&shot| shot.into()))
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}

/// Copies the move values so far: for each ball that may be shot now, by its number, each slot that the mask
/// allows, and then the discard if there is one. A blast or a sweep has only the balls that it can hit.
/// The list is empty until the first step makes it.
///
/// Errors: OUT_OF_ORDER (the task is not ZUMA_TASK_MOVES or ZUMA_TASK_GRADE), SHORT_BUFFER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_get_moves(
    solver: *mut ZumaSolver,
    moves: *mut ZumaMoveValue,
    capacity: size_t,
    length: *mut size_t,
) -> ZumaStatus {
    let call = |Contents { solver, .. }: &mut Contents, _: &_| {
        // SAFETY: the caller keeps the header's conventions.
        let output = unsafe { OutArray::new(moves, capacity, length, "the list of moves") }?;
        if !matches!(solver.request()?, Request::Moves(_) | Request::Grade(_)) {
            let cause = "move values need zuma_start with ZUMA_TASK_MOVES first";
            return Err(Cause::OutOfOrder(cause).into());
        }
        output.fill(solver.moves().iter().map(|&value| value.into()))
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}

/// Copies the advice so far, with the shots in the order of zuma_get_moves. The list is empty until
/// there is a hint, and stays so if the chain is cleared or no shot can be made.
///
/// Errors: OUT_OF_ORDER (the task is not ZUMA_TASK_ADVISE), SHORT_BUFFER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_get_scores(
    solver: *mut ZumaSolver,
    scores: *mut ZumaMoveScore,
    capacity: size_t,
    length: *mut size_t,
) -> ZumaStatus {
    let call = |Contents { solver, .. }: &mut Contents, _: &_| {
        // SAFETY: the caller keeps the header's conventions.
        let output = unsafe { OutArray::new(scores, capacity, length, "the list of scores") }?;
        if !matches!(solver.request()?, Request::Advise { .. }) {
            let cause = "scores need zuma_start with ZUMA_TASK_ADVISE first";
            return Err(Cause::OutOfOrder(cause).into());
        }
        output.fill(solver.scores().iter().map(|&score| score.into()))
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}

fn level_at(solver: &Solver, index: usize) -> Checked<Level<'_>> {
    Ok(solver
        .level(index)
        .ok_or(Cause::OutOfOrder("no such level has been generated").at(index))?)
}

/// Copies a generated level: its proven par, its chain, and its hand as zuma_set_hand takes it.
/// `index` is below the report's `levels`. The par holds under the recipe's rules. A hand with a special
/// ball needs room for up to ZUMA_MAX_KINDS counts.
///
/// Errors: OUT_OF_ORDER (there is no such level yet), SHORT_BUFFER (both lengths are stored).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_get_level(
    solver: *mut ZumaSolver,
    index: size_t,
    par: *mut i32,
    chain: *mut u8,
    chain_capacity: size_t,
    chain_length: *mut size_t,
    counts: *mut u32,
    counts_capacity: size_t,
    counts_length: *mut size_t,
) -> ZumaStatus {
    let call = |Contents { solver, .. }: &mut Contents, _: &_| {
        let par = required(par, "par")?;
        // SAFETY: the caller keeps the header's conventions.
        let chain = unsafe { OutArray::new(chain, chain_capacity, chain_length, "the chain") }?;
        // SAFETY: as above.
        let counts = unsafe { OutArray::new(counts, counts_capacity, counts_length, "the hand") }?;
        let level = level_at(solver, index)?;
        chain
            .announce(level.chain.len(), 0)
            .and(counts.announce(counts_of(level.hand).len(), 0))?;
        chain.write(0, level.chain.iter().map(|ball| ball.number()));
        counts.write(0, counts_of(level.hand));
        // SAFETY: as above.
        unsafe { par.write(level.par as i32) };
        Ok(())
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}

/// Copies the queue of a generated level, as zuma_set_queue takes it. It is empty if the recipe has no
/// window. zuma_get_level gives the same balls as counts.
///
/// Errors: OUT_OF_ORDER (there is no such level yet), SHORT_BUFFER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zuma_get_level_queue(
    solver: *mut ZumaSolver,
    index: size_t,
    queue: *mut u8,
    capacity: size_t,
    length: *mut size_t,
) -> ZumaStatus {
    let call = |Contents { solver, .. }: &mut Contents, _: &_| {
        // SAFETY: the caller keeps the header's conventions.
        let output = unsafe { OutArray::new(queue, capacity, length, "the queue") }?;
        output.fill(level_at(solver, index)?.queue.iter().map(|ball| ball.number()))
    };
    // SAFETY: as above.
    unsafe { enter(solver, call) }
}
