//! The exact search for best effort: every play of one shot, then of two, and so on, cut by the
//! fewest balls that a position could still leave.

use super::memo::State;
use super::tree::Tree;
use crate::budget::{Buffer, cost};
use crate::nesting::{Cuts, Knapsack, Query, Table};
use crate::proof::Job;
use crate::rules::{Color, Position, Shots};

/// With fewer shots to go, trying them all is quicker than a table.
const SHOTS_WORTH_A_BOUND: u32 = 3;

#[derive(Clone, Copy)]
struct Frame {
    state: State,
    shots: Shots,
}

#[derive(Default)]
pub(crate) struct Effort {
    frames: Buffer<Frame>,
    child: Buffer<Color>,
    knapsack: Knapsack,
}

impl Effort {
    /// Proves the best play of a job whose chain cannot be cleared. Plays of up to `tried` shots have
    /// been tried, and it counts on.
    pub async fn prove(
        &mut self,
        tree: &mut Tree,
        table: &mut Table,
        job: &Job<'_>,
        tried: &mut u32,
    ) {
        let all = job.game.shots_left(job.start.stock);
        let mut fewest_balls = 1;
        if all >= SHOTS_WORTH_A_BOUND {
            fewest_balls = fewest_balls.max(self.least_balls(table, job, job.start, all).await);
        }
        while *tried < all
            && job
                .record
                .score()
                .is_some_and(|best| best.balls > fewest_balls || best.shots > *tried as usize)
        {
            self.try_plays(tree, table, job, *tried + 1).await;
            *tried += 1;
        }
        job.exhaust();
    }

    /// Tries every play of `length` shots that could beat the record. Shorter ones have been tried.
    pub async fn try_plays(
        &mut self,
        tree: &mut Tree,
        table: &mut Table,
        job: &Job<'_>,
        length: u32,
    ) {
        tree.restart(job).await;
        self.frames.reset(job.meter, length as usize).await;
        self.enter(tree, table, job, State::ROOT, length).await;
        while let Some(depth) = self.frames.len().checked_sub(1) {
            let Frame { state: parent, shots } = &mut self.frames[depth];
            let (parent, position) = (*parent, tree.position(*parent));
            let (mask, is_last) = (job.mask_at(depth as u32), depth as u32 + 1 == length);
            let most_balls = most_balls(job, length);
            let mut work = cost::play::RESUME;
            let shot = std::iter::from_fn(|| shots.next(position.chain, mask)).find(|&shot| {
                work += cost::play::GLIMPSE;
                !is_last || position.balls_after(&job.game, shot) <= most_balls
            });
            job.meter.spend(work).await;
            let Some(shot) = shot else {
                self.frames.pop();
                continue;
            };
            let child = job.play(position, shot, &mut self.child).await;
            if is_last {
                if job.is_improved_by(child, length) {
                    tree.offer(job, parent, shot).await;
                }
                job.meter.spend(cost::play::score(child.chain.len())).await;
            } else if let Some(state) = tree.extend(job.meter, parent, shot, child).await {
                self.enter(tree, table, job, state, length).await;
            }
        }
    }

    async fn enter(
        &mut self,
        tree: &Tree,
        table: &mut Table,
        job: &Job<'_>,
        state: State,
        length: u32,
    ) {
        let (position, to_go) = (tree.position(state), length - tree.depth(state));
        if to_go < SHOTS_WORTH_A_BOUND
            || self.least_balls(table, job, position, to_go).await <= most_balls(job, length)
        {
            self.frames.push(Frame { state, shots: position.distinct_shots(&job.game) });
        }
    }

    async fn least_balls(
        &mut self,
        table: &mut Table,
        job: &Job<'_>,
        position: Position<'_>,
        shots: u32,
    ) -> usize {
        let query = Query::new(&job.game, position, shots);
        self.knapsack.leftover(job.meter, table, query, Cuts::InsideRuns).await.balls.into()
    }
}

/// The most balls that a play of `length` shots may leave and still beat the record.
fn most_balls(job: &Job<'_>, length: u32) -> usize {
    job.record.score().map_or(usize::MAX, |best| {
        best.balls.saturating_sub(usize::from(length as usize > best.shots))
    })
}
