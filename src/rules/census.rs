//! What counting balls proves: a color with fewer balls on a track than a match needs the rest from
//! shots into that track.

use super::{COLORS, Color, Game, Hand, Stock, tracks};

/// The balls of each color on one track.
pub(crate) fn count_colors(balls: &[Color]) -> [u16; COLORS] {
    debug_assert!(u16::try_from(balls.len()).is_ok());
    let mut counts = [0; COLORS];
    balls.iter().for_each(|ball| counts[ball.index()] += 1);
    counts
}

/// The balls of a chain, by color.
#[derive(Clone, Copy)]
pub(crate) struct Census {
    balls: [u16; COLORS],
    /// The shots of each color that any clearing play has.
    missing: [u16; COLORS],
    /// The shots that any clearing play has.
    shots: u32,
}

impl Census {
    #[inline]
    pub fn of(chain: &[Color], match_length: usize) -> Self {
        let mut census = Self { balls: [0; COLORS], missing: [0; COLORS], shots: 0 };
        let lack = |count| if count == 0 { 0 } else { (match_length as u16).saturating_sub(count) };
        for track in tracks(chain).filter(|track| !track.is_empty()) {
            let balls = count_colors(track);
            let missing = balls.map(lack);
            census.balls = std::array::from_fn(|i| census.balls[i] + balls[i]);
            census.missing = std::array::from_fn(|i| census.missing[i] + missing[i]);
            census.shots += u32::from(missing.iter().sum::<u16>().max(1));
        }
        census
    }

    /// A lower bound on the shots from `hand` that clear the chain, or `None` if none can.
    #[inline]
    pub fn least_shots(&self, hand: Hand) -> Option<u32> {
        let is_held =
            self.missing.iter().zip(hand.counts()).all(|(&missing, held)| missing <= held);
        is_held.then_some(self.shots)
    }

    /// Whether exactly `shots` shots could bring each color to no balls or to a match.
    pub fn allows(&self, game: &Game<'_>, stock: Stock, shots: u32) -> bool {
        debug_assert!(shots <= game.shots_left(stock));
        let reach = game.reach(stock, shots);
        let strays = self.balls.into_iter().zip(reach.counts());
        let strays =
            strays.filter(|&(balls, held)| balls == 0 && usize::from(held) < game.match_length);
        let useless: u32 = strays.map(|(_, held)| u32::from(held)).sum();
        // Without discards, every ball but those still in the window goes onto the chain.
        self.least_shots(reach).is_some_and(|least| least <= shots)
            && (game.discard || useless <= reach.total() - shots)
    }
}
