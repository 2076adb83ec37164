//! Grades, masks and best effort.

use zuma::{Goal, Grade, Method, Puzzle, Queue, Task};

use crate::case_files;
use crate::check::{agrees_with_oracle, assert_some_of_each, finish, par, solver};
use crate::draw::{Draw, hand_of};
use crate::oracle::Oracle;

#[test]
fn knots_as_queues_and_for_best_effort_equal_exhaustive_search() {
    let (mut draw, mut solver) = (Draw::new(12), solver(Method::Auto));
    let mut counts = [0; 2];
    for (i, case) in case_files::load("knots").iter().enumerate() {
        let mut puzzle = draw.mutate(&case.puzzle, 3);
        let mut balls = Oracle::of(&puzzle).1.balls;
        balls.rotate_left(i % 2);
        puzzle.supply = Queue::new(&balls, 1 + i % 2, i % 3 == 0).unwrap().into();
        counts[usize::from(agrees_with_oracle(&mut solver, &puzzle))] += 1;
        puzzle.goal = Goal::BestEffort;
        agrees_with_oracle(&mut solver, &puzzle);
    }
    assert_some_of_each(counts);
}

#[test]
fn grades_equal_exhaustive_search() {
    let (mut draw, mut solver) = (Draw::new(13), solver(Method::Auto));
    let knots: Vec<_> =
        case_files::load("knots").iter().map(|case| draw.mutate(&case.puzzle, 3)).collect();
    let mut seen = Vec::new();
    let pieces: Vec<_> = (0..300).scan(Draw::new(76), |draw, _| Some(draw.any_pieces(3))).collect();
    for mut puzzle in (0..600).map(|_| draw.any_rules(4)).chain(knots).chain(pieces) {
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
    let mut counts = [0; 2];
    for length in 20..50 {
        let mut puzzle = draw.long(length);
        finish(&mut solver, Task::Moves, &puzzle);
        puzzle.mask = (0..=length).map(|_| draw.one_in(8)).collect();
        let reachable = solver.moves().iter().filter(|value| puzzle.mask[value.shot.slot.unwrap()]);
        let best = reachable.filter_map(|value| value.shots).min();
        assert_eq!(par(&mut solver, &puzzle), best, "{puzzle:?}");
        counts[usize::from(best.is_some())] += 1;
    }
    assert_some_of_each(counts);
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
        agrees_with_oracle(&mut solver, &puzzle);
    }
}
