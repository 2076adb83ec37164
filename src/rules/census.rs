//! What counting balls proves: a color with fewer balls on a track than a match needs the rest from
//! shots into that track.

use super::{COLORS, Color, ColorSet, Counts, Game, Position, runs, tracks};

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
    pub fn least_shots(&self, hand: Counts) -> Option<u32> {
        hand.covers(Counts::from_counts(self.missing)).then_some(self.shots)
    }
}

/// Whether exactly `shots` shots could bring each color to a number of balls that groups add up to.
///
/// A group has from M to 2M − 2 balls, unless it holds a run that was long from the start. Without
/// discards, every ball in reach but those that stay in the window goes onto the chain.
pub(crate) fn counts_allow(game: &Game<'_>, position: Position<'_>, shots: u32) -> bool {
    debug_assert!(shots <= game.shots_left(position.stock));
    let (whole, reach) = (game.match_length, game.reach(position.stock, shots));
    let census = Census::of(position.chain, whole);
    if census.least_shots(reach).is_none_or(|least| least > shots) {
        return false;
    }
    let long_runs = runs(position.chain).filter(|run| run.len() >= whole);
    let long = long_runs.fold(ColorSet::default(), |colors, run| colors.with(run[0]));
    let unshot = reach.colors().filter(|&color| !long.contains(color)).map(|color| {
        let balls =
            usize::from(census.balls[color.index()]) + usize::from(reach.counts()[color.index()]);
        balls.saturating_sub(balls / whole * (2 * whole - 2)) as u32
    });
    game.discard || unshot.sum::<u32>() <= reach.total() - shots
}
