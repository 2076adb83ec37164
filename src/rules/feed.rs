//! How balls join a track of an arcade game. Only advice reads it.

use std::hash::{Hash, Hasher};

use super::{Color, Hand};
use crate::error::{Cause, Result, check_range};

/// What a game knows of the balls that join the back of one track. The default tells nothing.
///
/// ```
/// use zuma::{Feed, Puzzle, Queue};
///
/// let mut puzzle = Puzzle::new("RRYYRBGGB".parse()?, Queue::parse("YG", 2, false)?);
/// puzzle.room = vec![12];
/// // Each shot brings 4.4 balls, 90 have yet to come, and a recoil holds back 6.
/// puzzle.feed = vec![Feed::new(Some(4.4), Some(90), 6.0)?];
/// # Ok::<(), zuma::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Feed {
    per_shot: Option<f32>,
    coming: Option<u32>,
    recoil: f32,
    rolls_on: bool,
}

impl Feed {
    /// The most balls for each shot, and the largest recoil.
    pub const MAX_BALLS: f32 = 1024.0;

    /// `per_shot` balls join the track after each shot, on average, until `coming` more have joined. `None`
    /// is a rate or an end that is not known. A shot on this track that makes matching balls meet across
    /// the gap of a pop holds back `recoil` balls of the feed, whether or not they pop in turn. So
    /// `per_shot` is the pace while nothing holds it back.
    pub fn new(per_shot: Option<f32>, coming: Option<u32>, recoil: f32) -> Result<Self> {
        let per_shot = per_shot.map(|balls| checked("a feed", balls)).transpose()?;
        let most = Hand::UNLIMITED.into();
        check_range("the number of balls to come", coming.unwrap_or(0).into(), 0, most)?;
        let coming = coming.filter(|&balls| balls < Hand::UNLIMITED);
        Ok(Self { per_shot, coming, recoil: checked("a recoil", recoil)?, rolls_on: false })
    }

    /// The balls that join for each shot, if that is known.
    pub fn per_shot(self) -> Option<f32> {
        self.per_shot
    }

    /// The balls that have yet to join, if an end is known.
    pub fn coming(self) -> Option<u32> {
        self.coming
    }

    /// The balls of feed that are held back when a shot makes matching balls meet.
    pub fn recoil(self) -> f32 {
        self.recoil
    }

    /// Whether it tells anything.
    pub(crate) fn tells(self) -> bool {
        self.per_shot.is_some() || self.coming.is_some() || self.recoil > 0.0
    }

    /// For a real track: after the last ball has joined, the chain rolls on toward the hole at the same
    /// pace, and so still uses up room.
    pub(crate) fn rolling_on(self) -> Self {
        Self { rolls_on: true, ..self }
    }

    pub(crate) fn rolls_on(self) -> bool {
        self.rolls_on
    }
}

fn checked(name: &'static str, balls: f32) -> Result<f32> {
    if (0.0..=Feed::MAX_BALLS).contains(&balls) {
        // Equal feeds must hash alike, and 0 has two signs.
        Ok(balls.abs())
    } else {
        Err(Cause::NoAmount { name, bits: balls.to_bits(), max: Feed::MAX_BALLS as u32 }.into())
    }
}

// No field is NaN.
impl Eq for Feed {}

impl Hash for Feed {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { per_shot, coming, recoil, rolls_on } = self;
        (per_shot.map(f32::to_bits), coming, recoil.to_bits(), rolls_on).hash(state);
    }
}

/// Whether a shot that pops the run at its slot makes matching balls meet, and so has a recoil.
pub(crate) fn recoils(chain: &[Color], slot: usize, ball: Color) -> bool {
    let is_other = |other: &&Color| !ball.matches(**other);
    let (left, right) = (chain[..slot].iter().rfind(is_other), chain[slot..].iter().find(is_other));
    left.zip(right).is_some_and(|(left, &right)| left.matches(right))
}
