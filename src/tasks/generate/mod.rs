//! The level generator: a run over a seed's list of levels, each drawn by the recipe's version.
//!
//! Which candidate becomes a level depends only on the random stream and on exact facts. It never
//! depends on which plan the solver finds or on a budget, so the solver can change freely.

mod context;
mod recipe;
mod repeats;
mod v1;
mod v2;

pub(super) use context::GeneratorContext;
pub use recipe::Recipe;

use super::difficulty::Difficulty;
use super::findings::{Findings, LevelInfo, StoredLevel};
use super::trial::Trial;
use crate::budget::{Shared, cost};
use crate::error::Result;
use crate::rules::{Chain, Color, Hand, Puzzle, Queue, Rules};
use context::Draft;
use recipe::Version;
use repeats::Repeats;

/// A generated level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level<'a> {
    /// The chain.
    pub chain: &'a [Color],
    /// A hand of par plus slack balls.
    pub hand: Hand,
    /// If the recipe has a window, the same balls in the order of the queue. Otherwise it is empty.
    pub queue: &'a [Color],
    /// The proven par with that hand or queue.
    pub par: usize,
    /// The difficulty by which a ramp is sorted. It is `None` outside a ramp.
    pub difficulty: Option<Difficulty>,
    rules: Rules,
    window: usize,
    discard: bool,
}

impl<'a> Level<'a> {
    /// The level under the rules that its par holds for: the recipe's [`Rules`], window and discard.
    pub fn puzzle(&self) -> Result<Puzzle> {
        let mut puzzle = Puzzle::new(Chain::new(self.chain)?, self.hand);
        puzzle.set_rules(self.rules);
        if self.window > 0 {
            puzzle.supply = Queue::new(self.queue, self.window, self.discard)?.into();
        }
        Ok(puzzle)
    }

    pub(crate) fn of(findings: &'a Findings, range: &LevelRange, index: usize) -> Option<Self> {
        let StoredLevel { info, start, chain_length, queue_length } =
            *findings.levels.get(index)?;
        let (chain, rest) = findings.balls[start as usize..].split_at(chain_length.into());
        let LevelInfo { hand, par, difficulty } = info;
        let (Recipe { window, discard, .. }, rules) = (range.recipe, range.recipe.rules());
        let queue = &rest[..queue_length.into()];
        Some(Self { chain, hand, queue, par, difficulty, rules, window, discard })
    }
}

/// A recipe that has been checked, and the part of its run that is wanted.
#[derive(Clone, Copy)]
pub(crate) struct LevelRange {
    recipe: Recipe,
    offset: u64,
    count: usize,
}

impl LevelRange {
    pub fn new(recipe: &Recipe) -> Result<Self> {
        recipe.check()?;
        Ok(Self { recipe: *recipe, offset: recipe.offset, count: recipe.count })
    }

    pub fn only(self, offset: u64) -> Self {
        Self { offset, count: 1, ..self }
    }
}

#[derive(Default)]
pub(super) struct Generator {
    repeats: Repeats,
    draft: Draft,
    builder: v2::Builder,
    forward: v2::Forward,
}

crate::budget::sheds!(Generator: repeats);

impl Generator {
    pub async fn run(
        &mut self,
        mut context: GeneratorContext<'_>,
        range: &LevelRange,
        findings: &Shared<Findings>,
    ) -> Result<()> {
        let (recipe, meter) = (&range.recipe, context.meter);
        let queue = if recipe.window == 0 {
            0
        } else {
            Queue::MAX_BALLS.min(recipe.max_par + recipe.slack)
        };
        findings
            .reserve(meter, |it| &mut it.balls, range.count * (recipe.highest_length() + queue))
            .await;
        findings.reserve(meter, |it| &mut it.levels, range.count).await;
        self.draft.chain.reset(meter, recipe.highest_length()).await;
        self.draft.queue.reset(meter, queue).await;
        self.repeats.restart(meter).await;
        let mut index = range.offset;
        while findings.read().levels.len() < range.count {
            let info = match recipe.version() {
                Version::One => {
                    let Trial { chain: mutant, record, .. } = context.trial;
                    mutant.reset(meter, recipe.length).await;
                    let mut search =
                        v1::LevelSearch::new(context.engine, record, meter, recipe, index);
                    search.level(&mut self.draft.chain, mutant).await?
                }
                Version::Two if !recipe.is_plain() => {
                    self.forward
                        .draw(&mut context, &mut self.builder, recipe, index, &mut self.draft)
                        .await?
                }
                Version::Two => {
                    v2::draw(&mut context, &mut self.builder, recipe, index, &mut self.draft)
                        .await?
                }
            };
            if self.repeats.admit(meter, recipe, &self.draft.chain).await? {
                let moved = store(&mut findings.write(), &self.draft, info);
                meter.spend(cost::task::rank(moved)).await;
            }
            index = index.wrapping_add(1);
        }
        Ok(())
    }
}

/// Puts a level after all that are no more difficult, and returns how many it moved.
fn store(findings: &mut Findings, draft: &Draft, info: LevelInfo) -> usize {
    let place = findings.levels.partition_point(|level| level.info.difficulty <= info.difficulty);
    findings.levels.push(StoredLevel {
        info,
        start: findings.balls.len() as u32,
        chain_length: draft.chain.len() as u16,
        queue_length: draft.queue.len() as u16,
    });
    findings.levels[place..].rotate_right(1);
    findings.balls.extend(&draft.chain);
    findings.balls.extend(&draft.queue);
    findings.levels.len() - place
}
