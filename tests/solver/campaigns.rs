//! Generator version 2.

use std::collections::HashSet;
use std::sync::LazyLock;

use zuma::{
    Allowance, Color, Difficulty, ErrorKind, Grade, MatchLength, Method, Puzzle, Recipe, Task,
};

use crate::check::{finish, solver};
use crate::oracle::Oracle;
use crate::players::{casual, wins};
use crate::recipes::{generate, puzzles, recipe};
use crate::size::size;

type Change = fn(&mut Recipe);

fn difficulty(value: f64) -> Difficulty {
    Difficulty::new(value).unwrap()
}

fn campaign() -> Recipe {
    recipe(|it| {
        (it.seed, it.count, it.window, it.unique, it.ramp) = (1, 30, 1, true, true);
        (it.min_par, it.max_par, it.length, it.max_length) = (2, 10, 8, 48);
    })
}

/// Its levels with their pars, which take a second to make.
static CAMPAIGN: LazyLock<Vec<(Puzzle, usize)>> =
    LazyLock::new(|| puzzles(&mut solver(Method::Auto), &campaign()));

/// Recipes that between them reach every step of the generator.
fn recipes(seed: u64) -> Vec<Recipe> {
    let changes: [Change; 18] = [
        |_| {},
        |it| (it.window, it.slack, it.max_length) = (2, 2, 40),
        |it| (it.window, it.discard, it.max_singles) = (1, true, 1),
        |it| (it.window, it.discard, it.unique, it.max_par) = (1, true, true, 5),
        |it| (it.window, it.unique, it.min_par, it.max_par) = (2, true, 3, 5),
        |it| (it.window, it.unique, it.max_par, it.colors) = (4, true, 3, 5),
        |it| (it.unique, it.min_par, it.max_par) = (true, 2, 4),
        |it| (it.length, it.colors, it.longest_run, it.window) = (90, 6, 5, 3),
        |it| (it.colors, it.length, it.max_length, it.slack) = (2, 6, 20, 1),
        |it| (it.longest_run, it.length, it.window) = (1, 14, 2),
        |it| (it.match_length, it.longest_run) = (MatchLength::new(5).unwrap(), 2),
        |it| (it.match_length, it.window, it.colors) = (MatchLength::new(4).unwrap(), 1, 3),
        |it| (it.grade, it.window) = (Some(Grade::Pop), 2),
        |it| (it.grade, it.slack) = (Some(Grade::Beside), 1),
        |it| (it.grade, it.window, it.max_par) = (Some(Grade::Any), 1, 6),
        |it| (it.min_difficulty, it.max_difficulty) = (difficulty(4.0), difficulty(5.5)),
        |it| {
            (it.ramp, it.window, it.max_difficulty, it.max_length) = (true, 2, difficulty(9.0), 36)
        },
        |it| (it.ramp, it.min_difficulty, it.length) = (true, difficulty(2.0), 20),
    ];
    let recipes = changes.into_iter().zip(0..).map(|(change, i)| {
        recipe(|recipe| {
            (recipe.version, recipe.seed, recipe.count) = (2, seed.wrapping_pow(i + 1), 6);
            change(recipe);
        })
    });
    recipes.collect()
}

/// Users store seeds. If this fails, the change is wrong; never refresh the file.
#[test]
fn version_2_gives_the_levels_that_it_was_released_with() {
    let mut solver = solver(Method::Auto);
    let recipes = recipes(77).into_iter().chain([campaign()]);
    let levels: Vec<_> =
        recipes.flat_map(|it| generate(&mut solver, &it, Allowance::default()).unwrap()).collect();
    assert_eq!(levels, include_str!("../cases/generator-2.txt").lines().collect::<Vec<_>>());
}

/// The same for all chains that differ only by a mirror or by the names of their colors.
fn shape(chain: &[Color]) -> Vec<usize> {
    let firsts = |chain: &[Color]| -> Vec<usize> {
        chain.iter().map(|ball| chain.iter().position(|it| it == ball).unwrap()).collect()
    };
    firsts(chain).min(firsts(&chain.iter().rev().copied().collect::<Vec<_>>()))
}

fn assert_looks(recipe: &Recipe, chain: &[Color]) {
    let or = |value: usize, default| if value == 0 { default } else { value };
    let longest = or(recipe.longest_run, recipe.match_length.get() - 1);
    let singles = or(recipe.max_singles, if longest == 1 { chain.len() } else { 4 });
    let runs: Vec<_> = chain.chunk_by(|left, right| left == right).collect();
    let colors = |runs: &[&[Color]]| runs.iter().map(|run| run[0]).collect::<HashSet<_>>().len();
    assert!((recipe.length..=or(recipe.max_length, recipe.length)).contains(&chain.len()));
    assert_eq!(colors(&runs), recipe.colors);
    assert!(runs.iter().all(|run| run.len() <= longest));
    assert!(runs.split(|run| run.len() > 1).all(|stretch| stretch.len() <= singles));
    assert!(recipe.colors == 2 || runs.windows(6).all(|stretch| colors(stretch) > 2));
}

#[test]
fn levels_meet_their_recipe_and_no_two_are_alike() {
    let mut solver = solver(Method::Auto);
    let made = recipes(99).into_iter().map(|mut recipe| {
        recipe.count = size(2, recipe.count);
        (recipe, puzzles(&mut solver, &recipe))
    });
    let made: Vec<_> = made.chain([(campaign(), CAMPAIGN.clone())]).collect();
    for (recipe, puzzles) in made {
        let mut last = Difficulty::default();
        let shapes: HashSet<_> = puzzles.iter().map(|(puzzle, _)| shape(&puzzle.chain)).collect();
        assert_eq!(shapes.len(), recipe.count);
        for (puzzle, par) in puzzles {
            assert_looks(&recipe, &puzzle.chain);
            assert_eq!(Oracle::of(&puzzle).1.balls.len(), par + recipe.slack);
            let report = finish(&mut solver, Task::Measure, &puzzle);
            assert!(report.shots == Some(par) && (recipe.min_par..=recipe.max_par).contains(&par));
            assert!(!recipe.unique || report.measures.solutions == Some(1), "{puzzle:?}");
            let (difficulty, most) = (report.measures.difficulty.unwrap(), recipe.max_difficulty);
            assert!(difficulty >= recipe.min_difficulty.max(last), "{puzzle:?}");
            assert!(difficulty <= most || most == Difficulty::default(), "{puzzle:?}");
            last = if recipe.ramp { difficulty } else { last };
            if recipe.grade.is_some() {
                let grading = finish(&mut solver, Task::Grade, &puzzle).grading.unwrap();
                assert_eq!(grading.grade, recipe.grade);
            }
        }
    }
}

#[test]
fn unique_levels_have_their_par_and_one_solution_by_exhaustive_search() {
    let mut solver = solver(Method::Auto);
    for (window, discard, max_par) in
        [(0, false, 3), (1, false, 6), (1, true, 5), (2, true, 4), (3, false, 4)]
    {
        let recipe = recipe(|it| {
            (it.window, it.discard, it.unique, it.count, it.slack) =
                (window, discard, true, size(6, 25), 1);
            (it.min_par, it.max_par, it.length, it.max_length, it.colors) = (2, max_par, 9, 18, 3);
        });
        for (puzzle, par) in puzzles(&mut solver, &recipe) {
            let plays = [par - 1, par].map(|shots| wins(&puzzle, casual, shots).plays);
            assert_eq!(plays, [0, 1], "{puzzle:?}");
        }
    }
}

#[test]
fn ramp_reaches_both_ends_of_its_ranges() {
    let levels = &*CAMPAIGN;
    let pars: HashSet<_> = levels.iter().map(|&(_, par)| par).collect();
    assert_eq!(pars, (2..=10).collect());
    assert!(levels[0].0.chain.len() <= 12 && levels[29].0.chain.len() >= 44);
}

#[test]
fn slices_offsets_and_the_stated_version_do_not_change_the_levels() {
    let (mut solver, mut recipe) = (solver(Method::Auto), recipes(5)[4]);
    let whole = generate(&mut solver, &recipe, Allowance::default()).unwrap();
    assert_eq!(generate(&mut solver, &recipe, Allowance::work(777)).unwrap(), whole);
    (recipe.version, recipe.offset, recipe.count) = (1, 4, 2);
    assert_eq!(generate(&mut solver, &recipe, Allowance::default()).unwrap(), whole[4..]);
}

#[test]
fn recipe_that_cannot_be_met_is_refused_with_its_cause() {
    let cases: [(Change, &str); 6] = [
        (|it| (it.length, it.max_par) = (8, 3), "cannot pop every color"),
        (|it| (it.longest_run, it.max_singles) = (1, 3), "every ball is single"),
        (|it| (it.length, it.min_par, it.unique) = (10, 9, true), "one solution"),
        (|it| (it.max_par, it.min_difficulty) = (2, difficulty(30.0)), "difficult enough"),
        (
            |it| (it.length, it.min_par, it.max_difficulty) = (10, 6, difficulty(0.01)),
            "easy enough",
        ),
        (|it| (it.length, it.min_par) = (12, 23), "par in this range"),
    ];
    let mut solver = solver(Method::Auto);
    for (change, words) in cases {
        let mut recipe = recipe(change);
        recipe.version = 2;
        let error = generate(&mut solver, &recipe, Allowance::default()).unwrap_err();
        assert!(
            error.kind() == ErrorKind::UnmetRecipe && error.to_string().contains(words),
            "{error}"
        );
    }
}

/// The chains of 4 balls in 2 colors have only four shapes: RRYY, RYYR, RYRY and RRYR.
#[test]
fn run_that_runs_dry_keeps_its_levels() {
    let recipe = recipe(|it| (it.version, it.length, it.colors, it.count) = (2, 4, 2, 5));
    let mut solver = solver(Method::Auto);
    let error = generate(&mut solver, &recipe, Allowance::default()).unwrap_err();
    assert!(error.to_string().contains("distinct"), "{error}");
    assert!((3..=4).contains(&solver.levels().len()));
}

#[test]
fn level_made_alone_is_that_of_the_ramp_and_has_its_par_under_its_own_rules() {
    let match_length = MatchLength::new(4).unwrap();
    let ramp = recipe(|it| {
        (it.count, it.ramp, it.length, it.colors, it.max_par) = (3, true, 12, 3, 4);
        (it.match_length, it.window, it.discard, it.slack) = (match_length, 2, true, 1);
    });
    let mut solver = solver(Method::Auto);
    let whole = puzzles(&mut solver, &ramp);
    for offset in 0..3 {
        solver.start_generating_at(&ramp, offset).unwrap();
        solver.step(Allowance::default()).unwrap();
        let level = solver.levels().next().unwrap();
        let (puzzle, par, difficulty) = (level.puzzle().unwrap(), level.par, level.difficulty);
        assert_eq!(puzzle.supply, zuma::Queue::new(level.queue, 2, true).unwrap().into());
        assert_eq!((&puzzle.chain[..], puzzle.match_length), (level.chain, match_length));
        let report = finish(&mut solver, Task::Measure, &puzzle);
        assert_eq!((report.shots, report.measures.difficulty), (Some(par), difficulty));
        assert!(whole.contains(&(puzzle, par)));
    }
}
