//! The risk of losing to a track that overflows, counted in shots.

use crate::budget::{Buffer, Meter, cost};
use crate::rules::{Color, Puzzle, Shot, count_breaks, tracks};

/// What an overflow costs. It is more than any shot can save.
const LOST: f32 = 1000.0;
/// Short of that, a track's risk is `PRESSURE / (room + GRACE)`, less what it is when the track is empty.
const PRESSURE: f32 = 60.0;
const GRACE: i32 = 4;
/// The balls that are taken to join the tracks for each shot. A game does not say, but one that can be
/// won adds about what good play removes.
const FEED: f32 = 2.7;
/// With this much room, a track is in no danger.
const AMPLE: u32 = 1 << 16;

#[derive(Default)]
pub(super) struct Danger {
    /// The most balls on each track, if it can overflow. Empty if none can.
    capacities: Buffer<Option<i32>>,
}

/// One track as it stands.
#[derive(Clone, Copy)]
struct Track {
    capacity: Option<i32>,
    balls: i32,
}

impl Track {
    /// With this many more balls. An empty track has none.
    #[inline]
    fn risk(self, more: i16) -> f32 {
        let Some(capacity) = self.capacity else { return 0.0 };
        let room = capacity - self.balls - i32::from(more);
        let with = |room: i32| PRESSURE / (room + GRACE) as f32;
        if room < 0 { LOST } else { with(room) - with(capacity) }
    }
}

impl Danger {
    pub async fn restart(&mut self, meter: &Meter, puzzle: &Puzzle) {
        self.capacities.reset(meter, puzzle.room.len()).await;
        if puzzle.room.iter().any(|&room| room < AMPLE) {
            for (track, &room) in tracks(&puzzle.chain).zip(&puzzle.room) {
                self.capacities.push((room < AMPLE).then(|| track.len() as i32 + room as i32));
            }
        }
        meter.spend(cost::advice::tracks(puzzle.chain.len(), self.capacities.len())).await;
    }

    /// The tracks of a chain that the puzzle's has become.
    fn tracks(&self, chain: &[Color]) -> impl Iterator<Item = Track> {
        let pairs = self.capacities.iter().zip(tracks(chain));
        pairs.map(|(&capacity, track)| Track { capacity, balls: track.len() as i32 })
    }

    /// The work of a call that looks at each track of a chain.
    pub fn work(&self, chain: &[Color]) -> usize {
        if self.capacities.is_empty() {
            0
        } else {
            cost::advice::tracks(chain.len(), self.capacities.len())
        }
    }

    pub fn risk(&self, chain: &[Color]) -> f32 {
        self.tracks(chain).fold(0.0, |sum, track| sum + track.risk(0))
    }

    pub fn is_lost(&self, chain: &[Color]) -> bool {
        self.tracks(chain).any(|track| track.capacity.is_some_and(|most| track.balls > most))
    }

    /// The risk that the time of one more shot adds. Without it, deeper lines would look safer.
    pub fn per_shot(&self, chain: &[Color]) -> f32 {
        let feed = FEED / self.capacities.iter().flatten().count().max(1) as f32;
        self.tracks(chain).fold(0.0, |sum, track| sum + feed * (track.risk(0) - track.risk(-1)))
    }

    /// The front of the track that can best take a ball. Of two alike, one that has balls comes first.
    pub fn safest_slot(&self, chain: &[Color]) -> usize {
        let (mut front, mut best) = (0, (f32::INFINITY, true, 0));
        for track in self.tracks(chain) {
            let own = (track.risk(1) - track.risk(0), track.balls == 0, front);
            best = if own < best { own } else { best };
            front += track.balls as usize + 1;
        }
        best.2
    }

    pub fn along<'a>(&'a self, chain: &'a [Color]) -> Risks<'a> {
        let track = Track { capacity: None, balls: 0 };
        Risks {
            danger: self,
            chain,
            index: 0,
            front: 0,
            track,
            now: 0.0,
            growth: 0.0,
            is_placed: false,
        }
    }
}

/// The risks of the shots into one chain. It is quickest if they come in order of slot.
pub(super) struct Risks<'a> {
    danger: &'a Danger,
    chain: &'a [Color],
    /// The track of the last shot: its number, its first slot, its risk, and what one ball adds.
    index: usize,
    front: usize,
    track: Track,
    now: f32,
    growth: f32,
    is_placed: bool,
}

impl Risks<'_> {
    /// What a shot adds to the risk, if it adds so many balls to its track.
    #[inline]
    pub fn added_by(&mut self, shot: Shot, balls: i16) -> f32 {
        let Some(slot) = shot.slot.filter(|_| !self.danger.capacities.is_empty()) else {
            return 0.0;
        };
        if !self.is_placed || !(self.front..=self.front + self.track.balls as usize).contains(&slot)
        {
            self.move_to(slot);
        }
        if balls == 1 { self.growth } else { self.track.risk(balls) - self.now }
    }

    fn move_to(&mut self, slot: usize) {
        if slot < self.front {
            (self.index, self.front) = (0, 0);
        }
        let passed = &self.chain[self.front..slot];
        self.index += count_breaks(passed);
        self.front += passed.iter().rposition(|ball| ball.is_break()).map_or(0, |last| last + 1);
        let balls = tracks(&self.chain[self.front..]).next().map_or(0, <[Color]>::len) as i32;
        self.track = Track { capacity: self.danger.capacities[self.index], balls };
        self.now = self.track.risk(0);
        (self.growth, self.is_placed) = (self.track.risk(1) - self.now, true);
    }
}
