//! A beam search for a good play, so that a tight budget still gives a hint. It proves nothing.

use super::estimate::difficulty;
use super::shots::Shots;
use super::states::{ROOT, States};
use crate::budget::Buffer;
use crate::job::Job;
use crate::parse::{Cuts, Parser, Query};
use crate::rules::{Color, Shot, Stock};

/// What the beam steers toward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Clearing,
    FewBalls,
}

/// A shot from a state of the current layer. The order is total, so sorting it is deterministic.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    rank: u64,
    parent: u32,
    slot: Option<u16>,
    color: Color,
}

#[derive(Default)]
pub(crate) struct Beam {
    states: States,
    candidates: Buffer<Candidate>,
}

impl Beam {
    /// Wider beams would make one selection too long for a step.
    pub const MAX_WIDTH: usize = 4096;

    pub async fn run(&mut self, parser: &mut Parser, job: &Job<'_>, aim: Aim, width: usize) {
        self.states.restart(job.meter, job.chain, job.stock).await;
        // An unlimited hand sets no end, and no useful play is longer than this.
        let most_shots = job.game.match_length * job.chain.len() + job.game.refills.len();
        let mut layer = ROOT..ROOT + 1;
        for depth in 0..most_shots {
            if layer.is_empty() || depth as u32 + 1 >= job.record.clearing_shots() {
                return;
            }
            self.candidates.reset(job.meter, 4 * width).await;
            let mut cutoff = u64::MAX;
            for parent in layer.clone() {
                self.expand(parser, job, (aim, width), (parent, depth), &mut cutoff).await;
            }
            self.candidates.sort_unstable();
            job.meter.spend(50 * self.candidates.len()).await;
            for i in 0..self.candidates.len() {
                let Candidate { parent, slot, color, .. } = self.candidates[i];
                let shot = Shot { slot: slot.map(usize::from), ..Shot::discard(color) };
                let stock = self.states.shoot(job, parent, shot).await;
                let visit = self.states.visit(job.meter, stock).await;
                if visit.is_new {
                    self.states.get_mut(visit.state).set_origin(parent, shot);
                }
                if (self.states.len() - layer.end) as usize == width {
                    break;
                }
            }
            layer = layer.end..self.states.len();
        }
    }

    async fn expand(
        &mut self,
        parser: &mut Parser,
        job: &Job<'_>,
        (aim, width): (Aim, usize),
        (parent, depth): (u32, usize),
        cutoff: &mut u64,
    ) {
        let states = &mut self.states;
        let mut shots = Shots::all(&job.game, states.chain(parent), states.get(parent).stock);
        while let Some(shot) = shots.next(states.chain(parent), job.mask_at(depth)) {
            let stock = states.shoot(job, parent, shot).await;
            if job.is_improved_by(states.child(), depth + 1) {
                states.offer(job, parent, depth, shot).await;
            }
            let rank = rank(parser, job, aim, states.child(), stock, depth as u32 + 1).await;
            if let Some(rank) = rank.filter(|rank| rank < cutoff) {
                let slot = shot.slot.map(|slot| slot as u16);
                self.candidates.push(Candidate { rank, parent, slot, color: shot.color });
            }
            // Twice the width stays, since many candidates turn out to be the same state.
            if self.candidates.len() == 4 * width {
                *cutoff = self.candidates.select_nth_unstable(2 * width).1.rank;
                self.candidates.truncate(2 * width);
                job.meter.spend(40 * width).await;
            }
        }
    }
}

/// Less is better. `None` drops a state that cannot beat the record.
async fn rank(
    parser: &mut Parser,
    job: &Job<'_>,
    aim: Aim,
    chain: &[Color],
    stock: Stock,
    spent: u32,
) -> Option<u64> {
    let allowed =
        job.record.clearing_shots().saturating_sub(spent + 1).min(job.game.shots_left(stock));
    if allowed == 0 || chain.is_empty() {
        return None;
    }
    if aim == Aim::Clearing {
        return difficulty(parser, job, chain, stock, allowed).await.map(u64::from);
    }
    let query = Query {
        chain,
        hand: job.game.reach(stock, allowed),
        match_length: job.game.match_length,
        ceiling: allowed,
    };
    let left = parser.leftover(job.meter, query, Cuts::Nowhere).await;
    let promising = job
        .record
        .score()
        .is_none_or(|best| (left.balls, (spent + left.shots) as usize) <= (best.balls, best.shots));
    promising
        .then_some((left.balls as u64) << 32 | u64::from(left.shots) << 16 | chain.len() as u64)
}
