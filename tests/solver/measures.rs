//! The number of solutions and the difficulty, against following every play.

use zuma::{Goal, Measures, Method, Puzzle, Solver, Task};

use crate::case_files::load;
use crate::check::{finish, solver};
use crate::draw::{Draw, disguise};
use crate::oracle::Oracle;
use crate::plant::Planted;
use crate::players::{self, casual, wins};
use crate::recipes::{puzzles, recipe};
use crate::size::size;

/// Up to so many winning plays, the rating follows them all.
const NARROW: usize = 64;

fn measures(solver: &mut Solver, puzzle: &Puzzle) -> (usize, Option<f64>) {
    let Measures { solutions, difficulty, .. } = finish(solver, Task::Measure, puzzle).measures;
    (solutions.unwrap(), difficulty.map(|it| it.get()))
}

/// Holds both measures against the oracle. Returns the error of the difficulty, if there is one.
fn judge(solver: &mut Solver, puzzle: &Puzzle) -> Option<f64> {
    let (solutions, difficulty) = measures(solver, puzzle);
    let (mut oracle, start) = Oracle::of(puzzle);
    let Some(par) = oracle.par(&start, &puzzle.mask) else {
        assert_eq!((solutions, difficulty), (0, None), "{puzzle:?}");
        return None;
    };
    let shortest = wins(puzzle, casual, par).plays;
    assert_eq!(solutions, shortest.min(Measures::MAX_SOLUTIONS), "{puzzle:?}");
    let all = wins(puzzle, casual, 2 * par + 4);
    let error = (difficulty.unwrap() + all.chance.log2()).abs();
    assert!(error < if all.plays <= NARROW { 0.006 } else { 1.0 }, "{error} on {puzzle:?}");
    Some(error)
}

#[test]
fn measures_agree_with_the_oracle_under_any_rules() {
    let (mut draw, mut solver) = (Draw::new(60), solver(Method::Auto));
    let count = size(600, 4000);
    let winnable = (0..count).filter_map(|_| judge(&mut solver, &draw.any_rules(4))).count();
    assert!(winnable > count / 8, "{winnable}");
}

#[test]
fn measures_agree_with_the_oracle_with_any_pieces() {
    let (mut draw, mut solver) = (Draw::new(74), solver(Method::Auto));
    let count = size(200, 600);
    let winnable = (0..count).filter_map(|_| judge(&mut solver, &draw.any_pieces(3))).count();
    assert!(winnable > count / 8, "{winnable}");
}

#[test]
fn measures_agree_with_the_oracle_on_planted_plays() {
    let (mut draw, mut solver) = (Draw::new(61), solver(Method::Auto));
    let mut errors = Vec::new();
    for i in 0..120 {
        let (window, discard) = (1 + i % 2, i % 8 == 0);
        let mut planted = Planted::empty([3, 3, 4][i % 3], usize::from(i % 5 == 0));
        // The oracle follows every play, and discards or a wider window each multiply those.
        let shots = draw.between(2, if discard { 2 } else { 5 - window });
        (0..shots).for_each(|_| planted.undo(&mut draw, 3));
        let puzzle = planted.deal(&mut draw, window, discard, Goal::Clear);
        errors.extend(judge(&mut solver, &puzzle));
    }
    assert!(errors.len() == 120 && errors.iter().sum::<f64>() / 120.0 < 0.02);
}

#[test]
fn measures_agree_with_the_oracle_on_knots_and_periodic_chains() {
    let (mut draw, mut solver) = (Draw::new(62), solver(Method::Auto));
    let count = size(30, 150);
    let mut puzzles: Vec<_> = (0..count).map(|_| draw.knot()).collect();
    for period in ["RRY", "RRYY", "RRYB", "RY", "RRRYY"] {
        puzzles.extend((2..5).map(|times| Puzzle::parse(&period.repeat(times), "RRYY").unwrap()));
    }
    let winnable = puzzles.iter().filter_map(|puzzle| judge(&mut solver, puzzle)).count();
    assert!(winnable > count / 3, "{winnable}");
}

/// Each track goes in one shot, in any order.
#[test]
fn solutions_are_counted_up_to_the_cap() {
    let mut solver = solver(Method::Auto);
    for (colors, orders) in [("RYBGWP", 720), ("RYBGWPO", Measures::MAX_SOLUTIONS)] {
        let chain: String = colors.chars().flat_map(|color| [color, color, '/']).collect();
        assert_eq!(measures(&mut solver, &Puzzle::parse(&chain, colors).unwrap()).0, orders);
    }
}

/// The solver finds another plan for a mirror image, so neither measure can depend on the plan.
#[test]
fn measures_are_the_same_in_a_mirror_with_other_colors_and_for_any_method_or_goal() {
    let (mut draw, mut auto, mut astar) =
        (Draw::new(63), solver(Method::Auto), solver(Method::Astar));
    let mut puzzles: Vec<_> = (0..size(80, 300)).map(|_| draw.any_rules(6)).collect();
    puzzles.extend((0..size(2, 12)).map(|_| draw.long(30)));
    puzzles.extend(load("queue").into_iter().step_by(size(40, 10)).map(|case| case.puzzle));
    for puzzle in puzzles {
        let mut other = disguise(&puzzle);
        other.goal = Goal::Clear;
        assert_eq!(measures(&mut auto, &puzzle), measures(&mut astar, &other), "{puzzle:?}");
    }
}

/// Spearman's coefficient.
fn rank_correlation(one: &[f64], other: &[f64]) -> f64 {
    let ranks = |values: &[f64]| -> Vec<f64> {
        let side = |value: &f64, it: &f64| f64::from(value.total_cmp(it) as i8);
        values.iter().map(|value| values.iter().map(|it| side(value, it)).sum()).collect()
    };
    let dot = |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f64>();
    let (one, other) = (ranks(one), ranks(other));
    dot(&one, &other) / (dot(&one, &one) * dot(&other, &other)).sqrt()
}

/// The figures are the columns of the table in docs/measures.md, which `--nocapture` prints.
#[test]
fn difficulty_spreads_one_par_and_ranks_it_as_other_players_do() {
    let mut solver = solver(Method::Auto);
    let columns = [
        (2, 1, (0.24, 3.27), [0.95, 0.70, 0.95, 0.31]),
        (2, 2, (0.24, 4.20), [0.93, 0.79, 0.97, 0.43]),
        (1, 0, (0.24, 8.44), [0.98, 0.88, 0.99, 0.74]),
    ];
    let is_shown_as = |found: f64, shown: f64| (found - shown).abs() <= 0.005;
    for (version, window, (least, most), correlations) in columns.into_iter().take(size(2, 3)) {
        let recipe = recipe(|it| {
            (it.version, it.window, it.count, it.length) = (version, window, 60, 14);
            (it.min_par, it.max_par) = (4, 4);
        });
        let puzzles = puzzles(&mut solver, &recipe);
        let own: Vec<_> =
            puzzles.iter().map(|(it, _)| measures(&mut solver, it).1.unwrap()).collect();
        let mut sorted = own.clone();
        sorted.sort_by(f64::total_cmp);
        sorted.dedup();
        println!(
            "window {window}: {} values, from {} to {:?}",
            sorted.len(),
            sorted[0],
            sorted.last()
        );
        assert!(sorted.len() > puzzles.len() / 2);
        assert!(is_shown_as(sorted[0], least) && is_shown_as(sorted[sorted.len() - 1], most));
        for ((name, player), shown) in players::OTHERS.into_iter().zip(correlations) {
            let tries: Vec<_> =
                puzzles.iter().map(|(it, _)| 1.0 / wins(it, player, 4).chance).collect();
            let correlation = rank_correlation(&own, &tries);
            println!("  {name}: {correlation:.2}");
            assert!(is_shown_as(correlation, shown), "{name}: {correlation}");
        }
    }
}

#[test]
fn difficulty_does_not_saturate_on_levels_that_nobody_wins() {
    let mut solver = solver(Method::Auto);
    let recipe = recipe(|it| {
        (it.window, it.unique, it.count, it.length) = (1, true, size(2, 4), 40);
        (it.min_par, it.max_par) = (10, 10);
    });
    let mut all: Vec<_> = puzzles(&mut solver, &recipe)
        .iter()
        .map(|(it, _)| measures(&mut solver, it).1.unwrap())
        .collect();
    all.sort_by(f64::total_cmp);
    assert!(all[0] > 11.0 && all.windows(2).all(|pair| pair[0] < pair[1]), "{all:?}");
}
