//! The next position: what a shot keeps is true, and all that the manual says is kept.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use zuma::{
    Allowance, Cascade, Chain, Color, ErrorKind, Feed, Goal, Limits, MatchLength, Method, Outcome,
    Puzzle, Queue, Report, Shot, Solver, Stop, Supply, Task,
};

use crate::check::{finish, replay, solver};
use crate::claims::is_proven;
use crate::draw::{Draw, hand_of};
use crate::marbles::snapshot::Snapshot;
use crate::oracle::{Oracle, Position};
use crate::size::size;

const PLANNING: [Task; 4] = [Task::Solve, Task::Moves, Task::Grade, Task::Measure];

fn pick<T: Copy>(draw: &mut Draw, items: &[T]) -> T {
    items[draw.between(0, items.len() - 1)]
}

fn ball(letter: &str) -> Color {
    Queue::parse(letter, 1, false).unwrap().balls()[0]
}

fn queued(chain: &str, queue: &str, window: usize, discard: bool) -> Puzzle {
    Puzzle::new(chain.parse().unwrap(), Queue::parse(queue, window, discard).unwrap())
}

/// Few random puzzles take two shots or more, so most of the others are drawn again.
fn any_puzzle(draw: &mut Draw) -> Puzzle {
    let mut solver = solver(Method::Auto);
    loop {
        let puzzle = if draw.one_in(3) { draw.any_pieces(3) } else { draw.any_rules(4) };
        if draw.one_in(12) || solver.solve(&puzzle).unwrap().shots > Some(1) {
            return puzzle;
        }
    }
}

/// A legal shot, whatever the mask says, from any place in the window that has its ball.
fn any_shot(draw: &mut Draw, puzzle: &Puzzle) -> Option<Shot> {
    let (oracle, start) = Oracle::of(puzzle);
    let shots = Some(oracle.shots(&start, &[])).filter(|shots| !shots.is_empty())?;
    let mut shot = pick(draw, &shots);
    if let Supply::Queue(queue) = &puzzle.supply {
        let has_it = |&place: &usize| queue.balls().get(place) == Some(&shot.color);
        shot.window_index = pick(draw, &(0..queue.window()).filter(has_it).collect::<Vec<_>>());
    }
    Some(shot)
}

/// Plays a shot, and holds the puzzle and the events to the rules.
fn play(solver: &mut Solver, puzzle: &mut Puzzle, shot: Shot) {
    let (oracle, start) = Oracle::of(puzzle);
    let mut expected = oracle.play(&start, shot);
    if let Supply::Queue(_) = puzzle.supply {
        expected.balls = start.balls.clone();
        expected.balls.remove(shot.window_index);
    }
    let told: Vec<_> = puzzle.chain.events(shot, puzzle.rules()).unwrap().collect();
    let mut events = Vec::new();
    solver.play_shot(puzzle, shot, |event| events.push(event)).unwrap();
    assert!(Oracle::of(puzzle).1 == expected && puzzle.mask.is_empty(), "{shot:?} to {puzzle:?}");
    assert_eq!(events, told);
}

/// What a task knows before it has done any work.
fn at_once(solver: &mut Solver, task: Task, puzzle: &Puzzle) -> Report {
    solver.start(task, puzzle).unwrap();
    let report = solver.step(Allowance::default().or_cancel(&AtomicBool::new(true))).unwrap();
    assert_eq!((report.stop, report.work), (Stop::Cancelled, 0));
    report
}

fn claims(report: Report) -> (Outcome, Option<usize>, usize) {
    (report.outcome, report.shots, report.lower_bound)
}

const NOTHING: (Outcome, Option<usize>, usize) = (Outcome::Unknown, None, 0);

fn assert_true(solver: &Solver, task: Task, puzzle: &Puzzle, report: &Report) {
    let mut asked = puzzle.clone();
    if matches!(task, Task::Grade | Task::Measure) {
        asked.goal = Goal::Clear;
    }
    let (found, best) = (replay(solver, &asked, report), Oracle::best(&asked));
    assert!(is_proven(report) || report.stop != Stop::Done, "{report:?} for {asked:?}");
    assert!(!is_proven(report) || found == best, "{report:?} for {asked:?}");
    assert!(best.is_none_or(|best| report.lower_bound <= best.1), "{report:?} for {asked:?}");
}

/// Changes one thing, as a game might between two calls.
fn change(draw: &mut Draw, puzzle: &mut Puzzle) {
    let mut balls = Oracle::of(puzzle).1.balls;
    let (mut window, mut discard) = match &puzzle.supply {
        Supply::Queue(queue) => (queue.window(), queue.allows_discard()),
        _ => (0, false),
    };
    match draw.between(0, 12) {
        0..=2 => puzzle.mask = (0..=puzzle.chain.len()).map(|_| draw.one_in(2)).collect(),
        3 => puzzle.goal = pick(draw, &[Goal::Clear, Goal::BestEffort]),
        4 => puzzle.match_length = MatchLength::new(draw.between(3, 4)).unwrap(),
        5 => puzzle.cascade = pick(draw, Cascade::ALL),
        6 if !puzzle.chain.is_empty() => {
            let mut chain = puzzle.chain.to_vec();
            chain[draw.between(0, puzzle.chain.len() - 1)] = draw.color(2);
            puzzle.chain = Chain::new(&chain).unwrap();
        }
        7 | 8 if balls.len() < 3 => balls.push(draw.color(3)),
        9 => drop(balls.pop()),
        10 => balls.reverse(),
        11 => window = draw.between(0, 3),
        _ => discard = !discard,
    }
    puzzle.supply = match window {
        0 => hand_of(&balls).into(),
        _ => Queue::new(&balls, window, discard).unwrap().into(),
    };
}

#[test]
fn every_report_is_true_after_any_shots_tasks_budgets_and_changes() {
    let (mut draw, mut solver) = (Draw::new(290), solver(Method::Auto));
    let (mut plans, mut bounds) = (0, 0);
    for _ in 0..size(1500, 12_000) {
        let mut puzzle = any_puzzle(&mut draw);
        for _ in 0..4 {
            let mut hint = None;
            for _ in 0..pick(&mut draw, &[0, 1, 1, 1, 1, 2]) {
                solver.method =
                    pick(&mut draw, &[Method::Auto, Method::Auto, Method::Bfs, Method::Astar]);
                let task = if draw.one_in(2) { Task::Solve } else { pick(&mut draw, &PLANNING) };
                let first = at_once(&mut solver, task, &puzzle);
                assert_true(&solver, task, &puzzle, &first);
                plans += usize::from(first.hint.is_some());
                bounds += usize::from(first.lower_bound > 0);
                let work = if draw.one_in(2) { u64::MAX } else { 1 << draw.between(0, 15) };
                let report = solver.step(Allowance::work(work)).unwrap();
                assert_true(&solver, task, &puzzle, &report);
                hint = report.hint;
            }
            if draw.one_in(6) {
                change(&mut draw, &mut puzzle);
            }
            let other = any_shot(&mut draw, &puzzle);
            let hint = hint.filter(|_| !draw.one_in(3));
            let is_legal = |&hint: &Shot| {
                Solver::new().unwrap().play_shot(&mut puzzle.clone(), hint, |_| ()).is_ok()
            };
            let Some(shot) = hint.filter(is_legal).or(other) else { break };
            play(&mut solver, &mut puzzle, shot);
            if draw.one_in(2) {
                change(&mut draw, &mut puzzle);
            }
        }
    }
    println!("{plans} tasks began with a plan, and {bounds} with a bound");
    assert!(plans > 100 && bounds > 100);
}

#[test]
fn what_is_kept_does_not_change_move_values_grades_or_measures() {
    let (mut draw, mut kept) = (Draw::new(291), solver(Method::Auto));
    let results = |solver: &mut Solver, task, puzzle: &Puzzle| {
        let report = finish(solver, task, puzzle);
        (claims(report), report.grading, report.measures, solver.moves().to_vec())
    };
    let mut fresh = solver(Method::Auto);
    for round in 0..size(600, 3000) {
        let mut puzzle = if round % 20 == 0 { draw.long(20) } else { any_puzzle(&mut draw) };
        let hint = kept.solve(&puzzle).unwrap().hint.filter(|_| !draw.one_in(4));
        let Some(shot) = hint.or(any_shot(&mut draw, &puzzle)) else { continue };
        play(&mut kept, &mut puzzle, shot);
        let task = pick(&mut draw, &PLANNING);
        assert_eq!(
            results(&mut kept, task, &puzzle),
            results(&mut fresh, task, &puzzle),
            "{puzzle:?}"
        );
    }
}

/// The chain and the balls that a shot leaves, if it takes the first ball of its color.
fn left_by(puzzle: &Puzzle, shot: Shot) -> Position {
    let (oracle, start) = Oracle::of(puzzle);
    oracle.play(&start, shot)
}

#[test]
fn proven_answer_is_kept_whole_after_the_hint_or_its_like_and_as_a_bound_after_another_shot() {
    let mut draw = Draw::new(292);
    // Shots like the hint, best efforts among those, other shots, and shots in a lost position.
    let mut counts = [0; 4];
    for _ in 0..size(2500, 20_000) {
        let mut solver = solver(pick(&mut draw, &[Method::Auto, Method::Bfs]));
        let mut puzzle = any_puzzle(&mut draw);
        let before = solver.solve(&puzzle).unwrap();
        let Some(shot) = any_shot(&mut draw, &puzzle) else { continue };
        let is_hint =
            before.hint.is_some_and(|hint| left_by(&puzzle, hint) == left_by(&puzzle, shot));
        let is_allowed = shot.slot.is_none_or(|slot| puzzle.mask.get(slot) != Some(&false));
        play(&mut solver, &mut puzzle, shot);
        let after = at_once(&mut solver, Task::Solve, &puzzle);
        assert_true(&solver, Task::Solve, &puzzle, &after);
        if is_hint && (before.shots > Some(1) || before.balls_left == Some(0)) {
            assert_eq!(
                (after.outcome, after.shots),
                (Outcome::Optimal, Some(before.lower_bound - 1))
            );
            let done = solver.step(Allowance::work(1)).unwrap();
            assert_eq!((done.stop, done.work), (Stop::Done, 0));
            counts[usize::from(before.balls_left > Some(0))] += 1;
        } else if is_allowed && puzzle.goal == Goal::Clear {
            assert_eq!(after.lower_bound, before.lower_bound.saturating_sub(1), "{puzzle:?}");
            assert_eq!(after.outcome == Outcome::Impossible, before.outcome == Outcome::Impossible);
            counts[2 + usize::from(before.outcome == Outcome::Impossible)] += 1;
        }
    }
    println!("{counts:?}");
    assert!(counts.iter().all(|&count| count > 20));
}

#[test]
fn move_value_gives_the_exact_bound_after_its_shot() {
    let (mut draw, mut solver, mut raised) = (Draw::new(293), solver(Method::Auto), 0);
    for _ in 0..size(1000, 5000) {
        let mut puzzle = any_puzzle(&mut draw);
        let before = finish(&mut solver, Task::Moves, &puzzle);
        if solver.moves().is_empty() {
            continue;
        }
        let shot = pick(&mut draw, solver.moves()).shot;
        play(&mut solver, &mut puzzle, shot);
        puzzle.goal = Goal::Clear;
        let (after, par) = (at_once(&mut solver, Task::Solve, &puzzle), Oracle::best(&puzzle));
        assert_eq!(after.lower_bound, par.map_or(0, |best| best.1), "{puzzle:?}");
        assert_eq!(after.outcome == Outcome::Impossible, par.is_none(), "{puzzle:?}");
        raised +=
            usize::from(before.balls_left == Some(0) && after.lower_bound >= before.lower_bound);
    }
    assert!(raised > 20, "{raised}");
}

#[test]
fn masked_bound_survives_only_a_shot_that_the_mask_allows_or_its_like() {
    let after = |slot| {
        let mut solver = solver(Method::Auto);
        let mut puzzle = Puzzle::parse("RRYYRR", "Y*R*").unwrap();
        puzzle.mask = vec![true, false, false, false, false, false, false];
        assert_eq!(solver.solve(&puzzle).unwrap().shots, Some(3));
        let shot = Shot::new(slot, ball(if slot < 3 { "R" } else { "Y" }));
        solver.play_shot(&mut puzzle, shot, |_| ()).unwrap();
        claims(at_once(&mut solver, Task::Solve, &puzzle))
    };
    assert_eq!(after(0).2, 2);
    assert_eq!(after(2), after(0));
    assert_eq!(after(6), NOTHING);
    assert_eq!(after(3), (Outcome::Optimal, Some(0), 0));
}

/// A puzzle, and the report of its first plan, which is not yet proven.
fn unproven(draw: &mut Draw, solver: &mut Solver) -> (Puzzle, Report) {
    loop {
        let mut puzzle = draw.long(24);
        let balls = draw.balls(30, 6);
        puzzle.supply = Queue::new(&balls, draw.between(1, 3), draw.one_in(2)).unwrap().into();
        if draw.one_in(2) {
            draw.add_pieces(&mut puzzle);
        }
        solver.limits = Limits::default();
        solver.start(Task::Solve, &puzzle).unwrap();
        let steps = (0..200).map(|_| solver.step(Allowance::work(10_000)).unwrap());
        if let Some(report) = { steps }.find(|report| report.outcome == Outcome::Solved) {
            return (puzzle, report);
        }
    }
}

#[test]
fn following_hints_wins_however_small_the_budget() {
    let (mut draw, mut solver) = (Draw::new(294), solver(Method::Auto));
    for round in 0..size(36, 180) {
        let (mut puzzle, mut report) = unproven(&mut draw, &mut solver);
        let mut allowance = Allowance::default();
        let cancel = AtomicBool::new(false);
        match round % 6 {
            0 => solver.limits.work = Some(1),
            1 => solver.limits.time = Some(Duration::from_nanos(1)),
            2 => solver.limits.memory = Some(1),
            3 => allowance = allowance.or_cancel(&cancel),
            4 => allowance = Allowance::work(0),
            _ => allowance = Allowance::work(50_000),
        }
        while let Some(hint) = report.hint {
            play(&mut solver, &mut puzzle, hint);
            if draw.one_in(4) {
                solver.start(Task::Advise, &puzzle).unwrap();
                assert_eq!(claims(solver.step(Allowance::work(1000)).unwrap()), NOTHING);
            }
            solver.start(pick(&mut draw, &PLANNING), &puzzle).unwrap();
            cancel.store(true, std::sync::atomic::Ordering::Relaxed);
            let next = solver.step(allowance).unwrap();
            assert!(replay(&solver, &puzzle, &next).is_some(), "{puzzle:?}");
            assert!(next.shots < report.shots && next.lower_bound + 1 >= report.lower_bound);
            report = next;
        }
        assert!(puzzle.chain.is_empty());
    }
}

#[test]
fn task_that_starts_with_a_plan_ends_alike_in_any_slicing_and_when_it_is_repeated() {
    let (mut draw, mut solver) = (Draw::new(295), solver(Method::Auto));
    for _ in 0..size(6, 30) {
        let (mut puzzle, report) = unproven(&mut draw, &mut solver);
        play(&mut solver, &mut puzzle, report.hint.unwrap());
        solver.limits.work = Some(2_000_000);
        let whole = (solver.solve(&puzzle).unwrap(), solver.plan().to_vec());
        solver.start(Task::Solve, &puzzle).unwrap();
        let steps = std::iter::repeat_with(|| solver.step(Allowance::work(3000)).unwrap());
        let last = { steps }.find(|report| report.stop != Stop::Paused).unwrap();
        assert_eq!((last, solver.plan().to_vec()), whole);
    }
}

/// After the first hint, `BBYY` is left with `BY` in strict order.
fn after_first_hint(method: Method) -> (Solver, Puzzle) {
    let (mut solver, mut puzzle) = (solver(method), queued("RRBBYY", "RBY", 1, false));
    puzzle.mask = (0..7).map(|slot| slot == 0).collect();
    let hint = solver.solve(&puzzle).unwrap().hint.unwrap();
    play(&mut solver, &mut puzzle, hint);
    assert_eq!(puzzle, queued("BBYY", "BY", 1, false));
    (solver, puzzle)
}

#[test]
fn change_drops_what_no_longer_holds_and_only_for_as_long_as_it_lasts() {
    let (mut solver, puzzle) = after_first_hint(Method::Auto);
    let mut with = |change: &dyn Fn(&mut Puzzle)| {
        let mut changed = puzzle.clone();
        change(&mut changed);
        claims(at_once(&mut solver, Task::Solve, &changed))
    };
    let (all, plan, bound) = (
        (Outcome::Optimal, Some(2), 2),
        (Outcome::Solved, Some(2), 0),
        (Outcome::Unknown, None, 2),
    );
    assert_eq!(with(&|it| it.chain = "BBYYR".parse().unwrap()), NOTHING);
    assert_eq!(with(&|it| *it = queued("BBYY", "YB", 1, false)), NOTHING);
    assert_eq!(with(&|it| it.match_length = MatchLength::new(4).unwrap()), NOTHING);
    assert_eq!(with(&|it| *it = queued("BBYY", "BYR", 1, false)), plan);
    assert_eq!(with(&|it| *it = Puzzle::parse("BBYY", "BY").unwrap()), plan);
    assert_eq!(with(&|it| it.cascade = Cascade::Off), plan);
    assert_eq!(with(&|it| it.mask = vec![false, false, false, true, true]), bound);
    for slot in 0..3 {
        assert_eq!(with(&|it| it.mask = (0..5).map(|other| other == slot).collect()), all);
    }
    assert_eq!(with(&|it| it.goal = Goal::BestEffort), all);
    assert_eq!(with(&|it| it.room = vec![3]), all);
    assert_eq!(with(&|_| ()), all);
    solver.trim();
    assert_eq!(claims(at_once(&mut solver, Task::Solve, &puzzle)), NOTHING);
}

#[test]
fn ball_that_is_appended_before_the_shot_leaves_a_best_effort_unproven() {
    let (mut solver, mut puzzle) = (solver(Method::Auto), queued("RR/BB/YY", "RB", 1, false));
    puzzle.goal = Goal::BestEffort;
    let hint = solver.solve(&puzzle).unwrap().hint.unwrap();
    puzzle.supply = Queue::parse("RBY", 1, false).unwrap().into();
    play(&mut solver, &mut puzzle, hint);
    assert_eq!(claims(at_once(&mut solver, Task::Solve, &puzzle)), (Outcome::Solved, Some(1), 0));
    assert_eq!(solver.solve(&puzzle).unwrap().balls_left, Some(0));
}

#[test]
fn rest_of_a_plan_that_other_rules_have_left_with_no_slot_is_passed_over() {
    let (mut solver, mut puzzle) = (solver(Method::Auto), queued("RRYYR/BB", "YBR", 1, false));
    puzzle.cascade = Cascade::Off;
    let hint = solver.solve(&puzzle).unwrap().hint.unwrap();
    assert!(solver.plan()[1].slot > Some(3));
    puzzle.cascade = Cascade::Joined;
    play(&mut solver, &mut puzzle, hint);
    assert_eq!(claims(at_once(&mut solver, Task::Solve, &puzzle)), NOTHING);
    play(&mut solver, &mut puzzle, Shot::new(1, ball("B")));
}

#[test]
fn swapping_the_balls_of_the_window_keeps_the_proof() {
    let (mut solver, mut puzzle) = (solver(Method::Auto), queued("RR/BB/YY", "RBY", 2, false));
    let hint = solver.solve(&puzzle).unwrap().hint.unwrap();
    play(&mut solver, &mut puzzle, hint);
    let mut balls = Oracle::of(&puzzle).1.balls;
    balls.reverse();
    puzzle.supply = Queue::new(&balls, 2, false).unwrap().into();
    let report = at_once(&mut solver, Task::Solve, &puzzle);
    assert_eq!(
        (report.outcome, replay(&solver, &puzzle, &report)),
        (Outcome::Optimal, Some((0, 2, 0)))
    );
}

#[test]
fn astar_leaves_its_plan_and_none_of_its_claims() {
    let (mut solver, puzzle) = after_first_hint(Method::Astar);
    solver.method = Method::Auto;
    assert_eq!(claims(at_once(&mut solver, Task::Solve, &puzzle)), (Outcome::Solved, Some(2), 0));

    solver.method = Method::Astar;
    let mut lost = Puzzle::parse("RRYYB", "RY").unwrap();
    assert_eq!(finish(&mut solver, Task::Moves, &lost).outcome, Outcome::Impossible);
    play(&mut solver, &mut lost, Shot::new(0, ball("R")));
    solver.method = Method::Auto;
    assert_eq!(claims(at_once(&mut solver, Task::Solve, &lost)), NOTHING);
}

#[test]
fn plan_outlasts_shots_with_only_advice_or_no_task_between_them() {
    let (mut solver, mut puzzle) =
        (solver(Method::Auto), Puzzle::parse("RRYYBBGG", "RYBG").unwrap());
    solver.solve(&puzzle).unwrap();
    let plan = solver.plan().to_vec();
    puzzle.room = vec![5];
    puzzle.feed = vec![Feed::default()];
    play(&mut solver, &mut puzzle, plan[0]);
    assert!(puzzle.room.is_empty() && puzzle.feed.is_empty() && solver.plan().is_empty());
    assert_eq!(solver.step(Allowance::default()).unwrap_err().kind(), ErrorKind::OutOfOrder);
    play(&mut solver, &mut puzzle, plan[1]);
    let advice = finish(&mut solver, Task::Advise, &puzzle);
    assert_eq!(advice, finish(&mut Solver::new().unwrap(), Task::Advise, &puzzle));
    play(&mut solver, &mut puzzle, plan[2]);
    assert_eq!(at_once(&mut solver, Task::Solve, &puzzle).outcome, Outcome::Optimal);
    assert_eq!(solver.plan(), &plan[3..]);
}

#[test]
fn unlimited_balls_stay_and_a_chain_may_outgrow_the_solver_for_a_while() {
    let mut puzzle = Puzzle::parse("R1023Y", "R*Y*").unwrap();
    let (mut solver, hand) = (solver(Method::Auto), puzzle.supply.clone());
    puzzle.mask = (0..=1024).map(|slot| slot == 1024).collect();
    assert_eq!(solver.solve(&puzzle).unwrap().shots, Some(3));
    let plan = solver.plan().to_vec();
    solver.play_shot(&mut puzzle, plan[0], |_| ()).unwrap();
    assert_eq!(solver.start(Task::Solve, &puzzle).unwrap_err().kind(), ErrorKind::TooLarge);
    solver.play_shot(&mut puzzle, plan[1], |_| ()).unwrap();
    assert_eq!(claims(at_once(&mut solver, Task::Solve, &puzzle)), (Outcome::Optimal, Some(1), 1));
    assert_eq!(puzzle.supply, hand);
}

#[test]
fn task_on_a_field_keeps_the_answer_through_its_view() {
    let (mut solver, mut puzzle) = (solver(Method::Auto), queued("", "RBY", 1, false));
    for par in (1..=3).rev() {
        let row = Snapshot::row(&"RRBBYY"[6 - 2 * par..]);
        solver.start_on(Task::View, &puzzle, &row.field().unwrap()).unwrap();
        let viewing = solver.step(Allowance::default()).unwrap().work;
        solver.start_on(Task::Solve, &puzzle, &row.field().unwrap()).unwrap();
        let report = solver.step(Allowance::default()).unwrap();
        assert_eq!(claims(report), (Outcome::Optimal, Some(par), par));
        assert!(report.aim.is_some() && (report.work == viewing) == (par < 3));
        puzzle.chain = Chain::new(solver.view().unwrap().chain()).unwrap();
        play(&mut solver, &mut puzzle, report.hint.unwrap());
    }
}

#[test]
fn refused_shot_names_its_cause_and_loses_nothing() {
    let (mut solver, puzzle) = after_first_hint(Method::Auto);
    let before = solver.solve(&puzzle).unwrap();
    let mut second = Shot::new(0, ball("Y"));
    second.window_index = 1;
    let full = Puzzle::new("R8192".parse().unwrap(), hand_of(&[ball("Y")]));
    for (asked, shot, kind, words) in [
        (&puzzle, Shot::new(5, ball("B")), ErrorKind::BadSlot, "slot 5 is not in 0 to 4"),
        (
            &puzzle,
            Shot::new(0, ball("Y")),
            ErrorKind::BadColor,
            "takes 'Y', but the queue has none",
        ),
        (&puzzle, second, ErrorKind::BadOption, "the window index is 1, but must be 0 to 0"),
        (&puzzle, Shot::discard(ball("B")), ErrorKind::BadOption, "a discard needs"),
        (&puzzle, Shot::new(0, Color::BREAK), ErrorKind::BadColor, "a break"),
        (&full, Shot::new(0, ball("?")), ErrorKind::BadColor, "takes '?', but the hand has none"),
        (&full, Shot::new(0, ball("Y")), ErrorKind::TooLarge, "8192"),
    ] {
        let mut copy = asked.clone();
        let error = solver.play_shot(&mut copy, shot, |_| panic!("an event")).unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(words), "{error}");
        assert_eq!((&copy, solver.step(Allowance::default()).unwrap()), (asked, before));
    }
    assert_eq!(at_once(&mut solver, Task::Solve, &puzzle).outcome, Outcome::Optimal);
}
