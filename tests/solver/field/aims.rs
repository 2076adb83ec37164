//! Where the shots of a view's aims really land.

use zuma::{Aim, Color, Shot, Solver, Task};

use super::{color, courses, finish_on, holding, see, see_under};
use crate::marbles::course::{BALL, Course, length, path};
use crate::marbles::player::{predict, puzzle_of};
use crate::marbles::snapshot::{Snapshot, line_up};
use crate::marbles::{Game, Level};
use crate::size::size;

/// The game's shot moves up to 4.5 pixels between two tests for a touch, so its edges are off by as much.
const GRAIN: f32 = 4.5;

/// The slot in which the game puts a shot, or `None` if it leaves the field.
fn landing(game: &Game, aim: &Aim) -> Option<usize> {
    let (mut later, stranger) = (game.clone(), Color::new(7).unwrap());
    later.held[0] = stranger;
    later.fire(aim);
    while !later.bullets.is_empty() {
        later.tick();
    }
    // Balls that have entered meanwhile are in no slot of the view.
    let mut first_slot = 0;
    game.tracks.iter().zip(&later.tracks).find_map(|(before, after)| {
        let slot = after.marbles.iter().rev().position(|marble| marble.color == stranger);
        let slot = slot.map(|slot| first_slot + slot);
        first_slot += before.marbles.len() + 1;
        slot
    })
}

/// The aim with the shooter off by its tolerance and so many pixels more, as seen where the shot lands.
/// `None` if that is less than nothing.
fn off(game: &Game, mut aim: Aim, side: f32, pixels: f32) -> Option<Aim> {
    let slides = game.level.course.shooter.slide_x != 0.0;
    let lever = if slides { 1.0 } else { length([aim.hit_x - aim.x, aim.hit_y - aim.y]) };
    let error = side * Some(aim.tolerance + pixels / lever).filter(|&error| error >= 0.0)?;
    if slides {
        aim.x += error;
    } else {
        let (sin, cos) = error.sin_cos();
        (aim.dx, aim.dy) = (aim.dx * cos - aim.dy * sin, aim.dx * sin + aim.dy * cos);
    }
    Some(aim)
}

/// A level that has rolled for a while, with more balls to come.
fn rolling(course: &Course, speed: f32, seed: u64) -> Game {
    let balls = 25 + seed as usize * 7 % 20;
    let level = Level { balls: balls / course.paths.len(), ..Level::new(course.clone(), speed) };
    let mut game = Game::new(&level, seed);
    (0..seed * 5 % 32).for_each(|_| game.tick());
    game
}

/// Fires each aim at both ends of its tolerance, and returns how many shots landed elsewhere, and of how many.
fn strays(game: &Game, snapshot: &Snapshot) -> (usize, usize) {
    let aims = see_under(&puzzle_of(game), snapshot).aims;
    let shots = aims.iter().flat_map(|&aim| [-1.0, 1.0].map(|side| off(game, aim, side, -GRAIN)));
    let shots: Vec<Aim> = shots.flatten().collect();
    let strays =
        shots.iter().map(|aim| (aim, landing(game, aim))).filter(|(aim, slot)| aim.slot != *slot);
    (strays.inspect(|(aim, slot)| println!("{slot:?} for {aim:?}")).count(), shots.len())
}

#[test]
fn shot_lands_in_its_slot_anywhere_within_its_tolerance() {
    for (number, course) in courses().iter().enumerate() {
        for speed in [0.0, 0.5, 3.0] {
            for seed in 1..=size(1, 5) {
                let game = rolling(course, speed, seed);
                let (strays, shots) = strays(&game, &game.snapshot());
                assert!(
                    strays == 0 && shots >= 20,
                    "{strays} of {shots}: {number}, {speed}, {seed}"
                );
            }
        }
    }
}

#[test]
fn shot_past_its_tolerance_lands_elsewhere() {
    for course in [Course::spiral(80), Course::serpentine()] {
        let mut game = Game::new(&Level { coming: 0, ..Level::new(course, 1.0) }, 3);
        // Away from the entrance, whose half hidden balls the library will not aim at.
        (0..150).for_each(|_| game.tick());
        let aims = see_under(&puzzle_of(&game), &game.snapshot()).aims;
        assert!(aims.len() > 20);
        for aim in aims.into_iter().filter(|aim| aim.slot.is_some()) {
            let past = [-1.0, 1.0].map(|side| off(&game, aim, side, 2.0 * GRAIN).unwrap());
            let is_on_slide = |aim: &Aim| (0.0..=800.0).contains(&aim.x);
            assert!(
                past.iter().all(|it| !is_on_slide(it) || landing(&game, it) != aim.slot),
                "{aim:?}"
            );
        }
    }
}

#[test]
fn prediction_of_the_game_overrides_the_speeds() {
    for course in [Course::spiral(80), Course::serpentine()] {
        let mut game = Game::new(&Level { coming: 0, ..Level::new(course, 3.0) }, 4);
        (0..40).for_each(|_| game.tick());
        let mut snapshot = game.snapshot();
        snapshot.balls.iter_mut().for_each(|ball| ball.speed = 0.0);
        let (unaided, shots) = strays(&game, &snapshot);
        assert!(
            2 * unaided > shots,
            "only {unaided} of {shots} shots show that the speeds are wrong"
        );
        predict(&game, &mut snapshot.balls);
        assert!(matches!(strays(&game, &snapshot), (0, 20..)));
    }
}

#[test]
fn aim_names_the_ball_its_side_and_the_place_and_time_of_the_hit() {
    let mut row = Snapshot::row("RYB");
    row.balls.rotate_left(1);
    row.shooter.muzzle = 40.0;
    row.shooter.delay = 3.0;
    let sight = see(&row);
    assert_eq!((sight.chain.as_str(), sight.reached().as_str()), ("RYB", "xxxx"));
    let [first, last] = [0, 3].map(|slot| sight.aim(slot));
    assert_eq!((first.ball, first.is_in_front), (Some(2), true));
    assert_eq!((last.ball, last.is_in_front), (Some(1), false));
    for aim in &sight.aims[..4] {
        let touch = length([aim.hit_x - row.balls[aim.ball.unwrap()].along, aim.hit_y]);
        assert!((touch - BALL).abs() < 0.01, "{aim:?}");
        assert!((aim.time - (3.0 + (320.0 - 40.0 - aim.hit_y) / 16.0)).abs() < 0.01, "{aim:?}");
        assert_eq!((aim.x, aim.y, aim.dx, aim.dy), (aim.hit_x, 320.0, 0.0, -1.0));
    }
    let past = sight.aims[4];
    assert!(past.slot.is_none() && past.ball.is_none() && past.hit_y < -BALL, "{past:?}");
}

#[test]
fn tunnel_hides_its_balls_and_shots_pass_over_them() {
    let mut row = Snapshot::row("RYBGRYBG");
    // It holds the third ball to the sixth.
    row.points = path(0, [0.0, 630.0, 746.0, Snapshot::HOLE].map(|x| [x, 0.0]));
    row.points[1].is_hidden = true;
    row.shooter.x = 580.0;
    row.shooter.slide_x = 230.0;
    let sight = see(&row);
    assert_eq!((sight.chain.as_str(), sight.reached().as_str()), ("RYBGRYBG", "xxx...xx."));
    let over = sight.aims.last().unwrap();
    assert!(over.slot.is_none() && (over.x - 688.0).abs() < 2.0, "{over:?}");
}

#[test]
fn near_track_hides_the_one_behind_it_and_a_gap_shows_it() {
    let reached = |near| {
        let mut row = Snapshot::row("RYBGRYB");
        row.points.extend(path(1, [[0.0, 100.0], [Snapshot::HOLE, 100.0]]));
        row.balls.extend(line_up(near, 1, Snapshot::FRONT + BALL));
        see(&row).reached()
    };
    assert_eq!(reached("WPWPWPWPW"), "........xxxxxxxxxx");
    assert_eq!(reached("WPWP__WPW"), "....x...xxxxxxxx");
}

#[test]
fn shot_that_starts_within_two_balls_goes_in_beside_the_nearer() {
    let mut row = Snapshot::row("RYBGW");
    row.shooter.y = 10.0;
    let sight = see(&row);
    for slot in 1..5 {
        let between = Snapshot::FRONT + BALL / 2.0 - slot as f32 * BALL;
        let aim = sight.aim(slot);
        let nearest = row.balls.iter().position(|ball| (ball.along - aim.x).abs() <= BALL / 2.0);
        assert!((aim.x - between).abs() < 2.0 && aim.ball == nearest, "{aim:?}");
    }
    // Here the ball of the later track is the nearer.
    row.points.extend(path(1, [[0.0, 12.0], [Snapshot::HOLE, 12.0]]));
    row.balls.extend(line_up("PWPWPWP", 1, Snapshot::FRONT + BALL));
    assert_eq!(see(&row).reached(), "......xxxxxxxx");
}

#[test]
fn ball_that_comes_out_of_a_portal_is_hit_on_its_true_side() {
    // The first piece runs to the right, and a hidden stretch leads far back to the left.
    let mut row = Snapshot::row("");
    row.points = path(0, [[1000.0, 0.0], [1200.0, 0.0], [1232.0, 0.0], [1600.0, 0.0]]);
    row.points[1].is_hidden = true;
    row.points[2..].iter_mut().for_each(|point| point.x -= 1100.0);
    for along in [196.0, 236.0] {
        row.balls = line_up("R", 0, along);
        let x = if along < 200.0 { 1196.0 } else { 136.0 };
        let aim = see(&row).aims[0];
        assert_eq!((aim.slot.is_some(), aim.is_in_front), (true, along > 200.0), "{aim:?}");
        assert_eq!(aim.x > x, aim.is_in_front, "{aim:?}");
    }
}

#[test]
fn safest_aim_spans_every_slot_that_leaves_the_same_chain() {
    let mut solver = Solver::new().unwrap();
    finish_on(&mut solver, Task::View, &holding("RY"), &Snapshot::row("BGRRGB"));
    let view = solver.view().unwrap();
    let aim = |slot, letter| view.aim(Shot::new(slot, color(letter)));
    let (red, yellow) = (aim(2, "R").unwrap(), aim(2, "Y").unwrap());
    assert!(aim(3, "R") == Some(red) && aim(4, "R") == Some(red) && red.slot == Some(3));
    assert_eq!(yellow, view.aims()[2]);
    let [wide, narrow] = [red.tolerance - 1.5 * BALL, yellow.tolerance - 0.5 * BALL];
    assert!(wide.abs() < 2.0 && narrow.abs() < 2.0, "{red:?} and {yellow:?}");
    assert_eq!((aim(2, "B"), aim(7, "R")), (None, None));
}

#[test]
fn field_with_no_balls_has_only_a_shot_that_leaves_it() {
    for course in courses() {
        let game = Game::new(&Level { balls: 0, ..Level::new(course, 1.0) }, 0);
        let sight = see(&game.snapshot());
        assert_eq!(sight.reached(), ".".repeat(game.tracks.len()));
        assert!(matches!(sight.aims[..], [Aim { slot: None, ball: None, .. }]));
    }
}
