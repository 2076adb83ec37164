//! What room is worth, in shots, on tracks whose feed is told.
//!
//! The feed uses up room at a steady pace, and good play gains it back by luck, so the room is a random walk.
//! The nearer that walk comes to the hole before the feed ends, the more shots it is worth to gain room now. The
//! constants were chosen by trial on moving levels.

use super::gain::GainRules;
use super::room::Track;

/// The horizon over which the gain of good play is taken, in shots.
const FAR: f32 = 12.0;
/// Play falls short of the model's gain, since it also tries to finish: by this share, and by this share of a
/// recoil. In a real game, recoils that come close together also overlap.
const SHORTFALL: f32 = 0.03;
const RECOIL_SHORTFALL: f32 = 0.25;
/// About what one shot adds to the walk's spread, in balls. A recoil of `RECOIL_SPREAD` adds as much again.
const SPREAD: f32 = 4.0;
const RECOIL_SPREAD: f32 = 6.0;
/// About the share of shots that are pulls, in play that looks for them.
const PULLS: f32 = 0.45;
/// However often it is held back, a feed is taken to keep this share of its pace.
const LEAST_PACE: f32 = 0.3;
/// The balls that good play takes off a chain with each shot.
const CLEARED: f32 = 2.5;
/// The walk is followed for at most so many shots.
const LONGEST_WALK: f32 = 60.0;
/// The price of gain in the greatest danger, without a recoil and at the most. Without one, the fewest shots
/// are nearly the most gain already. A recoil of `DOUBLING_RECOIL` adds 1.
const PLAIN_PRICE: f32 = 0.35;
const HIGHEST_PRICE: f32 = 4.0;
const DOUBLING_RECOIL: f32 = 10.0;
/// A lower price is not worth the work of guessing gain.
const LEAST_PRICE: f32 = 0.03;
/// Gain counts over so many shots with no room, and so many more for each ball of room.
const LEAST_HORIZON: f32 = 2.0;
const HORIZON_PER_BALL: f32 = 0.3;

/// The price of gain, and the model of it, for the track in most danger.
#[derive(Clone, Copy)]
pub(super) struct Urgency {
    /// In shots, of a unit of gain in the first shot.
    pub price: f32,
    pub rules: GainRules,
}

impl Urgency {
    /// The price in the shot that follows so many.
    pub fn price_after(&self, shots: u32) -> f32 {
        // The bound keeps clear of denormal numbers.
        (0..shots.min(32)).fold(self.price, |price, _| price * self.rules.discount)
    }
}

/// The walk of the room on one track that moves.
pub(super) struct Walk<'a> {
    pub track: &'a Track,
    pub balls: f32,
    pub room: f32,
    pub per_shot: f32,
    /// The share of all shots that it gets, which is its share of the feed.
    pub share: f32,
}

impl Walk<'_> {
    /// `None` if it is safe enough. `rules` reads the model for a recoil and a horizon.
    pub fn urgency(&self, rules: impl Fn(f32, f32) -> GainRules) -> Option<Urgency> {
        let (recoil, end) = (self.track.feed.recoil(), self.shots_until_end());
        let far = rules(recoil, FAR);
        let gain = (1.0 - SHORTFALL) * far.mean * far.unit - RECOIL_SHORTFALL * recoil;
        let highest = (PLAIN_PRICE + square(recoil / DOUBLING_RECOIL)).min(HIGHEST_PRICE);
        // A chain that fills under half of its track offers little to gain, and is near to being cleared.
        let fullness = (2.0 * self.balls / (self.room + self.balls).max(1.0)).min(1.0);
        let price = highest * square(fullness) / (1.0 + square(square(self.safety(gain, end))));
        let horizon = (end + 1.0).min(LEAST_HORIZON + HORIZON_PER_BALL * self.room);
        (price > LEAST_PRICE).then(|| Urgency { price, rules: rules(recoil, horizon) })
    }

    /// The shots until it stops moving.
    fn shots_until_end(&self) -> f32 {
        let feed = self.track.feed;
        let held = PULLS * self.share * feed.recoil();
        let pace = (self.per_shot - held).max(LEAST_PACE * self.per_shot);
        let shots = match feed.coming().map(|balls| balls as f32) {
            Some(coming) if feed.rolls_on() => (coming + self.balls) / (CLEARED * self.share),
            Some(coming) => coming / pace,
            None => LONGEST_WALK,
        };
        shots.min(LONGEST_WALK)
    }

    /// The room that is left at the likeliest time of an overflow, in spreads of the walk at that time.
    fn safety(&self, gain: f32, end: f32) -> f32 {
        let drift = self.per_shot - self.share * gain;
        let shots = if drift < 0.0 { end.min(self.room / -drift) } else { end };
        let variance = self.share * (1.0 + square(self.track.feed.recoil() / RECOIL_SPREAD));
        ((self.room - drift * shots) / (SPREAD * (variance * (shots + 1.0)).sqrt())).max(0.0)
    }
}

fn square(number: f32) -> f32 {
    number * number
}
