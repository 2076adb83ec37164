//! What to generate.

use crate::error::{Cause, Result, check_range};
use crate::rules::{
    COLORS, Cascade, Color, ColorSet, Hand, MatchLength, Puzzle, Queue, Radius, Rules,
};
use crate::tasks::difficulty::Difficulty;
use crate::tasks::findings::Grade;

const DEFAULT_SINGLES: usize = 4;

/// The generators that there are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Version {
    One,
    Two,
}

/// The settings of a run of the generator.
///
/// The same recipe gives the same levels on every platform and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The generator version: 1, the default, or 2. Any field from `max_length` on but the radius that is
    /// not at its default selects version 2.
    pub version: u32,
    /// Any number. Default 0.
    pub seed: u64,
    /// A seed stands for an endless list of levels, and a run takes them from this index on, passing
    /// over any chain that it already has. Default 0.
    pub offset: u64,
    /// The number of levels, 1 to [`Recipe::MAX_COUNT`]. Default 1.
    pub count: usize,
    /// The number of balls on the chain, or with `max_length` the least. Default 24.
    pub length: usize,
    /// The number of colors, 2 to 8. Each of them is on every chain. Default 4.
    pub colors: usize,
    /// Default 3.
    pub match_length: MatchLength,
    /// The lowest par. Default 1.
    pub min_par: usize,
    /// The highest par. Default 4,096, which no chain exceeds.
    pub max_par: usize,
    /// The balls that the hand or queue holds beyond par. Default 0.
    pub slack: usize,
    /// The longest starting run. The default, 0, means one less than the match length. A one-sided cascade
    /// matters only to long runs, so with one it means one more.
    pub longest_run: usize,
    /// The grade that every level must have. Default none.
    pub grade: Option<Grade>,
    /// The most balls on the chain. The default, 0, means `length`.
    pub max_length: usize,
    /// The most single balls in a row on the chain. The default, 0, means 4, or no cap if the longest run
    /// is 1.
    pub max_singles: usize,
    /// 1 to 4 for levels with a queue that has this window. The default, 0, gives levels with a hand.
    pub window: usize,
    /// Whether a shot may throw its ball away, which needs a window. Default false.
    pub discard: bool,
    /// Whether every level must have exactly one solution. Default false.
    pub unique: bool,
    /// Whether to spread the levels over the ranges of par, length and difficulty, and keep them in order
    /// of difficulty. Default false.
    pub ramp: bool,
    /// The lowest difficulty. Default 0.
    pub min_difficulty: Difficulty,
    /// The highest difficulty. The default, 0, means any.
    pub max_difficulty: Difficulty,
    /// Default joined.
    pub cascade: Cascade,
    /// Of the blast, if that is the special ball. Default 3.
    pub radius: Radius,
    /// One of [`Color::SPECIALS`], which every level then holds once, and needs in order to reach par. Default none.
    pub special: Option<Color>,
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
            max_length: 0,
            max_singles: 0,
            window: 0,
            discard: false,
            unique: false,
            ramp: false,
            min_difficulty: Difficulty::default(),
            max_difficulty: Difficulty::default(),
            cascade: Cascade::default(),
            radius: Radius::default(),
            special: None,
        }
    }
}

impl Recipe {
    /// The most levels in one run.
    pub const MAX_COUNT: usize = 10_000;
    /// A run of version 1 fails once this many levels in a row repeat chains that it already has.
    pub const MAX_REPEATS: usize = 1000;

    /// The rules that its levels are played by.
    pub fn rules(&self) -> Rules {
        Rules { match_length: self.match_length, cascade: self.cascade, radius: self.radius }
    }

    pub(super) fn longest(&self) -> usize {
        match (self.longest_run, self.cascade) {
            (0, Cascade::Joined | Cascade::Off) => self.match_length.get() - 1,
            (0, _) => self.match_length.get() + 1,
            (longest, _) => longest,
        }
    }

    pub(super) fn is_plain(&self) -> bool {
        self.cascade == Cascade::Joined && self.special.is_none()
    }

    /// Whether no shot can pop a starting run at once.
    pub(super) fn has_short_runs(&self) -> bool {
        self.longest() < self.match_length.get() - 1
    }

    pub(super) fn palette(&self) -> ColorSet {
        ColorSet::matching(|color| color.index() < self.colors)
    }

    pub(super) fn highest_length(&self) -> usize {
        self.length.max(self.max_length)
    }

    pub(super) fn most_singles(&self) -> usize {
        match self.max_singles {
            0 if self.longest() == 1 => Puzzle::MAX_BALLS,
            0 => DEFAULT_SINGLES,
            cap => cap,
        }
    }

    /// The most balls that a level's hand or queue can hold.
    fn most_balls(&self) -> usize {
        if self.window == 0 { Hand::MAX_BALLS } else { Queue::MAX_BALLS }
    }

    /// The highest par that the recipe allows and whose hand or queue is within the limit.
    pub(super) fn highest_par(&self) -> usize {
        self.max_par.min(self.most_balls() - self.slack)
    }

    pub(super) fn bounds_difficulty(&self) -> bool {
        self.min_difficulty.max(self.max_difficulty) > Difficulty::default()
    }

    /// A run fails once so many levels in a row repeat chains that it already has. A ramp is allowed more,
    /// since its easy end may hold many.
    pub fn max_repeats(&self) -> usize {
        match self.version() {
            Version::One => Self::MAX_REPEATS,
            Version::Two => 200 + if self.ramp { self.count } else { 0 },
        }
    }

    /// The version that makes the levels.
    pub(super) fn version(&self) -> Version {
        let counts = [self.max_length, self.max_singles, self.window];
        let flags =
            [self.discard, self.unique, self.ramp, self.bounds_difficulty(), !self.is_plain()];
        let is_first = self.version == 1 && counts == [0; 3] && !flags.contains(&true);
        if is_first { Version::One } else { Version::Two }
    }

    /// Refuses settings that are out of range, or that plainly no level can meet.
    pub(super) fn check(&self) -> Result<()> {
        self.check_ranges()?;
        let (to_pop, length) = (self.match_length.get() - 1, self.highest_length());
        let pops = self.grade == Some(Grade::Pop);
        let has_waste = self.window > 0;
        let is_second = self.version() == Version::Two;
        let obstacles = [
            (length < self.colors, "the chain is too short to show every color"),
            (
                !has_waste && self.min_par > to_pop * length,
                "no chain of this length has so high a par",
            ),
            (
                pops && self.has_short_runs() && self.special.is_none(),
                "no shot can pop at once with runs this short",
            ),
            (
                pops && self.min_par * to_pop > length && self.special.is_none(),
                "the chain is too short for so many shots that each pop",
            ),
            (
                self.grade > Some(Grade::Pop) && self.max_par == 1,
                "every level of par 1 has the lowest grade",
            ),
            (
                is_second
                    && self.special.is_none()
                    && length + self.highest_par() < self.colors * self.match_length.get(),
                "so few balls and shots cannot pop every color; raise the length or par, or use fewer colors",
            ),
            (
                self.longest() == 1 && self.most_singles() < self.length,
                "with a longest run of 1 every ball is single; drop the cap on single balls",
            ),
        ];
        match obstacles.into_iter().find(|&(applies, _)| applies) {
            Some((_, cause)) => Err(Cause::UnmetRecipe(cause).into()),
            None => Ok(()),
        }
    }

    fn check_ranges(&self) -> Result<()> {
        check_range("the generator version", self.version.into(), 1, 2)?;
        let most = self.most_balls();
        let max_length = if self.max_length == 0 { self.length } else { self.max_length };
        for (name, value, min, max) in [
            ("the count", self.count, 1, Self::MAX_COUNT),
            ("the length", self.length, 2, Puzzle::MAX_BALLS),
            ("the highest length", max_length, self.length, Puzzle::MAX_BALLS),
            ("the number of colors", self.colors, 2, COLORS),
            ("the highest par", self.max_par, 1, Hand::MAX_BALLS),
            ("the lowest par", self.min_par, 0, self.max_par.min(most)),
            ("the slack", self.slack, 0, most.saturating_sub(self.min_par.max(1))),
            ("the longest run", self.longest_run, 0, Puzzle::MAX_BALLS),
            ("the cap on single balls", self.max_singles, 0, Puzzle::MAX_BALLS),
            ("the window", self.window, 0, Queue::MAX_WINDOW),
        ] {
            check_range(name, value as u64, min as u64, max as u64)?;
        }
        if self.special.is_some_and(|ball| !Color::SPECIALS.contains(&ball)) {
            return Err(
                Cause::BadOption("the special ball must be a wild, a blast or a sweep").into()
            );
        }
        if self.discard && self.window == 0 {
            return Err(Cause::BadOption("a discard needs a queue; give a window").into());
        }
        if self.max_difficulty != Difficulty::default() && self.min_difficulty > self.max_difficulty
        {
            return Err(Cause::BadOption("the lowest difficulty is above the highest").into());
        }
        Ok(())
    }
}
