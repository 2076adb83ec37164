//! Random chains that are likely to have a given par.
//!
//! Users store seeds, so every draw made here is frozen: a change needs a new generator version.

use crate::budget::Buffer;
use crate::rules::{Color, ColorSet, count_colors, runs};
use crate::tasks::dice::Dice;
use crate::tasks::findings::Grade;
use crate::tasks::generate::Recipe;

/// The places that are tried before a random edit falls back on something simpler.
const TRIES: usize = 8;

pub(super) struct ChainMaker<'a> {
    recipe: &'a Recipe,
    dice: Dice,
}

impl<'a> ChainMaker<'a> {
    /// The random stream of the level at `index` in the list of the recipe's seed.
    pub fn new(recipe: &'a Recipe, index: u64) -> Self {
        Self { recipe, dice: Dice::new(recipe.seed, index) }
    }

    /// A number from `min` to `max`, both included.
    pub fn between(&mut self, min: usize, max: usize) -> usize {
        self.dice.between(min, max)
    }

    pub fn palette(&self) -> ColorSet {
        self.recipe.palette()
    }

    pub fn pick(&mut self, colors: ColorSet) -> Color {
        self.dice.pick(colors)
    }

    /// Builds a chain by playing about `shots` shots backwards. Each step puts back a run that shots
    /// would pop, wrapped in the pairs of runs that its cascade would take.
    pub fn plant(&mut self, chain: &mut Buffer<Color>, mut shots: usize) {
        let (length, match_length) = (self.recipe.length, self.recipe.match_length.get());
        let longest = self.recipe.longest();
        chain.clear();
        while chain.len() < length {
            let (start, room) = (chain.len(), length - chain.len());
            let must_pop = self.recipe.grade == Some(Grade::Pop);
            let shortest = if must_pop {
                match_length - 1
            } else {
                match_length.saturating_sub(shots).clamp(1, match_length - 1)
            };
            let roomy = (self.between(0, 4 * room) / shots.max(1)).max(shortest);
            let core = self.run_length(shortest.min(longest)).min(roomy).min(room);
            let cost = match_length.saturating_sub(core).max(1);
            let share = if cost >= shots {
                room
            } else {
                (self.between(2, 7) * room * cost / (4 * shots)).min(room)
            };
            shots = shots.saturating_sub(cost);
            let mut color = self.fresh_color(chain, None);
            chain.resize(start + core, color);
            while 2 * longest >= match_length && chain.len() - start + match_length <= share {
                let spare = room - (chain.len() - start);
                let left =
                    self.run_length(match_length.saturating_sub(longest).max(1)).min(spare - 1);
                let right =
                    self.run_length(match_length.saturating_sub(left).max(1)).min(spare - left);
                color = self.fresh_color(chain, Some(color));
                chain.resize(chain.len() + left + right, color);
                chain[start..].rotate_right(left);
            }
            self.tuck_in(chain, start);
        }
        self.show_every_color(chain);
    }

    /// Gives each color that the chain lacks to a ball whose own color it can spare.
    fn show_every_color(&mut self, chain: &mut [Color]) {
        for color in self.lacking(chain) {
            let (counts, start) = (count_colors(chain), self.between(0, chain.len() - 1));
            let spare =
                (start..chain.len()).chain(0..start).find(|&i| counts[chain[i].index()] > 1);
            chain[spare.expect("there are no more colors than balls")] = color;
        }
    }

    /// Short runs are the commonest, as on an arcade track.
    fn run_length(&mut self, shortest: usize) -> usize {
        let mut length = shortest;
        while length < self.recipe.longest() && self.between(0, 1) == 1 {
            length += 1;
        }
        length
    }

    /// A color other than `inner`, and one that the chain lacks if there is any.
    fn fresh_color(&mut self, chain: &[Color], inner: Option<Color>) -> Color {
        let lacking = self.lacking(chain);
        let others = inner.map_or(self.palette(), |inner| self.palette().without(inner));
        self.pick(if lacking.is_empty() { others } else { lacking })
    }

    fn lacking(&self, chain: &[Color]) -> ColorSet {
        chain.iter().fold(self.palette(), |lacking, &ball| lacking.without(ball))
    }

    /// Moves the balls from `start` on to a slot where they join no run.
    fn tuck_in(&mut self, chain: &mut [Color], start: usize) {
        let (outer, balls) = (chain[start], chain.len() - start);
        for _ in 0..TRIES {
            let slot = self.between(0, start);
            if !chain[slot.saturating_sub(1)..start.min(slot + 1)].contains(&outer) {
                return chain[slot..].rotate_right(balls);
            }
        }
        if chain[start - 1] == outer {
            for ball in &mut chain[start..] {
                *ball = Color::from_index((ball.index() + 1) % self.recipe.colors);
            }
        }
    }

    /// Recolors or moves one ball, keeping every color and the longest run. It may change nothing.
    pub fn mutate(&mut self, chain: &mut [Color]) {
        for _ in 0..TRIES {
            let (first, second) =
                (self.between(0, chain.len() - 1), self.between(0, chain.len() - 1));
            let (old, recolor) = (chain[first], self.between(0, 1) == 0);
            let span = first.min(second)..first.max(second) + 1;
            if recolor {
                chain[first] = self.pick(self.palette().without(old));
            } else {
                chain[span.clone()].rotate_left(1);
            }
            if chain.contains(&old) && runs(chain).all(|run| run.len() <= self.recipe.longest()) {
                return;
            }
            if recolor {
                chain[first] = old;
            } else {
                chain[span].rotate_right(1);
            }
        }
    }
}
