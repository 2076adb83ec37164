//! Where in the recipe's ranges a level should lie, and where to try next if it cannot be had there.
//!
//! Difficulties are in hundredths here.

use super::looks;
use crate::tasks::dice::Dice;
use crate::tasks::difficulty::Difficulty;
use crate::tasks::findings::Grade;
use crate::tasks::generate::Recipe;

/// A place along the ranges goes from 0 to this.
const WHOLE: usize = 10_000;
/// About what one shot adds to the difficulty.
const SHOT: i32 = 260;
/// How far a ramp's level may be from the difficulty of its place. It grows by as much with each miss.
const TOLERANCE: i32 = 40;

/// What to build.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub par: usize,
    pub length: usize,
    /// The difficulty that the planted play alone should have, if it matters.
    pub play_difficulty: Option<i32>,
}

pub(super) struct Aimer<'a> {
    recipe: &'a Recipe,
    /// The first aim, around which the later ones lie.
    home: Aim,
    aim: Aim,
    /// The difficulty to come near, if the recipe has a range.
    wanted: Option<i32>,
    /// The builds that failed, and the levels whose difficulty would not do.
    failures: usize,
    misses: i32,
}

impl<'a> Aimer<'a> {
    pub fn new(recipe: &'a Recipe, index: u64, dice: &mut Dice) -> Self {
        let mut place = || place_of(recipe, index, dice);
        let length = along(recipe.length, recipe.highest_length(), place());
        let to_pop = recipe.match_length.get() - 1;
        let natural = looks::steps_to_add(recipe, length) - 1 + length * to_pop / 8;
        let (lowest, highest) = (recipe.min_par.max(1), recipe.highest_par());
        let is_open = recipe.max_par == Recipe::default().max_par;
        let reach = 2 + length / 16;
        let high = if is_open {
            (natural + reach).clamp((lowest + reach).min(highest), highest)
        } else {
            highest
        };
        let low = if is_open && recipe.min_par <= 1 {
            high.saturating_sub(2 * reach).max(lowest)
        } else {
            lowest
        };
        let hundredths = along(100 * low, 100 * high + 99 * usize::from(!recipe.ramp), place());
        let mut par = (hundredths + 50 * usize::from(recipe.ramp)) / 100;
        let play_difficulty = difficulty_of_par(hundredths);
        let wanted = recipe.bounds_difficulty().then(|| {
            let least = recipe.min_difficulty.hundredths();
            let most = match recipe.max_difficulty.hundredths() {
                0 => difficulty_of_par(100 * high).max(least + 2 * SHOT),
                most => most,
            };
            along(least as usize, most as usize, place()) as i32
        });
        if let Some(wanted) = wanted.filter(|_| is_open || !recipe.ramp) {
            par = (wanted / SHOT) as usize + 2;
        }
        // Shots that all pop can mostly be made in any order, so a unique level needs unlikely ones too.
        let play_difficulty = wanted.or((recipe.ramp || recipe.unique).then_some(play_difficulty));
        let home = Aim { par, length, play_difficulty };
        Self { recipe, home, aim: home, wanted, failures: 0, misses: 0 }
    }

    /// The aim, within the ranges, and with balls enough to pop every color.
    pub fn aim(&self) -> Aim {
        let recipe = self.recipe;
        let balls = recipe.colors * recipe.match_length.get();
        let par = self.aim.par.max(balls.saturating_sub(recipe.highest_length()));
        let par = par.max(looks::steps_to_add(
            recipe,
            self.aim.length.clamp(recipe.length, recipe.highest_length()),
        ));
        let par = par.max(1 + usize::from(recipe.grade > Some(Grade::Pop)));
        let par = par.clamp(recipe.min_par, recipe.highest_par());
        let length = self.aim.length.max(balls.saturating_sub(par));
        Aim { par, length: length.clamp(recipe.length, recipe.highest_length()), ..self.aim }
    }

    /// After a failure: another aim, the further from the first the more percent of the fuel are `spent`. A
    /// ramp keeps to its par for longer.
    pub fn vary(&mut self, spent: usize, dice: &mut Dice) {
        let mut near =
            |home: usize, reach: usize| dice.between(home.saturating_sub(reach), home + reach);
        let Aim { par, length, .. } = self.home;
        // A tiny level burns next to no fuel, so each failure counts as a percent at least.
        self.failures += 1;
        let spent = spent.max(self.failures).min(100);
        let loose = if self.recipe.ramp { spent * spent / 100 } else { 5 * spent };
        self.aim.par = near(par, (2 + par) * loose.min(100) / 100);
        self.aim.length = near(length, 1 + (4 + length) * (4 * spent).min(100) / 100);
    }

    /// Whether a level of this difficulty will do. If not, the aim makes up for what it missed by.
    pub fn settles_for(&mut self, difficulty: Difficulty, dice: &mut Dice) -> bool {
        let (recipe, Some(wanted)) = (self.recipe, self.wanted) else { return true };
        let is_within = difficulty >= recipe.min_difficulty
            && (difficulty <= recipe.max_difficulty
                || recipe.max_difficulty == Difficulty::default());
        let lack = wanted - difficulty.hundredths();
        self.misses += 1;
        if is_within && (!recipe.ramp || lack.abs() <= TOLERANCE * self.misses) {
            return true;
        }
        let Aim { par, play_difficulty, .. } = self.aim();
        let shots =
            (lack / (2 * SHOT)) as isize + lack.signum() as isize * isize::from(dice.one_in(3));
        self.aim.par = par.saturating_add_signed(shots);
        self.home.par = self.aim().par;
        self.aim.play_difficulty = play_difficulty
            .map(|play_difficulty| (play_difficulty + lack / 2).clamp(0, 4 * SHOT * par as i32));
        if !recipe.ramp || self.misses > 8 {
            self.aim.length = dice.between(recipe.length, recipe.highest_length());
        }
        false
    }
}

/// About the difficulty of a par, which is in hundredths too. The last shots are hard to miss.
fn difficulty_of_par(par: usize) -> i32 {
    (par as i32 - 180).max(0) * SHOT / 100
}

/// In a ramp the index gives the place along every range. Otherwise each has a random one.
pub(super) fn place_of(recipe: &Recipe, index: u64, dice: &mut Dice) -> usize {
    let in_ramp = (index % recipe.count as u64) as usize * WHOLE / (recipe.count - 1).max(1);
    if recipe.ramp { in_ramp } else { dice.between(0, WHOLE) }
}

pub(super) fn along(first: usize, last: usize, place: usize) -> usize {
    first + (((last - first) as u64 * place as u64 + WHOLE as u64 / 2) / WHOLE as u64) as usize
}
