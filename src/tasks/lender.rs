//! Lends the plan of one first shot to another of its color.
//!
//! Most first shots differ from a neighbor only in where a wasted ball lies. So a plan is kept by the balls that its shots
//! go beside, and not by their slots. In `RRYY` the plan `b` at 0, `b`, `b`, `r`, `y` then serves for `b` at 2 too: the later
//! blues follow the first, and the other shots go to their own runs.

use crate::budget::{Buffer, Meter, cost};
use crate::proof::Job;
use crate::rules::{Aftermath, COLORS, Color, Shot};

/// The plans that are kept for each color. A new one takes the place of the oldest.
const PLANS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Ball {
    /// Its index in the first chain, or for a shot the length of that chain and the shots before it.
    number: u16,
    /// Whether it is the first shot, or went in beside such a ball.
    follows_first: bool,
}

#[derive(Clone, Copy)]
enum Target {
    Discard,
    Front,
    Before(u16),
    After(u16),
}

/// A chain whose balls can be told apart.
#[derive(Default)]
struct NumberedChain {
    colors: Buffer<Color>,
    balls: Buffer<Ball>,
    next: u16,
}

impl NumberedChain {
    async fn begin(&mut self, meter: &Meter, chain: &[Color], shots: usize) {
        self.colors.reset(meter, chain.len() + shots).await;
        self.balls.reset(meter, chain.len() + shots).await;
        self.colors.extend(chain);
        self.next = chain.len() as u16;
        (0..self.next).for_each(|number| self.balls.push(Ball { number, follows_first: false }));
        meter.spend(cost::task::lend(chain.len())).await;
    }

    fn play(&mut self, shot: Shot, match_length: usize, follows_first: bool) {
        let (ball, before) = (Ball { number: self.next, follows_first }, self.colors.len());
        let aftermath = Aftermath::of(&self.colors, shot, match_length);
        self.next += 1;
        self.colors.push(shot.color);
        self.balls.push(ball);
        aftermath.apply(&mut self.colors, before);
        let moved = &mut self.balls[aftermath.removed.start..];
        match aftermath.added {
            Some(_) => moved.rotate_right(1),
            None => moved.rotate_left(aftermath.removed.len()),
        }
        self.colors.truncate(aftermath.len(before));
        self.balls.truncate(aftermath.len(before));
    }

    /// What a shot goes beside, and whether it follows the first shot by that.
    fn target_of(&self, shot: Shot) -> (Target, bool) {
        let Some(slot) = shot.slot else { return (Target::Discard, false) };
        let own = |index: usize| self.balls.get(index).filter(|_| self.colors[index] == shot.color);
        let after = slot
            .checked_sub(1)
            .and_then(own)
            .map(|it| (Target::After(it.number), it.follows_first));
        let before = own(slot).map(|it| (Target::Before(it.number), it.follows_first));
        after.into_iter().chain(before).min_by_key(|&(_, follows)| follows).unwrap_or_else(|| {
            let earlier = self.balls[..slot].iter().rfind(|ball| !ball.follows_first);
            (earlier.map_or(Target::Front, |ball| Target::After(ball.number)), false)
        })
    }

    /// `None` if the ball has popped.
    fn shot_at(&self, target: Target, color: Color) -> Option<Shot> {
        let index = |number| self.balls.iter().position(|ball| ball.number == number);
        Some(match target {
            Target::Discard => Shot::discard(color),
            Target::Front => Shot::new(0, color),
            Target::Before(number) => Shot::new(index(number)?, color),
            Target::After(number) => Shot::new(index(number)? + 1, color),
        })
    }
}

#[derive(Default)]
pub(super) struct Lender {
    /// For each color, plans without their first shots.
    plans: [[Buffer<(Color, Target)>; PLANS]; COLORS],
    kept: [usize; COLORS],
    chain: NumberedChain,
    plan: Buffer<Shot>,
}

impl Lender {
    pub fn clear(&mut self) {
        self.kept = [0; COLORS];
    }

    /// Keeps a plan that clears the chain of a plain job: `first`, and then `rest`.
    pub async fn keep(&mut self, job: &Job<'_>, first: Shot, rest: &[Shot]) {
        let (color, whole) = (first.color.index(), job.game.match_length);
        let plan = &mut self.plans[color][self.kept[color] % PLANS];
        plan.reset(job.meter, rest.len()).await;
        self.chain.begin(job.meter, job.start.chain, rest.len() + 1).await;
        self.chain.play(first, whole, true);
        for &shot in rest {
            let (target, follows_first) = self.chain.target_of(shot);
            plan.push((shot.color, target));
            self.chain.play(shot, whole, follows_first);
            job.meter.spend(cost::task::lend(self.chain.balls.len())).await;
        }
        self.kept[color] += 1;
    }

    /// Offers `after`, which is what `first` leaves of the job, any kept plan that clears it in under `shots` shots.
    pub async fn lend(&mut self, job: &Job<'_>, first: Shot, after: &Job<'_>, shots: usize) {
        let color = first.color.index();
        for age in (0..self.kept[color]).rev().take(PLANS) {
            let length = self.plans[color][age % PLANS].len();
            if length < shots
                && !after.record.has_as_good_as(length as u32)
                && after.record.lower().is_at_most(length as u32)
                && self.follow(job, first, age % PLANS).await.is_some()
            {
                after.offer(&[], &self.plan).await;
            }
        }
    }

    /// Writes the shots that follow a kept plan after `first`, if they clear the chain.
    async fn follow(&mut self, job: &Job<'_>, first: Shot, place: usize) -> Option<()> {
        let Self { plans, chain, plan, .. } = self;
        let (kept, whole) = (&plans[first.color.index()][place], job.game.match_length);
        plan.reset(job.meter, kept.len()).await;
        chain.begin(job.meter, job.start.chain, kept.len() + 1).await;
        chain.play(first, whole, true);
        for &(color, target) in kept.iter() {
            job.meter.spend(cost::task::lend(chain.balls.len())).await;
            let shot = chain.shot_at(target, color)?;
            chain.play(shot, whole, false);
            plan.push(shot);
            if chain.balls.len() == job.start.breaks {
                return Some(());
            }
        }
        None
    }
}
