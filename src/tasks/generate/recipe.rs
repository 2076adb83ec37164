//! What to generate.

use crate::error::{Cause, Result, check_range};
use crate::rules::{COLORS, Hand, MatchLength, Puzzle};
use crate::tasks::findings::Grade;

/// The generators that there are.
#[derive(Clone, Copy)]
pub(super) enum Version {
    One,
}

/// The settings of a run of the generator.
///
/// The same recipe gives the same levels on every platform and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The generator version. 1 is the only one, and stays the default.
    pub version: u32,
    /// Any number. Default 0.
    pub seed: u64,
    /// A seed stands for an endless list of levels, and a run takes them from this index on, passing
    /// over any chain that it already has. Default 0.
    pub offset: u64,
    /// The number of levels, 1 to [`Recipe::MAX_COUNT`]. Default 1.
    pub count: usize,
    /// The exact number of balls on the chain. Default 24.
    pub length: usize,
    /// The number of colors, 2 to 8. Each of them is on every chain. Default 4.
    pub colors: usize,
    /// Default 3.
    pub match_length: MatchLength,
    /// The lowest par. Default 1.
    pub min_par: usize,
    /// The highest par. Default 4,096, which no chain exceeds.
    pub max_par: usize,
    /// The balls that the hand holds beyond par. Default 0.
    pub slack: usize,
    /// The longest starting run. The default, 0, means one less than the match length.
    pub longest_run: usize,
    /// The grade that every level must have. Default none.
    pub grade: Option<Grade>,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            version: 1,
            seed: 0,
            offset: 0,
            count: 1,
            length: 24,
            colors: 4,
            match_length: MatchLength::default(),
            min_par: 1,
            max_par: Hand::MAX_BALLS,
            slack: 0,
            longest_run: 0,
            grade: None,
        }
    }
}

impl Recipe {
    /// The most levels in one run.
    pub const MAX_COUNT: usize = 10_000;
    /// A run fails once this many levels in a row repeat chains that it already has.
    pub const MAX_REPEATS: usize = 1000;

    pub(super) fn longest(&self) -> usize {
        if self.longest_run == 0 { self.match_length.get() - 1 } else { self.longest_run }
    }

    /// The highest par that the recipe allows and whose hand is within the limit.
    pub(super) fn highest_par(&self) -> usize {
        self.max_par.min(Hand::MAX_BALLS - self.slack)
    }

    /// Refuses settings that are out of range, or that plainly no level can meet.
    pub(super) fn check(&self) -> Result<Version> {
        check_range("the generator version", self.version.into(), 1, 1)?;
        for (name, value, min, max) in [
            ("the count", self.count, 1, Self::MAX_COUNT),
            ("the length", self.length, 2, Puzzle::MAX_BALLS),
            ("the number of colors", self.colors, 2, COLORS),
            ("the highest par", self.max_par, 1, Hand::MAX_BALLS),
            ("the lowest par", self.min_par, 0, self.max_par),
            ("the slack", self.slack, 0, Hand::MAX_BALLS.saturating_sub(self.min_par.max(1))),
            ("the longest run", self.longest_run, 0, Puzzle::MAX_BALLS),
        ] {
            check_range(name, value as u64, min as u64, max as u64)?;
        }
        let to_pop = self.match_length.get() - 1;
        let pops = self.grade == Some(Grade::Pop);
        let obstacles = [
            (self.length < self.colors, "the chain is too short to show every color"),
            (self.min_par > to_pop * self.length, "no chain of this length has so high a par"),
            (pops && self.longest() < to_pop, "no shot can pop at once with runs this short"),
            (
                pops && self.min_par * to_pop > self.length,
                "the chain is too short for so many shots that each pop",
            ),
            (
                self.grade > Some(Grade::Pop) && self.max_par == 1,
                "every level of par 1 has the lowest grade",
            ),
        ];
        match obstacles.into_iter().find(|&(applies, _)| applies) {
            Some((_, cause)) => Err(Cause::UnmetRecipe(cause).into()),
            None => Ok(Version::One),
        }
    }
}
