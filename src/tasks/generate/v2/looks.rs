//! What makes a chain look like a real one: short runs, few single balls in a row, and no long stretch of
//! only two colors.

use crate::rules::{Color, ColorSet, runs};
use crate::tasks::generate::Recipe;

/// The most runs in a row that have only two colors, where there is a third.
const MOST_TWO_COLOR_RUNS: usize = 5;

/// The balls by which a chain's runs are too long, which later steps can mend, or `None` if it has a fault
/// of another kind.
pub(super) fn excess(recipe: &Recipe, chain: &[Color]) -> Option<usize> {
    let (mut excess, mut singles, mut two_color_runs, mut earlier) = (0, 0, 0, [None; 2]);
    for run in runs(chain) {
        excess += run.len().saturating_sub(recipe.longest());
        singles = if run.len() == 1 { singles + 1 } else { 0 };
        two_color_runs = if earlier[0] == Some(run[0]) { two_color_runs + 1 } else { 2 };
        earlier = [earlier[1], Some(run[0])];
        let is_endless = run.len() > recipe.longest().max(recipe.match_length.get() - 1);
        if is_endless
            || singles > recipe.most_singles()
            || (two_color_runs > MOST_TWO_COLOR_RUNS && recipe.colors > 2)
        {
            return None;
        }
    }
    Some(excess)
}

/// The fewest steps that add so many balls to a chain and leave no run too long: a pop, and a step for each
/// ball that its core and the pairs around it have in excess.
pub(super) fn steps_to_add(recipe: &Recipe, balls: usize) -> usize {
    if balls == 0 {
        return 0;
    }
    let (whole, longest) = (recipe.match_length.get(), recipe.longest());
    let pairs = balls.saturating_sub(longest).div_ceil(2 * longest);
    1 + (whole - 1).saturating_sub(longest) + pairs * whole.saturating_sub(2 * longest)
}

/// A ball of the first run that is too long, from the ball at `from` on and around the end.
pub(super) fn excess_ball(recipe: &Recipe, chain: &[Color], from: usize) -> Option<usize> {
    let starts_long_run = |&index: &usize| {
        chain.get(index..=index + recipe.longest()).is_some_and(|run| runs(run).count() == 1)
    };
    (from..chain.len()).chain(0..from).find(starts_long_run)
}

/// The recipe's colors that a chain does not show.
pub(super) fn lacking(recipe: &Recipe, chain: &[Color]) -> ColorSet {
    chain.iter().fold(recipe.palette(), |lacking, &ball| lacking.without(ball))
}
