//! Generator version 2: aims at a par, a length and a difficulty, builds a level backwards toward them, and
//! aims again until one meets the recipe. Levels under other than the plain rules come from `forward.rs`.
//!
//! Users store seeds, so every step in this folder is frozen. It rests only on whether a position can be
//! cleared in so many shots, on the grade, on the solutions, and on the difficulty.

mod aim;
mod builder;
mod causes;
mod chains;
mod facts;
mod forward;
mod looks;
mod steering;
mod undo;

pub(super) use builder::Builder;
pub(super) use forward::Forward;

use super::{Draft, GeneratorContext, Recipe};
use crate::error::{Cause, Result};
use crate::tasks::dice::Dice;
use crate::tasks::findings::LevelInfo;
use aim::Aimer;
use causes::{NO_CHAIN, NO_GRADE, NOT_BOTH, NOT_UNIQUE, TOO_EASY, TOO_HARD};
use facts::Facts;

/// Makes the level at `index` in the list of the recipe's seed.
pub(super) async fn draw(
    context: &mut GeneratorContext<'_>,
    builder: &mut Builder,
    recipe: &Recipe,
    index: u64,
    draft: &mut Draft,
) -> Result<LevelInfo> {
    let mut dice = Dice::new(recipe.seed, index);
    let mut aimer = Aimer::new(recipe, index, &mut dice);
    let mut facts = Facts::new(context, recipe, aimer.aim());
    let mut cause = match recipe.grade {
        Some(_) if recipe.unique => NOT_BOTH,
        None if recipe.unique => NOT_UNIQUE,
        Some(_) => NO_GRADE,
        None => NO_CHAIN,
    };
    while facts.has_fuel() {
        let aim = aimer.aim();
        let Some(level) = builder.build(&mut facts, recipe, aim, &mut dice).await else {
            aimer.vary(facts.spent(), &mut dice);
            continue;
        };
        let mut in_ramp = None;
        if recipe.ramp || recipe.bounds_difficulty() {
            let difficulty = facts.difficulty(level, aim.par).await;
            if !aimer.settles_for(difficulty, &mut dice) {
                cause = if difficulty < recipe.min_difficulty { TOO_EASY } else { TOO_HARD };
                continue;
            }
            in_ramp = recipe.ramp.then_some(difficulty);
        }
        draft.chain.clear();
        draft.chain.extend(level.chain);
        draft.queue.clear();
        draft.queue.extend(if recipe.window == 0 { &[] } else { level.balls });
        return Ok(LevelInfo { hand: level.hand(), par: aim.par, difficulty: in_ramp });
    }
    Err(Cause::UnmetRecipe(cause).into())
}
