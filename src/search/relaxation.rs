//! Which bound holds under which rules. No other file decides that.
//!
//! The nesting bounds plays from a free hand into any slot. A rule that only forbids plays keeps that
//! bound true, and may allow a tighter one:
//!
//! | rule | the bound | its parses as plans |
//! |---|---|---|
//! | A mask | Holds | Only if the first shot is in reach, which `Job::offer` checks |
//! | Balls yet to enter the window | Holds for the balls in reach, taken as a free hand | Only with a schedule |
//! | Breaks | Holds, with a row of groups for each track | Yes |
//! | Discards | Holds, since a hand need not be used up | Yes |
//! | Shots beside their own color | Holds with no separators and with condition 3 | Yes |
//! | Shots that pop | The same, with at most one shot a group | Yes |

use super::queue::counts_allow;
use crate::budget::cost;
use crate::nesting::Cuts;
use crate::proof::Job;
use crate::rules::{COLORS, Game, Position, Shot, joins_run, popped_by, runs};

/// The shots that a search may use. Only `All` gives bounds on par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    All,
    /// Shots into a gap that the position's own parse could not order.
    Knot,
    BesideOwnColor,
    Popping,
}

impl Scope {
    #[inline]
    pub fn allows(self, game: &Game<'_>, position: Position<'_>, shot: Shot) -> bool {
        match self {
            Self::All | Self::Knot => true,
            Self::BesideOwnColor => {
                shot.slot.is_some_and(|slot| joins_run(position.chain, slot, shot.color))
            }
            Self::Popping => !popped_by(position.chain, shot, game.match_length).is_empty(),
        }
    }

    /// Whether counting balls allows exactly `shots` shots of this scope to clear a position.
    ///
    /// A shot beside its own color starts no run and splits none, and a run takes only so many before
    /// it pops. Joining two runs makes no more room.
    pub async fn has_use_for(self, job: &Job<'_>, position: Position<'_>, shots: u32) -> bool {
        let whole = match self {
            Self::All | Self::Knot => {
                return counts_allow(job, position, shots).await;
            }
            Self::BesideOwnColor => job.game.match_length,
            Self::Popping => 0,
        };
        job.meter
            .spend(cost::play::count(position.chain.len(), position.breaks, shots as usize))
            .await;
        let mut rooms = [0; COLORS];
        runs(position.chain)
            .for_each(|run| rooms[run[0].index()] += whole.saturating_sub(run.len()).max(1));
        let reach = job.game.reach(position.stock, shots).counts();
        let usable = rooms.into_iter().zip(reach).map(|(room, held)| room.min(held.into()));
        usable.sum::<usize>() >= shots as usize
    }
}

/// What the nesting can say about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relaxation {
    /// It is the nesting's own game: its parses give the bound and plans.
    Whole,
    /// Only some shots count. The parses with these cuts give a bound.
    Restricted(Cuts),
    /// The balls come in order. The parses give a bound, and plans if they can be scheduled.
    Ordered,
}

impl Relaxation {
    #[inline]
    pub fn of(game: &Game<'_>, position: Position<'_>, scope: Scope) -> Self {
        let cuts = match scope {
            Scope::All | Scope::Knot => Cuts::InsideRuns,
            Scope::BesideOwnColor => Cuts::Nowhere,
            Scope::Popping => Cuts::OnlyPopping,
        };
        match (game.waiting(position.stock), cuts) {
            ([], Cuts::InsideRuns) => Self::Whole,
            (_, Cuts::InsideRuns) => Self::Ordered,
            _ => Self::Restricted(cuts),
        }
    }
}
