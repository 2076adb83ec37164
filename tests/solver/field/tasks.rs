//! Every task runs on a view as on a chain with a mask, in steps, and on any field that is accepted.

use zuma::{Allowance, ErrorKind, Goal, Outcome, Puzzle, Solver, Stop, Task};

use super::{Sight, courses, finish_on, holding};
use crate::check::{assert_some_of_each, replay};
use crate::draw::Draw;
use crate::marbles::extremes::extremes;
use crate::marbles::player::{moments, puzzle_of};
use crate::marbles::snapshot::{Snapshot, line_up};
use crate::marbles::{Game, Level};
use crate::oracle::Oracle;
use crate::size::size;

/// The most work by which a step that makes a view may overrun its allowance, on any field.
const MOST_OVERRUN: u64 = 50_000;

/// A small puzzle as a row, of which the slide reaches a part. Its own chain is not to be read.
fn small_row(draw: &mut Draw) -> (Puzzle, Snapshot) {
    let mut puzzle = draw.small(3);
    let mut row = Snapshot::row("");
    row.balls = line_up(
        std::mem::take(&mut puzzle.chain).to_string().trim_matches('-'),
        0,
        Snapshot::FRONT,
    );
    row.shooter.x = Snapshot::FRONT - draw.between(0, 200) as f32;
    row.shooter.slide_x = draw.between(20, 200) as f32;
    puzzle.goal = if draw.one_in(3) { Goal::BestEffort } else { Goal::Clear };
    (puzzle, row)
}

fn seen_by(solver: &Solver, mut puzzle: Puzzle) -> Puzzle {
    let sight = Sight::of(solver);
    puzzle.chain = sight.chain.parse().unwrap();
    puzzle.mask = sight.mask;
    puzzle
}

#[test]
fn solve_on_a_field_is_the_best_play_under_its_mask_and_has_an_aim() {
    let (mut draw, mut solver, mut counts) = (Draw::new(61), Solver::new().unwrap(), [0; 2]);
    for _ in 0..size(150, 600) {
        let (puzzle, row) = small_row(&mut draw);
        let report = finish_on(&mut solver, Task::Solve, &puzzle, &row);
        let seen = seen_by(&solver, puzzle);
        assert_eq!(replay(&solver, &seen, &report), Oracle::best(&seen), "{seen:?}");
        counts[usize::from(report.outcome == Outcome::Optimal)] += 1;
        if let Some(hint) = report.hint.filter(|hint| hint.slot.is_some()) {
            let (oracle, start) = Oracle::of(&seen);
            let mut aimed = hint;
            aimed.slot = report.aim.unwrap().slot;
            assert_eq!(oracle.play(&start, aimed).chain, oracle.play(&start, hint).chain);
        }
    }
    assert_some_of_each(counts);
}

#[test]
fn move_values_on_a_field_are_those_of_the_shots_that_have_an_aim() {
    let (mut draw, mut solver) = (Draw::new(62), Solver::new().unwrap());
    for _ in 0..size(60, 300) {
        let (puzzle, row) = small_row(&mut draw);
        finish_on(&mut solver, Task::Moves, &puzzle, &row);
        let seen = seen_by(&solver, puzzle);
        let (mut oracle, start) = Oracle::of(&seen);
        let expected = oracle.values(&start, &seen.mask, seen.goal);
        let expected: Vec<_> = expected.iter().map(|best| best.map(|best| best.1)).collect();
        let found: Vec<_> = solver.moves().iter().map(|value| value.shots).collect();
        assert_eq!(found, expected, "{seen:?}");
        let mut shots = solver.moves().iter().map(|value| value.shot);
        assert!(
            shots.all(|shot| shot.slot.is_none() || solver.view().unwrap().aim(shot).is_some())
        );
    }
}

fn assert_slicing_changes_nothing(
    task: Task,
    puzzle: &Puzzle,
    snapshot: &Snapshot,
    draw: &mut Draw,
) {
    let [mut whole, mut sliced] = [(); 2].map(|()| Solver::new().unwrap());
    let expected = finish_on(&mut whole, task, puzzle, snapshot);
    sliced.start_on(task, puzzle, &snapshot.field().unwrap()).unwrap();
    assert!(sliced.view().is_none());
    let mut work = 0;
    let report = loop {
        let slice = 1 << draw.between(0, 13);
        let report = sliced.step(Allowance::work(slice)).unwrap();
        assert!(report.work <= work + slice + MOST_OVERRUN, "{}", report.work - work - slice);
        assert_eq!(report.aim.is_some(), report.hint.is_some());
        work = report.work;
        if report.stop != Stop::Paused {
            break report;
        }
    };
    assert_eq!((report, sliced.scores()), (expected, whole.scores()));
    assert_eq!(Sight::of(&sliced), Sight::of(&whole));
}

#[test]
fn advice_on_a_field_is_the_same_in_any_slicing() {
    let mut draw = Draw::new(63);
    for course in courses() {
        for game in moments(&Level { interval: 20, ..Level::new(course, 1.5) }, size(5, 25)) {
            assert_slicing_changes_nothing(
                Task::Advise,
                &puzzle_of(&game),
                &game.snapshot(),
                &mut draw,
            );
        }
    }
}

#[test]
fn view_of_an_extreme_field_is_the_same_in_any_slicing_and_its_steps_stay_short() {
    let mut draw = Draw::new(64);
    for (name, snapshot) in extremes() {
        println!("{name}");
        assert_slicing_changes_nothing(Task::View, &holding("RYBG"), &snapshot, &mut draw);
    }
}

#[test]
fn task_that_was_dropped_half_way_leaves_no_trace_in_the_next() {
    let games = moments(&Level { interval: 20, ..Level::new(courses()[2].clone(), 1.5) }, 20);
    let (mut draw, mut reused) = (Draw::new(65), Solver::new().unwrap());
    let look = |solver: &mut Solver, game: &Game| {
        (finish_on(solver, Task::View, &puzzle_of(game), &game.snapshot()), Sight::of(solver))
    };
    for (game, other) in games.iter().zip(games.iter().rev()) {
        reused
            .start_on(Task::Solve, &puzzle_of(other), &other.snapshot().field().unwrap())
            .unwrap();
        reused.step(Allowance::work(1 << draw.between(0, 18))).unwrap();
        assert_eq!(look(&mut reused, game), look(&mut Solver::new().unwrap(), game));
    }
}

/// Every number of a field but those of most points.
fn numbers(snapshot: &mut Snapshot) -> [Vec<&mut f32>; 3] {
    let Snapshot { points, shooter: it, balls, flying } = snapshot;
    let own =
        [&mut it.x, &mut it.y, &mut it.speed, &mut it.ball_size, &mut it.shot_size, &mut it.muzzle];
    let more = [&mut it.delay, &mut it.slide_x, &mut it.slide_y, &mut it.dx, &mut it.dy];
    let points = points.iter_mut().flat_map(|it| [&mut it.x, &mut it.y, &mut it.along]);
    let balls = balls.iter_mut().flat_map(|it| [&mut it.along, &mut it.speed, &mut it.future_time]);
    let flying = flying.iter_mut().flat_map(|it| [&mut it.x, &mut it.y, &mut it.vx, &mut it.vy]);
    [own.into_iter().chain(more).collect(), points.collect(), balls.chain(flying).collect()]
}

#[test]
fn any_finite_numbers_are_refused_or_give_finite_aims() {
    let odd = [0.0, -0.0, 1e-45, 1e-30, 1e-9, 1e-3, 1.0, 31.0, 128.0, 15_000.0, 1e9];
    let level = |course| Level { balls: 8, interval: 9, ..Level::new(course, 2.0) };
    let games: Vec<_> =
        courses().into_iter().flat_map(|course| moments(&level(course), 6)).collect();
    let (mut draw, mut solver, mut counts) = (Draw::new(66), Solver::new().unwrap(), [0; 2]);
    solver.effort = 1;
    for game in games.iter().cycle().take(size(1000, 6000)) {
        let mut snapshot = game.snapshot();
        for _ in 0..draw.between(1, 4) {
            let list = &mut numbers(&mut snapshot)[draw.between(0, 2)];
            let (index, sign) =
                (draw.between(0, list.len() - 1), if draw.one_in(4) { -1.0 } else { 1.0 });
            *list[index] = sign * odd[draw.between(0, odd.len() - 1)];
        }
        let refusal = snapshot.field().err().map(|error| error.kind());
        counts[usize::from(refusal.is_none())] += 1;
        if let Some(kind) = refusal {
            assert_eq!(kind, ErrorKind::BadGeometry);
            continue;
        }
        let report = finish_on(&mut solver, Task::Advise, &puzzle_of(game), &snapshot);
        assert!(
            solver.scores().iter().all(|it| it.score.is_finite() && it.score >= 0.0),
            "{snapshot:?}"
        );
        for it in Sight::of(&solver).aims.iter().chain(&report.aim) {
            let all = [it.x, it.y, it.tolerance, it.hit_x, it.hit_y, it.time];
            let is_unit = (it.dx.hypot(it.dy) - 1.0).abs() < 1e-6;
            assert!(is_unit && all.iter().all(|it| it.is_finite()), "{it:?} on {snapshot:?}");
            assert!(it.ball < Some(snapshot.balls.len()) && it.time >= 0.0 && it.tolerance >= 0.0);
        }
    }
    assert_some_of_each(counts);
}
