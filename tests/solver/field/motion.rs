//! Where the forecast has the balls when a shot arrives, read from the aims of a shooter that fires straight up.

use zuma::{Feed, Puzzle};

use super::{Sight, holding, see, see_under};
use crate::marbles::course::BALL;
use crate::marbles::snapshot::{Snapshot, line_up};

/// A row whose balls from this one on roll at a speed.
fn rolling(text: &str, first: usize, speed: f32) -> Snapshot {
    let mut row = Snapshot::row(text);
    row.balls[first..].iter_mut().for_each(|ball| ball.speed = speed);
    row
}

/// How far the two balls beside a slot have gone when a shot gets between them, and when that is.
fn travel(row: &Snapshot, sight: &Sight, slot: usize) -> (f32, f32) {
    let aim = sight.aim(slot);
    (aim.x - (row.balls[slot - 1].along + row.balls[slot].along) / 2.0, aim.time)
}

#[track_caller]
fn assert_keeps_speed(row: &Snapshot, slot: usize, speed: f32) {
    let (way, time) = travel(row, &see(row), slot);
    assert!((way - speed * time).abs() < BALL / 8.0, "{way} in {time}");
}

fn fed(coming: u32, recoil: f32) -> Puzzle {
    let mut puzzle = holding("R");
    puzzle.feed = vec![Feed::new(None, Some(coming), recoil).unwrap()];
    puzzle
}

#[test]
fn train_keeps_its_speed_and_pushes_what_it_meets() {
    let row = rolling("RYB_GWP", 3, 4.0);
    assert_keeps_speed(&row, 4, 4.0);
    let (way, time) = travel(&row, &see(&row), 1);
    assert!((way - (4.0 * time - BALL)).abs() < BALL / 8.0, "{way} in {time}");
    assert_keeps_speed(&rolling("RYB____GWP", 3, 4.0), 1, 0.0);
}

#[test]
fn delay_of_the_shooter_lengthens_the_lead() {
    let mut row = rolling("RYBG", 0, 2.0);
    row.shooter.delay = 30.0;
    assert!(see(&row).aim(2).time > 30.0 + 18.0);
    assert_keeps_speed(&row, 2, 2.0);
}

#[test]
fn balls_that_make_room_for_a_shot_do_not_keep_that_speed() {
    let mut row = rolling("RYBGWP", 0, 1.0);
    row.balls[..3].iter_mut().for_each(|ball| ball.speed = 5.0);
    assert_keeps_speed(&row, 1, 1.0);
    // The room is open already, and the shot has yet to fill it.
    row.balls[..3].iter_mut().for_each(|ball| ball.along += BALL / 2.0);
    assert_keeps_speed(&row, 1, 5.0);
    row.balls[3].is_joining = true;
    assert_keeps_speed(&row, 1, 1.0);
}

#[test]
fn segment_that_is_pulled_back_gains_speed_and_one_that_only_rolls_back_loses_it() {
    let alone = rolling("YBR", 0, -2.0);
    let (way, time) = travel(&alone, &see(&alone), 1);
    assert!(-2.0 * time + BALL / 8.0 < way && way < -BALL / 8.0, "{way} in {time}");
    let mut pulled = alone;
    pulled.balls[2].is_joining = true;
    pulled.balls.extend(line_up("RG", 0, 100.0));
    let (way, time) = travel(&pulled, &see(&pulled), 1);
    assert!(way < -2.0 * time - BALL, "{way} in {time}");
}

#[test]
fn train_stops_when_a_pulled_segment_meets_it_only_on_a_track_with_a_recoil() {
    let mut row = rolling("YBR_RGWP", 3, 3.0);
    row.balls[2].is_joining = true;
    assert_keeps_speed(&row, 5, 3.0);
    assert_eq!(see_under(&fed(0, 0.0), &row), see(&row));
    // It would close the gap alone within one ball, and so it stops before that.
    let (way, _) = travel(&row, &see_under(&fed(0, 6.0), &row), 5);
    assert!(0.0 < way && way < BALL, "{way}");
}

#[test]
fn balls_that_have_yet_to_enter_stop_shots_unless_none_is_to_come() {
    let mut row = Snapshot::row("");
    row.balls = line_up("RYB", 0, 2.5 * BALL);
    row.balls.iter_mut().for_each(|ball| ball.speed = 8.0);
    row.shooter.slide_x = 2.0 * BALL;
    assert_eq!(see(&row).aims, []);
    assert_eq!(see_under(&fed(9, 0.0), &row).aims, []);
    assert_eq!(see_under(&fed(0, 0.0), &row).aims.len(), 1);
}

#[test]
fn view_is_the_same_in_any_units_and_for_any_order_of_the_balls() {
    let mut row = rolling("YBR__RGWP_OC", 3, 3.0);
    row.balls[2].is_joining = true;
    let expected = see_under(&fed(5, 6.0), &row);
    // Powers of two round nothing.
    for (meter, second) in [(2f32.powi(-20), 2f32.powi(8)), (2f32.powi(16), 2f32.powi(-8))] {
        let mut other = row.clone();
        for point in &mut other.points {
            point.x *= meter;
            point.along *= meter;
        }
        for ball in &mut other.balls {
            ball.along *= meter;
            ball.speed *= meter / second;
        }
        other.shooter.y *= meter;
        other.shooter.slide_x *= meter;
        other.shooter.ball_size *= meter;
        other.shooter.speed *= meter / second;
        other.balls.reverse();
        let mut sight = see_under(&fed(5, 6.0), &other);
        for aim in &mut sight.aims {
            for length in
                [&mut aim.x, &mut aim.y, &mut aim.tolerance, &mut aim.hit_x, &mut aim.hit_y]
            {
                *length /= meter;
            }
            aim.time /= second;
            aim.ball = aim.ball.map(|ball| row.balls.len() - 1 - ball);
        }
        assert_eq!(sight, expected);
    }
}
