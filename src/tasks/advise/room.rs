//! The room on each track, as shots and the feed use it up.
//!
//! After each shot a track is due its feed, less its recoil if the shot was a *pull*: one that made matching
//! balls meet there. Balls join while any are due. With a feed of 4 and a recoil of 6:
//!
//! ```text
//! shot      1   2 (a pull)   3   4
//! due       4   2            6   10
//! joined    4   4            6   10
//! ```
//!
//! A game may have almost a whole ball due already, so what is certain rounds the joined balls up.

use crate::budget::{Buffer, Meter, cost};
use crate::rules::{Color, Feed, Puzzle, tracks};

/// With this much room, a track is in no danger.
const AMPLE: u32 = 1 << 16;
/// A feed is counted in parts of a ball, so that five shots of 4.4 bring exactly 22.
const PARTS: i64 = 1000;

/// A shot that made matching balls meet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pull {
    /// Counted from 1.
    pub shot: u32,
    pub track: usize,
}

/// How far a play has come.
#[derive(Clone, Copy, Default)]
pub(super) struct Moment<'a> {
    pub shots: u32,
    /// In order. Those on a track with no recoil are left out.
    pub pulls: &'a [Pull],
}

impl Moment<'_> {
    /// After so many more shots, none of them a pull.
    pub fn after(self, shots: u32) -> Self {
        Self { shots: self.shots + shots, ..self }
    }
}

/// A feed, in parts of a ball.
#[derive(Clone, Copy)]
pub(super) struct Flow {
    rate: i64,
    recoil: i64,
    /// The room that it can take in all.
    most: i64,
}

impl Flow {
    pub fn new(feed: Feed, per_shot: f32) -> Self {
        let parts = |balls: f32| (f64::from(balls) * PARTS as f64 + 0.5) as i64;
        let most = feed.coming().filter(|_| !feed.rolls_on()).map(i64::from);
        Self {
            rate: parts(per_shot).max((per_shot > 0.0).into()),
            recoil: parts(feed.recoil()),
            most: most.map_or(i64::MAX, |balls| balls * PARTS),
        }
    }

    pub fn per_shot(self) -> f32 {
        self.rate as f32 / PARTS as f32
    }

    pub fn moves(self) -> bool {
        self.rate > 0 && self.most > 0
    }

    /// The room that it has taken from a track, in balls: as the moment is, and if its last shot is a pull too.
    pub fn taken(self, track: usize, moment: Moment<'_>) -> [f32; 2] {
        [0, self.recoil].map(|recoil| self.parts(track, moment, recoil) as f32 / PARTS as f32)
    }

    fn parts(self, track: usize, moment: Moment<'_>, last_recoil: i64) -> i64 {
        let (mut held, mut taken) = (0, 0);
        for pull in moment.pulls.iter().filter(|pull| pull.track == track) {
            taken = taken.max(i64::from(pull.shot - 1) * self.rate - held);
            held += self.recoil;
        }
        let due = i64::from(moment.shots) * self.rate - held;
        taken.max(due - last_recoil.min(self.rate)).min(self.most)
    }
}

/// What a game has told of one track.
#[derive(Clone, Copy)]
pub(super) struct Track {
    /// The most balls on it, if it can overflow.
    pub capacity: Option<i32>,
    pub feed: Feed,
    /// It is still if the rate is not known.
    pub flow: Flow,
}

impl Track {
    /// Whether it may move at a rate that is not known.
    pub fn is_guessed(&self) -> bool {
        self.feed.per_shot().is_none() && (self.feed.coming() != Some(0) || self.feed.rolls_on())
    }

    /// Whether the game has told that balls will join it.
    fn is_fed(&self) -> bool {
        match self.feed.per_shot() {
            Some(_) => self.flow.moves() && self.feed.coming() != Some(0),
            None => self.feed.coming() > Some(0),
        }
    }
}

#[derive(Default)]
pub(super) struct Room {
    /// Empty if no track can overflow and none is fed.
    pub tracks: Buffer<Track>,
    /// Whether any track is told to move, or to be fed.
    moves: bool,
    has_recoil: bool,
    may_be_fed: bool,
}

impl Room {
    pub async fn restart(&mut self, meter: &Meter, puzzle: &Puzzle) {
        let count = puzzle.room.len().max(puzzle.feed.len());
        self.tracks.reset(meter, count).await;
        for (index, balls) in tracks(&puzzle.chain).enumerate().take(count) {
            let room = puzzle.room.get(index).filter(|&&room| room < AMPLE);
            let capacity = room.map(|&room| balls.len() as i32 + room as i32);
            let feed = puzzle.feed.get(index).copied().unwrap_or_default();
            let flow = Flow::new(feed, feed.per_shot().unwrap_or(0.0));
            self.tracks.push(Track { capacity, feed, flow });
        }
        if !self.tracks.iter().any(|track| track.capacity.is_some() || track.is_fed()) {
            self.tracks.clear();
        }
        self.moves = self.tracks.iter().any(|track| track.flow.moves() || track.is_fed());
        let is_open = |track: &Track| track.is_guessed() && track.feed.coming() != Some(0);
        self.may_be_fed = self.tracks.iter().any(|track| track.is_fed() || is_open(track));
        self.has_recoil = self.tracks.iter().any(|track| track.flow.recoil > 0);
        meter.spend(self.work(&puzzle.chain, Moment::default())).await;
    }

    pub fn is_absent(&self) -> bool {
        self.tracks.is_empty()
    }

    /// Whether the shots that have led to a chain are told to matter.
    pub fn moves(&self) -> bool {
        self.moves
    }

    /// Whether balls are told to join some track, or are taken to.
    pub fn may_be_fed(&self) -> bool {
        self.may_be_fed
    }

    /// The work of looking at each track of a chain.
    pub fn work(&self, chain: &[Color], moment: Moment<'_>) -> usize {
        let work = cost::advice::tracks(chain.len(), self.tracks.len(), moment.pulls.len());
        if self.is_absent() { 0 } else { work }
    }

    /// Whether a pull holds anything back on some track.
    pub fn has_recoil(&self) -> bool {
        self.has_recoil
    }

    pub fn has_recoil_on(&self, track: usize) -> bool {
        self.tracks[track].flow.recoil > 0
    }

    /// How many more balls are sure to fit on one track, which has so many of the chain's.
    #[inline]
    pub fn on(&self, index: usize, balls: usize, moment: Moment<'_>) -> Option<i32> {
        let track = &self.tracks[index];
        let taken = (track.flow.parts(index, moment, 0) as u64).div_ceil(PARTS as u64);
        let room = track.capacity? - balls as i32 - taken as i32;
        // Once its last ball is gone, nothing rolls into the hole.
        Some(if balls == 0 && track.feed.coming() == Some(0) { room.max(0) } else { room })
    }

    /// The same on all tracks together, or `None` if one may have overflowed.
    pub fn left(&self, chain: &[Color], moment: Moment<'_>) -> Option<u32> {
        if self.is_absent() {
            return Some(AMPLE);
        }
        tracks(chain).enumerate().try_fold(0, |sum, (index, balls)| {
            let room = self.on(index, balls.len(), moment).unwrap_or(AMPLE as i32);
            Some(sum + u32::try_from(room).ok()?)
        })
    }

    /// How many of the next `most` shots are sure to fit if none pops and each adds `added` balls, which is
    /// 0 or 1. `None` if a track may have overflowed already.
    pub async fn spare_shots(
        &self,
        meter: &Meter,
        chain: &[Color],
        moment: Moment<'_>,
        added: u32,
        most: u32,
    ) -> Option<u32> {
        meter.spend(self.work(chain, moment)).await;
        let mut high = self.left(chain, moment)?.checked_div(added).unwrap_or(most).min(most);
        let mut low = if self.moves { 0 } else { high };
        while low < high {
            let shots = (low + high).div_ceil(2);
            meter.spend(self.work(chain, moment)).await;
            if self.left(chain, moment.after(shots)) >= Some(added * shots) {
                low = shots;
            } else {
                high = shots - 1;
            }
        }
        Some(low)
    }

    /// Whether a ball is told to have joined by now, or may have.
    pub fn has_joined(&self, moment: Moment<'_>) -> bool {
        let mut fed = self.tracks.iter().enumerate().filter(|(_, track)| track.is_fed());
        fed.any(|(index, track)| track.is_guessed() || track.flow.parts(index, moment, 0) > 0)
    }

    /// Whether that is so after any first shot that is a pull on one track at the most.
    pub fn joins_at_once(&self) -> bool {
        let first_fed = self.tracks.iter().position(Track::is_fed);
        let pulls = first_fed.map(|track| Pull { shot: 1, track });
        self.has_joined(Moment { shots: 1, pulls: pulls.as_slice() })
    }
}
