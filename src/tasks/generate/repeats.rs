//! Which levels of a seed's list a run passes over, and when it gives up.

use super::recipe::{Recipe, Version};
use crate::budget::{Buffer, Meter, cost};
use crate::error::{Cause, Result};
use crate::rules::{Color, Likeness, Parts, Position, Stock};
use crate::search::Memo;

#[derive(Default)]
pub(super) struct Repeats {
    seen: Memo<()>,
    in_a_row: usize,
    shape: Buffer<Color>,
}

crate::budget::sheds!(Repeats: seen);

impl Repeats {
    pub async fn restart(&mut self, meter: &Meter) {
        self.in_a_row = 0;
        self.seen.restart(meter, Position::default()).await;
    }

    /// Whether the run keeps the next level, which has this chain. Version 1 passes over only the very
    /// same chain, and version 2 any that is like it.
    pub async fn admit(&mut self, meter: &Meter, recipe: &Recipe, chain: &[Color]) -> Result<bool> {
        self.shape.reset(meter, chain.len()).await;
        match recipe.version() {
            Version::One => self.shape.extend(chain),
            Version::Two => {
                Likeness::of(Parts { chain, ..Parts::default() })
                    .chain()
                    .for_each(|ball| self.shape.push(ball));
                meter.spend(cost::task::likeness(chain.len())).await;
            }
        }
        let is_new =
            self.seen.visit(meter, Position::new(&self.shape, Stock::default())).await.is_new;
        self.in_a_row = if is_new { 0 } else { self.in_a_row + 1 };
        if self.in_a_row >= recipe.max_repeats() {
            let cause = "the settings give too few distinct levels for this count";
            return Err(Cause::UnmetRecipe(cause).into());
        }
        Ok(is_new)
    }
}
