//! The sections on generator version 2, and on the measures.

use zuma::{Allowance, Method, Puzzle, Recipe, Solver, Stop, Task};

use crate::measure::{Sample, header, solver};
use crate::puzzles::{Kind, case_file, hands};
use crate::recipes;

/// Levels of 4 colors. Window 0 is a hand.
fn recipe(window: usize, lengths: (usize, usize), pars: (usize, usize)) -> Recipe {
    recipes::recipe(|it| {
        (it.version, it.window) = (2, window);
        ((it.length, it.max_length), (it.min_par, it.max_par)) = (lengths, pars);
    })
}

fn unique(window: usize, par: usize) -> Recipe {
    let mut recipe = recipe(window, (4 * par, 7 * par), (par, par));
    recipe.unique = true;
    recipe
}

fn campaign() -> Recipe {
    let mut recipe = recipe(1, (8, 48), (2, 10));
    (recipe.count, recipe.unique, recipe.ramp) = (30, true, true);
    recipe
}

fn start(solver: &mut Solver, mut recipe: Recipe, seed: usize) -> zuma::Result<()> {
    (recipe.seed, solver.limits.work) = (seed as u64 + 1, None);
    solver.start_generating(&recipe)
}

pub fn campaigns() {
    header("Generator version 2, with the seeds from 1 on");
    let rows = [
        ("the campaign of 30 levels, seed 1", campaign(), 1),
        ("the campaign of 30 levels", campaign(), 20),
        ("a level of 40 balls and par 6 to 9, a hand", recipe(0, (40, 40), (6, 9)), 100),
        ("the same, window 2", recipe(2, (40, 40), (6, 9)), 100),
        (
            "a level of 128 balls, window 2",
            recipe(2, (128, 128), (1, Recipe::default().max_par)),
            20,
        ),
        ("a unique level of par 6, window 1", unique(1, 6), 20),
        ("a unique level of par 10, window 1", unique(1, 10), 20),
    ];
    for (name, recipe, seeds) in rows {
        Sample::take(solver(Method::Auto), seeds, |solver, i| start(solver, recipe, i)).print(name);
    }
}

/// How far unique levels reach. It takes minutes, since giving up is slow.
pub fn reach() {
    println!(
        "\n### Unique levels of 4 to 7 balls a shot, of 10 seeds\n\n| balls | par: made |\n|---|---|"
    );
    let mut solver = solver(Method::Auto);
    for (window, first) in [(1, 10), (2, 6), (3, 5), (4, 4), (0, 4)] {
        let mut cells = Vec::new();
        for par in first.. {
            let is_made = |&seed: &usize| {
                start(&mut solver, unique(window, par), seed).expect("the recipe is valid");
                solver.limits = Default::default();
                solver.step(Allowance::default()).is_ok_and(|report| report.stop == Stop::Done)
            };
            let made = (0..10).filter(is_made).count();
            cells.push(format!("{par}: {made}"));
            if made < 5 {
                break;
            }
        }
        println!("| window {window} | {} |", cells.join(", "));
    }
}

fn levels(mut recipe: Recipe, count: usize) -> Vec<Puzzle> {
    let mut maker = solver(Method::Auto);
    (recipe.seed, recipe.count, maker.limits.work) = (1, count, None);
    recipes::puzzles(&mut maker, &recipe).into_iter().map(|(puzzle, _)| puzzle).collect()
}

pub fn measures() {
    header("Solutions and difficulty");
    let mut spare = recipe(2, (48, 48), (11, 16));
    spare.slack = 3;
    let rows = [
        ("the campaign", levels(campaign(), 30)),
        ("40 balls, par 6 to 9, window 2", levels(recipe(2, (40, 40), (6, 9)), 30)),
        ("48 balls, par 11 to 16, window 2, slack 3", levels(spare, 10)),
        ("every sixth of `shooter`", case_file("shooter").into_iter().step_by(6).collect()),
        ("32 balls, a loose hand", hands(32, Kind::Loose, 20)),
        ("128 balls, a loose hand", hands(128, Kind::Loose, 10)),
    ];
    for (name, puzzles) in rows {
        Sample::of(solver(Method::Auto), Task::Measure, &puzzles).print(name);
    }
}
