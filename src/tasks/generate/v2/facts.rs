//! All that the generator asks about a level, and the fuel that limits how much.
//!
//! Fuel goes by the questions and the lengths of their chains, and never by the solver's work, so that a
//! recipe is given up at the same point in every release.

use std::ops::RangeInclusive;

use super::aim::Aim;
use crate::budget::Meter;
use crate::engine::Method;
use crate::proof::{Job, Record};
use crate::rules::{
    Color, Counts, Game, Goal, Hand, Mask, Position, Shot, Stock, joins_run, leave_the_same,
};
use crate::tasks::difficulty::Difficulty;
use crate::tasks::findings::Grade;
use crate::tasks::generate::{GeneratorContext, Recipe};
use crate::tasks::grade::grade_at_par;
use crate::tasks::trial::Trial;

/// What any level may use, and how many times a faultless build of it may use besides.
const FUEL: u64 = 8_000_000;
const BUILDS: u64 = 10;
/// A rating stands for so many questions a shot, and a grade for so many in all.
const RATING: u64 = 60;
const GRADING: u64 = 4;

/// Beyond this length, or this par with a queue, a level is made so that no other balls would clear it
/// sooner either. That is far quicker to prove, for the generator and for the game.
const SMALL_LENGTH: usize = 64;
const SMALL_QUEUE: usize = 10;

fn fuel_for_question(length: usize) -> u64 {
    20 + (length as u64).pow(2) / 16
}

/// That a queue has no plan of so many shots takes a search to prove, which grows fast with them.
fn search_factor(recipe: &Recipe, shots: u32) -> u64 {
    match recipe.window as u32 {
        0 => 1,
        window => 1 + 3u64.pow((shots + 2 * window).min(24)) / 40_000,
    }
}

/// A chain with its balls, in the order of the queue if the recipe has a window.
#[derive(Clone, Copy)]
pub(super) struct LevelView<'a> {
    pub chain: &'a [Color],
    pub balls: &'a [Color],
}

impl<'a> LevelView<'a> {
    pub fn hand(self) -> Hand {
        Stock::of_first(self.balls, usize::MAX).ready
    }

    pub fn under(self, recipe: &Recipe) -> (Game<'a>, Position<'a>) {
        let match_length = recipe.match_length.get();
        let (game, stock) = match recipe.window {
            0 => (Game::with_hand(match_length), self.hand().into()),
            window => (
                Game::with_queue(match_length, self.balls, window, recipe.discard),
                Stock::of_first(self.balls, window),
            ),
        };
        (game.under(recipe.rules(), self.chain, stock), Position::new(self.chain, stock))
    }

    fn job(self, recipe: &Recipe, meter: &'a Meter, record: &'a Record) -> Job<'a> {
        let (game, start) = self.under(recipe);
        Job { meter, record, game, start, goal: Goal::Clear, mask: Mask::default() }
    }
}

fn with_hand<'a>(
    recipe: &Recipe,
    meter: &'a Meter,
    record: &'a Record,
    chain: &'a [Color],
    hand: Hand,
) -> Job<'a> {
    let game = Game::with_hand(recipe.match_length.get()).under(recipe.rules(), chain, hand.into());
    let start = Position::new(chain, hand.into());
    Job { meter, record, game, start, goal: Goal::Clear, mask: Mask::default() }
}

pub(super) struct Facts<'a, 'b> {
    context: &'a mut GeneratorContext<'b>,
    recipe: &'a Recipe,
    fuel: u64,
    burnt: u64,
}

impl<'a, 'b> Facts<'a, 'b> {
    pub fn new(context: &'a mut GeneratorContext<'b>, recipe: &'a Recipe, aim: Aim) -> Self {
        let fuel = FUEL + BUILDS * aim.par as u64 * fuel_for_question(aim.length);
        Self { context, recipe, fuel, burnt: 0 }
    }

    pub fn meter(&self) -> &'b Meter {
        self.context.meter
    }

    pub fn has_fuel(&self) -> bool {
        self.burnt < self.fuel
    }

    pub fn burn(&mut self, fuel: u64) {
        self.burnt += fuel;
    }

    /// The fuel that is gone, in percent.
    pub fn spent(&self) -> usize {
        (100 * self.burnt / self.fuel).min(100) as usize
    }

    /// Whether a level on the way to `aim` has this par, and if the recipe asks for it only one solution.
    /// `shot` is known to lead to such a level of the par below.
    pub async fn is_sound(
        &mut self,
        aim: Aim,
        level: LevelView<'_>,
        shot: Shot,
        par: usize,
    ) -> bool {
        let (recipe, fewer) = (self.recipe, par as u32 - 1);
        self.burn(fuel_for_question(level.chain.len()));
        let mut job = level.job(recipe, self.context.meter, &self.context.trial.record);
        let is_large = aim.length > SMALL_LENGTH || (recipe.window > 0 && aim.par > SMALL_QUEUE);
        if is_large && !recipe.unique {
            job.game = Game::with_hand(job.game.match_length);
            job.start.stock = Counts::unlimited(recipe.palette()).into();
        }
        !self.context.engine.clears_within(&job, 1..=fewer).await
            && (!recipe.unique || self.has_no_rival(level, shot, fewer).await)
    }

    /// Whether no other shot leaves a chain that `fewer` shots clear. False too if the fuel ends first.
    async fn has_no_rival(&mut self, level: LevelView<'_>, shot: Shot, fewer: u32) -> bool {
        let GeneratorContext { meter, engine, trial, .. } = &mut *self.context;
        let Trial { chain, record, .. } = &mut **trial;
        let job = level.job(self.recipe, meter, record);
        let fuel = fuel_for_question(level.chain.len()) * search_factor(self.recipe, fewer);
        // A second solution most often starts beside its own color.
        for is_beside in [true, false] {
            let mut others = job.start.distinct_shots(&job.game);
            while let Some(other) = others.next(level.chain, job.mask) {
                let is_same = other == shot
                    || (other.slot < shot.slot && leave_the_same(level.chain, other, shot));
                if !is_same
                    && other.slot.is_some_and(|slot| joins_run(level.chain, slot, other.color))
                        == is_beside
                {
                    let start = job.play(job.start, other, chain).await;
                    self.burnt += fuel;
                    if self.burnt >= self.fuel
                        || engine.clears_within(&Job { start, ..job }, fewer..=fewer).await
                    {
                        return false;
                    }
                }
            }
        }
        true
    }

    /// With a hand that can clear the chain.
    pub async fn par(&mut self, chain: &[Color], hand: Hand) -> usize {
        let GeneratorContext { meter, engine, trial, .. } = &mut *self.context;
        trial.record.clear();
        engine
            .solve(&with_hand(self.recipe, meter, &trial.record, chain, hand), Method::Auto)
            .await;
        trial.record.upper().shots().expect("the hand suffices") as usize
    }

    /// Whether a hand clears a chain in so many shots, given that fewer than the least of them are too few.
    pub async fn clears(
        &mut self,
        chain: &[Color],
        hand: Hand,
        shots: RangeInclusive<u32>,
    ) -> bool {
        let GeneratorContext { meter, engine, trial, .. } = &mut *self.context;
        engine
            .clears_within(&with_hand(self.recipe, meter, &trial.record, chain, hand), shots)
            .await
    }

    /// Whether `left` more shots follow this one in a shortest play.
    pub async fn keeps_par(&mut self, position: Position<'_>, shot: Shot, left: u32) -> bool {
        let GeneratorContext { meter, engine, trial, .. } = &mut *self.context;
        let Trial { chain, record, .. } = &mut **trial;
        let job = with_hand(self.recipe, meter, record, position.chain, position.stock.ready);
        let start = job.play(job.start, shot, chain).await;
        engine.clears_within(&Job { start, ..job }, left..=left).await
    }

    /// Counted up to `most`.
    pub async fn solutions(&mut self, level: LevelView<'_>, par: usize, most: usize) -> usize {
        let GeneratorContext { meter, engine, trial, measurer } = &mut *self.context;
        measurer
            .count_solutions(
                engine,
                &level.job(self.recipe, meter, &trial.record),
                par as u32,
                most,
            )
            .await
    }

    pub async fn grade(&mut self, level: LevelView<'_>, par: usize) -> Grade {
        self.burn(GRADING * fuel_for_question(level.chain.len()));
        let GeneratorContext { meter, engine, trial, .. } = &mut *self.context;
        let job = level.job(self.recipe, meter, &trial.record);
        grade_at_par(engine, &trial.record, &job, par as u32).await
    }

    pub async fn difficulty(&mut self, level: LevelView<'_>, par: usize) -> Difficulty {
        self.burn(RATING * par as u64 * fuel_for_question(level.chain.len().min(32)));
        let GeneratorContext { meter, engine, trial, measurer } = &mut *self.context;
        measurer.rate(engine, &level.job(self.recipe, meter, &trial.record), par as u32).await
    }
}
