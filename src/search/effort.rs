//! The exact search for best effort: every play of one shot, then of two, and so on, cut by the
//! fewest balls that a position could still leave. A state's value is the fewest shots that reached it.

use super::shots::Shots;
use super::states::{ROOT, States};
use crate::budget::Buffer;
use crate::job::Job;
use crate::parse::{Cuts, Parser, Query};
use crate::rules::{Aftermath, Color, Shot, Stock};

/// With fewer shots to go, trying them all is quicker than a table.
const SHOTS_WORTH_A_BOUND: u32 = 3;

#[derive(Clone, Copy)]
struct Frame {
    state: u32,
    shots: Shots,
}

#[derive(Default)]
pub(crate) struct Effort {
    frames: Buffer<Frame>,
}

impl Effort {
    /// Proves the best play of a job whose chain cannot be cleared. Plays of up to `tried` shots have
    /// been tried, and it counts on.
    pub async fn prove(
        &mut self,
        states: &mut States,
        parser: &mut Parser,
        job: &Job<'_>,
        tried: &mut u32,
    ) {
        let all = job.game.shots_left(job.stock);
        let mut fewest_balls = 1;
        if all >= SHOTS_WORTH_A_BOUND {
            fewest_balls =
                fewest_balls.max(least_balls(parser, job, job.chain, job.stock, all).await);
        }
        while *tried < all
            && job
                .record
                .score()
                .is_some_and(|best| best.balls > fewest_balls || best.shots > *tried as usize)
        {
            self.try_plays(states, parser, job, *tried + 1).await;
            *tried += 1;
        }
        job.settle();
    }

    /// Tries every play of `length` shots that could beat the record. Shorter ones have been tried.
    pub async fn try_plays(
        &mut self,
        states: &mut States,
        parser: &mut Parser,
        job: &Job<'_>,
        length: u32,
    ) {
        states.restart(job.meter, job.chain, job.stock).await;
        self.frames.reset(job.meter, length as usize).await;
        self.enter(states, parser, job, ROOT, length).await;
        while let Some(depth) = self.frames.len().checked_sub(1) {
            let Frame { state: parent, shots } = &mut self.frames[depth];
            let (parent, chain) = (*parent, states.chain(*parent));
            let is_last = depth as u32 + 1 == length;
            let most_balls = most_balls(job, length);
            let mut work = 10;
            let shot = std::iter::from_fn(|| shots.next(chain, job.mask_at(depth))).find(|&shot| {
                work += 7;
                !is_last || balls_after(job, chain, shot) <= most_balls
            });
            job.meter.spend(work).await;
            let Some(shot) = shot else {
                self.frames.pop();
                continue;
            };
            let stock = states.shoot(job, parent, shot).await;
            if is_last {
                if job.is_improved_by(states.child(), length as usize) {
                    states.offer(job, parent, depth, shot).await;
                }
                job.meter.spend(states.child().len() / 8).await;
                continue;
            }
            let visit = states.visit(job.meter, stock).await;
            let state = states.get_mut(visit.state);
            if visit.is_new || depth as u32 + 1 < state.value {
                state.value = depth as u32 + 1;
                state.set_origin(parent, shot);
                self.enter(states, parser, job, visit.state, length).await;
            }
        }
    }

    async fn enter(
        &mut self,
        states: &States,
        parser: &mut Parser,
        job: &Job<'_>,
        state: u32,
        length: u32,
    ) {
        let (chain, stock) = (states.chain(state), states.get(state).stock);
        let to_go = length - self.frames.len() as u32;
        if to_go < SHOTS_WORTH_A_BOUND
            || least_balls(parser, job, chain, stock, to_go).await <= most_balls(job, length)
        {
            self.frames.push(Frame { state, shots: Shots::all(&job.game, chain, stock) });
        }
    }
}

/// The most balls that a play of `length` shots may leave and still beat the record.
fn most_balls(job: &Job<'_>, length: u32) -> usize {
    job.record.score().map_or(usize::MAX, |best| {
        best.balls.saturating_sub(usize::from(length as usize > best.shots))
    })
}

#[inline]
fn balls_after(job: &Job<'_>, chain: &[Color], shot: Shot) -> usize {
    Aftermath::of(chain, shot, job.game.match_length).len(chain.len())
}

async fn least_balls(
    parser: &mut Parser,
    job: &Job<'_>,
    chain: &[Color],
    stock: Stock,
    shots: u32,
) -> usize {
    let query = Query {
        chain,
        hand: job.game.reach(stock, shots),
        match_length: job.game.match_length,
        ceiling: shots,
    };
    parser.leftover(job.meter, query, Cuts::InsideRuns).await.balls
}
