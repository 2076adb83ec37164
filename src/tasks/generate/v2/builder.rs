//! Builds a level backwards from the empty chain. It keeps a shot that it has undone only if par has risen
//! by one, and goes back a little when it finds none to keep.

use super::aim::Aim;
use super::facts::{Facts, LevelView};
use super::steering::{Steering, UndoneShot};
use super::undo::Undoer;
use crate::budget::{Buffer, cost};
use crate::rules::Color;
use crate::tasks::dice::Dice;
use crate::tasks::generate::Recipe;

/// The candidates that a step puts to the solver before it gives up.
const TRIES: usize = 24;
/// The first candidate of a step is the best of so many that look right, and later ones of fewer.
const CHOICES: usize = 10;
/// The proposals that are made to find them.
const PROPOSALS: usize = 40;
/// A build is given up after so many dead ends that it did not get past.
const DEAD_ENDS: usize = 8;

#[derive(Default)]
pub(in crate::tasks::generate) struct Builder {
    steps: Buffer<UndoneShot>,
    /// The chain before each of them, end to end.
    chains: Buffer<Color>,
    balls: Buffer<Color>,
    proposal: Buffer<Color>,
    candidate: Buffer<Color>,
}

impl Builder {
    /// A level of the aim's par, and of about its length.
    pub(super) async fn build(
        &mut self,
        facts: &mut Facts<'_, '_>,
        recipe: &Recipe,
        aim: Aim,
        dice: &mut Dice,
    ) -> Option<LevelView<'_>> {
        let meter = facts.meter();
        self.chains.clear();
        self.steps.reset(meter, aim.par).await;
        self.balls.reset(meter, aim.par + recipe.slack).await;
        (0..recipe.slack).for_each(|_| self.balls.push(dice.pick(recipe.palette())));
        meter.spend(cost::task::DEAL * recipe.slack).await;
        let grade_par = dice.between(aim.par.min(2), aim.par);
        let (mut deepest, mut dead_ends, mut all_dead_ends) = (0, 0, 0);
        while self.steps.len() < aim.par {
            let steering = Steering::new(recipe, aim, &self.steps, grade_par, all_dead_ends);
            if self.step(facts, &steering, dice).await {
                if self.steps.len() > deepest {
                    deepest = self.steps.len();
                    dead_ends = 0;
                }
            } else if dead_ends < DEAD_ENDS && facts.has_fuel() {
                dead_ends += 1;
                all_dead_ends += 1;
                (0..dead_ends.div_ceil(2)).for_each(|_| self.go_back());
            } else {
                return None;
            }
        }
        Some(LevelView { chain: chain_of(&self.steps, &self.chains), balls: &self.balls })
    }

    fn go_back(&mut self) {
        if let Some(step) = self.steps.pop() {
            self.chains.truncate(self.chains.len() - step.length);
            take_ball(&mut self.balls, step.place);
        }
    }

    /// Undoes one more shot, or returns false.
    async fn step(
        &mut self,
        facts: &mut Facts<'_, '_>,
        steering: &Steering<'_>,
        dice: &mut Dice,
    ) -> bool {
        for tried in 0..TRIES {
            let choices = CHOICES.saturating_sub(tried / 2).max(1);
            let Some(step) = self.choose(facts, steering, dice, choices).await else { break };
            put_ball(&mut self.balls, step.place, step.shot.color);
            let level = LevelView { chain: &self.candidate, balls: &self.balls };
            let par = self.steps.len() + 1;
            if facts.is_sound(steering.aim, level, step.shot, par).await
                && (!steering.needs_grade()
                    || Some(facts.grade(level, par).await) == steering.recipe.grade)
            {
                self.chains.reserve(facts.meter(), self.chains.len() + step.length).await;
                self.chains.extend(&self.candidate);
                self.steps.push(step);
                return true;
            }
            take_ball(&mut self.balls, step.place);
        }
        false
    }

    /// Of so many proposals that look right, leaves the one that is nearest the aim in `candidate`.
    async fn choose(
        &mut self,
        facts: &mut Facts<'_, '_>,
        steering: &Steering<'_>,
        dice: &mut Dice,
        mut choices: usize,
    ) -> Option<UndoneShot> {
        let (recipe, after) = (steering.recipe, chain_of(&self.steps, &self.chains));
        let mut best: Option<(usize, UndoneShot)> = None;
        for _ in 0..PROPOSALS {
            let spec = steering.spec(dice);
            self.proposal
                .reset(facts.meter(), after.len() + spec.balls + recipe.match_length.get())
                .await;
            let shot = Undoer { recipe, dice }.propose(after, spec, &mut self.proposal);
            let length = self.proposal.len();
            facts.burn(1 + length as u64 / 16);
            facts.meter().spend(cost::task::undo(length + self.balls.len() / 8)).await;
            let Some((shot, flaws)) = shot.zip(steering.flaws(&self.proposal)) else { continue };
            let place = dice.between(0, recipe.window.saturating_sub(1).min(self.balls.len()));
            put_ball(&mut self.balls, place, shot.color);
            let step = steering.step(
                LevelView { chain: &self.proposal, balls: &self.balls },
                shot,
                place,
                flaws,
            );
            take_ball(&mut self.balls, place);
            let Some(distance) = steering.distance(step, flaws, dice) else { continue };
            if best.is_none_or(|(least, _)| distance < least) {
                best = Some((distance, step));
                self.candidate.reset(facts.meter(), length).await;
                self.candidate.extend(&self.proposal);
            }
            choices -= 1;
            if choices == 0 {
                break;
            }
        }
        best.map(|(_, step)| step)
    }
}

fn chain_of<'a>(steps: &[UndoneShot], chains: &'a [Color]) -> &'a [Color] {
    &chains[chains.len() - steps.last().map_or(0, |step| step.length)..]
}

fn put_ball(balls: &mut Buffer<Color>, place: usize, ball: Color) {
    balls.push(ball);
    balls[place..].rotate_right(1);
}

fn take_ball(balls: &mut Buffer<Color>, place: usize) {
    balls[place..].rotate_left(1);
    balls.pop();
}
