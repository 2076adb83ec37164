//! The fields that the tests share, in the structs of the C interface.

use crate::host::{Job, defaults};
use crate::jobs::{play, position};
use crate::marbles::Level;
use crate::marbles::course::Course;
use crate::marbles::extremes::extremes;
use crate::marbles::player::moments;
use crate::marbles::snapshot::Snapshot;
use crate::model::{Field, Position};
use crate::sys::*;

/// Its steadiness is 0, so that advice does not depend on what a solver was asked before.
fn field_of(snapshot: &Snapshot) -> Field {
    let point = |&zuma::PathPoint { x, y, along, track, is_hidden, .. }| PathPoint {
        x,
        y,
        along,
        track: track as u32,
        is_hidden: is_hidden.into(),
        reserved: 0,
    };
    let ball = |it: &zuma::TrackBall| TrackBall {
        color: it.color.number().into(),
        along: it.along,
        speed: it.speed,
        track: it.track as u32,
        is_popping: it.is_popping.into(),
        is_joining: it.is_joining.into(),
        future_time: it.future_time,
        future_along: it.future_along,
        reserved: [0; 2],
    };
    let flying = |&zuma::FlyingBall { color, x, y, vx, vy, .. }| FlyingBall {
        color: color.number().into(),
        x,
        y,
        vx,
        vy,
        reserved: 0,
    };
    let zuma::Shooter { x, y, speed, ball_size, shot_size, muzzle, delay, .. } = snapshot.shooter;
    let zuma::Shooter { slide_x, slide_y, dx, dy, .. } = snapshot.shooter;
    let shooter =
        Shooter { x, y, speed, ball_size, shot_size, muzzle, delay, ..defaults(zuma_shooter_init) };
    Field {
        points: snapshot.points.iter().map(point).collect(),
        shooter: Shooter { slide_x, slide_y, dx, dy, steadiness: 0.0, ..shooter },
        balls: snapshot.balls.iter().map(ball).collect(),
        flying: snapshot.flying.iter().map(flying).collect(),
    }
}

/// Still balls above a shooter that slides.
pub fn row(text: &str) -> Field {
    field_of(&Snapshot::row(text))
}

/// Small jobs that between them use all that a field has.
pub fn small() -> Vec<Job> {
    let level = Level { balls: 12, interval: 12, ..Level::new(Course::double_spiral(), 1.0) };
    let field = Some(field_of(&moments(&level, 4)[3].snapshot()));
    let feed = vec![Feed { per_shot: 2.5, coming: 40, recoil: 3.0, reserved: 0 }; 2];
    let moving = Position { field, feed, discard: 1, effort: 100_000, ..position("/", "RY", 2) };
    let still = Position { field: Some(row("RRYYBBYR")), room: vec![3], ..position("", "BYR", 0) };
    vec![play(ADVISE, AUTO, moving.clone()), play(VIEW, AUTO, moving), play(MOVES, AUTO, still)]
}

/// Advice on fields at the size limits, with every color to shoot.
pub fn largest() -> Vec<Job> {
    let job = |(_, snapshot)| {
        let field = Some(field_of(&snapshot));
        play(ADVISE, AUTO, Position { field, effort: 1, ..position("", "RYBGWPOC", 0) })
    };
    extremes().into_iter().map(job).collect()
}

#[test]
fn c_interface_gives_the_aims_of_the_rust_one() {
    let level = |course| Level { interval: 12, ..Level::new(course, 1.0) };
    let games =
        [Course::double_spiral(), Course::serpentine()].map(|course| moments(&level(course), 8));
    let mut solver = zuma::Solver::new().unwrap();
    for game in games.iter().flatten() {
        let mut snapshot = game.snapshot();
        crate::marbles::player::predict(game, &mut snapshot.balls);
        let puzzle = zuma::Puzzle::new(zuma::Chain::default(), zuma::Hand::default());
        solver.start_on(zuma::Task::View, &puzzle, &snapshot.field().unwrap()).unwrap();
        solver.step(zuma::Allowance::default()).unwrap();
        let aim = |it: &zuma::Aim| Aim {
            slot: it.slot.map_or(-1, |slot| slot as i32),
            ball: it.ball.map_or(-1, |ball| ball as i32),
            is_in_front: it.is_in_front.into(),
            float_bits: [it.x, it.y, it.dx, it.dy, it.tolerance, it.hit_x, it.hit_y, it.time]
                .map(f32::to_bits),
            reserved: 0,
        };
        let (view, field) = (solver.view().unwrap(), Some(field_of(&snapshot)));
        let answer = play(VIEW, AUTO, Position { field, ..position("", "", 0) }).answer();
        assert_eq!(answer.aims, view.aims().iter().map(aim).collect::<Vec<_>>());
        assert!(
            answer.view.chain.iter().copied().eq(view.chain().iter().map(|ball| ball.number()))
        );
        assert_eq!(answer.view.room, view.room());
    }
}
