//! Steers a build: what its next step should be like, and how good a proposal for it is.
//!
//! Difficulties and distances are in hundredths here.

use super::aim::Aim;
use super::facts::LevelView;
use super::looks;
use super::undo::ProposalSpec;
use crate::rules::{Color, Mask, Shot, popped_by};
use crate::tasks::dice::Dice;
use crate::tasks::difficulty::Difficulty;
use crate::tasks::findings::Grade;
use crate::tasks::generate::Recipe;
use crate::tasks::measure::CasualPlayer;

/// Missing the aim's length by a ball is as bad as missing its difficulty by this.
const BALL: usize = 40;
/// And so is a missing color that later steps can hardly bring in.
const FLAW: usize = 150;
/// Chance adds up to this, so that levels differ.
const JITTER: usize = 100;
/// The last step may miss the aim's difficulty by this, and by as much again for each dead end.
const TOLERANCE: usize = 70;

/// One undone shot.
#[derive(Clone, Copy)]
pub(super) struct UndoneShot {
    pub shot: Shot,
    /// Where its ball is in the queue.
    pub place: usize,
    /// The length of the chain before it.
    pub length: usize,
    /// The balls by which that chain's runs are too long. Each takes a later step to mend.
    excess: usize,
    /// The difficulty of making it and all the shots that follow.
    play_difficulty: i32,
    sites: [usize; 3],
}

#[derive(Clone, Copy)]
pub(super) struct Flaws {
    excess: usize,
    /// The missing colors, beyond one for each step that is left to bring them in.
    colors: usize,
}

/// The way from the steps so far to the aim.
pub(super) struct Steering<'a> {
    pub recipe: &'a Recipe,
    pub aim: Aim,
    last: Option<UndoneShot>,
    /// The steps that come after the next.
    later: usize,
    /// The par at which the level is to get the recipe's grade, and from which it has to keep it.
    grade_par: usize,
    dead_ends: usize,
}

impl<'a> Steering<'a> {
    pub fn new(
        recipe: &'a Recipe,
        aim: Aim,
        steps: &[UndoneShot],
        grade_par: usize,
        dead_ends: usize,
    ) -> Self {
        Self {
            recipe,
            aim,
            last: steps.last().copied(),
            later: aim.par - steps.len() - 1,
            grade_par,
            dead_ends,
        }
    }

    /// The par after the next step.
    fn par(&self) -> usize {
        self.aim.par - self.later
    }

    /// Whether the grade has to be checked after the next step. Shots that all pop have the lowest anyway.
    pub fn needs_grade(&self) -> bool {
        self.recipe.grade > Some(Grade::Pop) && self.par() >= self.grade_par
    }

    /// Pops come in all sizes, but the last has to make up the length.
    pub fn spec(&self, dice: &mut Dice) -> ProposalSpec {
        let (length, excess) = self.last.map_or((0, 0), |step| (step.length, step.excess));
        let lack = self.aim.length.saturating_sub(length - excess);
        let balls = match self.later.saturating_sub(excess) {
            0 => lack + dice.between(0, self.leeway()),
            later if self.recipe.has_short_runs() => dice.between(0, lack + later),
            later => dice.between(0, (2 * lack / (later + 1) + 5).min(lack + later)),
        };
        ProposalSpec {
            balls,
            mends: excess > self.later || (excess > 0 && !dice.one_in(4)),
            sets_grade: self.needs_grade() && self.par() == self.grade_par,
            sites: self.last.map_or([0; 3], |step| step.sites),
        }
    }

    fn leeway(&self) -> usize {
        1 + self.aim.length / 24
    }

    /// What the later steps would have to mend on a chain, or `None` if they could not.
    pub fn flaws(&self, chain: &[Color]) -> Option<Flaws> {
        let recipe = self.recipe;
        let excess = looks::excess(recipe, chain)?;
        let (length, spare) = (chain.len() - excess, self.later.checked_sub(excess)?);
        let most = recipe.highest_length().min(self.aim.length + self.leeway());
        let least = recipe.length.max(self.aim.length - self.leeway());
        let lacking = looks::lacking(recipe, chain).count();
        let can_be_whole =
            looks::steps_to_add(recipe, least.saturating_sub(length).max(lacking)) <= spare;
        (length <= most + spare && can_be_whole)
            .then_some(Flaws { excess, colors: lacking.saturating_sub(spare) })
    }

    /// The step that goes back to `level`, whose shot takes the ball at `place`.
    pub fn step(&self, level: LevelView<'_>, shot: Shot, place: usize, flaws: Flaws) -> UndoneShot {
        let ((game, position), mask) = (level.under(self.recipe), Mask::default());
        let chance = CasualPlayer::at(&game, position, mask).chance_of(position, mask, shot);
        let play_difficulty = self.last.map_or(0, |step| step.play_difficulty)
            + Difficulty::of_chance(chance, 0).hundredths();
        let popped = popped_by(level.chain, shot, game.match_length);
        let sites = [shot.slot.unwrap_or(0), popped.start + 1, popped.end.saturating_sub(1)];
        UndoneShot {
            shot,
            place,
            length: level.chain.len(),
            excess: flaws.excess,
            play_difficulty,
            sites,
        }
    }

    /// How far a step leaves the build from its aim, which matters less the more steps can make up for it.
    /// `None` if it is the last, and too far.
    pub fn distance(&self, step: UndoneShot, flaws: Flaws, dice: &mut Dice) -> Option<usize> {
        let off = |now: i64, end: i64, done: usize| {
            (now - end * done as i64 / self.aim.par as i64).unsigned_abs() as usize
        };
        let mended = BALL * (step.length - step.excess);
        let length = off(mended as i64, (BALL * self.aim.length) as i64, self.par() + step.excess);
        let play_difficulty = self
            .aim
            .play_difficulty
            .map_or(0, |aim| off(step.play_difficulty.into(), aim.into(), self.par()));
        let distance = 4 * (length + play_difficulty) / (4 + self.later.min(8))
            + FLAW * flaws.colors
            + dice.between(0, JITTER);
        (self.later > 0 || play_difficulty <= self.tolerance()).then_some(distance)
    }

    fn tolerance(&self) -> usize {
        if self.dead_ends < 6 { TOLERANCE * (1 + self.dead_ends) } else { usize::MAX }
    }
}
