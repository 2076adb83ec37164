//! How each track is taken to move, and what its room is worth, for one piece of advice.

use super::gain::{GainModel, GainRules};
use super::room::{Flow, Room};
use super::shooter::{Shooter, colors_on};
use super::urgency::{Urgency, Walk};
use crate::budget::{Buffer, Meter, cost};
use crate::rules::{Cascade, Color, Puzzle, tracks};

/// The balls that are taken to join all tracks for each shot, if a game tells no rate. One that can be won adds
/// a little less than what good play removes, and holds back: about this share of its recoil.
const FEED: f32 = 2.4;
const FEED_PER_RECOIL: f32 = 0.4;
/// The same where the game is not plain. What a shot removes is then less steady, so a track needs more room to spare.
const FEED_WITH_PIECES: f32 = 4.5;
/// The same with no cascades. No one shot then wins much room back, so the walk of the room is followed as if it were told.
const FEED_WITHOUT_CASCADES: f32 = 2.7;
/// The model of gain is fitted with cascades. Without them, good play gains about this share of what it expects.
const GAIN_WITHOUT_CASCADES: f32 = 0.7;

#[derive(Clone, Copy)]
pub(super) struct Motion {
    /// `None` if the game has told nothing of the feed, and has cascades. A rate that it has left out is guessed.
    pub flow: Option<Flow>,
    /// What its room is worth, beside that of the track in most danger.
    pub weight: f32,
}

impl Motion {
    fn per_shot(&self, untold: f32) -> f32 {
        self.flow.map_or(untold, |flow| if flow.moves() { flow.per_shot() } else { 0.0 })
    }
}

#[derive(Default)]
pub(super) struct Danger {
    pub room: Room,
    /// For each of the room's tracks.
    pub motions: Buffer<Motion>,
    pub urgency: Option<Urgency>,
    /// For each shot and each track that can overflow.
    pub untold_feed: f32,
    pub has_cascades: bool,
}

impl Danger {
    pub async fn restart(&mut self, meter: &Meter, puzzle: &Puzzle, model: &GainModel) {
        self.room.restart(meter, puzzle).await;
        let tracks = &self.room.tracks;
        let limited = tracks.iter().filter(|track| track.capacity.is_some()).count();
        self.has_cascades = puzzle.cascade != Cascade::Off;
        let feed = match Shooter::of(puzzle).game.is_plain {
            true => FEED,
            false if self.has_cascades => FEED_WITH_PIECES,
            false => FEED_WITHOUT_CASCADES,
        };
        self.untold_feed = feed / limited.max(1) as f32;
        self.motions.reset(meter, tracks.len()).await;
        for feed in tracks.iter().map(|track| track.feed) {
            let guess = self.untold_feed + FEED_PER_RECOIL * feed.recoil();
            let is_followed = feed.tells() || !self.has_cascades;
            let flow = is_followed.then(|| Flow::new(feed, feed.per_shot().unwrap_or(guess)));
            self.motions.push(Motion { flow, weight: 0.0 });
        }
        self.urgency = None;
        if self.motions.iter().any(|motion| motion.flow.is_some_and(Flow::moves)) {
            self.price_room(meter, puzzle, model).await;
        }
    }

    /// Finds the urgency and the weights.
    async fn price_room(&mut self, meter: &Meter, puzzle: &Puzzle, model: &GainModel) {
        let Self { room, motions, urgency, untold_feed, has_cascades } = self;
        let shooter = Shooter::of(puzzle);
        let odds = shooter.odds(colors_on(&puzzle.chain));
        let share = if *has_cascades { 1.0 } else { GAIN_WITHOUT_CASCADES };
        let rules = |recoil, horizon| {
            let rules = GainRules::new(&shooter, &odds, recoil, horizon, model);
            GainRules { mean: share * rules.mean, ..rules }
        };
        let total: f32 = motions.iter().map(|motion| motion.per_shot(*untold_feed)).sum();
        for ((track, motion), balls) in
            room.tracks.iter().zip(motions.iter_mut()).zip(tracks(&puzzle.chain))
        {
            let (Some(capacity), Some(flow)) =
                (track.capacity, motion.flow.filter(|it| it.moves()))
            else {
                continue;
            };
            let (balls, per_shot) = (balls.len() as f32, flow.per_shot());
            let room = capacity as f32 - balls;
            let own = Walk { track, balls, room, per_shot, share: per_shot / total }.urgency(rules);
            motion.weight = own.map_or(0.0, |own| own.price);
            if motion.weight > urgency.map_or(0.0, |most| most.price) {
                *urgency = own;
            }
            meter.spend(cost::advice::URGENCY).await;
        }
        if let Some(most) = urgency {
            motions.iter_mut().for_each(|motion| motion.weight /= most.price);
        }
    }

    /// What a shot and its gain count together. Values are divided by it, so that they stay in shots.
    #[inline]
    pub fn stakes(&self) -> f32 {
        1.0 + self.urgency.as_ref().map_or(0.0, |urgency| urgency.price)
    }

    /// The shots after which the balls that are taken to join, where no rate is told, would fill some track.
    pub fn shots_until_full(&self, chain: &[Color]) -> u32 {
        let tracks = self.room.tracks.iter().zip(tracks(chain)).filter(|(it, _)| it.is_guessed());
        let rooms = tracks.filter_map(|(track, balls)| Some(track.capacity? - balls.len() as i32));
        rooms.min().map_or(u32::MAX, |room| (room as f32 / self.untold_feed) as u32)
    }
}
