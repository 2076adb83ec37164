//! Fields under other cascades, and with wilds, bombs, blasts and sweeps.

use zuma::{Cascade, Chain, Color, FlyingBall, Puzzle, Shot, Solver, Task};

use super::{finish_on, holding, see_under};
use crate::any_rules::{is_legal, puts_ball_in, shoot};
use crate::check::assert_some_of_each;
use crate::draw::Draw;
use crate::marbles::course::BALL;
use crate::marbles::snapshot::Snapshot;
use crate::oracle::{Oracle, kinds};
use crate::size::size;

fn row_of(chain: &[Color]) -> Snapshot {
    let mut row = Snapshot::row(&"R".repeat(chain.len()));
    row.balls.iter_mut().zip(chain).for_each(|(ball, &color)| ball.color = color);
    row
}

fn center(index: usize) -> f32 {
    Snapshot::FRONT - index as f32 * BALL
}

fn under(cascade: Cascade) -> Puzzle {
    let mut puzzle = holding("R");
    puzzle.cascade = cascade;
    puzzle
}

fn small_with_pieces(draw: &mut Draw) -> Puzzle {
    let mut puzzle = draw.small(3);
    draw.add_pieces(&mut puzzle);
    puzzle
}

#[test]
fn flying_ball_of_any_kind_does_what_the_shot_does_under_any_rules() {
    let (mut draw, mut removals) = (Draw::new(70), [0; 4]);
    for _ in 0..size(300, 1000) {
        let puzzle = small_with_pieces(&mut draw);
        let Some(last) = puzzle.chain.len().checked_sub(1) else { continue };
        let (index, kind, is_behind) = (draw.between(0, last), draw.between(0, 3), draw.one_in(2));
        let ball = Color::SPECIALS.get(kind).copied().unwrap_or_else(|| draw.color(3));
        let x = center(index) + if is_behind { -0.25 * BALL } else { 0.25 * BALL };
        let mut row = row_of(&puzzle.chain);
        row.flying.push(FlyingBall::new(ball, x, 200.0, 0.0, -16.0));
        let shot = Shot::new(index + usize::from(is_behind && puts_ball_in(ball)), ball);
        let mut left = puzzle.chain.to_vec();
        if is_legal(&left, shot) {
            left = shoot(&left, shot, puzzle.rules());
        }
        let expected = Chain::new(&left).unwrap().to_string();
        assert_eq!(see_under(&puzzle, &row).chain, expected, "{shot:?} in {puzzle:?}");
        removals[kind] += usize::from(left.len() < puzzle.chain.len());
    }
    assert!(removals.iter().all(|&count| count > 0), "{removals:?}");
}

#[test]
fn gap_that_closes_pops_by_the_cascade_mode() {
    let after = |text, cascade| {
        let mut row = Snapshot::row(text);
        row.balls[4..].iter_mut().for_each(|ball| ball.speed = 1.0);
        see_under(&under(cascade), &row).chain
    };
    let modes = [Cascade::Joined, Cascade::Off, Cascade::Front, Cascade::Back, Cascade::Either];
    assert_eq!(modes.map(|it| after("GYRR___RB", it)), ["GYB", "GYRRRB", "GYB", "GYB", "GYB"]);
    assert_eq!(
        modes.map(|it| after("GRRR___BBBY", it)),
        ["GRRRBBBY", "GRRRBBBY", "GBBBY", "GRRRY", "GY"]
    );
}

#[test]
fn shot_that_slides_in_pops_its_own_run_and_no_other_under_every_cascade() {
    for &cascade in Cascade::ALL {
        let after = |text| {
            let mut row = Snapshot::row(text);
            row.balls[3].is_joining = true;
            see_under(&under(cascade), &row).chain
        };
        assert_eq!(after("BBBRYYY"), "BBBRYYY");
        assert_eq!(after("BBRRRBG"), if cascade == Cascade::Off { "BBBG" } else { "G" });
    }
}

#[test]
fn solve_and_advice_have_just_the_shots_that_the_slide_reaches_and_aim_them_true() {
    let (mut draw, mut solver, mut apart) = (Draw::new(71), Solver::new().unwrap(), [0; 2]);
    solver.effort = 20_000;
    for _ in 0..size(150, 500) {
        let puzzle = small_with_pieces(&mut draw);
        let balls = puzzle.chain.len();
        if balls == 0 {
            continue;
        }
        // Each ball has a half in front and one behind. The slide's ends lie in the middle of two of them.
        let first = draw.between(0, 2 * balls - 1);
        let halves = first..=draw.between(first + 1, 2 * balls).min(2 * balls - 1);
        let place = |half: usize| center(0) + (0.25 - 0.5 * half as f32) * BALL;
        let mut row = row_of(&puzzle.chain);
        row.shooter.x = place(*halves.end()) - 1.0;
        row.shooter.slide_x = place(first) + 1.0 - row.shooter.x;
        let reaches = |slot: usize| halves.clone().any(|half| half.div_ceil(2) == slot);
        let hits = |index: usize| halves.clone().any(|half| half / 2 == index);
        let can_make = |shot: &Shot| {
            shot.slot.is_none_or(|it| if puts_ball_in(shot.color) { reaches(it) } else { hits(it) })
        };
        let (mut oracle, start) = Oracle::of(&puzzle);
        let values = oracle.values(&start, &[], puzzle.goal);
        let all = oracle.shots(&start, &[]).into_iter().zip(values);
        let legal: Vec<_> = all.filter(|(shot, _)| can_make(shot)).collect();
        let shots: Vec<_> = legal.iter().map(|it| it.0).collect();

        let report = finish_on(&mut solver, Task::Solve, &puzzle, &row);
        assert_eq!(report.shots, legal.iter().filter_map(|it| Some(it.1?.1)).min(), "{puzzle:?}");
        assert_eq!(report.aim.is_some(), report.hint.is_some(), "{puzzle:?}");
        finish_on(&mut solver, Task::Moves, &puzzle, &row);
        let values = solver.moves().iter().map(|it| (it.shot, it.shots));
        assert!(values.eq(legal.iter().map(|it| (it.0, it.1.map(|best| best.1)))), "{puzzle:?}");
        let report = finish_on(&mut solver, Task::Advise, &puzzle, &row);
        assert!(solver.scores().iter().map(|it| it.shot).eq(shots.clone()), "{puzzle:?}");
        assert_eq!(report.aim.is_some(), !shots.is_empty(), "{puzzle:?}");

        let view = solver.view().unwrap();
        for shot in kinds().flat_map(|ball| (0..=balls).map(move |slot| Shot::new(slot, ball))) {
            assert_eq!(view.aim(shot).is_some(), shots.contains(&shot), "{shot:?} in {puzzle:?}");
            let Some(aim) = view.aim(shot) else { continue };
            let half = ((center(0) + 0.5 * BALL - aim.x) / (0.5 * BALL)) as usize;
            let slot = if puts_ball_in(shot.color) { half.div_ceil(2) } else { half / 2 };
            let [meant, made] =
                [shot, Shot::new(slot, shot.color)].map(|it| oracle.play(&start, it));
            assert!(meant == made, "{aim:?} for {shot:?} in {puzzle:?}");
            assert!(puts_ball_in(shot.color) || aim.slot == aim.ball, "{aim:?}");
        }
        if start.balls.contains(&Color::BLAST) {
            apart[0] += usize::from((0..balls).any(|it| hits(it) && !reaches(it)));
            apart[1] += usize::from((0..balls).any(|it| reaches(it) && !hits(it)));
        }
    }
    assert_some_of_each(apart);
}

#[test]
fn sweep_is_aimed_at_the_widest_balls_of_its_color() {
    let (mut solver, row) = (Solver::new().unwrap(), Snapshot::row("YRYBRRRGY"));
    finish_on(&mut solver, Task::View, &holding("~"), &row);
    let aim = solver.view().unwrap().aim(Shot::new(1, Color::SWEEP)).unwrap();
    assert_eq!((aim.slot, aim.ball), (Some(5), Some(5)));
}

#[test]
fn blast_takes_the_wide_one_of_two_like_targets_and_keeps_to_it_by_the_steadiness() {
    // A blast at either `G` leaves pairs that pop. The slide reaches all of one, and a sliver of the other.
    let hint = |solver: &mut Solver, wide: usize, steadiness| {
        let (mut row, mut puzzle) = (Snapshot::row("RRGRRYWBRRGRR"), holding("!"));
        puzzle.radius = zuma::Radius::new(0).unwrap();
        row.shooter.slide_x = 8.0 * BALL + 4.0;
        row.shooter.x = center(10) + if wide == 10 { -0.5 * BALL } else { 0.5 * BALL - 4.0 };
        row.shooter.steadiness = steadiness;
        let report = finish_on(solver, Task::Advise, &puzzle, &row);
        assert!(
            [2, 10].iter().all(|&it| solver
                .view()
                .unwrap()
                .aim(Shot::new(it, Color::BLAST))
                .is_some())
        );
        report.aim.unwrap().ball.unwrap()
    };
    for (wide, other) in [(2, 10), (10, 2)] {
        let solver = &mut Solver::new().unwrap();
        assert_eq!(hint(solver, wide, 0.0), wide);
        assert_eq!(hint(solver, other, 10.0), wide);
        assert_eq!(hint(solver, other, 0.0), other);
    }
}
