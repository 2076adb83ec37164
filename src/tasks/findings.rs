//! What the tasks find, beside the plan and the bound that a record holds.

use super::difficulty::Difficulty;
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
    /// Shots that pop at once, blasts and sweeps.
    Pop,
    /// Those, and shots beside a ball that they match.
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

/// What [`Task::Measure`](crate::Task::Measure) finds. Neither depends on which plan the solver has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Measures {
    /// The number of shortest plans, up to [`Measures::MAX_SOLUTIONS`], once they are counted. Two that
    /// pass through the same positions are one.
    pub solutions: Option<usize>,
    /// `None` if the puzzle is impossible, or until it is rated.
    pub difficulty: Option<Difficulty>,
}

impl Measures {
    /// Counting stops here, so this number stands for "at least as many".
    pub const MAX_SOLUTIONS: usize = 1000;
}

/// A generated level, but for the order of its balls.
#[derive(Clone, Copy, Default)]
pub(crate) struct LevelInfo {
    pub hand: Hand,
    pub par: usize,
    /// In a ramp, its difficulty.
    pub difficulty: Option<Difficulty>,
}

/// A generated level, and where its chain and then its queue lie in [`Findings::balls`].
#[derive(Clone, Copy)]
pub(crate) struct StoredLevel {
    pub info: LevelInfo,
    pub start: u32,
    pub chain_length: u16,
    pub queue_length: u16,
}

/// The results of the current task so far. The solver takes them whole between steps.
#[derive(Default)]
pub(crate) struct Findings {
    pub moves: Buffer<MoveValue>,
    pub grade: Option<Grade>,
    /// A grading without its grade.
    pub first_shots: Option<Grading>,
    pub measures: Measures,
    pub scores: Buffer<MoveScore>,
    /// The shot that advice prefers.
    pub hint: Option<Shot>,
    pub levels: Buffer<StoredLevel>,
    pub balls: Buffer<Color>,
}

impl Findings {
    pub fn grading(&self) -> Option<Grading> {
        self.first_shots.map(|counts| Grading { grade: self.grade, ..counts })
    }

    /// Forgets the results, and keeps their storage.
    pub fn clear(&mut self) {
        let Self { moves, grade, first_shots, measures, scores, hint, levels, balls } = self;
        moves.clear();
        scores.clear();
        *grade = None;
        *first_shots = None;
        *measures = Measures::default();
        *hint = None;
        levels.clear();
        balls.clear();
    }
}
