//! Generator version 1.

use std::collections::HashSet;

use zuma::{Allowance, Chain, Color, ErrorKind, Grade, MatchLength, Method, Puzzle, Recipe, Task};

use crate::check::{finish, par, solver};
use crate::recipes::{generate, recipe};

/// Recipes that between them reach every step of the generator.
fn recipes() -> Vec<Recipe> {
    let settings = [
        // length, colors, match length, par, slack, longest run, grade
        (40, 4, 3, 6..=9, 1, 0, None),
        (24, 4, 3, 1..=4096, 0, 0, None),
        (64, 6, 3, 20..=20, 3, 5, None),
        (30, 2, 3, 1..=2, 0, 2, None),
        (20, 8, 3, 24..=30, 0, 1, None),
        (36, 3, 4, 4..=12, 2, 0, None),
        (48, 5, 5, 10..=14, 0, 7, None),
        (6, 4, 3, 1..=4096, 0, 0, None),
        (30, 4, 3, 4..=6, 1, 3, Some(Grade::Pop)),
        (30, 4, 3, 5..=8, 0, 0, Some(Grade::Beside)),
        (30, 3, 3, 4..=8, 2, 0, Some(Grade::Any)),
    ];
    let recipes = settings.into_iter().enumerate().map(
        |(i, (length, colors, match_length, par, slack, longest_run, grade))| {
            recipe(|recipe| {
                (recipe.seed, recipe.count, recipe.length, recipe.colors) =
                    (7_u64.wrapping_pow(3 * i as u32 + 1), 8, length, colors);
                (recipe.min_par, recipe.max_par) = par.into_inner();
                recipe.match_length = MatchLength::new(match_length).unwrap();
                (recipe.slack, recipe.longest_run, recipe.grade) = (slack, longest_run, grade);
            })
        },
    );
    recipes.collect()
}

/// Users store seeds. If this fails, the change is wrong; never refresh the file.
#[test]
fn version_1_gives_the_levels_that_it_was_released_with() {
    let mut solver = solver(Method::Auto);
    let levels = recipes()
        .into_iter()
        .flat_map(|recipe| generate(&mut solver, &recipe, Allowance::default()).unwrap());
    let levels: Vec<_> = levels.collect();
    assert_eq!(levels, include_str!("../cases/generator-1.txt").lines().collect::<Vec<_>>());
}

#[test]
fn levels_meet_their_recipe_and_are_distinct() {
    let [mut maker, mut judge] = [Method::Auto; 2].map(solver);
    for mut recipe in recipes() {
        (recipe.seed, recipe.count) = (99, 12);
        generate(&mut maker, &recipe, Allowance::default()).unwrap();
        assert_eq!(
            maker.levels().map(|level| level.chain).collect::<HashSet<_>>().len(),
            recipe.count
        );
        let longest = if recipe.longest_run == 0 {
            recipe.match_length.get() - 1
        } else {
            recipe.longest_run
        };
        for level in maker.levels() {
            let mut puzzle = Puzzle::new(Chain::new(level.chain).unwrap(), level.hand);
            puzzle.match_length = recipe.match_length;
            assert_eq!(par(&mut judge, &puzzle), Some(level.par));
            assert!((recipe.min_par..=recipe.max_par).contains(&level.par));
            assert_eq!(
                Color::all().map(|color| level.hand.count(color) as usize).sum::<usize>(),
                level.par + recipe.slack
            );
            assert_eq!(
                (level.chain.len(), level.chain.iter().collect::<HashSet<_>>().len()),
                (recipe.length, recipe.colors)
            );
            assert!(
                level.chain.chunk_by(|left, right| left == right).all(|run| run.len() <= longest)
            );
            if recipe.grade.is_some() {
                let grading = finish(&mut judge, Task::Grade, &puzzle).grading.unwrap();
                assert_eq!(grading.grade, recipe.grade);
            }
        }
    }
}

#[test]
fn slices_and_offsets_do_not_change_the_levels() {
    let (mut solver, mut recipe) = (solver(Method::Auto), recipes()[0]);
    let whole = generate(&mut solver, &recipe, Allowance::default()).unwrap();
    assert_eq!(generate(&mut solver, &recipe, Allowance::work(777)).unwrap(), whole);
    (recipe.offset, recipe.count) = (5, 3);
    assert_eq!(generate(&mut solver, &recipe, Allowance::default()).unwrap(), whole[5..]);
}

#[test]
fn short_chains_with_many_colors_are_made_at_every_offset() {
    let mut solver = solver(Method::Auto);
    for (length, offset) in (2..=8).flat_map(|length| (0..30).map(move |offset| (length, offset))) {
        let recipe = recipe(|recipe| {
            (recipe.length, recipe.colors, recipe.offset) = (length, length.min(5), offset)
        });
        assert_eq!(generate(&mut solver, &recipe, Allowance::default()).unwrap().len(), 1);
    }
}

#[test]
fn recipe_that_cannot_be_met_is_refused_with_its_cause() {
    let cases = [
        (recipe(|recipe| recipe.version = 3), ErrorKind::BadOption, "version"),
        (
            recipe(|recipe| (recipe.min_par, recipe.max_par) = (9, 6)),
            ErrorKind::BadOption,
            "lowest par",
        ),
        (recipe(|recipe| recipe.length = 3), ErrorKind::UnmetRecipe, "every color"),
        (recipe(|recipe| recipe.min_par = 49), ErrorKind::UnmetRecipe, "so high a par"),
        (recipe(|recipe| recipe.min_par = 45), ErrorKind::UnmetRecipe, "par in this range"),
        (
            recipe(|recipe| (recipe.longest_run, recipe.grade) = (1, Some(Grade::Pop))),
            ErrorKind::UnmetRecipe,
            "pop at once",
        ),
        (
            recipe(|recipe| (recipe.length, recipe.colors, recipe.count) = (3, 2, 7)),
            ErrorKind::UnmetRecipe,
            "distinct",
        ),
    ];
    let mut solver = solver(Method::Auto);
    for (recipe, kind, words) in cases {
        let error = generate(&mut solver, &recipe, Allowance::default()).unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(words), "{error}");
    }
}

#[test]
fn long_levels_that_need_a_split_are_made_within_the_default_limits() {
    let recipe =
        recipe(|it| (it.count, it.length, it.slack, it.grade) = (3, 100, 2, Some(Grade::Any)));
    let levels = generate(&mut solver(Method::Auto), &recipe, Allowance::default()).unwrap();
    assert_eq!(levels.len(), 3);
    assert!(levels[0].contains("GYGGYBYYGGYYRRGGRBBRBGYGYGGBGGRRGYGGBBGGBRGBBYYGBYYBGRRGYYGG"));
}
