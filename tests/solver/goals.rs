//! Move values, grades, masks and best effort.

use zuma::{Allowance, Goal, Grade, Method, Outcome, Puzzle, Queue, Report, Solver, Stop, Task};

use crate::case_files;
use crate::check::{par, replay, settled, solver};
use crate::draw::{Draw, hand_of};
use crate::oracle::Oracle;

fn finish(solver: &mut Solver, task: Task, puzzle: &Puzzle) -> Report {
    solver.start(task, puzzle).unwrap();
    let report = solver.step(Allowance::default()).unwrap();
    assert_eq!(report.stop, Stop::Done, "{puzzle:?}");
    report
}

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
            value.balls_left.zip(value.shots),
            best.map(|(balls, shots, _)| (balls, shots)),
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
        (0..count).for_each(|_| values_agree(&mut solver, &draw.any_rules(most_balls)));
    }
}

#[test]
fn move_values_on_mutated_knots_equal_exhaustive_search() {
    let (mut draw, mut solver) = (Draw::new(11), solver(Method::Auto));
    for case in case_files::load("knots") {
        values_agree(&mut solver, &draw.mutate(&case.puzzle, 3));
    }
}

#[test]
fn knots_as_queues_and_for_best_effort_equal_exhaustive_search() {
    let (mut draw, mut solver) = (Draw::new(12), solver(Method::Auto));
    for (i, case) in case_files::load("knots").iter().enumerate() {
        let mut puzzle = draw.mutate(&case.puzzle, 3);
        let mut balls = Oracle::of(&puzzle).1.balls;
        balls.rotate_left(i % 2);
        puzzle.supply = Queue::new(&balls, 1 + i % 2, i % 3 == 0).unwrap().into();
        for goal in [Goal::Clear, Goal::BestEffort] {
            puzzle.goal = goal;
            assert_eq!(settled(&mut solver, &puzzle), Oracle::best(&puzzle), "{puzzle:?}");
        }
    }
}

#[test]
fn grades_equal_exhaustive_search() {
    let (mut draw, mut solver) = (Draw::new(13), solver(Method::Auto));
    let knots: Vec<_> =
        case_files::load("knots").iter().map(|case| draw.mutate(&case.puzzle, 3)).collect();
    let mut seen = Vec::new();
    for mut puzzle in (0..600).map(|_| draw.any_rules(4)).chain(knots) {
        let grading = finish(&mut solver, Task::Grade, &puzzle).grading.unwrap();
        puzzle.goal = Goal::Clear;
        let (mut oracle, start) = Oracle::of(&puzzle);
        let (par, values) =
            (oracle.par(&start, &puzzle.mask), oracle.values(&start, &puzzle.mask, Goal::Clear));
        let grade = [Grade::Pop, Grade::Beside, Grade::Any].into_iter().find(|&grade| {
            let (mut oracle, _) = Oracle::of(&puzzle);
            oracle.grade = grade;
            par.is_some_and(|par| oracle.clears(&start, &puzzle.mask, par))
        });
        let keeping_par =
            values.iter().flatten().filter(|&&(_, shots, _)| Some(shots) == par).count();
        let counts = (values.len(), keeping_par, values.iter().flatten().count());
        assert_eq!(
            (grading.first_shots, grading.keeping_par, grading.keeping_win),
            counts,
            "{puzzle:?}"
        );
        assert_eq!(grading.grade, grade, "{puzzle:?}");
        seen.push(grade);
    }
    assert!(
        [Grade::Pop, Grade::Beside, Grade::Any].iter().all(|&grade| seen.contains(&Some(grade)))
    );
}

#[test]
fn mask_on_a_long_chain_gives_the_best_reachable_move_value() {
    let (mut draw, mut solver) = (Draw::new(14), solver(Method::Auto));
    for length in 20..50 {
        let mut puzzle = draw.long(length);
        finish(&mut solver, Task::Moves, &puzzle);
        puzzle.mask = (0..=length).map(|_| draw.one_in(8)).collect();
        let reachable = solver.moves().iter().filter(|value| puzzle.mask[value.shot.slot.unwrap()]);
        let best = reachable.filter_map(|value| value.shots).min();
        assert_eq!(par(&mut solver, &puzzle), best, "{puzzle:?}");
    }
}

#[test]
fn masked_play_may_return_to_its_starting_position() {
    let mut puzzle = Puzzle::parse("YRRYY", "R*B*").unwrap();
    puzzle.mask = vec![true, false, false, false, false, false];
    assert_eq!(par(&mut solver(Method::Auto), &puzzle), Some(4));
    assert_eq!(par(&mut solver(Method::Bfs), &puzzle), Some(4));
}

#[test]
fn best_effort_with_two_balls_on_a_long_chain_is_proven() {
    let (mut draw, mut solver) = (Draw::new(15), solver(Method::Auto));
    solver.limits.work = Some(2_000_000);
    for i in 0..12 {
        let balls = draw.balls(2, 4);
        let mut puzzle = Puzzle::new(draw.chain(128, 4, 3), hand_of(&balls));
        if i % 3 > 0 {
            puzzle.supply = Queue::new(&balls, i % 3, i % 2 == 0).unwrap().into();
        }
        puzzle.goal = Goal::BestEffort;
        assert_eq!(settled(&mut solver, &puzzle), Oracle::best(&puzzle), "{puzzle:?}");
    }
}
