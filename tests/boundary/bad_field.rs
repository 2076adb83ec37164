//! Bad paths, fields, feeds and gaps. `tests/solver/field` has each kind of bad geometry.

use std::ptr::{null, null_mut};

use crate::bad_input::refuses;
use crate::fields::row;
use crate::heap::watch;
use crate::host::{Host, set_field};
use crate::jobs::{play, position};
use crate::model::{Field, Position};
use crate::sys::*;

fn good() -> Field {
    let flying = vec![FlyingBall { x: 700.0, y: 90.0, vy: -16.0, ..FlyingBall::default() }; 2];
    Field { flying, ..row("RRYBBYRYBG") }
}

fn on_field() -> Position {
    Position { field: Some(good()), effort: 50_000, ..position("", "RY", 2) }
}

/// Like [`refuses`], in the middle of a task on a field.
#[track_caller]
fn refuses_on_field(status: i32, words: &[&str], call: impl Fn(Solver) -> i32) {
    let (mut host, job) = (Host::new(), play(ADVISE, AUTO, on_field()));
    assert_eq!((host.start(&job), host.step(1)), (OK, PAUSED));
    let used = watch(|| assert_eq!(call(host.solver), status, "{}", host.message()));
    let (message, expected) = (host.message(), job.answer());
    assert!(words.iter().all(|word| message.contains(word)), "{words:?} in: {message}");
    assert_eq!((used.requests, host.step(0)), (0, DONE));
    assert_eq!(host.answer(), expected);
    assert_eq!((unsafe { zuma_start(host.solver, ADVISE) }, host.step(0)), (OK, DONE));
    assert_eq!(host.answer(), expected);
}

fn paths(spoil: impl Fn(&mut PathPoint)) -> impl Fn(Solver) -> i32 {
    let mut points = good().points;
    spoil(&mut points[4]);
    move |solver| unsafe { zuma_set_paths(solver, points.as_ptr(), points.len()) }
}

fn field(spoil: impl Fn(&mut Field)) -> impl Fn(Solver) -> i32 {
    let mut field = good();
    spoil(&mut field);
    move |solver| set_field(solver, &field)
}

fn feed(per_shot: f32, coming: u32, recoil: f32, reserved: u32) -> impl Fn(Solver) -> i32 {
    move |solver| unsafe { zuma_set_feed(solver, &Feed { per_shot, coming, recoil, reserved }, 1) }
}

/// Closes gaps in a chain of four, with no room for events.
fn close(gaps: *const u32, count: usize) -> impl Fn(Solver) -> i32 {
    move |solver| {
        let (mut chain, mut length) = ([0, 0, 0, 1], 4);
        let balls = chain.as_mut_ptr();
        let status = unsafe {
            zuma_close_gaps(solver, gaps, count, balls, 4, &mut length, null_mut(), 0, &mut 0)
        };
        assert_eq!((chain, length), ([0, 0, 0, 1], 4));
        status
    }
}

#[test]
fn bad_path_is_placed_and_the_field_stays() {
    refuses_on_field(
        BAD_GEOMETRY,
        &["path point", "NaN", "position 4"],
        paths(|it| it.y = f32::NAN),
    );
    refuses_on_field(BAD_OPTION, &["is_hidden is 2", "position 4"], paths(|it| it.is_hidden = 2));
    refuses_on_field(
        BAD_STRUCT,
        &["ZumaPathPoint", "byte 20", "position 4"],
        paths(|it| it.reserved = 1),
    );
    refuses_on_field(NULL, &["points", "NULL"], |s| unsafe { zuma_set_paths(s, null(), 2) });
}

#[test]
fn bad_ball_is_placed_and_the_field_stays() {
    refuses_on_field(
        BAD_GEOMETRY,
        &["no path", "position 3"],
        field(|it| it.balls[3].track = u32::MAX),
    );
    refuses_on_field(BAD_COLOR, &["color 256", "position 3"], field(|it| it.balls[3].color = 256));
    refuses_on_field(
        BAD_COLOR,
        &["break", "position 3"],
        field(|it| it.balls[3].color = BREAK.into()),
    );
    refuses_on_field(
        BAD_OPTION,
        &["is_popping is 2", "position 3"],
        field(|it| it.balls[3].is_popping = 2),
    );
    refuses_on_field(
        BAD_OPTION,
        &["is_joining is 2", "position 3"],
        field(|it| it.balls[3].is_joining = 2),
    );
    refuses_on_field(
        BAD_STRUCT,
        &["ZumaTrackBall", "byte 36", "position 3"],
        field(|it| it.balls[3].reserved[1] = 1),
    );
    refuses_on_field(
        BAD_GEOMETRY,
        &["flying", "vx", "position 1"],
        field(|it| it.flying[1].vx = f32::INFINITY),
    );
    refuses_on_field(BAD_COLOR, &["color 8", "position 1"], field(|it| it.flying[1].color = 8));
    refuses_on_field(
        BAD_STRUCT,
        &["ZumaFlyingBall", "byte 20", "position 1"],
        field(|it| it.flying[1].reserved = 1),
    );
}

#[test]
fn bad_shooter_is_named_and_the_field_stays() {
    refuses_on_field(BAD_GEOMETRY, &["shooter's speed"], field(|it| it.shooter.speed = 0.0));
    refuses_on_field(
        BAD_STRUCT,
        &["0 is not a size of ZumaShooter"],
        field(|it| it.shooter.size = 0),
    );
    refuses_on_field(BAD_STRUCT, &["ZumaShooter", "byte 52"], field(|it| it.shooter.reserved = 1));
    refuses_on_field(NULL, &["ZumaShooter", "NULL"], |s| unsafe {
        zuma_set_field(s, null(), null(), 0, null(), 0)
    });
}

#[test]
fn bad_feed_is_named_with_its_range() {
    refuses(BAD_OPTION, &["feed", "1024", "position 0"], feed(f32::NAN, 0, 0.0, 0));
    refuses(BAD_OPTION, &["feed", "1024"], feed(-2.0, 0, 0.0, 0));
    refuses(BAD_OPTION, &["balls to come is 4294967295"], feed(1.0, u32::MAX, 0.0, 0));
    refuses(BAD_OPTION, &["recoil", "1024"], feed(1.0, 0, 1025.0, 0));
    refuses(BAD_STRUCT, &["ZumaFeed", "byte 12", "position 0"], feed(1.0, 0, 0.0, 1));
}

#[test]
fn bad_gap_is_placed_and_the_chain_stays() {
    refuses(BAD_SLOT, &["slot 5", "0 to 4", "position 1"], close([1, 5].as_ptr(), 2));
    refuses(NULL, &["gaps", "NULL"], close(null(), 1));
    refuses(SHORT_BUFFER, &["events", "room for 1"], close(&1, 1));
}

/// The lengths are refused before any item is read, so one item stands for them all.
#[test]
fn list_past_its_limit_is_refused_before_it_is_read_or_sized() {
    let Field { points, shooter, balls, flying } = &good();
    let set = |count, flying_count| {
        move |s| unsafe {
            zuma_set_field(s, shooter, balls.as_ptr(), count, flying.as_ptr(), flying_count)
        }
    };
    for past in [1, 1 << 30, usize::MAX - 65_536] {
        refuses_on_field(TOO_LARGE, &["65536"], |s| unsafe {
            zuma_set_paths(s, points.as_ptr(), 65_536 + past)
        });
        refuses_on_field(TOO_LARGE, &["1024"], set(1022 + past, 2));
        refuses_on_field(TOO_LARGE, &["flying", "64"], set(usize::MAX, 64 + past));
        refuses(TOO_LARGE, &["gaps", "8192"], close(&1, 8192 + past));
        refuses(BAD_OPTION, &["each track"], |s| unsafe {
            zuma_set_feed(s, &Feed::default(), 1 + past)
        });
    }
}

#[test]
fn call_out_of_order_names_what_it_needs() {
    refuses(OUT_OF_ORDER, &["paths first"], field(|_| ()));
    refuses(OUT_OF_ORDER, &["only a field"], |s| unsafe { zuma_start(s, VIEW) });
    refuses(OUT_OF_ORDER, &["zuma_set_field"], |s| unsafe {
        zuma_get_aims(s, null_mut(), 0, &mut 0)
    });
    refuses_on_field(OUT_OF_ORDER, &["field", "mask"], |s| unsafe { zuma_set_mask(s, &1, 1) });
    let mut host = Host::new();
    assert_eq!((host.set(&on_field()), paths(|_| ())(host.solver)), (OK, OK));
    assert_eq!(unsafe { zuma_start(host.solver, VIEW) }, OUT_OF_ORDER);
    assert!(host.message().contains("zuma_set_field"), "{}", host.message());
}

#[test]
fn room_of_length_0_restores_that_of_the_field() {
    let (mut host, full) = (Host::new(), Position { room: vec![0], ..on_field() });
    let expected = play(ADVISE, AUTO, on_field()).answer();
    assert_eq!(host.run(&play(ADVISE, AUTO, full)), DONE);
    assert!(host.answer().scores != expected.scores && host.answer().view == expected.view);
    assert_eq!(unsafe { zuma_set_room(host.solver, null(), 0) }, OK);
    assert_eq!((unsafe { zuma_start(host.solver, ADVISE) }, host.step(0)), (OK, DONE));
    assert_eq!(host.answer(), expected);
}
