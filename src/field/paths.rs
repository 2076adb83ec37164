//! The curve of each track: where a ball is at some distance along it, and whether a shot can hit it there.

use std::ops::Range;

use super::bounds::Bounds;
use super::number::{check_numbers, require, within};
use super::vector::Vector;
use crate::budget::{cost, make_room};
use crate::error::{Cause, Result};
use crate::rules::Puzzle;

/// The most points of all paths together.
pub(super) const MAX_POINTS: usize = 65_536;
/// Over its open stretches, a path's `along` and its true length differ by at most this factor.
const MOST_STRETCH: f64 = 1.5;

/// A point of a track's path. Balls roll in a straight line from each to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PathPoint {
    /// Where it is.
    pub x: f32,
    /// Where it is.
    pub y: f32,
    /// Its distance along the track, in the unit of `x` and `y`. It grows toward the hole.
    pub along: f32,
    /// Its track, counted from 0.
    pub track: usize,
    /// Whether shots pass over the balls from here to the next point: in a tunnel, or off the screen.
    pub is_hidden: bool,
}

impl PathPoint {
    /// A point of the first track, in the open.
    pub fn new(x: f32, y: f32, along: f32) -> Self {
        Self { x, y, along, ..Self::default() }
    }

    fn place(&self) -> Vector {
        Vector::new(self.x, self.y)
    }
}

#[derive(Clone, Copy, Debug)]
struct Point {
    x: f32,
    y: f32,
    along: f32,
}

/// Where a track's items lie in the lists of [`Paths`].
#[derive(Clone, Debug)]
struct Extent {
    points: Range<u32>,
    edges: Range<u32>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Paths {
    tracks: Vec<Extent>,
    points: Vec<Point>,
    /// For each track, where its open stretches begin and end in turn. Before and after it, all is hidden.
    edges: Vec<f32>,
    /// Of the open stretches, if there are any.
    bounds: Option<Bounds>,
}

/// The points of each track in turn.
fn spans(count: usize, point: &impl Fn(usize) -> PathPoint) -> impl Iterator<Item = Range<usize>> {
    let ends =
        (1..=count).filter(move |&end| end == count || point(end).track != point(end - 1).track);
    ends.scan(0, |start, end| Some(std::mem::replace(start, end)..end))
}

/// The points of a track at which an open stretch begins or ends.
fn edges(span: Range<usize>, point: &impl Fn(usize) -> PathPoint) -> impl Iterator<Item = usize> {
    let Range { start, end } = span;
    let is_open = move |index: usize| index + 1 < end && !point(index).is_hidden;
    span.filter(move |&index| is_open(index) != (index > start && is_open(index - 1)))
}

fn check_track(
    track: usize,
    span: Range<usize>,
    point: &impl Fn(usize) -> PathPoint,
) -> Result<()> {
    let at_start = |result: Result<()>| result.map_err(|error| error.at(span.start));
    let disorder = "the points must list track 0 first, then track 1, and so on";
    at_start(require(point(span.start).track == track, disorder))?;
    let (mut stated, mut measured) = (0.0, 0.0);
    for index in span.clone() {
        let own = point(index);
        check_numbers("a path point", &[("x", own.x), ("y", own.y), ("along", own.along)])
            .map_err(|error| error.at(index))?;
        let Some(last) = (index > span.start).then(|| point(index - 1)) else { continue };
        require(own.along >= last.along, "a path point's along is less than the one before it")
            .map_err(|error| error.at(index))?;
        if !last.is_hidden {
            stated += f64::from(own.along) - f64::from(last.along);
            measured += (own.place() - last.place()).length();
        }
    }
    let has_length = point(span.end - 1).along > point(span.start).along;
    at_start(require(has_length, "a path needs two points at different distances along it"))?;
    let agrees = stated <= MOST_STRETCH * measured && measured <= MOST_STRETCH * stated;
    at_start(require(agrees, "a path's along is not its length; give it in the unit of x and y"))
}

impl Paths {
    /// Replaces the paths, reusing the storage. After an error they are unchanged.
    pub fn set(&mut self, count: usize, point: impl Fn(usize) -> PathPoint) -> Result<()> {
        Self::check_count(count)?;
        let (point, mut tracks, mut edge_count) = (&point, 0, 0);
        for span in spans(count, point) {
            check_track(tracks, span.clone(), point)?;
            tracks += 1;
            edge_count += edges(span, point).count();
        }
        if tracks > Puzzle::MAX_BALLS {
            return Err(Cause::TooMany { what: "tracks", limit: Puzzle::MAX_BALLS }.into());
        }
        self.reset(tracks, count, edge_count)?;
        for span in spans(count, point) {
            let first_edge = self.edges.len() as u32;
            self.edges.extend(edges(span.clone(), point).map(|index| point(index).along));
            let edges = first_edge..self.edges.len() as u32;
            self.tracks.push(Extent { points: span.start as u32..span.end as u32, edges });
        }
        let open = || {
            let pieces = spans(count, point).flat_map(|span| span.start..span.end - 1);
            let ends = pieces
                .filter(|&index| !point(index).is_hidden)
                .flat_map(|index| [index, index + 1]);
            ends.map(|index| point(index).place())
        };
        self.bounds = Bounds::of(open);
        let stored = |PathPoint { x, y, along, .. }| Point { x, y, along };
        self.points.extend((0..count).map(point).map(stored));
        Ok(())
    }

    pub fn check_count(points: usize) -> Result<()> {
        if points > MAX_POINTS {
            return Err(Cause::TooMany { what: "path points", limit: MAX_POINTS }.into());
        }
        Ok(())
    }

    /// Like `clone_from`, but a failed allocation is an error.
    pub fn assign(&mut self, other: &Self) -> Result<()> {
        self.reset(other.tracks.len(), other.points.len(), other.edges.len())?;
        self.tracks.extend_from_slice(&other.tracks);
        self.points.extend_from_slice(&other.points);
        self.edges.extend_from_slice(&other.edges);
        self.bounds = other.bounds;
        Ok(())
    }

    /// Empties the lists once there is room for so many items.
    fn reset(&mut self, tracks: usize, points: usize, edges: usize) -> Result<()> {
        make_room(&mut self.tracks, tracks)?;
        make_room(&mut self.points, points)?;
        make_room(&mut self.edges, edges)?;
        self.tracks.clear();
        self.points.clear();
        self.edges.clear();
        self.bounds = None;
        Ok(())
    }

    /// No ball in the open is further from a place than this.
    pub fn farthest_from(&self, place: Vector) -> f64 {
        self.bounds.map_or(0.0, |bounds| bounds.farthest_from(place))
    }

    pub fn len(&self) -> usize {
        self.tracks.len()
    }

    pub fn bytes(&self) -> usize {
        self.tracks.capacity() * size_of::<Extent>()
            + self.points.capacity() * size_of::<Point>()
            + self.edges.capacity() * size_of::<f32>()
    }

    #[inline]
    pub fn get(&self, track: usize) -> Path<'_> {
        let Extent { points, edges } = &self.tracks[track];
        Path {
            points: &self.points[points.start as usize..points.end as usize],
            edges: &self.edges[edges.start as usize..edges.end as usize],
        }
    }
}

/// One track's curve.
#[derive(Clone, Copy)]
pub(super) struct Path<'a> {
    points: &'a [Point],
    edges: &'a [f32],
}

impl Path<'_> {
    pub fn entrance(self) -> f64 {
        self.points[0].along.into()
    }

    pub fn hole(self) -> f64 {
        self.points[self.points.len() - 1].along.into()
    }

    /// Where a ball is. Before the entrance and past the hole, it is at that end.
    #[inline]
    pub fn at(self, along: f64) -> Vector {
        self.at_near(along, &mut 0)
    }

    /// The same, for a ball that was last on the piece from point `piece` to the next. That is updated.
    #[inline]
    pub fn at_near(self, along: f64, piece: &mut u16) -> Vector {
        let (entrance, hole, last) = (self.entrance(), self.hole(), self.points.len() - 1);
        let along = within(along, entrance, hole);
        let is_passed = |point: &Point| f64::from(point.along) <= along;
        let holds =
            |index: usize| is_passed(&self.points[index]) && !is_passed(&self.points[index + 1]);
        let mut index = usize::from(*piece);
        if !holds(index) {
            // Most games space their points evenly, and then this guess spares the search.
            index = (((along - entrance) / (hole - entrance) * last as f64) as usize).min(last - 1);
            if !holds(index) {
                index = self.points[1..last].partition_point(is_passed);
            }
            *piece = index as u16;
        }
        let [from, to] = [self.points[index], self.points[index + 1]];
        let length = f64::from(to.along) - f64::from(from.along);
        let share = if length > 0.0 { (along - f64::from(from.along)) / length } else { 0.0 };
        let [from, to] = [from, to].map(|point| Vector::new(point.x, point.y));
        from + (to - from) * share
    }

    /// Which way the hole is, for a ball of this size. It has no particular length.
    pub fn forward(self, along: f64, ball_size: f64) -> Vector {
        let (mut back, mut front) = (along - ball_size / 4.0, along + ball_size / 4.0);
        let stretch = self.stretch(along);
        // A hidden stretch may lead to quite another place, so it says nothing of an open one's direction.
        if stretch % 2 == 1 {
            back = back.max(self.edges[stretch - 1].into());
            front = front.min(f64::from(self.edges[stretch]).next_down());
        }
        self.at(front) - self.at(back)
    }

    /// What it may take to find a place on it.
    pub fn search_cost(self) -> usize {
        cost::field::search(self.points.len())
    }

    /// The stretches are hidden and open in turn, so the open ones have odd numbers.
    #[inline]
    fn stretch(self, along: f64) -> usize {
        self.edges.partition_point(|&edge| f64::from(edge) <= along)
    }

    #[inline]
    pub fn is_open(self, along: f64) -> bool {
        self.stretch(along) % 2 == 1
    }

    /// Where a ball that rolls between two distances is first in the open.
    pub fn first_open(self, from: f64, to: f64) -> Option<f64> {
        let stretch = self.stretch(from);
        if stretch % 2 == 1 {
            Some(from)
        } else if to > from {
            self.edges.get(stretch).map(|&edge| edge.into()).filter(|&edge| edge <= to)
        } else {
            let edge = f64::from(self.edges[stretch.checked_sub(1)?]).next_down();
            (edge >= to).then_some(edge)
        }
    }

    /// Whether all between two distances is open, or all is hidden, or `None` if it has both.
    #[inline]
    pub fn is_all_open(self, from: f64, to: f64) -> Option<bool> {
        let stretch = self.stretch(from);
        (stretch == self.stretch(to)).then_some(stretch % 2 == 1)
    }
}
