//! A field that has passed its checks, with its balls in the order of a chain.

use super::balls::{FlyingBall, TrackBall};
use super::number::require;
use super::paths::{MAX_POINTS, PathPoint, Paths};
use super::shooter::Shooter;
use crate::budget::make_room;
use crate::error::{Cause, Result, check_size};
use crate::rules::Puzzle;

/// The balls of a track may overlap while some slide in, but not on the whole: they span at least this share
/// of their sizes, with so many left out.
const LEAST_SPACING: f64 = 0.75;
const SLIDING_IN: usize = 4;

/// What a game has at one moment: the path of each track, the balls, and the shooter.
/// [`Solver::start_on`](crate::Solver::start_on) begins a task on it.
#[derive(Clone, Debug, Default)]
pub struct Field {
    pub(super) paths: Paths,
    /// `None` until the balls are set.
    pub(super) shooter: Option<Shooter>,
    /// By track, and the nearest to the hole first. Each has its index in the game's list.
    pub(super) balls: Vec<(u16, TrackBall)>,
    pub(super) flying: Vec<FlyingBall>,
}

impl Field {
    /// The most points of all paths together.
    pub const MAX_PATH_POINTS: usize = MAX_POINTS;
    /// The most flying balls.
    pub const MAX_FLYING_BALLS: usize = 64;

    /// Sets the paths, and removes the balls. The points of track 0 come first, from its entrance to its
    /// hole, then those of track 1, and so on. After an error the field is unchanged.
    pub fn set_paths(&mut self, points: &[PathPoint]) -> Result<()> {
        self.read_paths(points.len(), |index| points[index])
    }

    /// Sets all that moves. The balls may be in any order. With the flying ones, and one for each track
    /// after the first, they are at most [`Puzzle::MAX_BALLS`]. After an error the field is unchanged.
    pub fn set_balls(
        &mut self,
        shooter: &Shooter,
        balls: &[TrackBall],
        flying: &[FlyingBall],
    ) -> Result<()> {
        self.read_balls(
            shooter,
            (balls.len(), |index| balls[index]),
            (flying.len(), |index| flying[index]),
        )
    }

    pub(crate) fn check_points(points: usize) -> Result<()> {
        Paths::check_count(points)
    }

    /// [`Field::set_paths`] for a list that is held in another form.
    pub(crate) fn read_paths(
        &mut self,
        count: usize,
        point: impl Fn(usize) -> PathPoint,
    ) -> Result<()> {
        self.paths.set(count, point)?;
        self.shooter = None;
        Ok(())
    }

    pub(crate) fn check_counts(&self, balls: usize, flying: usize) -> Result<()> {
        if self.tracks() == 0 {
            return Err(Cause::OutOfOrder("a field needs its paths first").into());
        }
        check_size("the list of flying balls", flying, Self::MAX_FLYING_BALLS)?;
        check_size("a field", balls.saturating_add(flying + self.tracks() - 1), Puzzle::MAX_BALLS)
    }

    /// [`Field::set_balls`] for lists that are held in another form: each is a length and a way to read an item.
    pub(crate) fn read_balls(
        &mut self,
        shooter: &Shooter,
        (count, ball): (usize, impl Fn(usize) -> TrackBall),
        (flying_count, flying): (usize, impl Fn(usize) -> FlyingBall),
    ) -> Result<()> {
        self.check_counts(count, flying_count)?;
        shooter.check(&self.paths)?;
        (0..flying_count).try_for_each(|i| flying(i).check().map_err(|error| error.at(i)))?;
        let mut places = [(0, 0.0, 0); Puzzle::MAX_BALLS];
        let places = &mut places[..count];
        for (index, place) in places.iter_mut().enumerate() {
            let ball = ball(index);
            ball.check(self.tracks()).map_err(|error| error.at(index))?;
            *place = (ball.track as u16, -ball.along, index as u16);
        }
        places.sort_unstable_by(|left, right| left.partial_cmp(right).expect("none is NaN"));
        for track in places.chunk_by(|left, right| left.0 == right.0) {
            let span = f64::from(track[track.len() - 1].1) - f64::from(track[0].1);
            let sizes = track.len().saturating_sub(1 + SLIDING_IN) as f64;
            require(
                span >= LEAST_SPACING * sizes * f64::from(shooter.ball_size),
                "the balls of a track overlap; ball_size is the distance between two that touch",
            )
            .map_err(|error| error.at(track[0].2.into()))?;
        }
        self.reset(count, flying_count)?;
        self.balls.extend(places.iter().map(|&(.., index)| (index, ball(index.into()))));
        self.flying.extend((0..flying_count).map(flying));
        self.shooter = Some(*shooter);
        Ok(())
    }

    /// Empties the lists of balls once there is room for so many.
    fn reset(&mut self, balls: usize, flying: usize) -> Result<()> {
        make_room(&mut self.balls, balls)?;
        make_room(&mut self.flying, flying)?;
        self.balls.clear();
        self.flying.clear();
        Ok(())
    }

    /// Like `clone_from`, but a failed allocation is an error.
    pub(crate) fn assign(&mut self, other: &Self) -> Result<()> {
        self.paths.assign(&other.paths)?;
        self.reset(other.balls.len(), other.flying.len())?;
        self.balls.extend_from_slice(&other.balls);
        self.flying.extend_from_slice(&other.flying);
        self.shooter = other.shooter;
        Ok(())
    }

    pub(crate) fn has_balls(&self) -> bool {
        self.shooter.is_some()
    }

    pub(crate) fn tracks(&self) -> usize {
        self.paths.len()
    }

    /// The balls of each track in turn.
    pub(super) fn balls_by_track(&self) -> impl Iterator<Item = &[(u16, TrackBall)]> {
        (0..self.tracks()).scan(&self.balls[..], |rest, track| {
            rest.split_off(..rest.partition_point(|(_, ball)| ball.track == track))
        })
    }

    /// The most entries that its chain can have.
    pub(crate) fn longest_chain(&self) -> usize {
        self.balls.len() + self.flying.len() + self.tracks() - 1
    }

    /// The heap that it holds.
    pub(crate) fn bytes(&self) -> usize {
        self.paths.bytes()
            + self.balls.capacity() * size_of::<(u16, TrackBall)>()
            + self.flying.capacity() * size_of::<FlyingBall>()
    }
}
