//! Levels under another cascade, and levels that need a special ball.

use zuma::{
    Allowance, Cascade, Color, Difficulty, ErrorKind, Grade, Method, Puzzle, Radius, Recipe, Task,
};

use crate::check::{finish, par, solver};
use crate::draw::hand_of;
use crate::oracle::Oracle;
use crate::recipes::{generate, puzzles, recipe};

fn recipes() -> Vec<Recipe> {
    let changes: [fn(&mut Recipe); 12] = [
        |it| it.cascade = Cascade::Off,
        |it| (it.cascade, it.length) = (Cascade::Front, 36),
        |it| (it.cascade, it.window, it.slack) = (Cascade::Back, 2, 2),
        |it| (it.cascade, it.min_par, it.max_par) = (Cascade::Either, 3, 4),
        |it| (it.special, it.slack) = (Some(Color::WILD), 3),
        |it| (it.special, it.radius) = (Some(Color::BLAST), Radius::new(1).unwrap()),
        |it| (it.special, it.window, it.discard) = (Some(Color::SWEEP), 1, true),
        |it| {
            (it.special, it.cascade, it.grade) =
                (Some(Color::BLAST), Cascade::Off, Some(Grade::Pop))
        },
        |it| (it.special, it.grade) = (Some(Color::WILD), Some(Grade::Beside)),
        |it| (it.special, it.window, it.unique) = (Some(Color::BLAST), 1, true),
        |it| (it.cascade, it.ramp, it.max_length) = (Cascade::Off, true, 20),
        |it| (it.special, it.min_difficulty) = (Some(Color::SWEEP), Difficulty::new(3.0).unwrap()),
    ];
    let of = |(change, seed): (fn(&mut Recipe), u64)| {
        recipe(|it| {
            (it.seed, it.count, it.length) = (seed, 4, 16);
            change(it);
        })
    };
    changes.into_iter().zip(0..).map(of).collect()
}

#[test]
fn levels_meet_their_recipes_and_need_their_special_ball() {
    let mut solver = solver(Method::Auto);
    for recipe in recipes() {
        for (puzzle, claimed) in puzzles(&mut solver, &recipe) {
            assert_eq!(
                (puzzle.rules(), par(&mut solver, &puzzle)),
                (recipe.rules(), Some(claimed))
            );
            assert!((recipe.min_par..=recipe.max_par).contains(&claimed), "{puzzle:?}");
            let mut balls = Oracle::of(&puzzle).1.balls;
            assert_eq!(balls.len(), claimed + recipe.slack);
            balls.retain(|&ball| Some(ball) != recipe.special);
            assert_eq!(claimed + recipe.slack - balls.len(), usize::from(recipe.special.is_some()));
            if recipe.special.is_some() {
                let mut without =
                    Puzzle::new(puzzle.chain.clone(), hand_of(&balls.repeat(claimed)));
                without.set_rules(puzzle.rules());
                assert!(par(&mut solver, &without).is_none_or(|par| par > claimed), "{puzzle:?}");
            }
            if recipe.grade.is_some() {
                assert_eq!(
                    finish(&mut solver, Task::Grade, &puzzle).grading.unwrap().grade,
                    recipe.grade
                );
            }
            let measures = finish(&mut solver, Task::Measure, &puzzle).measures;
            assert!(!recipe.unique || measures.solutions == Some(1), "{puzzle:?}");
            assert!(measures.difficulty >= Some(recipe.min_difficulty), "{puzzle:?}");
        }
    }
}

/// Users store seeds. If this fails, the change is wrong; never refresh the file.
#[test]
fn recipes_give_the_levels_that_they_were_released_with() {
    let mut solver = solver(Method::Auto);
    let mut levels = |recipe| generate(&mut solver, &recipe, Allowance::work(30_000)).unwrap();
    let levels: Vec<_> = recipes().into_iter().flat_map(&mut levels).collect();
    assert_eq!(
        levels,
        include_str!("../../cases/generator-2-pieces.txt").lines().collect::<Vec<_>>()
    );
}

#[test]
fn level_takes_another_length_if_its_own_cannot_have_so_low_a_par() {
    let recipe = recipe(|it| {
        (it.cascade, it.count, it.max_par) = (Cascade::Off, 12, 6);
        (it.length, it.max_length) = (10, 24);
    });
    assert!(puzzles(&mut solver(Method::Auto), &recipe).iter().all(|&(_, par)| par <= 6));
}

#[test]
fn recipe_whose_special_ball_is_none_or_of_no_use_is_refused() {
    let mut solver = solver(Method::Auto);
    let red = recipe(|it| it.special = Color::all().next());
    assert_eq!(solver.start_generating(&red).unwrap_err().kind(), ErrorKind::BadOption);
    // With runs of one ball, no single shot but a blast that is too small does anything.
    let useless = recipe(|it| {
        (it.special, it.radius) = (Some(Color::BLAST), Radius::new(0).unwrap());
        (it.length, it.colors, it.longest_run, it.max_par) = (6, 2, 1, 1);
    });
    let error = generate(&mut solver, &useless, Allowance::default()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::UnmetRecipe);
}
