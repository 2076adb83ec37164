//! The most lopsided fields that the library accepts.

use zuma::{Color, Field, FlyingBall, Puzzle, Shooter, TrackBall};

use super::course::{BALL, Course, path};
use super::snapshot::Snapshot;

/// Nearly as far as a path may reach from the shooter along both axes.
const FAR: f32 = 350.0 * BALL;

fn ball(index: usize, track: usize, along: f32, speed: f32) -> TrackBall {
    let mut ball = TrackBall::new(Color::new((index % 8) as u8).unwrap(), along, speed);
    ball.track = track;
    ball
}

fn train(balls: usize, speed: f32) -> Vec<TrackBall> {
    (0..balls).map(|index| ball(index, 0, index as f32 * BALL, speed)).collect()
}

fn spiral(balls: usize, speed: f32) -> Snapshot {
    let Course { paths, shooter } = Course::spiral(1100);
    Snapshot { points: paths.concat(), shooter, balls: train(balls, speed), flying: Vec::new() }
}

/// A square round the shooter, of so many points, with every ball in sight.
fn square(points: usize) -> Snapshot {
    let place = |step: usize| {
        let (side, share) = (4 * step / points, (4 * step % points) as f32 / points as f32);
        // Points that are not evenly spaced must be searched for.
        let run = FAR * (2.0 * share * share - 1.0);
        [[run, -FAR], [FAR, run], [-run, FAR], [-FAR, -run]][side]
    };
    let apart = |index| ball(index, 0, index as f32 * 2.7 * BALL, 1.0);
    Snapshot {
        points: path(0, (0..points).map(place)),
        balls: (0..Puzzle::MAX_BALLS).map(apart).collect(),
        ..spiral(0, 0.0)
    }
}

/// So many tracks with a ball at the entrance of each, from `near` below the shooter on.
fn tracks(count: usize, near: f32, apart: f32) -> Snapshot {
    let line = |track| path(track, [0.0, FAR].map(|x| [x, near + track as f32 * apart]));
    Snapshot {
        points: (0..count).flat_map(line).collect(),
        shooter: Shooter::new(0.0, 0.0, 14.0, BALL),
        balls: (0..count).map(|track| ball(track, track, 1.0, 5.0)).collect(),
        flying: Vec::new(),
    }
}

fn with_flights(mut snapshot: Snapshot, speed: f32) -> Snapshot {
    snapshot.balls.truncate(Puzzle::MAX_BALLS - Field::MAX_FLYING_BALLS);
    let flight = |index: usize| {
        FlyingBall::new(Color::default(), 0.0, 0.0, speed, speed * (index as f32 / 32.0 - 1.0))
    };
    Snapshot { flying: (0..Field::MAX_FLYING_BALLS).map(flight).collect(), ..snapshot }
}

pub fn extremes() -> Vec<(&'static str, Snapshot)> {
    let mut tunnels = square(Field::MAX_PATH_POINTS);
    tunnels.points.iter_mut().step_by(2).for_each(|point| point.is_hidden = true);
    let mut sliding = square(4);
    sliding.shooter.x = -4.0 * BALL;
    sliding.shooter.slide_x = 8.0 * BALL;
    sliding.shooter.dy = 1.0;
    let mut long_slide = tracks(1, BALL * 3.0, 0.0);
    long_slide.balls = train(340, 1.0);
    long_slide.shooter.slide_x = FAR;
    long_slide.shooter.dy = 1.0;
    let mut large_shots = square(4);
    large_shots.shooter.shot_size = 4.0 * BALL;
    let mut popping = spiral(1024, 1.0);
    popping.balls.iter_mut().for_each(|ball| ball.is_popping = true);
    vec![
        ("no balls", Snapshot { balls: Vec::new(), ..square(4) }),
        ("1,024 balls on a spiral", spiral(1024, 1.0)),
        ("balls that outrun the shots", spiral(512, 1e9)),
        ("1,024 balls that are popping", popping),
        ("1,024 balls in sight", square(4)),
        ("65,536 points", square(Field::MAX_PATH_POINTS)),
        ("32,768 tunnels", tunnels),
        ("the largest shots", large_shots),
        ("a short slide", sliding),
        ("a long slide", long_slide),
        ("512 tracks", tracks(512, 2.0 * BALL, BALL / 2.0)),
        ("64 tracks through the shooter", tracks(64, 0.0, 0.0)),
        ("1,024 empty tracks", Snapshot { balls: Vec::new(), ..tracks(1024, BALL, 1.0) }),
        ("64 shots that land", with_flights(spiral(1024, 1.0), 14.0)),
        ("64 shots that hang", with_flights(square(4), 0.0)),
    ]
}
