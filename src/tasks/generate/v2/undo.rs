//! Proposes a chain from which one shot leads to a given one.

use super::looks;
use crate::budget::Buffer;
use crate::rules::{COLORS, Color, ColorSet, Shot, count_colors, joins_run, popped_by};
use crate::tasks::dice::Dice;
use crate::tasks::findings::Grade;
use crate::tasks::generate::Recipe;

/// What a proposal should be like.
#[derive(Clone, Copy)]
pub(super) struct ProposalSpec {
    /// About how many balls a pop should take.
    pub balls: usize,
    /// Whether it should take a ball out of a run that is too long.
    pub mends: bool,
    /// Whether this is to be the shot that gives the level its grade.
    pub sets_grade: bool,
    /// The slots where the shot that follows lands, and just inside the ends of what it pops. A shot
    /// that clears one of them often has to come first.
    pub sites: [usize; 3],
}

pub(super) struct Undoer<'a> {
    pub recipe: &'a Recipe,
    pub dice: &'a mut Dice,
}

impl Undoer<'_> {
    /// Writes a chain into `before`, and returns the shot that makes `after` of it. It may fail.
    pub fn propose(
        &mut self,
        after: &[Color],
        spec: ProposalSpec,
        before: &mut Buffer<Color>,
    ) -> Option<Shot> {
        before.clear();
        before.extend(after);
        let (grade, kind) = (self.recipe.grade, self.dice.between(0, 15));
        if spec.mends {
            let from = self.dice.between(0, after.len() - 1);
            self.take_out(before, looks::excess_ball(self.recipe, after, from)?, spec)
        } else if after.is_empty() || grade == Some(Grade::Pop) || (kind < 8 && !spec.sets_grade) {
            self.unpop(before, spec)
        } else if kind == 8 && self.recipe.discard && grade != Some(Grade::Beside) {
            Some(Shot::discard(self.dice.pick(self.recipe.palette())))
        } else {
            let slot = self.place(after.len() - 1, spec);
            self.take_out(before, slot, spec)
        }
    }

    /// A number up to `last`, half the time at one of the spec's sites.
    fn place(&mut self, last: usize, spec: ProposalSpec) -> usize {
        if self.dice.one_in(2) {
            (spec.sites[self.dice.between(0, 2)] + self.dice.between(0, 3) / 3).min(last)
        } else {
            self.dice.between(0, last)
        }
    }

    /// Undoes a shot that popped nothing.
    fn take_out(
        &mut self,
        chain: &mut Buffer<Color>,
        slot: usize,
        spec: ProposalSpec,
    ) -> Option<Shot> {
        chain[slot..].rotate_left(1);
        let shot = Shot::new(slot, chain.pop()?);
        let is_apart = !joins_run(chain, slot, shot.color);
        let is_allowed = match self.recipe.grade {
            Some(Grade::Beside) => !is_apart,
            _ => is_apart || !spec.sets_grade,
        };
        let pops = !popped_by(chain, shot, self.recipe.match_length.get()).is_empty();
        (is_allowed && !pops && !chain.is_empty()).then_some(shot)
    }

    /// Puts back a run that a shot popped, inside the pairs of runs that its cascade took.
    fn unpop(&mut self, chain: &mut Buffer<Color>, spec: ProposalSpec) -> Option<Shot> {
        let (start, whole) = (chain.len(), self.recipe.match_length.get());
        let mut counts = count_colors(chain);
        let mut color = self.color(&counts, self.recipe.palette());
        let core = self.run_length(whole - 1).min(spec.balls.max(whole - 1));
        chain.resize(start + core, color);
        let (shot_color, mut depth) = (color, 0);
        let (mut shunned, mut singles) = (None, [0; 2]);
        while let room = (start + spec.balls).saturating_sub(chain.len())
            && room >= whole
        {
            counts[color.index()] += whole as u16;
            let others = self.recipe.palette().without(color);
            let fresh = shunned.map_or(others, |shunned| others.without(shunned));
            let outer = self.color(&counts, if fresh.is_empty() { others } else { fresh });
            // The next pair may go back to this color only now and then, and never twice in a row.
            shunned = (shunned.is_none() || !self.dice.one_in(3)).then_some(color);
            let sides = self.sides(room, &mut singles);
            chain.resize(chain.len() + sides[0] + sides[1], outer);
            chain[start..].rotate_right(sides[0]);
            color = outer;
            depth += sides[0];
        }
        let (slot, balls) = (self.place(start, spec), chain.len() - start);
        chain[slot..].rotate_right(balls);
        let shot = Shot::new(slot + depth, shot_color);
        (popped_by(chain, shot, whole) == (slot..slot + balls)).then_some(shot)
    }

    /// The lengths of two runs that pop when they meet, with at most `room` balls. `singles` counts the
    /// single balls in a row on each side.
    fn sides(&mut self, room: usize, singles: &mut [usize; 2]) -> [usize; 2] {
        let (whole, longest) = (self.recipe.match_length.get(), self.recipe.longest());
        let first = if singles[0] == singles[1] {
            self.dice.between(0, 1)
        } else {
            usize::from(singles[1] > singles[0])
        };
        let shortest = |side: usize| {
            longest.min(1 + usize::from(singles[side] >= self.recipe.most_singles().min(3)))
        };
        let (least, other_least) = (shortest(first), shortest(1 - first));
        let length =
            self.run_length(least.max(whole.saturating_sub(longest).min(longest))).min(room - 1);
        let other =
            self.run_length(whole.saturating_sub(length).max(other_least)).min(room - length);
        let sides = if first == 0 { [length, other] } else { [other, length] };
        *singles = [0, 1].map(|side| if sides[side] == 1 { singles[side] + 1 } else { 0 });
        sides
    }

    /// Short runs are the commonest, as on an arcade track.
    fn run_length(&mut self, mut length: usize) -> usize {
        while length < self.recipe.longest() && self.dice.one_in(2) {
            length += 1;
        }
        length
    }

    /// One of `colors`: mostly one that the chain lacks, or else the rarer of two.
    fn color(&mut self, counts: &[u16; COLORS], colors: ColorSet) -> Color {
        let lacking =
            ColorSet::matching(|color| colors.contains(color) && counts[color.index()] == 0);
        if !lacking.is_empty() && !self.dice.one_in(8) {
            return self.dice.pick(lacking);
        }
        let [first, second] = [self.dice.pick(colors), self.dice.pick(colors)];
        if counts[second.index()] < counts[first.index()] { second } else { first }
    }
}
