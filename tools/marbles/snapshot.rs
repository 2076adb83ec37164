//! All that a game tells the library at one moment, in a form that a test can alter.

use zuma::{Chain, Field, FlyingBall, PathPoint, Shooter, TrackBall};

use super::course::{BALL, path};

#[derive(Clone, Debug)]
pub struct Snapshot {
    pub points: Vec<PathPoint>,
    pub shooter: Shooter,
    pub balls: Vec<TrackBall>,
    pub flying: Vec<FlyingBall>,
}

/// Still balls in the order of a chain, from `front` backward. Each `_` leaves room for one.
pub fn line_up(text: &str, track: usize, front: f32) -> Vec<TrackBall> {
    let ball = |(place, letter): (usize, char)| {
        let color = letter.to_string().parse::<Chain>().unwrap()[0];
        let mut ball = TrackBall::new(color, front - place as f32 * BALL, 0.0);
        ball.track = track;
        ball
    };
    text.chars().enumerate().filter(|&(_, letter)| letter != '_').map(ball).collect()
}

impl Snapshot {
    /// Where the first ball of a [`Snapshot::row`] is, and its hole.
    pub const FRONT: f32 = 800.0;
    pub const HOLE: f32 = 1280.0;

    /// Still balls on a straight track whose `along` is `x`. The shooter slides below all of it, and fires
    /// straight up.
    pub fn row(text: &str) -> Self {
        let mut shooter = Shooter::new(0.0, 320.0, 16.0, BALL);
        shooter.slide_x = Self::HOLE;
        shooter.dy = -1.0;
        let points = path(0, (0..=80).map(|step| [step as f32 * BALL / 2.0, 0.0]));
        Self { points, shooter, balls: line_up(text, 0, Self::FRONT), flying: Vec::new() }
    }

    pub fn field(&self) -> zuma::Result<Field> {
        let mut field = Field::default();
        field.set_paths(&self.points)?;
        field.set_balls(&self.shooter, &self.balls, &self.flying)?;
        Ok(field)
    }
}
