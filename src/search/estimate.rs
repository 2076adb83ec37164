//! What a position needs when its balls come in order: a true bound for proofs, and a guess for the
//! beam.

use crate::job::{Job, NO_PLAN};
use crate::parse::{Cuts, Parser, Query};
use crate::rules::{COLORS, Color, Game, Stock, count_colors};

/// A lower bound on the shots that clear a chain that is not empty. It tries hardest to show that
/// `allowed` shots are too few.
pub(super) async fn least_shots(
    parser: &mut Parser,
    job: &Job<'_>,
    chain: &[Color],
    stock: Stock,
    allowed: u32,
    cuts: Cuts,
) -> u32 {
    let game = &job.game;
    let allowed = allowed.min(game.shots_left(stock));
    let beyond = if allowed == game.shots_left(stock) { NO_PLAN } else { allowed + 1 };
    let mut most = allowed;
    if !game.is_free(stock) {
        let counts = count_colors(chain);
        while most > 0 && !counts_allow(game, counts, stock, most) {
            most -= 1;
        }
        job.meter
            .spend(chain.len() + (1 + allowed - most) as usize * (30 + allowed as usize))
            .await;
    }
    if most == 0 {
        return beyond;
    }
    let query = Query {
        chain,
        hand: game.reach(stock, most),
        match_length: game.match_length,
        ceiling: most,
    };
    let bound = parser.bound(job.meter, query, cuts, !game.is_free(stock)).await;
    if bound > most { beyond } else { bound }
}

/// Whether exactly `shots` shots can bring each color to no balls or to a match.
fn counts_allow(game: &Game<'_>, on_chain: [u16; COLORS], stock: Stock, shots: u32) -> bool {
    let reach = game.reach(stock, shots);
    let (mut needed, mut useless) = (0, 0);
    for (balls, held) in on_chain.into_iter().zip(reach.counts()) {
        let missing = (game.match_length as u16).saturating_sub(balls);
        match (balls > 0, missing > held) {
            (true, true) => return false,
            (true, false) => needed += u32::from(missing),
            (false, true) => useless += u32::from(held),
            (false, false) => {}
        }
    }
    // Without discards, every ball but those still in the window goes onto the chain.
    needed <= shots && (game.discard || useless <= reach.total() - shots)
}

/// A guess at how hard a chain that is not empty is to clear in at most `allowed` shots. Less is
/// better, and `None` is hopeless.
pub(super) async fn difficulty(
    parser: &mut Parser,
    job: &Job<'_>,
    chain: &[Color],
    stock: Stock,
    allowed: u32,
) -> Option<u32> {
    let game = &job.game;
    let allowed = allowed.min(game.shots_left(stock));
    let counts = count_colors(chain);
    job.meter.spend(chain.len() + 10 * allowed as usize).await;
    let by_counts = (1..=allowed).find(|&shots| counts_allow(game, counts, stock, shots))?;
    let hand = game.reach(stock, allowed);
    let query = Query { chain, hand, match_length: game.match_length, ceiling: allowed + 3 };
    let cost = parser.cheapest(job.meter, query, Cuts::Nowhere).await;
    Some((cost * 64 + by_counts * 16 + chain.len() as u32) as u32)
}
