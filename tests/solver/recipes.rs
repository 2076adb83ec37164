//! Running the generator.

use zuma::{Allowance, Color, Level, Puzzle, Recipe, Solver, Stop};

pub fn recipe(change: impl FnOnce(&mut Recipe)) -> Recipe {
    let mut recipe = Recipe::default();
    change(&mut recipe);
    recipe
}

/// Each level as a line of text.
pub fn generate(
    solver: &mut Solver,
    recipe: &Recipe,
    allowance: Allowance<'_>,
) -> zuma::Result<Vec<String>> {
    solver.start_generating(recipe)?;
    let mut stop = Stop::Paused;
    while stop == Stop::Paused {
        stop = solver.step(allowance)?.stop;
    }
    assert_eq!(stop, Stop::Done, "{recipe:?}");
    let text = |balls: &[Color]| balls.iter().map(Color::to_string).collect::<String>();
    let line = |level: Level<'_>| {
        let balls = if level.queue.is_empty() { level.hand.to_string() } else { text(level.queue) };
        format!("{} {balls} {}", text(level.chain), level.par)
    };
    Ok(solver.levels().map(line).collect())
}

/// Each level as a puzzle under the recipe's rules, with the par that it claims.
pub fn puzzles(solver: &mut Solver, recipe: &Recipe) -> Vec<(Puzzle, usize)> {
    generate(solver, recipe, Allowance::default()).unwrap_or_else(|it| panic!("{it}: {recipe:?}"));
    solver.levels().map(|level| (level.puzzle().unwrap(), level.par)).collect()
}
