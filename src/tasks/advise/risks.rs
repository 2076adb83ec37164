//! The risk of losing to a track that overflows, counted in shots.
//!
//! A line of play pays a penalty for each moment at which a track may overflow, and the pressure where it
//! ends. These see only the next few shots. `urgency.rs` prices room for those further off.

use super::danger::Danger;
use super::gain::Target;
use super::room::Moment;
use crate::rules::{Color, Shot, count_breaks, tracks};

/// Where nothing is told of a feed, the penalty of a first shot that leaves no room. It is less for a later shot, and none
/// if there is room for twice the feed.
const PENALTY: f32 = 8.0;
/// Such a track's pressure is `PRESSURE / (room + GRACE)`, and goes on in a straight line below no room.
const PRESSURE: f32 = 20.0;
const GRACE: f32 = 4.0;
/// Where the feed is told, the penalty of one ball too many, and the share of that for each further ball.
const TOLD_PENALTY: f32 = 4.0;
const FURTHER_OVER: f32 = 0.1;
/// Such a track's pressure with no room. It falls to a quarter with room for one shot's feed and `TOLD_GRACE` balls.
const TOLD_PRESSURE: f32 = 4.0;
const TOLD_GRACE: f32 = 2.0;
/// The same two with no cascades, where room that is lost comes back slowly.
const SLOW_PRESSURE: f32 = 12.0;
const SLOW_GRACE: f32 = 12.0;

/// One track as it stands.
#[derive(Clone, Copy)]
struct Stretch {
    index: usize,
    front: usize,
    balls: usize,
    /// The room that the feed is taken to have used, without a pull in the last shot and with one.
    taken: [f32; 2],
}

/// It is quickest if shots are asked about in order of slot.
pub(super) struct Risks<'a> {
    danger: &'a Danger,
    chain: &'a [Color],
    moment: Moment<'a>,
    /// The track of the last shot, its risk, and what one more ball adds to that.
    last: Option<(Stretch, f32, f32)>,
}

impl<'a> Risks<'a> {
    /// Of a chain that the puzzle's has become.
    pub fn new(danger: &'a Danger, chain: &'a [Color], moment: Moment<'a>) -> Self {
        debug_assert!(moment.shots > 0);
        Self { danger, chain, moment, last: None }
    }

    pub fn penalty(&self) -> f32 {
        self.tracks().fold(0.0, |sum, track| sum + self.parts(track, 0, false)[0])
    }

    /// The penalty and the pressure.
    pub fn total(&self) -> f32 {
        self.tracks().fold(0.0, |sum, track| sum + self.risk(track, 0, false))
    }

    /// The front of the track that can best take a ball. Of two alike, one that has balls comes first.
    pub fn safest_slot(&self) -> usize {
        let rank = |track: Stretch| {
            let growth = self.risk(track, 1, false) - self.risk(track, 0, false);
            (growth, track.balls == 0, track.front)
        };
        self.tracks()
            .map(rank)
            .reduce(|best, own| if own < best { own } else { best })
            .map_or(0, |best| best.2)
    }

    /// What a shot adds to the total, if it adds so many balls to its track.
    #[inline]
    pub fn added_by(&mut self, shot: Shot, balls: i16, pulls: bool) -> f32 {
        let Some((track, now, growth)) = self.track_of(shot) else { return 0.0 };
        if balls == 1 { growth } else { self.risk(track, balls, pulls) - now }
    }

    /// Whether a shot that pops nothing may overflow its own track, with no ball joining but those that are told.
    #[inline]
    pub fn overfills(&mut self, shot: Shot) -> bool {
        let Some((track, ..)) = self.track_of(shot) else { return false };
        self.danger.room.on(track.index, track.balls + 1, self.moment).is_some_and(|room| room < 0)
    }

    /// What gain is worth on a shot's track.
    #[inline]
    pub fn target(&mut self, shot: Shot) -> Target {
        let Danger { room, motions, .. } = self.danger;
        let target =
            |i: usize| Target { weight: motions[i].weight, recoil: room.tracks[i].feed.recoil() };
        self.track_of(shot).map(|(track, ..)| target(track.index)).unwrap_or_default()
    }

    fn stretch(&self, index: usize, front: usize, balls: usize) -> Stretch {
        let flow = self.danger.motions[index].flow;
        let taken = flow.map_or([0.0; 2], |flow| flow.taken(index, self.moment));
        Stretch { index, front, balls, taken }
    }

    fn tracks(&self) -> impl Iterator<Item = Stretch> {
        let numbered = (0..self.danger.motions.len()).zip(tracks(self.chain));
        numbered.scan(0, |next, (index, balls)| {
            let front = std::mem::replace(next, *next + balls.len() + 1);
            Some(self.stretch(index, front, balls.len()))
        })
    }

    #[inline]
    fn track_of(&mut self, shot: Shot) -> Option<(Stretch, f32, f32)> {
        let slot = shot.slot.filter(|_| !self.danger.room.is_absent())?;
        let earlier = self.last.map(|(track, ..)| track).filter(|track| track.front <= slot);
        if earlier.is_none_or(|track| slot > track.front + track.balls) {
            let (index, from) = earlier.map_or((0, 0), |track| (track.index, track.front));
            let passed = &self.chain[from..slot];
            let front =
                from + passed.iter().rposition(|ball| ball.is_break()).map_or(0, |last| last + 1);
            let balls = tracks(&self.chain[front..]).next().map_or(0, <[Color]>::len);
            let track = self.stretch(index + count_breaks(passed), front, balls);
            let now = self.risk(track, 0, false);
            self.last = Some((track, now, self.risk(track, 1, false) - now));
        }
        self.last
    }

    #[inline]
    fn risk(&self, track: Stretch, more: i16, pulls: bool) -> f32 {
        let [penalty, pressure] = self.parts(track, more, pulls);
        penalty + pressure
    }

    /// The penalty and the pressure of a track with this many more balls.
    #[inline]
    fn parts(&self, track: Stretch, more: i16, pulls: bool) -> [f32; 2] {
        let Some(capacity) = self.danger.room.tracks[track.index].capacity else { return [0.0; 2] };
        let room = (capacity - track.balls as i32 - i32::from(more)) as f32;
        match self.danger.motions[track.index].flow {
            Some(flow) => {
                told(room - track.taken[usize::from(pulls)], flow.per_shot(), self.danger)
                    .map(|part| part * self.danger.stakes())
            }
            None => untold(room, self.danger.untold_feed, self.moment.shots),
        }
    }
}

/// The penalty and the pressure of a track that the feed has left with this much room, or less than none.
#[inline]
fn told(left: f32, per_shot: f32, danger: &Danger) -> [f32; 2] {
    let (pressure, grace) =
        if danger.has_cascades { (TOLD_PRESSURE, TOLD_GRACE) } else { (SLOW_PRESSURE, SLOW_GRACE) };
    let (over, fading) = ((-left).max(0.0), 1.0 + left.max(0.0) / (grace + per_shot));
    [TOLD_PENALTY * (over.min(1.0) + FURTHER_OVER * over), pressure / (fading * fading)]
}

/// The same if nothing is told, by the room before any ball has joined.
#[inline]
fn untold(room: f32, per_shot: f32, shots: u32) -> [f32; 2] {
    let joined = per_shot * shots as f32;
    let left = room - joined;
    [
        PENALTY * (1.0 - room / (2.0 * joined)).max(0.0) * per_shot / joined,
        PRESSURE / (left.max(0.0) + GRACE) - left.min(0.0) * PRESSURE / (GRACE * GRACE),
    ]
}
