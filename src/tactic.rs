//! The shortcuts by which the solver avoids trying every play, each with the rules under which it holds.
//!
//! Each is asked for here before it is used, and where none holds the searches still try every shot. A
//! plan is always replayed, but a bound is not, and neither is a move value that comes from the tables. So
//! a wrong line in this file is a wrong answer. `docs/proofs.md` or the tactic's file has the argument.

use crate::proof::Job;
use crate::rules::{Game, Goal, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tactic {
    /// Counting the balls of each color rules out some lengths of play.
    Counting,
    /// The cheapest parse that fits the hand bounds par, and an orderable one is a plan as it stands.
    FreeHandParse,
    /// The same bound for the balls that so many shots can reach. A parse is a plan only with a schedule.
    ReachBound,
    /// A search back from the last shot, which gives each group of a parse its time, rules out lengths of play.
    OrderBound,
    /// The cheapest orderable parse that splits no run bounds the plays of a grade.
    UnsplitParse,
    /// The parse that leaves the fewest balls bounds best effort.
    LeavingParse,
    /// Balls that must be shot, and that no group can take, raise that bound.
    ForcedShots,
    /// The table and its outside give the value of every first shot.
    MoveTables,
    /// One forest bounds the first shots that touch no ball of their color.
    MoveSurvey,
    /// A cascade removes runs that mirror each other. For advice, that bounds par in one pass over the chain,
    /// and names the one shot that might clear it.
    MirroredCascades,
    /// The cheapest loose parse that fits the balls in reach bounds par. This alone holds under every rule.
    LooseParse,
    /// The textbook A* passes over most slots. This alone has no proof.
    TextbookPruning,
}

impl Tactic {
    /// Whether it holds for the plays of a job from one of its positions on.
    ///
    /// A rule that only forbids plays keeps every bound true: a mask does, and so does an order among the
    /// balls. A discard is as good as a ball that is never shot, and each track has a parse of its own.
    #[inline]
    pub fn holds(self, job: &Job<'_>, position: Position<'_>) -> bool {
        // Every field is named, so that a new rule does not compile until this has been gone through.
        let Job { game, goal, mask, meter: _, record: _, start: _ } = *job;
        let Game {
            match_length: _,
            cascade: _,
            radius: _,
            is_plain: _,
            refills: _,
            discard,
            is_queue,
        } = game;
        let is_ordered = !game.waiting(position.stock).is_empty();
        #[cfg(test)]
        if TURNED_OFF.get().contains(&self) {
            return false;
        }
        match self {
            Self::LooseParse => true,
            _ if !position.is_plain(&game) => false,
            Self::Counting | Self::UnsplitParse | Self::MirroredCascades => true,
            Self::FreeHandParse | Self::MoveTables | Self::MoveSurvey => !is_ordered,
            Self::ReachBound | Self::OrderBound => is_ordered,
            Self::LeavingParse => goal == Goal::BestEffort,
            Self::ForcedShots => is_ordered && !discard,
            Self::TextbookPruning => !is_queue && mask.is_absent() && goal == Goal::Clear,
        }
    }
}

#[cfg(test)]
thread_local!(pub static TURNED_OFF: std::cell::Cell<&'static [Tactic]> = Default::default());
