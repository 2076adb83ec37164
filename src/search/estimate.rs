//! What a position needs when its balls come in order: a true bound for proofs, and a guess for the
//! beam.

use crate::budget::cost;
use crate::nesting::{Cuts, Nesting, Query, Table};
use crate::proof::{Bound, Job};
use crate::rules::{Census, Position};

/// The guess looks at parses of this many shots beyond those allowed, to rank near misses too.
const MARGIN: u32 = 3;
/// What the guess counts for a shot of the parse and for one that the counts need, in chain balls.
const PARSE_WEIGHT: u32 = 64;
const COUNTS_WEIGHT: u32 = 16;

/// A lower bound on the shots that clear the chain, if it is at most `allowed`.
pub(super) async fn least_shots(
    nesting: &mut Nesting,
    job: &Job<'_>,
    position: Position<'_>,
    allowed: u32,
    cuts: Cuts,
) -> Option<Bound> {
    let game = &job.game;
    let census = Census::of(position.chain, game.match_length);
    let most = (1..=allowed).rfind(|&shots| census.allows(game, position.stock, shots));
    let tries = 1 + allowed - most.unwrap_or(0);
    let work = cost::play::prefixes(position.chain.len(), tries as usize, allowed as usize);
    job.meter.spend(work).await;
    let query = Query::new(game, position, most?);
    Some(nesting.glance(job.meter, query, cuts).await)
        .filter(|bound| bound.is_at_most(query.ceiling))
}

/// A guess at how hard the chain is to clear in at most `allowed` shots. Less is better, and `None` is
/// hopeless.
pub(super) async fn difficulty(
    table: &mut Table,
    job: &Job<'_>,
    position: Position<'_>,
    allowed: u32,
) -> Option<u32> {
    let game = &job.game;
    let census = Census::of(position.chain, game.match_length);
    job.meter.spend(cost::play::first_prefix(position.chain.len(), allowed as usize)).await;
    let by_counts = (1..=allowed).find(|&shots| census.allows(game, position.stock, shots))?;
    let query = Query::new(game, position, allowed).up_to(allowed + MARGIN);
    let by_parse = table.cheapest(job.meter, query, Cuts::Nowhere).await;
    Some(by_parse * PARSE_WEIGHT + by_counts * COUNTS_WEIGHT + position.balls() as u32)
}
