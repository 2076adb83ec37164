//! What the tasks find, beside the plan and the bound that a record holds.

use crate::budget::Buffer;
use crate::proof::Outcome;
use crate::rules::{Color, Hand, Shot};

/// The best that can be done after one first shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveValue {
    /// The first shot.
    pub shot: Shot,
    /// What is known about plans that start with it.
    pub outcome: Outcome,
    /// The length of the best such plan, this shot included.
    pub shots: Option<usize>,
    /// The best such plan has at least this many shots. 0 if there is none.
    pub lower_bound: usize,
    /// The balls that the plan leaves: 0 unless the goal is best effort.
    pub balls_left: Option<usize>,
    /// The runs that those balls make. Among plans that are otherwise equal, best effort leaves the fewest.
    pub runs_left: Option<usize>,
}

/// How good one shot looks to [`Task::Advise`](crate::Task::Advise). It is an estimate, never a proof.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveScore {
    /// The shot.
    pub shot: Shot,
    /// About how many shots it costs beyond the hint, with the risk of losing counted as shots. The
    /// hint has 0, and no shot has less.
    pub score: f32,
}

/// The smallest of three nested sets of shots that reaches par.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Shots that pop at once.
    Pop,
    /// Shots beside a ball of their own color.
    Beside,
    /// Any shot.
    Any,
}

/// The measures of a puzzle's difficulty, apart from par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grading {
    /// `None` if the puzzle is impossible, or until the search for the grade ends.
    pub grade: Option<Grade>,
    /// The number of first shots: each reachable slot, and the discard, with each ready color.
    pub first_shots: usize,
    /// How many of them start a shortest plan.
    pub keeping_par: usize,
    /// How many of them leave the puzzle winnable.
    pub keeping_win: usize,
}

/// A generated level without its chain.
#[derive(Clone, Copy)]
pub(crate) struct Dealt {
    pub hand: Hand,
    pub par: usize,
}

/// The results of the current task so far. The solver takes them whole between steps.
#[derive(Default)]
pub(crate) struct Findings {
    pub moves: Buffer<MoveValue>,
    pub grading: Option<Grading>,
    pub scores: Buffer<MoveScore>,
    /// The shot that advice prefers.
    pub hint: Option<Shot>,
    /// The chains of the levels, end to end.
    pub chains: Buffer<Color>,
    pub hands: Buffer<Dealt>,
}

impl Findings {
    /// Forgets the results, and keeps their storage.
    pub fn clear(&mut self) {
        let Self { moves, grading, scores, hint, chains, hands } = self;
        moves.clear();
        scores.clear();
        (*grading, *hint) = (None, None);
        chains.clear();
        hands.clear();
    }
}
