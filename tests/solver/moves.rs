//! Move values.

use zuma::{
    Allowance, Goal, Hand, MatchLength, Method, MoveValue, Outcome, Puzzle, Queue, Shot, Solver,
    Stop, Task,
};

use crate::case_files;
use crate::check::{assert_some_of_each, finish, par, replay, solver};
use crate::draw::{Draw, hand_in};
use crate::oracle::Oracle;
use crate::size::size;

fn values_agree(solver: &mut Solver, puzzle: &Puzzle) {
    let report = finish(solver, Task::Moves, puzzle);
    assert_eq!(replay(solver, puzzle, &report), Oracle::best(puzzle), "{puzzle:?}");
    let (mut oracle, start) = Oracle::of(puzzle);
    let shots = oracle.shots(&start, &puzzle.mask);
    assert_eq!(solver.moves().len(), shots.len());
    let expected = shots.into_iter().zip(oracle.values(&start, &puzzle.mask, puzzle.goal));
    for (value, (shot, best)) in solver.moves().iter().zip(expected) {
        assert_eq!((value.shot.slot, value.shot.color), (shot.slot, shot.color));
        assert_eq!(
            (value.balls_left, value.shots, value.runs_left),
            (best.map(|it| it.0), best.map(|it| it.1), best.map(|it| it.2)),
            "{shot:?} on {puzzle:?}"
        );
        assert_eq!(
            value.outcome,
            if best.is_some() { Outcome::Optimal } else { Outcome::Impossible }
        );
        assert_eq!(value.lower_bound, value.shots.unwrap_or(0));
    }
}

#[test]
fn move_values_equal_exhaustive_search() {
    let mut draw = Draw::new(10);
    for (method, count, most_balls) in [
        (Method::Auto, 1500, 3),
        (Method::Auto, 150, 4),
        (Method::Astar, 200, 3),
        (Method::Bfs, 200, 3),
    ] {
        let mut solver = solver(method);
        (0..count / size(3, 1))
            .for_each(|_| values_agree(&mut solver, &draw.any_rules(most_balls)));
    }
}

#[test]
fn move_values_with_any_pieces_equal_exhaustive_search() {
    let (mut draw, mut solver) = (Draw::new(75), solver(Method::Auto));
    (0..size(150, 400)).for_each(|_| values_agree(&mut solver, &draw.any_pieces(3)));
}

#[test]
fn move_values_on_mutated_knots_equal_exhaustive_search() {
    let (mut draw, mut solver) = (Draw::new(11), solver(Method::Auto));
    for case in case_files::load("knots") {
        values_agree(&mut solver, &draw.mutate(&case.puzzle, 3));
    }
}

/// Values the moves, and holds every `step`th against a solve of its own. Returns how many of those win.
fn values_equal_solves(valuer: &mut Solver, puzzle: &Puzzle, step: usize) -> usize {
    let mut solver = solver(Method::Auto);
    finish(valuer, Task::Moves, puzzle);
    let wins = |value: &&MoveValue| {
        let (mut after, mut hand) = (puzzle.clone(), hand_in(puzzle));
        let (color, held) = (value.shot.color, hand.count(value.shot.color));
        after.chain.shoot(value.shot, puzzle.match_length).unwrap();
        hand.set_count(color, held - u32::from(held != Hand::UNLIMITED)).unwrap();
        after.supply = hand.into();
        let expected = par(&mut solver, &after).map(|par| par + 1);
        assert_eq!(value.shots, expected, "{:?} on {puzzle:?}", value.shot);
        expected.is_some()
    };
    valuer.moves().iter().step_by(step).filter(wins).count()
}

/// Holds move values against a solve of each position, with hands too large for exhaustive search.
fn hold_values_against_solves(count: usize) {
    let (knots, mut draw) = (case_files::load("knots"), Draw::new(count as u64));
    let (mut valuer, mut winning) = (solver(Method::Auto), 0);
    for i in 0..count {
        let mut puzzle = draw.long(8 + i % 29);
        match i % 5 {
            0 => puzzle.chain = draw.mutate(&knots[i / 5 % knots.len()].puzzle, 4).chain,
            1 => puzzle.match_length = MatchLength::new(4 + i % 2).unwrap(),
            2 => puzzle.chain = draw.with_breaks(&puzzle.chain, 3),
            _ => {}
        }
        // The tables alone settle these, so no solve can cover for a wrong bound or a wrong plan.
        if i % 2 == 0 {
            let hands = ["R*Y*B*G*W*P*", "R*Y*B*", "R*Y*B3G4", "R9Y9B9G9W9"];
            puzzle.supply = hands[i / 2 % 4].parse::<Hand>().unwrap().into();
        }
        winning += values_equal_solves(&mut valuer, &puzzle, 1);
    }
    println!("{count} puzzles: {winning} winning shots");
    assert!(winning > 10 * count);
}

#[test]
fn move_values_with_large_hands_equal_separate_solves() {
    hold_values_against_solves(size(80, 400));
}

#[test]
fn move_whose_known_bound_is_above_a_parse_with_no_order_keeps_its_value() {
    let puzzle = Puzzle::parse("YYRBYYBBRRRYYRRYYYYYRRYRRYYBBYRY", "RYB3W3").unwrap();
    assert!(values_equal_solves(&mut solver(Method::Auto), &puzzle, 1) > 0);
}

/// The puzzle that a first shot leaves, with nothing known about it.
fn after(puzzle: &Puzzle, shot: Shot) -> Puzzle {
    let mut after = puzzle.clone();
    Solver::new().unwrap().play_shot(&mut after, shot, |_| ()).unwrap();
    after
}

/// Their moves lend each other plans, which a solve of each position cannot.
#[test]
fn move_values_of_long_queues_equal_separate_solves() {
    let (mut draw, mut checked) = (Draw::new(12), [0; 2]);
    let [mut valuer, mut solver] = [Method::Auto; 2].map(solver);
    for i in 0..size(12, 48) {
        let queue = Queue::new(&draw.balls(16, 4), 1 + i % 3, i % 4 == 0).unwrap();
        let mut puzzle = Puzzle::new(draw.chain(10 + i % 8, 4, 3), queue);
        if i % 5 == 0 {
            puzzle.chain = draw.with_breaks(&puzzle.chain, 1);
        }
        finish(&mut valuer, Task::Moves, &puzzle);
        for value in valuer.moves() {
            let expected = par(&mut solver, &after(&puzzle, value.shot)).map(|par| par + 1);
            assert_eq!(value.shots, expected, "{:?} on {puzzle:?}", value.shot);
            checked[usize::from(expected.is_some())] += 1;
        }
    }
    assert_some_of_each(checked);
}

/// A few of its first shots take hundreds of millions of units each.
fn with_hard_moves() -> Puzzle {
    let queue = Queue::parse("YGBYGBBBRBYBBBGBGBWWWGGG", 2, false).unwrap();
    Puzzle::new("YRYWWWWWYGYYBWWWWWWWWWWBWWBYYYYR".parse().unwrap(), queue)
}

#[test]
fn hard_moves_hold_up_neither_the_easy_ones_nor_the_grade() {
    let (puzzle, [mut grader, mut solver]) = (with_hard_moves(), [Method::Auto; 2].map(solver));
    grader.start(Task::Grade, &puzzle).unwrap();
    let report = grader.step(Allowance::work(60_000_000)).unwrap();
    assert_eq!((report.stop, report.grading), (Stop::Paused, None));
    assert!(report.grade.is_some());
    solver.limits.work = Some(1_000_000);
    let open: Vec<_> = grader.moves().iter().filter(|it| !is_settled(it)).collect();
    assert!(!open.is_empty());
    for value in open {
        assert!(Some(value.lower_bound) >= report.shots, "{value:?}");
        assert_ne!(
            solver.solve(&after(&puzzle, value.shot)).unwrap().stop,
            Stop::Done,
            "{value:?}"
        );
    }
}

fn is_settled(value: &MoveValue) -> bool {
    matches!(value.outcome, Outcome::Optimal | Outcome::Impossible)
}

#[test]
fn first_move_to_be_settled_keeps_par() {
    let (puzzle, mut valuer) = (with_hard_moves(), solver(Method::Auto));
    valuer.start(Task::Moves, &puzzle).unwrap();
    let best = |valuer: &Solver| {
        valuer.moves().iter().filter(|it| is_settled(it)).filter_map(|it| it.shots).min()
    };
    let mut report = valuer.step(Allowance::work(1)).unwrap();
    while best(&valuer).is_none() {
        report = valuer.step(Allowance::work(1)).unwrap();
    }
    assert_eq!(best(&valuer), report.shots);
}

#[test]
fn move_values_on_a_long_periodic_chain_equal_separate_solves() {
    let puzzle = Puzzle::parse(&"RYBG".repeat(32), "R*Y*B*G*").unwrap();
    assert_eq!(values_equal_solves(&mut solver(Method::Auto), &puzzle, 7), 74);
}

#[test]
fn best_effort_tells_building_a_pair_from_wasting_a_ball() {
    let (mut puzzle, mut solver) = (Puzzle::parse("RYB", "R").unwrap(), solver(Method::Auto));
    puzzle.goal = Goal::BestEffort;
    finish(&mut solver, Task::Moves, &puzzle);
    let runs: Vec<_> = solver.moves().iter().map(|value| value.runs_left.unwrap()).collect();
    assert_eq!(runs, [3, 3, 4, 4]);
}

#[test]
#[ignore = "takes about a minute"]
fn in_full_move_values_with_large_hands_equal_separate_solves() {
    hold_values_against_solves(10_000);
}
