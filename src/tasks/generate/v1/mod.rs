//! Generator version 1: plants a chain, mutates it toward the par range, and deals it a hand.
//!
//! Users store seeds, so every step is frozen. It rests only on par with a given hand, and the grade.

mod chains;

use super::Recipe;
use crate::budget::{Buffer, Meter, cost};
use crate::engine::{Engine, Method};
use crate::error::{Cause, Result};
use crate::proof::{Job, Record};
use crate::rules::{Color, ColorSet, Counts, Game, Goal, Hand, Mask, Position};
use crate::tasks::findings::LevelInfo;
use crate::tasks::grade::grade_at_par;
use chains::ChainMaker;

/// A level gets `BALL_BUDGET / length` candidates, within these limits, before the recipe is refused.
const BALL_BUDGET: usize = 200_000;
const CANDIDATES: (usize, usize) = (200, 10_000);
/// A candidate is given up for a new one after this many mutations in a row that brought it no closer.
const PATIENCE: usize = 10;

/// The making of one level.
pub(super) struct LevelSearch<'a> {
    engine: &'a mut Engine,
    record: &'a Record,
    meter: &'a Meter,
    recipe: &'a Recipe,
    maker: ChainMaker<'a>,
}

impl<'a> LevelSearch<'a> {
    /// For the level at `index` in the list of the recipe's seed. `record` is overwritten.
    pub fn new(
        engine: &'a mut Engine,
        record: &'a Record,
        meter: &'a Meter,
        recipe: &'a Recipe,
        index: u64,
    ) -> Self {
        Self { engine, record, meter, recipe, maker: ChainMaker::new(recipe, index) }
    }

    /// Plants chains, and mutates each toward the par range for as long as that helps.
    pub async fn level(
        &mut self,
        chain: &mut Buffer<Color>,
        mutant: &mut Buffer<Color>,
    ) -> Result<LevelInfo> {
        let recipe = self.recipe;
        let (min_par, max_par) = (recipe.min_par, recipe.highest_par());
        let distance = |par: usize| par.abs_diff(par.clamp(min_par, max_par));
        let mut cause = "no chain with a par in this range was found; widen the range, or change the length, colors or longest run";
        let (mut aim, mut par, mut stalled) = (self.aim(), 0, PATIENCE);
        let mut planted = aim;
        for _ in 0..(BALL_BUDGET / recipe.length).clamp(CANDIDATES.0, CANDIDATES.1) {
            self.meter.spend(cost::task::sketch(recipe.length)).await;
            mutant.clear();
            let is_fresh = stalled >= PATIENCE;
            if is_fresh {
                self.maker.plant(mutant, planted);
            } else {
                mutant.extend(chain);
                self.maker.mutate(mutant);
                stalled += 1;
            }

            let new_par = self.par(mutant, Counts::unlimited(self.maker.palette()).into()).await;
            if is_fresh {
                planted = (planted + aim).saturating_sub(new_par).clamp(1, 8 * recipe.length);
            } else if distance(new_par) > distance(par) {
                continue;
            }
            if is_fresh || distance(new_par) < distance(par) {
                stalled = 0;
            }
            par = new_par;
            chain.clear();
            chain.extend(mutant);
            if distance(par) == 0 {
                let hand = self.deal(chain, par).await;
                if self.has_grade(chain, hand, par).await {
                    return Ok(LevelInfo { hand, par, difficulty: None });
                }
                cause = "no level of this grade was found; allow any grade, or change the par range, length or colors";
                aim = self.aim();
                stalled = PATIENCE;
                planted = aim;
            }
        }
        Err(Cause::UnmetRecipe(cause).into())
    }

    /// A par from the recipe's range. Of a wide range, the part that suits the length is used.
    fn aim(&mut self) -> usize {
        let (min, max) = (self.recipe.min_par.max(1), self.recipe.highest_par());
        let natural = self.recipe.length * (self.recipe.match_length.get() - 1) / 8;
        let reach = 3 + self.recipe.length / 16;
        let high = (natural + reach).clamp((min + reach).min(max), max);
        self.maker.between(high.saturating_sub(2 * reach).max(min), high)
    }

    fn job<'b>(&self, chain: &'b [Color], hand: Hand) -> Job<'b>
    where
        'a: 'b,
    {
        let game = Game::with_hand(self.recipe.match_length.get());
        Job {
            meter: self.meter,
            record: self.record,
            game,
            start: Position::new(chain, hand.into()),
            goal: Goal::Clear,
            mask: Mask::default(),
        }
    }

    /// Par, with a shortest plan left in the record.
    async fn par(&mut self, chain: &[Color], hand: Hand) -> usize {
        self.record.clear();
        self.engine.solve(&self.job(chain, hand), Method::Auto).await;
        self.record.upper().shots().expect("an unlimited hand clears any chain") as usize
    }

    /// Starts from par balls of every color and takes random balls away while par stays the same,
    /// which ends on the balls of some shortest plan. Then adds the slack.
    async fn deal(&mut self, chain: &[Color], par: usize) -> Hand {
        let mut open: ColorSet = self.maker.palette();
        let mut hand = Hand::from(Counts::from_counts(
            Counts::unlimited(open).counts().map(|count| count.min(par as u16)),
        ));
        // A plan that fits the smaller hand only spares a solve; the answer is the same without it.
        let mut witness = self.record.used();
        while hand.total() as usize > par {
            let color = self.maker.pick(open);
            let mut smaller = hand;
            if hand.count(color) > 0 {
                smaller.remove(color);
                if witness.count(color) > smaller.count(color)
                    && self.clears_in(chain, smaller, par).await
                {
                    witness = self.record.used();
                }
            }
            if smaller != hand && witness.count(color) <= smaller.count(color) {
                hand = smaller;
            } else {
                open = open.without(color);
            }
            self.meter.spend(cost::task::DEAL).await;
        }
        (0..self.recipe.slack).for_each(|_| hand.add(self.maker.pick(self.maker.palette())));
        hand
    }

    async fn clears_in(&mut self, chain: &[Color], hand: Hand, par: usize) -> bool {
        self.record.clear();
        self.engine.clears_in(&self.job(chain, hand), par as u32).await
    }

    async fn has_grade(&mut self, chain: &[Color], hand: Hand, par: usize) -> bool {
        let job = self.job(chain, hand);
        self.recipe.grade.is_none()
            || self.recipe.grade
                == Some(grade_at_par(self.engine, self.record, &job, par as u32).await)
    }
}
