//! Each kind of bad field has a message with the cause and the place, and changes nothing.

use zuma::{
    Allowance, Color, ErrorKind, Feed, Field, FlyingBall, PathPoint, Solver, Task, TrackBall,
};

use super::{Sight, color, holding, see};
use crate::marbles::course::{BALL, path};
use crate::marbles::snapshot::Snapshot;

fn good() -> Snapshot {
    let flying = vec![FlyingBall::new(color("G"), 700.0, 90.0, 0.0, -16.0); 2];
    Snapshot { flying, ..Snapshot::row("RRYBBYRYBGRY") }
}

#[track_caller]
fn refuses_as(kind: ErrorKind, words: &[&str], spoil: impl Fn(&mut Snapshot)) {
    let (mut bad, mut field) = (good(), good().field().unwrap());
    spoil(&mut bad);
    let result = if bad.points == good().points {
        field.set_balls(&bad.shooter, &bad.balls, &bad.flying)
    } else {
        field.set_paths(&bad.points)
    };
    let (error, mut solver) = (result.unwrap_err(), Solver::new().unwrap());
    assert!(words.iter().all(|word| error.to_string().contains(word)), "{words:?} in: {error}");
    assert_eq!(error.kind(), kind);
    solver.start_on(Task::View, &holding("R"), &field).unwrap();
    solver.step(Allowance::default()).unwrap();
    assert_eq!(Sight::of(&solver), see(&good()));
}

#[track_caller]
fn refuses(words: &[&str], spoil: impl Fn(&mut Snapshot)) {
    refuses_as(ErrorKind::BadGeometry, words, spoil);
}

#[test]
fn number_that_is_not_finite_or_is_huge_is_named_and_placed() {
    macro_rules! each {
        ($words:expr, |$it:ident| $owner:expr, $($field:ident)+) => {$(
            for (value, fault) in [(f32::NAN, "NaN"), (f32::NEG_INFINITY, "infinite"), (2e9, "1e9")] {
                let words = [&$words[..], &[concat!(" ", stringify!($field), " "), fault]].concat();
                refuses(&words, |$it| $owner.$field = value);
            }
        )+};
    }
    each!(["path point", "position 7"], |it| it.points[7], x y along);
    each!(["a ball", "position 3"], |it| it.balls[3], along speed future_time future_along);
    each!(["flying ball", "position 1"], |it| it.flying[1], x y vx vy);
    each!(["shooter"], |it| it.shooter, x y speed ball_size shot_size muzzle delay);
    each!(["shooter"], |it| it.shooter, slide_x slide_y dx dy steadiness);
}

#[test]
fn path_that_cannot_be_is_placed() {
    refuses(&["less than the one before", "position 5"], |it| it.points[5].along = 0.0);
    refuses(&["track 0 first", "position 0"], |it| it.points[0].track = 1);
    refuses(&["track 0 first", "position 81"], |it| {
        it.points.extend(path(2, [[0.0; 2], [9.0; 2]]))
    });
    refuses(&["track 0 first", "position 81"], |it| it.points.extend(path(usize::MAX, [[0.0; 2]])));
    refuses(&["two points", "position 81"], |it| it.points.extend(path(1, [[0.0; 2]])));
    refuses(&["two points", "position 0"], |it| it.points = vec![PathPoint::default(); 3]);
    for factor in [1.0 / 16.0, 2.0] {
        refuses(&["not its length"], |it| {
            it.points.iter_mut().for_each(|point| point.along *= factor)
        });
    }
}

#[test]
fn ball_that_cannot_be_is_placed() {
    refuses(&["no path", "position 2"], |it| it.balls[2].track = 1);
    refuses(&["no path", "position 2"], |it| it.balls[2].track = 1 << 16);
    refuses(&["future_time is negative", "position 4"], |it| it.balls[4].future_time = -1.0);
    refuses(&["no future_time", "position 4"], |it| it.balls[4].future_along = 5.0);
    refuses(&["overlap", "ball_size", "position 0"], |it| it.shooter.ball_size = 3.0 * BALL);
    refuses_as(ErrorKind::BadColor, &["break", "position 6"], |it| {
        it.balls[6].color = Color::BREAK
    });
    refuses_as(ErrorKind::BadColor, &["flying", "position 1"], |it| {
        it.flying[1].color = Color::BREAK
    });
    refuses_as(ErrorKind::BadColor, &["blast", "position 6"], |it| {
        it.balls[6].color = Color::BLAST
    });
    refuses_as(ErrorKind::BadColor, &["sweep", "position 2"], |it| {
        it.balls[2].color = Color::SWEEP
    });
    refuses_as(ErrorKind::BadColor, &["flying", "bomb", "position 1"], |it| {
        it.flying[1].color = Color::default().with_bomb().unwrap()
    });
}

#[test]
fn shooter_that_cannot_be_is_named() {
    for bad in [0.0, -1.0, 1e-20] {
        refuses(&["speed must be above 0"], |it| it.shooter.speed = bad);
        refuses(&["ball_size must be above 0"], |it| it.shooter.ball_size = bad);
    }
    for bad in [-1.0, 20_000.0] {
        refuses(&["shot_size", "0 to 4"], |it| it.shooter.shot_size = bad);
        refuses(&["muzzle", "0 to 500"], |it| it.shooter.muzzle = bad);
        refuses(&["delay", "500"], |it| it.shooter.delay = bad);
        refuses(&["steadiness", "0 to 10"], |it| it.shooter.steadiness = bad);
    }
    refuses(&["500 ball sizes", "one unit"], |it| it.shooter.ball_size = 1.0);
    refuses(&["500 ball sizes"], |it| it.shooter.slide_x = 1e6);
    refuses(&["needs a direction"], |it| it.shooter.dy = 0.0);
    refuses(&["needs a slide"], |it| it.shooter.slide_x = 0.0);
    refuses(&["slides the way that it fires"], |it| it.shooter.dx = 100.0);
}

#[test]
fn list_past_its_limit_is_refused() {
    let too_large = |words, spoil: fn(&mut Snapshot)| refuses_as(ErrorKind::TooLarge, words, spoil);
    too_large(&["path points", "65536"], |it| it.points = vec![PathPoint::default(); 65_537]);
    too_large(&["tracks", "1024"], |it| {
        it.points = (0..1025).flat_map(|track| path(track, [[0.0; 2], [9.0; 2]])).collect();
    });
    too_large(&["flying", "64"], |it| it.flying = vec![FlyingBall::default(); 65]);
    too_large(&["field", "1024"], |it| it.balls = vec![TrackBall::default(); 1023]);
}

#[test]
fn task_that_lacks_its_field_is_refused_and_the_earlier_one_goes_on() {
    let (mut solver, mut field, good) = (Solver::new().unwrap(), Field::default(), good());
    solver.start_on(Task::View, &holding("R"), &good.field().unwrap()).unwrap();
    solver.step(Allowance::work(1)).unwrap();
    let says = |result: zuma::Result<()>, words| {
        let message = result.unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    };
    says(field.set_balls(&good.shooter, &[], &[]), "needs its paths");
    field = good.field().unwrap();
    let mut puzzle = holding("R");
    puzzle.room = vec![1, 1];
    says(solver.start_on(Task::Advise, &puzzle, &field), "room needs one number for each track");
    puzzle.room.clear();
    puzzle.feed = vec![Feed::default(); 2];
    says(solver.start_on(Task::Advise, &puzzle, &field), "feed needs one entry for each track");
    field.set_paths(&good.points).unwrap();
    says(solver.start_on(Task::View, &holding("R"), &field), "needs its balls");
    says(solver.start(Task::View, &holding("R")), "only a field");
    solver.step(Allowance::default()).unwrap();
    assert_eq!(Sight::of(&solver), see(&good));
}
