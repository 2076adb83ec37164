//! Works out the chance that the casual player wins. Generator version 2 rests on it, so it is frozen.
//!
//! It follows only the plays that can still be won, each with its chance, so a rare win costs no more than
//! a common one. Where there are too many it keeps a random few, and gives them the weight of the others
//! (priority sampling). That is exact for a narrow puzzle, and otherwise right on average.

use super::heap::{ShotHeap, WeightedShot};
use super::layers::LayerWalk;
use super::player::CasualPlayer;
use crate::budget::{Buffer, cost, sheds};
use crate::proof::Job;
use crate::rules::{Color, Game, Likeness, Mask, Parts, Position};
use crate::search::State;
use crate::tasks::dice::Dice;
use crate::tasks::difficulty::Difficulty;

/// A layer keeps `BALLS / length` plays, within these limits, since a long chain is slow to solve.
const BALLS: usize = 1024;
const PLAYS: (usize, usize) = (4, 64);
/// The plays that go on no longer matter once they weigh this much less than those that have won.
const NEGLIGIBLE: f64 = 1.0 / 4096.0;
/// Whenever all weights have fallen by so many halvings they are scaled up again, so that none vanishes.
const HALVINGS: u32 = 60;

/// The player gives up after so many shots, if the balls last that long.
fn patience(par: u32) -> u32 {
    2 * par + 4
}

#[derive(Default)]
pub(super) struct Rater {
    chain: Buffer<Color>,
    refills: Buffer<Color>,
    mask: Buffer<bool>,
    sampler: Sampler,
}

sheds!(Rater: sampler);

impl Rater {
    /// Rates the puzzle that stands for the job's own, so that all that are alike get the same sample.
    pub async fn rate(&mut self, walk: LayerWalk<'_>, job: &Job<'_>, par: u32) -> Difficulty {
        if par == 0 {
            return Difficulty::default();
        }
        let Self { chain, refills, mask, sampler } = self;
        let (meter, ordered) = (job.meter, job.game.waiting(job.start.stock));
        let hand = job.start.stock.ready;
        let likeness = Likeness::of(Parts {
            chain: job.start.chain,
            ordered,
            hand,
            mask: job.mask,
            cascade: job.game.cascade,
        });
        chain.reset(meter, job.start.chain.len()).await;
        refills.reset(meter, ordered.len()).await;
        mask.reset(meter, job.mask.0.len()).await;
        likeness.chain().for_each(|ball| chain.push(ball));
        likeness.ordered().for_each(|ball| refills.push(ball));
        likeness.mask().for_each(|reaches| mask.push(reaches));
        meter.spend(cost::task::likeness(chain.len())).await;
        let (game, start) =
            (Game { refills, ..job.game }, Position::new(chain, likeness.hand().into()));
        sampler.rate(walk, &Job { game, start, mask: Mask(mask, job.mask.1), ..*job }, par).await
    }
}

#[derive(Default)]
struct Sampler {
    heap: ShotHeap,
    kept: Buffer<(State, f64)>,
    child: Buffer<Color>,
}

sheds!(Sampler: heap);

/// The shots of one layer, once all have their priorities.
struct Listed {
    /// The weight of those that clear the chain, which need none.
    won: f64,
    longest: usize,
}

impl Sampler {
    async fn rate(&mut self, mut walk: LayerWalk<'_>, job: &Job<'_>, par: u32) -> Difficulty {
        let most = job.game.shots_left(job.start.stock).min(patience(par));
        let (mut dice, mut won, mut halvings) = (Dice::new(0, 0), 0.0, 0);
        walk.begin(job.meter, job.start).await;
        for depth in 0..most {
            let listed = self.list(&walk, job, job.mask_at(depth), &mut dice).await;
            won += listed.won;
            let plays = (BALLS / listed.longest).clamp(PLAYS.0, PLAYS.1);
            let shots = par.saturating_sub(depth + 1)..=most - depth - 1;
            let going = self.keep(&mut walk, job, shots, plays).await;
            if going <= won * NEGLIGIBLE {
                break;
            }
            let step = (1u64 << HALVINGS) as f64;
            let scale = if going * step < 1.0 { step } else { 1.0 };
            won *= scale;
            halvings += HALVINGS * u32::from(scale > 1.0);
            self.kept.iter().for_each(|&(state, weight)| walk.credit(state, weight * scale));
            walk.advance(job.meter).await;
        }
        Difficulty::of_chance(won, halvings)
    }

    async fn list(
        &mut self,
        walk: &LayerWalk<'_>,
        job: &Job<'_>,
        mask: Mask<'_>,
        dice: &mut Dice,
    ) -> Listed {
        let (mut listed, mut next) = (Listed { won: 0.0, longest: 1 }, State::ROOT);
        self.heap.clear();
        while let Some(from) = walk.first_from(next) {
            let position = walk.position(from);
            let (player, mut shots) =
                (CasualPlayer::at(&job.game, position, mask), position.distinct_shots(&job.game));
            job.meter.spend(cost::task::liking(position.chain.len())).await;
            while let Some(shot) = shots.next(position.chain, mask) {
                let weight = walk.weight(from) * player.chance_of(position, mask, shot);
                let clears = match job.game.is_plain {
                    true => position.balls_after(&job.game, shot) == 0,
                    false => job.play(position, shot, &mut self.child).await.is_cleared(),
                };
                if clears {
                    listed.won += weight;
                } else {
                    let priority = weight / dice.fraction();
                    self.heap
                        .add(job.meter, WeightedShot { priority, weight, from, shot: shot.into() })
                        .await;
                }
            }
            listed.longest = listed.longest.max(position.chain.len());
            next = from.next();
        }
        listed
    }

    /// Keeps the first `plays` shots drawn that can be won in `shots` more, and returns their weight. If
    /// there are others, none that is kept weighs less than the priority of the first of those.
    async fn keep(
        &mut self,
        walk: &mut LayerWalk<'_>,
        job: &Job<'_>,
        shots: std::ops::RangeInclusive<u32>,
        plays: usize,
    ) -> f64 {
        self.kept.reset(job.meter, plays).await;
        while *shots.end() > 0
            && let Some(drawn) = self.heap.draw(job.meter).await
        {
            match walk.follow(job, drawn.from, drawn.shot.unpack(), shots.clone()).await {
                Some(_) if self.kept.len() == plays => {
                    self.kept
                        .iter_mut()
                        .for_each(|(_, weight)| *weight = weight.max(drawn.priority));
                    break;
                }
                Some(state) => self.kept.push((state, drawn.weight)),
                None => {}
            }
        }
        self.kept.iter().map(|&(_, weight)| weight).sum()
    }
}
