//! The layouts of the game, in pixels and ticks. They use no `sin` or `cos`, so every platform has the same.

use std::ops::Range;

use zuma::{PathPoint, Shooter};

pub const BALL: f32 = 32.0;

#[derive(Clone, Debug)]
pub struct Course {
    /// For each track, from its entrance to its hole.
    pub paths: Vec<Vec<PathPoint>>,
    pub shooter: Shooter,
}

/// A path through these places.
pub fn path(track: usize, places: impl IntoIterator<Item = [f32; 2]>) -> Vec<PathPoint> {
    let mut points: Vec<PathPoint> = Vec::new();
    for [x, y] in places {
        let along = points.last().map_or(0.0, |last| last.along + length([x - last.x, y - last.y]));
        let mut point = PathPoint::new(x, y, along);
        point.track = track;
        points.push(point);
    }
    points
}

pub fn length([x, y]: [f32; 2]) -> f32 {
    (x * x + y * y).sqrt()
}

/// Directions from this one on, each a sixty-fourth of a turn from the last.
fn turning(first: [f32; 2]) -> impl Iterator<Item = [f32; 2]> {
    let (cos, sin) = (0.995_184_7, 0.098_017_14);
    std::iter::successors(Some(first), move |[x, y]| Some([x * cos - y * sin, x * sin + y * cos]))
}

fn spiral(track: usize, first: [f32; 2], radii: [f32; 2], steps: usize) -> Vec<PathPoint> {
    let radius = |step: usize| radii[0] + (radii[1] - radii[0]) * step as f32 / steps as f32;
    path(
        track,
        (0..=steps).zip(turning(first)).map(|(step, [x, y])| [x * radius(step), y * radius(step)]),
    )
}

impl Course {
    /// One track that winds in toward a shooter that turns, and holds about `balls` balls.
    pub fn spiral(balls: usize) -> Self {
        // Each turn is two balls inside the last.
        let outer =
            (100.0 * 100.0 + balls as f32 * BALL * 2.0 * BALL / std::f32::consts::PI).sqrt();
        let steps = ((outer - 100.0) * 64.0 / (2.0 * BALL)) as usize;
        Self::turning(vec![spiral(0, [1.0, 0.0], [outer, 100.0], steps)])
    }

    /// One turn of a track that holds about `balls` balls, of which none hides another.
    pub fn ring(balls: usize) -> Self {
        let radius = balls as f32 * BALL / std::f32::consts::TAU;
        Self::turning(vec![spiral(0, [1.0, 0.0], [radius; 2], 63)])
    }

    /// Two tracks that wind round each other, so that each hides parts of the other.
    pub fn double_spiral() -> Self {
        let starts = [[1.0, 0.0], [-1.0, 0.0]].into_iter().enumerate();
        Self::turning(
            starts.map(|(track, first)| spiral(track, first, [300.0, 120.0], 96)).collect(),
        )
    }

    fn turning(paths: Vec<Vec<PathPoint>>) -> Self {
        let mut shooter = Shooter::new(0.0, 0.0, 14.0, BALL);
        shooter.muzzle = 40.0;
        shooter.delay = 3.0;
        Self { paths, shooter }
    }

    /// One track that runs to and fro above a shooter that slides.
    pub fn serpentine() -> Self {
        let mut places = vec![[0.0, 0.0]];
        for (row, side) in [(0.0, 1.0), (120.0, -1.0), (240.0, 1.0)] {
            let bend = turning([0.0, -1.0]).take(33);
            places.extend(
                bend.map(|[x, y]| [400.0 + side * (320.0 + 60.0 * x), row + 60.0 + 60.0 * y]),
            );
        }
        places.push([80.0, 360.0]);
        let mut shooter = Shooter::new(0.0, 520.0, 18.0, BALL);
        shooter.slide_x = 800.0;
        shooter.dy = -1.0;
        shooter.shot_size = 20.0;
        Self { paths: vec![path(0, places)], shooter }
    }

    /// With the points in a stretch of the first track hidden.
    pub fn with_tunnel(mut self, stretch: Range<f32>) -> Self {
        self.paths[0].iter_mut().for_each(|point| point.is_hidden = stretch.contains(&point.along));
        self
    }

    pub fn hole(&self, track: usize) -> f32 {
        self.paths[track].last().unwrap().along
    }

    /// Where a ball is and which way it rolls, unless it is hidden.
    pub fn place(&self, track: usize, along: f32) -> Option<[[f32; 2]; 2]> {
        let points = &self.paths[track];
        let next = points.partition_point(|point| point.along <= along);
        let (from, to) = (points[next.checked_sub(1)?], *points.get(next)?);
        let forward = [to.x - from.x, to.y - from.y].map(|it| it / (to.along - from.along));
        let place = [
            from.x + forward[0] * (along - from.along),
            from.y + forward[1] * (along - from.along),
        ];
        (!from.is_hidden).then_some([place, forward])
    }
}
