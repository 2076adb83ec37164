//! The level generator: a run over a seed's list of levels, each drawn by the recipe's version.
//!
//! Which candidate becomes a level depends only on the random stream and on exact facts. It never
//! depends on which plan the solver finds or on a budget, so the solver can change freely.

mod recipe;
mod repeats;
mod v1;

pub use recipe::Recipe;
pub use repeats::DistinctLevels;

use super::findings::Findings;
use super::trial::Trial;
use crate::budget::{Buffer, Meter, Shared};
use crate::engine::Engine;
use crate::error::Result;
use crate::rules::{Color, Hand};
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
    /// The proven par with that hand.
    pub par: usize,
}

/// A recipe that has been checked.
#[derive(Clone, Copy)]
pub(crate) struct Order {
    recipe: Recipe,
    version: Version,
}

impl Order {
    pub fn new(recipe: &Recipe) -> Result<Self> {
        Ok(Self { recipe: *recipe, version: recipe.check()? })
    }

    /// One of the levels that have been made to this order.
    pub fn level<'a>(&self, findings: &'a Findings, index: usize) -> Option<Level<'a>> {
        let (dealt, length) = (findings.hands.get(index)?, self.recipe.length);
        let chain = &findings.chains[index * length..][..length];
        Some(Level { chain, hand: dealt.hand, par: dealt.par })
    }
}

#[derive(Default)]
pub(super) struct Generator {
    repeats: Repeats,
    mutant: Buffer<Color>,
}

crate::budget::sheds!(Generator: repeats);

impl Generator {
    pub async fn run(
        &mut self,
        engine: &mut Engine,
        trial: &mut Trial,
        meter: &Meter,
        order: &Order,
        findings: &Shared<Findings>,
    ) -> Result<()> {
        let Order { recipe, version } = order;
        findings.reserve(meter, |it| &mut it.chains, recipe.count * recipe.length).await;
        findings.reserve(meter, |it| &mut it.hands, recipe.count).await;
        trial.chain.reset(meter, recipe.length).await;
        self.mutant.reset(meter, recipe.length).await;
        self.repeats.restart(meter).await;
        let mut index = recipe.offset;
        while findings.read().hands.len() < recipe.count {
            let dealt = match version {
                Version::One => {
                    let mut draw = v1::Draw::new(engine, &trial.record, meter, recipe, index);
                    draw.level(&mut trial.chain, &mut self.mutant).await?
                }
            };
            if self.repeats.admit(meter, &trial.chain).await? {
                let mut findings = findings.write();
                findings.chains.extend(&trial.chain);
                findings.hands.push(dealt);
            }
            index = index.wrapping_add(1);
        }
        Ok(())
    }
}
