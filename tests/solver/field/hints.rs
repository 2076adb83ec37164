//! What a field adds to advice: wide openings, the brink, and a steady hint.

use zuma::{Queue, Solver, Task};

use super::{Sight, courses, finish_on, holding};
use crate::marbles::course::BALL;
use crate::marbles::player::{Choice, Player};
use crate::marbles::snapshot::{Snapshot, line_up};
use crate::marbles::{Game, Level};
use crate::size::size;

#[derive(Clone, Copy, Debug, PartialEq)]
enum End {
    Front,
    Back,
}

/// A row that is its own mirror image, where the slide reaches only a sliver of the pair at one end.
fn with_sliver_at(end: End) -> Snapshot {
    let mut row = Snapshot::row("RRYBGBYRR");
    row.shooter.slide_x = 8.0 * BALL + 3.0;
    row.shooter.x = match end {
        End::Front => Snapshot::FRONT - 10.0 * BALL,
        End::Back => Snapshot::FRONT - 6.0 * BALL - 3.0,
    };
    row
}

fn hinted_end(solver: &mut Solver, row: &Snapshot) -> End {
    let report = finish_on(solver, Task::Advise, &holding("R"), row);
    let mask = Sight::of(solver).mask;
    assert!(mask[2] && mask[7], "both pairs can be reached");
    match report.hint.unwrap().slot.unwrap() {
        ..=2 => End::Front,
        7.. => End::Back,
        slot => panic!("slot {slot} pops nothing"),
    }
}

#[test]
fn wide_opening_is_preferred_to_a_sliver_that_is_as_good() {
    let hint = |end| hinted_end(&mut Solver::new().unwrap(), &with_sliver_at(end));
    assert_eq!([End::Front, End::Back].map(hint), [End::Back, End::Front]);
}

#[test]
fn hint_stays_until_another_is_better_by_the_steadiness() {
    for (wide, other) in [(End::Front, End::Back), (End::Back, End::Front)] {
        let second_hint = |steadiness, between: fn(&mut Solver)| {
            let mut solver = Solver::new().unwrap();
            assert_eq!(hinted_end(&mut solver, &with_sliver_at(other)), wide);
            between(&mut solver);
            // By now the opening has narrowed, and a ball has joined.
            let mut later = with_sliver_at(wide);
            later.balls.extend(line_up("W", 0, Snapshot::FRONT - 9.0 * BALL));
            later.shooter.steadiness = steadiness;
            hinted_end(&mut solver, &later)
        };
        assert_eq!(second_hint(10.0, |_| ()), wide);
        assert_eq!(second_hint(0.25, |_| ()), other);
        assert_eq!(second_hint(10.0, Solver::trim), other);
        let look =
            |solver: &mut _| _ = finish_on(solver, Task::View, &holding("R"), &Snapshot::row("B"));
        assert_eq!(second_hint(10.0, look), wide);
        let solve = |solver: &mut _| {
            _ = finish_on(solver, Task::Moves, &holding("B"), &Snapshot::row("BB"))
        };
        assert_eq!(second_hint(10.0, solve), wide);
    }
}

#[test]
fn advice_adds_no_ball_to_a_segment_at_the_brink_but_pops_there() {
    let hint = |front_segment, from_hole| {
        let mut row = Snapshot::row("");
        row.balls = line_up(front_segment, 0, Snapshot::HOLE - from_hole);
        row.balls.extend(line_up("RRWWPP", 0, 300.0));
        let report = finish_on(&mut Solver::new().unwrap(), Task::Advise, &holding("G"), &row);
        report.hint.unwrap().slot.unwrap()
    };
    assert!(matches!(hint("YGY", 1.5 * BALL), 1 | 2));
    assert!(hint("YGY", 0.5 * BALL) >= 3);
    assert!(matches!(hint("YGGY", 0.5 * BALL), 1..=3));
}

#[test]
fn advice_discards_only_where_a_shot_can_leave_the_field() {
    let mut puzzle = holding("W");
    puzzle.supply = Queue::parse("W", 1, true).unwrap().into();
    let (mut row, mut solver) = (Snapshot::row("RRYYBBRR"), Solver::new().unwrap());
    let report = finish_on(&mut solver, Task::Advise, &puzzle, &row);
    assert_eq!((report.hint.unwrap().slot, report.aim.unwrap().slot), (None, None));
    row.shooter.x = 600.0;
    row.shooter.slide_x = 150.0;
    let report = finish_on(&mut solver, Task::Advise, &puzzle, &row);
    assert!(report.aim.unwrap().slot.is_some());
    assert!(solver.scores().iter().all(|score| score.shot.slot.is_some()));
}

#[test]
fn field_on_which_no_shot_can_be_made_has_no_hint() {
    let mut row = Snapshot::row("RRYYBBRR");
    row.shooter.slide_x = BALL;
    let report = finish_on(&mut Solver::new().unwrap(), Task::Advise, &holding("R"), &row);
    assert_eq!((report.hint, report.aim), (None, None));
}

#[test]
fn advice_wins_slow_levels_on_every_course_and_nine_shots_in_ten_land_as_meant() {
    for (number, course) in courses().into_iter().enumerate() {
        let level = Level { balls: 15, coming: 40, ..Level::new(course, 0.5) };
        let mut player = Player::new(Choice::Advice);
        let games: Vec<_> =
            (0..size(2, 10)).map(|seed| player.finish(Game::new(&level, seed))).collect();
        let shots: usize = games.iter().map(|game| game.shots).sum();
        let misses: usize = games.iter().map(|game| game.misses).sum();
        println!("course {number}: {misses} misses in {shots} shots");
        assert!(games.iter().all(Game::is_won) && 10 * misses <= shots);
    }
}
