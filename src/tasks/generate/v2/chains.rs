//! The chains that levels under other rules start from, and changes to them.

use super::aim::Aim;
use super::builder::Builder;
use super::facts::Facts;
use super::looks;
use crate::budget::{Buffer, cost};
use crate::rules::{Cascade, Color};
use crate::tasks::dice::Dice;
use crate::tasks::generate::{GeneratorContext, Recipe};

/// Proving par under these rules takes time that grows fast with it, and a random chain has a par of about a quarter of its
/// length. So a chain longer than this is built around cascades, for a par of `LOW_PAR` unless the recipe wants another.
const LONGEST_RANDOM: usize = 28;
const LOW_PAR: usize = 5;
/// The most balls that are drawn again at a time.
const STRETCH: usize = 5;
/// The balls that are looked back on, to see whether the next one looks right.
const SIGHT: usize = 64;

/// Writes a chain of about this length, which is likely to have a par in this range.
pub(super) async fn draw(
    context: &mut GeneratorContext<'_>,
    builder: &mut Builder,
    recipe: &Recipe,
    (length, [lowest, highest]): (usize, [usize; 2]),
    dice: &mut Dice,
    chain: &mut Buffer<Color>,
) {
    if length > LONGEST_RANDOM && recipe.cascade != Cascade::Off {
        let Recipe { colors, match_length, max_singles, max_length, .. } = *recipe;
        let looks = Recipe { colors, match_length, max_singles, max_length, ..Recipe::default() };
        let plain = &Recipe { length: recipe.length, longest_run: recipe.longest(), ..looks };
        let par = (LOW_PAR.clamp(lowest, highest) + 1).max(looks::steps_to_add(plain, length));
        let aim = Aim { par, length, play_difficulty: None };
        if let Some(level) =
            builder.build(&mut Facts::new(context, plain, aim), plain, aim, dice).await
        {
            chain.clear();
            return chain.extend(level.chain);
        }
    }
    draw_evenly(chain, length, recipe, dice);
    context.meter.spend(length * cost::task::undo(SIGHT.min(length))).await;
}

/// A ball has the color of the one before it half the time.
fn next_ball(last: Option<Color>, recipe: &Recipe, dice: &mut Dice) -> Color {
    last.filter(|_| dice.one_in(2)).unwrap_or_else(|| dice.pick(recipe.palette()))
}

fn draw_evenly(chain: &mut Buffer<Color>, length: usize, recipe: &Recipe, dice: &mut Dice) {
    chain.clear();
    while chain.len() < length {
        chain.push(next_ball(chain.last().copied(), recipe, dice));
        if looks::excess(recipe, &chain[chain.len().saturating_sub(SIGHT)..]) != Some(0) {
            chain.pop();
        }
    }
}

/// Writes `from` with a stretch of it drawn again, in a way that looks right if it soon finds one.
pub(super) fn vary(chain: &mut Buffer<Color>, from: &[Color], recipe: &Recipe, dice: &mut Dice) {
    for _ in 0..8 {
        chain.clear();
        chain.extend(from);
        let start = dice.between(0, from.len() - 1);
        for index in start..from.len().min(start + dice.between(1, STRETCH)) {
            chain[index] = next_ball(chain[..index].last().copied(), recipe, dice);
        }
        if looks::excess(recipe, chain) == Some(0) && chain[..] != *from {
            return;
        }
    }
}
