//! The sets of shots that a search may be held to.

use std::ops::Range;

use super::sorted::{ShotClass, Sorted};
use crate::budget::cost;
use crate::nesting::Cuts;
use crate::proof::Sequel;
use crate::rules::{COLORS, Game, Position, Shots, counts_allow, runs};
use crate::tactic::Tactic;

/// Only `All` gives bounds on par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    All,
    /// Shots into a gap that the position's own parse could not order.
    Knot,
    BesideOwnColor,
    Popping,
}

impl Scope {
    /// Its shots in a position, whose parse could not order the slots `knot`.
    pub(super) fn shots(
        self,
        game: &Game<'_>,
        position: Position<'_>,
        knot: Range<usize>,
    ) -> Sorted {
        let all = position.distinct_shots(game);
        match self {
            Self::All => Sorted::new(all, ShotClass::ALL),
            Self::Knot => {
                Sorted::new(Shots::within(knot, position.stock.ready.kinds()), ShotClass::ALL)
            }
            Self::BesideOwnColor => Sorted::new(all, &[ShotClass::BesideOwnColor]),
            Self::Popping => Sorted::new(all, &[ShotClass::Popping]),
        }
    }

    /// The lattice of its plays' parses, if none of its shots splits a run.
    pub(super) fn unsplit_cuts(self) -> Option<Cuts> {
        match self {
            Self::All | Self::Knot => None,
            Self::BesideOwnColor => Some(Cuts::Nowhere),
            Self::Popping => Some(Cuts::OnlyPopping),
        }
    }

    /// Whether counting balls allows exactly `shots` shots of this scope to clear a sequel.
    ///
    /// A shot beside its own color starts no run and splits none, and a run takes only so many before
    /// it pops. Joining two runs makes no more room.
    pub(super) async fn counts_allow(self, sequel: Sequel<'_>, shots: u32) -> bool {
        let Sequel { job, position, .. } = sequel;
        if !Tactic::Counting.holds(job, position) {
            return true;
        }
        job.meter
            .spend(cost::play::count(position.chain.len(), position.breaks, shots as usize))
            .await;
        let whole = match self {
            Self::All | Self::Knot => return counts_allow(&job.game, position, shots),
            Self::BesideOwnColor => job.game.match_length,
            Self::Popping => 0,
        };
        let mut rooms = [0; COLORS];
        runs(position.chain)
            .for_each(|run| rooms[run[0].index()] += whole.saturating_sub(run.len()).max(1));
        let reach = job.game.reach(position.stock, shots).counts();
        let usable = rooms.into_iter().zip(reach).map(|(room, held)| room.min(held.into()));
        usable.sum::<usize>() >= shots as usize
    }
}
