//! Makes the levels that have another cascade or a special ball. Under those rules few shots can be undone without
//! opening a shorter way, so it goes forward: it draws a chain, deals the balls of a shortest play, and draws a part of
//! the chain again for as long as the level has a flaw.

use super::aim::{Aim, along, place_of};
use super::builder::Builder;
use super::facts::{Facts, LevelView};
use super::looks;
use super::{causes, chains};
use crate::budget::{Buffer, cost};
use crate::error::{Cause, Result};
use crate::rules::{Color, Counts, Hand, Mask, Position, Shot, Shots, play_in_place};
use crate::tasks::dice::Dice;
use crate::tasks::difficulty::Difficulty;
use crate::tasks::findings::LevelInfo;
use crate::tasks::generate::{Draft, GeneratorContext, Recipe};
use crate::tasks::measure::narrowest_set;

/// A level is given up after so many chains.
const CHAINS: usize = 2000;
/// After so many in a row that are no better, it starts from a new one, of any length that is allowed.
const PATIENCE: usize = 100;
/// Solutions are counted up to this.
const MANY_SOLUTIONS: usize = 12;

/// What keeps a level from meeting its recipe, and by how much. The first is the nearest to meeting it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Flaw {
    Difficulty { hundredths: i32, is_too_easy: bool },
    Solutions(usize),
    Grade,
    NeedsNoSpecial,
    Par(usize),
    Looks(usize),
}

impl Flaw {
    fn cause(self) -> &'static str {
        match self {
            Self::Difficulty { is_too_easy: true, .. } => causes::TOO_EASY,
            Self::Difficulty { .. } => causes::TOO_HARD,
            Self::Solutions(_) => causes::NOT_UNIQUE,
            Self::Grade => causes::NO_GRADE,
            Self::NeedsNoSpecial => causes::NEEDS_NO_SPECIAL,
            Self::Par(_) | Self::Looks(_) => causes::NO_CHAIN,
        }
    }
}

#[derive(Default)]
pub(in crate::tasks::generate) struct Forward {
    best: Buffer<Color>,
    /// The balls of a shortest play, in its order, and the chain as that goes on.
    play: Buffer<Color>,
    rest: Buffer<Color>,
    shots: Buffer<Shot>,
    balls: Buffer<Color>,
}

impl Forward {
    /// Makes the level at `index` in the list of the recipe's seed.
    pub async fn draw(
        &mut self,
        context: &mut GeneratorContext<'_>,
        builder: &mut Builder,
        recipe: &Recipe,
        index: u64,
        draft: &mut Draft,
    ) -> Result<LevelInfo> {
        let (meter, dice) = (context.meter, &mut Dice::new(recipe.seed, index));
        let place = place_of(recipe, index, dice);
        let mut length = along(recipe.length, recipe.highest_length(), place);
        self.best.reset(meter, recipe.highest_length()).await;
        let (mut best, mut least, mut failures) =
            (Flaw::Looks(usize::MAX), Flaw::Looks(usize::MAX), PATIENCE);
        for tried in 0..CHAINS {
            let (chain, pars) = (&mut draft.chain, wanted_pars(recipe, place, tried));
            if failures == PATIENCE {
                best = Flaw::Looks(usize::MAX);
                if tried > 0 {
                    length = dice.between(recipe.length, recipe.highest_length());
                }
                chains::draw(context, builder, recipe, (length, pars), dice, chain).await;
            } else {
                chains::vary(chain, &self.best, recipe, dice);
                meter.spend(2 * cost::task::undo(length)).await;
            }
            let facts = &mut Facts::new(
                context,
                recipe,
                Aim { par: pars[0], length, play_difficulty: None },
            );
            let flaw = match self.judge(facts, recipe, chain, pars, dice).await {
                Ok(info) => {
                    draft.queue.clear();
                    draft.queue.extend(if recipe.window == 0 { &[] } else { &self.balls });
                    return Ok(info);
                }
                Err(flaw) => flaw,
            };
            failures = if flaw < best { 0 } else { failures + 1 };
            if flaw <= best {
                best = flaw;
                least = least.min(flaw);
                self.best.clear();
                self.best.extend(chain);
            }
        }
        Err(Cause::UnmetRecipe(least.cause()).into())
    }

    async fn judge(
        &mut self,
        facts: &mut Facts<'_, '_>,
        recipe: &Recipe,
        chain: &[Color],
        [lowest, highest]: [usize; 2],
        dice: &mut Dice,
    ) -> std::result::Result<LevelInfo, Flaw> {
        // 1. Its looks.
        let faults = looks::excess(recipe, chain).unwrap_or(chain.len())
            + looks::lacking(recipe, chain).count();
        if faults > 0 {
            return Err(Flaw::Looks(faults));
        }
        // 2. Its par, with all the plain balls that it could want.
        let plain = Hand::from(Counts::unlimited(recipe.palette()));
        let mut hand = plain;
        recipe.special.into_iter().for_each(|ball| hand.add(ball));
        let par = facts.par(chain, hand).await;
        if !(lowest..=highest).contains(&par) {
            return Err(Flaw::Par(par.abs_diff(par.clamp(lowest, highest))));
        } else if recipe.special.is_some() && facts.clears(chain, plain, 1..=par as u32).await {
            return Err(Flaw::NeedsNoSpecial);
        }
        // 3. What depends on the balls that it is dealt.
        self.find_play(facts, recipe, chain, hand, par, dice).await;
        self.deal(facts, recipe, dice).await;
        let level = LevelView { chain, balls: &self.balls };
        if recipe.grade.is_some() && Some(facts.grade(level, par).await) != recipe.grade {
            return Err(Flaw::Grade);
        }
        if recipe.unique
            && let solutions @ 2.. = facts.solutions(level, par, MANY_SOLUTIONS).await
        {
            return Err(Flaw::Solutions(solutions));
        }
        let mut difficulty = None;
        if recipe.ramp || recipe.bounds_difficulty() {
            let own = facts.difficulty(level, par).await;
            let most = Some(recipe.max_difficulty).filter(|&most| most != Difficulty::default());
            let lack = own
                .clamp(recipe.min_difficulty, most.unwrap_or(own.max(recipe.min_difficulty)))
                .hundredths()
                - own.hundredths();
            if lack != 0 {
                return Err(Flaw::Difficulty { hundredths: lack.abs(), is_too_easy: lack > 0 });
            }
            difficulty = recipe.ramp.then_some(own);
        }
        Ok(LevelInfo { hand: level.hand(), par, difficulty })
    }

    /// Makes each shot the first, in a random order, that keeps par.
    async fn find_play(
        &mut self,
        facts: &mut Facts<'_, '_>,
        recipe: &Recipe,
        chain: &[Color],
        mut hand: Hand,
        par: usize,
        dice: &mut Dice,
    ) {
        let (meter, whole) = (facts.meter(), recipe.match_length.get());
        self.play.reset(meter, par).await;
        self.rest.reset(meter, chain.len() + par).await;
        self.rest.extend(chain);
        for left in (0..par as u32).rev() {
            let (rest, kinds) = (&self.rest[..], hand.kinds().count());
            self.shots.reset(meter, kinds * (rest.len() + 1)).await;
            let mut shots = Shots::within(0..rest.len() + 1, hand.kinds());
            while let Some(shot) = shots.next(rest, Mask::default()) {
                self.shots.push(shot);
            }
            for end in 1..self.shots.len() {
                self.shots.swap(end, dice.between(0, end));
            }
            meter.spend(cost::task::DEAL * self.shots.len()).await;
            let shot = first_to_keep_par(
                facts,
                Position::new(rest, hand.into()),
                &self.shots,
                whole,
                left,
            )
            .await;
            let before = self.rest.len();
            self.rest.push(shot.color);
            let after = play_in_place(&mut self.rest, before, shot, recipe.rules(), &mut ());
            self.rest.truncate(after);
            self.play.push(shot.color);
            hand.remove(shot.color);
        }
    }

    /// Puts the spare balls last, and each ball of the play somewhere in the window for its shot.
    async fn deal(&mut self, facts: &Facts<'_, '_>, recipe: &Recipe, dice: &mut Dice) {
        let Self { balls, play, .. } = self;
        balls.reset(facts.meter(), play.len() + recipe.slack).await;
        (0..recipe.slack).for_each(|_| balls.push(dice.pick(recipe.palette())));
        for &ball in play.iter().rev() {
            let place = dice.between(0, recipe.window.saturating_sub(1).min(balls.len()));
            balls.push(ball);
            balls[place..].rotate_right(1);
        }
        facts.meter().spend(cost::task::DEAL * balls.len()).await;
    }
}

/// Pops are tried first, and stray shots last.
async fn first_to_keep_par(
    facts: &mut Facts<'_, '_>,
    position: Position<'_>,
    shots: &[Shot],
    match_length: usize,
    left: u32,
) -> Shot {
    for set in 0..3 {
        for &shot in shots {
            if narrowest_set(position.chain, shot, match_length) == set
                && facts.keeps_par(position, shot, left).await
            {
                return shot;
            }
        }
    }
    unreachable!("some shot keeps par")
}

/// The lowest par and the highest. With a highest par in the recipe, a level keeps to its place in the range for as
/// long as it can.
fn wanted_pars(recipe: &Recipe, place: usize, tried: usize) -> [usize; 2] {
    let (lowest, highest) = (recipe.min_par.max(1), recipe.highest_par());
    if recipe.max_par == Recipe::default().max_par {
        return [lowest, highest];
    }
    let (own, leeway) =
        (along(lowest, highest, place), tried / PATIENCE * (1 + (highest - lowest) / 4));
    [own.saturating_sub(leeway).max(lowest), (own + leeway).min(highest)]
}
