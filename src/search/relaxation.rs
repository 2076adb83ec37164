//! Which bound holds under which rules. No other file decides that.
//!
//! The nesting bounds plays from a free hand into any slot. A rule that only forbids plays keeps that
//! bound true, and may allow a tighter one:
//!
//! | rule | the bound | its parses as plans |
//! |---|---|---|
//! | A mask | Holds | Only if the first shot is in reach, which `Job::offer` checks |
//! | Balls yet to enter the window | Holds for the balls in reach, taken as a free hand | No: they ignore the order |
//! | Breaks | Holds, with a row of groups for each track | Yes |
//! | Discards | Holds, since a hand need not be used up | Yes |
//! | Shots beside their own color | Holds with no separators, since no run is split | No: they may leave the scope |
//! | Shots that pop | The same, with at most one shot a group | No |

use crate::nesting::Cuts;
use crate::rules::{Game, Position, Shot, joins_run, popped_by};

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
}

/// What the nesting can say about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relaxation {
    /// It is the nesting's own game: its parses give the bound and plans.
    Whole,
    /// Only some shots count. The parses with these cuts give a bound.
    Restricted(Cuts),
    /// The balls come in order. The parses with these cuts give a bound, which is loose anyway, so a
    /// glance at them does.
    Ordered(Cuts),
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
            ([], _) => Self::Restricted(cuts),
            _ => Self::Ordered(cuts),
        }
    }
}
