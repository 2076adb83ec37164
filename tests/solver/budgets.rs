//! Slicing changes nothing, and whatever a limit leaves standing is true.

use zuma::{Allowance, Goal, Method, Outcome, Puzzle, Solver, Stop, Task};

use crate::case_files;
use crate::check::{finish, replay, settled, solver};
use crate::draw::Draw;
use crate::size::size;

/// The most work by which a step on a chain of up to 256 balls may overrun its allowance.
const MOST_OVERRUN: u64 = 50_000;

fn slicing_changes_nothing(solver: &mut Solver, task: Task, puzzle: &Puzzle, draw: &mut Draw) {
    let mut whole = crate::check::solver(solver.method);
    whole.limits = solver.limits;
    whole.start(task, puzzle).unwrap();
    let expected = whole.step(Allowance::default()).unwrap();
    solver.start(task, puzzle).unwrap();
    let (mut work, mut bound) = (0, 0);
    loop {
        let slice = 1 << draw.between(0, 16);
        let report = solver.step(Allowance::work(slice)).unwrap();
        assert!(
            report.work <= work + slice + MOST_OVERRUN,
            "{} on {puzzle:?}",
            report.work - work - slice
        );
        if report.stop != Stop::Paused {
            assert_eq!(
                (report, solver.plan(), solver.moves(), solver.scores()),
                (expected, whole.plan(), whole.moves(), whole.scores())
            );
            return;
        }
        assert!(report.work >= work + slice);
        assert!(report.lower_bound >= bound || report.outcome == Outcome::Impossible);
        (work, bound) = (report.work, report.lower_bound);
    }
}

#[test]
fn any_slicing_on_a_reused_solver_equals_one_call_on_a_fresh_one() {
    let (mut draw, mut solver) = (Draw::new(20), solver(Method::Auto));
    solver.limits.work = Some(20_000_000);
    for name in ["long", "knots", "scarce", "planted"] {
        for case in case_files::load(name).iter().skip(2).step_by(4) {
            slicing_changes_nothing(&mut solver, Task::Solve, &case.puzzle, &mut draw);
        }
    }
    for i in 0..450 {
        solver.method = [Method::Auto, Method::Astar, Method::Bfs][i % 3];
        let (task, puzzle) =
            ([Task::Solve, Task::Moves, Task::Grade][i / 3 % 3], draw.any_rules(3));
        slicing_changes_nothing(&mut solver, task, &puzzle, &mut draw);
    }
}

#[test]
fn slicing_changes_nothing_with_any_pieces() {
    let (mut draw, mut solver) = (Draw::new(77), solver(Method::Auto));
    solver.limits.work = Some(3_000_000);
    for case in case_files::load("powered").iter().step_by(3) {
        slicing_changes_nothing(&mut solver, Task::Solve, &case.puzzle, &mut draw);
    }
    for i in 0..size(100, 200) {
        let mut puzzle = if i % 5 == 0 { draw.long(40 + i) } else { draw.any_rules(3) };
        draw.add_pieces(&mut puzzle);
        let task = [Task::Solve, Task::Moves, Task::Grade, Task::Measure][i % 4];
        slicing_changes_nothing(&mut solver, task, &puzzle, &mut draw);
    }
}

#[test]
fn measures_are_the_same_in_any_slicing_and_their_steps_stay_short() {
    let (mut draw, mut solver) = (Draw::new(26), solver(Method::Auto));
    solver.limits.work = Some(40_000_000);
    for i in 0..size(40, 120) {
        let puzzle = if i % 20 == 0 { draw.long(30 + 2 * i) } else { draw.any_rules(5) };
        slicing_changes_nothing(&mut solver, Task::Measure, &puzzle, &mut draw);
    }
}

#[test]
fn advice_is_the_same_in_any_slicing_and_its_steps_stay_short() {
    let (mut draw, mut solver) = (Draw::new(25), solver(Method::Auto));
    for i in 0..60 {
        let mut puzzle = if i % 2 == 0 { draw.any_rules(3) } else { draw.long(17 * i) };
        if i % 4 == 1 {
            puzzle.chain = draw.with_breaks(&puzzle.chain, 4);
            puzzle.room =
                puzzle.chain.split(|&ball| ball == zuma::Color::BREAK).map(|_| 9).collect();
            puzzle.supply = zuma::Queue::new(&draw.balls(5, 4), 2, true).unwrap().into();
        }
        slicing_changes_nothing(&mut solver, Task::Advise, &puzzle, &mut draw);
    }
}

#[test]
fn advice_with_pieces_is_the_same_in_any_slicing_and_its_steps_stay_short() {
    let (mut draw, mut solver) = (Draw::new(26), solver(Method::Auto));
    for i in 0..30 {
        let mut puzzle = if i % 2 == 0 { draw.any_rules(3) } else { draw.long(34 * i) };
        if i % 2 == 1 {
            puzzle.supply = zuma::Queue::new(&draw.balls(3, 4), 2, true).unwrap().into();
            puzzle.room = vec![9];
        }
        draw.add_pieces(&mut puzzle);
        puzzle.special_odds = [5 * u32::from(i % 3 == 0); 3];
        slicing_changes_nothing(&mut solver, Task::Advise, &puzzle, &mut draw);
    }
}

#[test]
fn steps_stay_short_in_every_method_and_task_at_256_balls() {
    let (mut draw, mut solver) = (Draw::new(21), solver(Method::Auto));
    solver.limits.work = Some(20_000_000);
    for i in 0..12 {
        let mut puzzle = draw.long(256);
        solver.method = [Method::Auto, Method::Auto, Method::Astar, Method::Bfs][i % 4];
        if i % 4 == 1 {
            puzzle.supply = zuma::Queue::new(&draw.balls(100, 4), 2, true).unwrap().into();
            puzzle.goal = Goal::BestEffort;
        }
        slicing_changes_nothing(
            &mut solver,
            [Task::Solve, Task::Moves, Task::Grade][i % 3],
            &puzzle,
            &mut draw,
        );
    }
}

#[test]
fn every_claim_at_a_limit_is_true() {
    let (mut draw, mut solver) = (Draw::new(22), solver(Method::Auto));
    let mut outcomes = Vec::new();
    for case in
        ["long", "knots", "scarce", "queue", "pieces"].into_iter().flat_map(case_files::load)
    {
        solver.trim();
        solver.limits.work = Some(draw.between(1, 9) as u64 * (1 << draw.between(5, 19)));
        solver.limits.memory = draw.one_in(3).then(|| draw.between(1, 9) << draw.between(13, 17));
        let report = solver.solve(&case.puzzle).unwrap();
        let shots = replay(&solver, &case.puzzle, &report).map(|(_, shots, _)| shots);
        assert!(case.shots.is_none_or(|par| report.lower_bound <= par), "{:?}", case.puzzle);
        match report.outcome {
            Outcome::Optimal | Outcome::Impossible => assert_eq!(shots, case.shots),
            Outcome::Solved => assert!(case.shots.is_some() && shots >= case.shots),
            Outcome::Unknown => assert!(shots.is_none() && report.stop != Stop::Done),
        }
        outcomes.push(report.outcome);
    }
    assert!(
        [Outcome::Optimal, Outcome::Solved, Outcome::Unknown]
            .iter()
            .all(|outcome| outcomes.contains(outcome))
    );
}

#[test]
fn move_values_at_a_limit_bracket_the_true_ones() {
    let (mut draw, mut solver) = (Draw::new(23), solver(Method::Auto));
    let mut unsettled = 0;
    for case in case_files::load("long").iter().step_by(9).take(12) {
        solver.start(Task::Moves, &case.puzzle).unwrap();
        solver.step(Allowance::work(draw.between(1, 600_000) as u64)).unwrap();
        let early = solver.moves().to_vec();
        solver.step(Allowance::default()).unwrap();
        assert_eq!(early.len(), solver.moves().len());
        for (early, last) in early.iter().zip(solver.moves()) {
            assert!(last.shots.is_none_or(|shots| early.lower_bound <= shots));
            assert!(early == last || matches!(early.outcome, Outcome::Unknown | Outcome::Solved));
            assert!(early.shots.is_none() || (last.shots.is_some() && last.shots <= early.shots));
            unsettled += usize::from(early != last);
        }
    }
    assert!(unsettled > 0, "some limit falls within the task");
}

#[test]
fn puzzle_with_no_legal_shot_is_impossible_without_a_search() {
    let mut puzzle = many_tracks_with_a_useless_queue();
    puzzle.mask = vec![false; puzzle.chain.len() + 1];
    for method in [Method::Auto, Method::Astar, Method::Bfs] {
        for task in [Task::Solve, Task::Moves, Task::Grade, Task::Measure] {
            for goal in [Goal::Clear, Goal::BestEffort] {
                puzzle.goal = goal;
                let report = finish(&mut solver(method), task, &puzzle);
                assert_eq!((report.outcome, report.work), (Outcome::Impossible, 0));
            }
        }
    }
}

/// The mask forces the first ball inside a run, where no schedule of the best parse can put it.
#[test]
fn best_effort_is_proven_although_the_mask_defeats_every_schedule() {
    let mut puzzle = many_tracks_with_a_useless_queue();
    puzzle.mask = (0..=puzzle.chain.len()).map(|slot| slot == 2).collect();
    assert_eq!(settled(&mut solver(Method::Auto), &puzzle), Some((200, 5, 50)));
}

fn many_tracks_with_a_useless_queue() -> Puzzle {
    let chain = ["Y4"; 50].join("/").parse().unwrap();
    let mut puzzle = Puzzle::new(chain, zuma::Queue::parse("R256", 4, false).unwrap());
    puzzle.match_length = zuma::MatchLength::new(5).unwrap();
    puzzle.goal = Goal::BestEffort;
    puzzle
}

#[test]
fn best_effort_has_a_hint_within_a_tight_budget() {
    let (mut draw, mut solver) = (Draw::new(24), solver(Method::Auto));
    solver.limits.work = Some(20_000);
    let mut puzzle =
        Puzzle::new(draw.chain(128, 5, 3), zuma::Queue::new(&draw.balls(60, 5), 2, false).unwrap());
    puzzle.goal = Goal::BestEffort;
    let report = solver.solve(&puzzle).unwrap();
    assert_eq!((report.stop, report.outcome), (Stop::WorkLimit, Outcome::Solved));
    assert!(replay(&solver, &puzzle, &report).unwrap().0 < 128);
}
