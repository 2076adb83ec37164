//! What makes a chain look like a real one: short runs, few single balls in a row, and no long stretch of
//! only two colors.

use crate::rules::{Color, ColorSet, runs};
use crate::tasks::generate::Recipe;

/// The most runs in a row that have only two colors, where there is a third.
const LONGEST_DUET: usize = 5;

/// The balls by which a chain's runs are too long, which later steps can mend, or `None` if it has a fault
/// of another kind.
pub(super) fn excess(recipe: &Recipe, chain: &[Color]) -> Option<usize> {
    let (mut excess, mut singles, mut duet, mut earlier) = (0, 0, 0, [None; 2]);
    for run in runs(chain) {
        excess += run.len().saturating_sub(recipe.longest());
        singles = if run.len() == 1 { singles + 1 } else { 0 };
        duet = if earlier[0] == Some(run[0]) { duet + 1 } else { 2 };
        earlier = [earlier[1], Some(run[0])];
        let is_endless = run.len() > recipe.longest().max(recipe.match_length.get() - 1);
        if is_endless
            || singles > recipe.most_singles()
            || (duet > LONGEST_DUET && recipe.colors > 2)
        {
            return None;
        }
    }
    Some(excess)
}

/// The recipe's colors that a chain does not show.
pub(super) fn lacking(recipe: &Recipe, chain: &[Color]) -> ColorSet {
    chain.iter().fold(recipe.palette(), |lacking, &ball| lacking.without(ball))
}
