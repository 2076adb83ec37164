//! The risk of losing to a track that overflows, counted in shots.
//!
//! A game does not say how fast balls join, so every shot is taken to use up some room. A line of play
//! then pays a penalty for each moment at which a track may overflow, and the pressure where it ends.

use crate::budget::{Buffer, Meter, cost};
use crate::rules::{Color, Puzzle, Shot, count_breaks, tracks};

/// The balls that are taken to join all tracks for each shot. A game that can be won adds a little less than
/// what good play removes.
const FEED: f32 = 2.4;
/// The penalty of a first shot that leaves no room. It is less for a later shot, and none if there is room
/// for twice the feed.
const PENALTY: f32 = 8.0;
/// A track's pressure is `PRESSURE / (room + GRACE)`, and goes on in a straight line below no room.
const PRESSURE: f32 = 20.0;
const GRACE: f32 = 4.0;
/// With this much room, a track is in no danger.
const AMPLE: u32 = 1 << 16;

#[derive(Default)]
pub(super) struct Danger {
    /// The most balls on each track, if it can overflow. Empty if none can.
    capacities: Buffer<Option<i32>>,
    /// For each shot and each track that can overflow.
    feed: f32,
}

impl Danger {
    pub async fn restart(&mut self, meter: &Meter, puzzle: &Puzzle) {
        self.capacities.reset(meter, puzzle.room.len()).await;
        let limited = puzzle.room.iter().filter(|&&room| room < AMPLE).count();
        if limited > 0 {
            self.feed = FEED / limited as f32;
            for (track, &room) in tracks(&puzzle.chain).zip(&puzzle.room) {
                self.capacities.push((room < AMPLE).then(|| track.len() as i32 + room as i32));
            }
        }
        meter.spend(self.work(&puzzle.chain)).await;
    }

    pub fn is_absent(&self) -> bool {
        self.capacities.is_empty()
    }

    /// The work of looking at each track of a chain.
    pub fn work(&self, chain: &[Color]) -> usize {
        if self.is_absent() { 0 } else { cost::advice::tracks(chain.len(), self.capacities.len()) }
    }

    /// How many more balls fit on all tracks together, or `None` if one has overflowed.
    pub fn room(&self, chain: &[Color]) -> Option<u32> {
        if self.is_absent() {
            return Some(AMPLE);
        }
        self.capacities.iter().zip(tracks(chain)).try_fold(0, |sum, (capacity, track)| {
            let room = capacity.map_or(AMPLE as i32, |balls| balls - track.len() as i32);
            Some(sum + u32::try_from(room).ok()?)
        })
    }

    /// The shots after which the balls that are taken to join would fill some track.
    pub fn shots_until_full(&self, chain: &[Color]) -> u32 {
        let tracks = self.capacities.iter().zip(tracks(chain));
        let rooms = tracks.filter_map(|(&capacity, track)| Some(capacity? - track.len() as i32));
        rooms.min().map_or(u32::MAX, |room| (room as f32 / self.feed) as u32)
    }

    /// The risks of a chain that the puzzle's has become, when `shots` shots will have been made.
    pub fn of<'a>(&'a self, chain: &'a [Color], shots: u32) -> Risks<'a> {
        debug_assert!(shots > 0);
        Risks { danger: self, chain, joined: self.feed * shots as f32, last: None }
    }
}

/// One track as it stands.
#[derive(Clone, Copy)]
struct Track {
    index: usize,
    front: usize,
    balls: usize,
}

/// It is quickest if shots are asked about in order of slot.
pub(super) struct Risks<'a> {
    danger: &'a Danger,
    chain: &'a [Color],
    /// The balls that are taken to have joined each track.
    joined: f32,
    /// The track of the last shot, its risk, and what one more ball adds to that.
    last: Option<(Track, f32, f32)>,
}

impl Risks<'_> {
    pub fn penalty(&self) -> f32 {
        let rooms = self.tracks().filter_map(|track| self.room(track, 0));
        rooms.fold(0.0, |sum, room| sum + self.penalty_at(room))
    }

    /// The penalty and the pressure.
    pub fn total(&self) -> f32 {
        self.tracks().fold(0.0, |sum, track| sum + self.risk(track, 0))
    }

    /// The front of the track that can best take a ball. Of two alike, one that has balls comes first.
    pub fn safest_slot(&self) -> usize {
        let rank = |track: Track| {
            (self.risk(track, 1) - self.risk(track, 0), track.balls == 0, track.front)
        };
        self.tracks()
            .map(rank)
            .reduce(|best, own| if own < best { own } else { best })
            .map_or(0, |best| best.2)
    }

    /// What a shot adds to the total, if it adds so many balls to its track.
    #[inline]
    pub fn added_by(&mut self, shot: Shot, balls: i16) -> f32 {
        let Some((track, now, growth)) = self.track_of(shot) else { return 0.0 };
        if balls == 1 { growth } else { self.risk(track, balls) - now }
    }

    /// Whether such a shot loses the level, even if no ball joins.
    #[inline]
    pub fn is_fatal(&mut self, shot: Shot, balls: i16) -> bool {
        self.track_of(shot)
            .and_then(|(track, ..)| self.room(track, balls))
            .is_some_and(|room| room < 0)
    }

    fn tracks(&self) -> impl Iterator<Item = Track> {
        let numbered = (0..self.danger.capacities.len()).zip(tracks(self.chain));
        numbered.scan(0, |next, (index, balls)| {
            let front = std::mem::replace(next, *next + balls.len() + 1);
            Some(Track { index, front, balls: balls.len() })
        })
    }

    #[inline]
    fn track_of(&mut self, shot: Shot) -> Option<(Track, f32, f32)> {
        let slot = shot.slot.filter(|_| !self.danger.is_absent())?;
        let earlier = self.last.map(|(track, ..)| track).filter(|track| track.front <= slot);
        if earlier.is_none_or(|track| slot > track.front + track.balls) {
            let (index, from) = earlier.map_or((0, 0), |track| (track.index, track.front));
            let passed = &self.chain[from..slot];
            let front =
                from + passed.iter().rposition(|ball| ball.is_break()).map_or(0, |last| last + 1);
            let balls = tracks(&self.chain[front..]).next().map_or(0, <[Color]>::len);
            let track = Track { index: index + count_breaks(passed), front, balls };
            let now = self.risk(track, 0);
            self.last = Some((track, now, self.risk(track, 1) - now));
        }
        self.last
    }

    /// With this many more balls, before any join.
    #[inline]
    fn room(&self, track: Track, more: i16) -> Option<i32> {
        Some(self.danger.capacities[track.index]? - track.balls as i32 - i32::from(more))
    }

    #[inline]
    fn penalty_at(&self, room: i32) -> f32 {
        PENALTY * (1.0 - room as f32 / (2.0 * self.joined)).max(0.0) * self.danger.feed
            / self.joined
    }

    #[inline]
    fn risk(&self, track: Track, more: i16) -> f32 {
        let Some(room) = self.room(track, more) else { return 0.0 };
        let left = room as f32 - self.joined;
        let pressure =
            PRESSURE / (left.max(0.0) + GRACE) - left.min(0.0) * PRESSURE / (GRACE * GRACE);
        self.penalty_at(room) + pressure
    }
}
