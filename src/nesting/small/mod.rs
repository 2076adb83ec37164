//! Settles most short chains on the stack, in less time than the lattice takes to build.
//!
//! A *bare parse* is a parse without its separators, so it may cut a run for nothing. That makes its table one of
//! balls, with a byte for each span. The cheapest bare parse that fits the hand bounds par (`docs/proofs.md`), and one
//! that cuts no run is a parse as it stands. Where only a cut meets the bound, the fit takes over.
//!
//! `RRYYRRY` with `RYYYYY` has the bare parse `(RR (YY) RR) (Y)` of three shots, and none of two that fits.
//!
//! All of it takes ten microseconds at most, so it never pauses.

mod balls;
mod descent;
mod straight;
mod table;
#[cfg(test)]
mod tests;

use super::grammar::Block;
use super::query::Query;
use crate::budget::{Buffer, cost};
use balls::{Balls, MOST_BALLS, MOST_OF_A_COLOR};
use descent::{Descent, Outcome, Runs};
pub(super) use straight::plan_straight;
use table::BareTable;

/// What the bare parses show of a query.
pub(super) struct Glimpse {
    /// No parse that fits has fewer shots.
    pub shots: u32,
    pub work: usize,
}

/// How many shots are asked for.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    /// The answer is known to be at least this.
    pub floor: u32,
    /// Any parse of so many will do.
    pub enough: u32,
}

pub(super) fn is_small(query: &Query<'_>) -> bool {
    let length = query.chain.len();
    length <= MOST_BALLS
        && length * (query.match_length - 1) <= MOST_OF_A_COLOR
        && query.breaks == 0
}

/// The query is small and capped, and `layout` is empty with room for each ball. It gets a parse that fits, with no more
/// shots than the bound or than were enough, if one is found.
#[inline]
pub(super) fn glimpse(query: &Query<'_>, wanted: Wanted, layout: &mut Buffer<Block>) -> Glimpse {
    let (mut balls, length) = (Balls::unread(query), query.chain.len());
    balls.read();
    let counted = match balls.least_shots() {
        Some(shots) if shots <= query.ceiling => None,
        Some(shots) => Some(shots),
        None => Some(u32::MAX),
    };
    let mut glimpse = match (counted, query.match_length) {
        (Some(shots), _) => Glimpse { shots, work: 0 },
        (None, 3) if length <= 16 => parse::<3, 4, 16>(&balls, query.ceiling, wanted, layout),
        (None, 3) => parse::<3, 4, MOST_BALLS>(&balls, query.ceiling, wanted, layout),
        (None, 4) => parse::<4, 6, MOST_BALLS>(&balls, query.ceiling, wanted, layout),
        (None, _) => parse::<5, 8, 32>(&balls, query.ceiling, wanted, layout),
    };
    glimpse.work += cost::small::count(length);
    glimpse
}

#[inline(never)]
fn parse<const M: usize, const PLANES: usize, const BALLS: usize>(
    balls: &Balls<'_>,
    ceiling: u32,
    Wanted { floor, enough }: Wanted,
    layout: &mut Buffer<Block>,
) -> Glimpse {
    let mut table = BareTable::<M, PLANES, BALLS>::EMPTY;
    let work = table.fill(balls);
    let mut blocks = [Block::default(); BALLS];
    let mut descent = Descent::new(&table, balls, &mut blocks);
    let least = table.cheapest().map_or(ceiling + 1, |shots| shots.max(floor));
    let (shots, has_parse) = 'found: {
        if least > ceiling {
            break 'found (least, false);
        }
        // 1. A plan for the table's own bound, which is nearly always there.
        let hoped = least.max(enough).min(ceiling);
        if let Outcome::Found(_) = descent.run(Runs::Whole, hoped) {
            break 'found (least, true);
        }
        // 2. The fewest shots of any bare parse that fits.
        let mut fewest = ceiling + 1;
        while fewest > least {
            match descent.run(Runs::Cut, fewest - 1) {
                Outcome::Found(shots) => fewest = shots.max(least),
                Outcome::NoParse => break,
                Outcome::GaveUp => break 'found (least, false),
            }
        }
        // 3. A plan for that.
        let is_new = (hoped + 1..=ceiling).contains(&fewest);
        (fewest, is_new && matches!(descent.run(Runs::Whole, fewest), Outcome::Found(_)))
    };
    if has_parse {
        descent.write(layout);
    }
    Glimpse { shots, work: work + descent.work() }
}
