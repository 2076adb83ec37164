//! The textbook A* for clearing the chain: a memo on chain and hand, a priority queue, the
//! color-count estimate, the cut for a hand that cannot suffice, and two pruning rules.
//!
//! The pruning has no proof. It applies to a free hand with no mask and the goal of clearing, and
//! nothing outside this file rests on it.

use super::shots::Shots;
use super::states::{ROOT, States};
use crate::budget::{Buffer, Meter, NONE, Pile};
use crate::job::{Job, NO_PLAN};
use crate::parse::shortfall;
use crate::rules::{Color, Goal, Shot, Stock};

#[derive(Clone, Copy, Default)]
struct Entry {
    state: u32,
    spent: u32,
    next: u32,
}

/// A priority queue of one stack for each total of shots spent and estimated.
#[derive(Default)]
pub(crate) struct Astar {
    tops: Buffer<u32>,
    entries: Pile<Entry>,
}

impl Astar {
    /// Proves par.
    pub async fn run(&mut self, states: &mut States, job: &Job<'_>) {
        let prune = !job.game.is_queue && job.mask.is_empty() && job.goal == Goal::Clear;
        self.tops.clear();
        self.entries.clear();
        states.restart(job.meter, job.chain, job.stock).await;
        self.push(job.meter, ROOT, 0, estimate(job, job.chain, job.stock)).await;
        let mut total = 0;
        while total < self.tops.len() {
            if self.tops[total] == NONE {
                total += 1;
                continue;
            }
            job.raise_bound(total as u32);
            let Entry { state, spent, next } = self.entries[self.tops[total]];
            self.tops[total] = next;
            job.meter.spend(20).await;
            if spent == states.get(state).value && self.expand(states, job, state, prune).await {
                return;
            }
        }
        job.raise_bound(NO_PLAN);
    }

    /// Returns whether a shot cleared the chain. The estimate is at least 1 for every chain that is
    /// not empty, so such a shot ends a shortest plan.
    async fn expand(
        &mut self,
        states: &mut States,
        job: &Job<'_>,
        parent: u32,
        prune: bool,
    ) -> bool {
        let depth = states.get(parent).value;
        let mut shots = Shots::all(&job.game, states.chain(parent), states.get(parent).stock);
        while let Some(shot) = shots.next(states.chain(parent), job.mask_at(depth as usize)) {
            if prune && !survives_pruning(states.chain(parent), shot) {
                job.meter.spend(8).await;
                continue;
            }
            let stock = states.shoot(job, parent, shot).await;
            if states.child().is_empty() {
                states.offer(job, parent, depth as usize, shot).await;
                return true;
            }
            let needed = estimate(job, states.child(), stock);
            job.meter.spend(20 + 2 * states.child().len()).await;
            if needed < NO_PLAN {
                let visit = states.visit(job.meter, stock).await;
                let state = states.get_mut(visit.state);
                if visit.is_new || depth + 1 < state.value {
                    state.value = depth + 1;
                    state.set_origin(parent, shot);
                    self.push(job.meter, visit.state, depth + 1, needed).await;
                }
            }
        }
        false
    }

    async fn push(&mut self, meter: &Meter, state: u32, spent: u32, needed: u32) {
        if needed == NO_PLAN {
            return;
        }
        let total = (spent + needed) as usize;
        if total >= self.tops.len() {
            self.tops.reserve(meter, total + 1).await;
            self.tops.resize(total + 1, NONE);
        }
        self.tops[total] =
            self.entries.push(meter, Entry { state, spent, next: self.tops[total] }).await;
    }
}

fn estimate(job: &Job<'_>, chain: &[Color], stock: Stock) -> u32 {
    let shots = job.game.shots_left(stock);
    let needed = shortfall(chain, job.game.reach(stock, shots), job.game.match_length);
    if needed <= shots { needed } else { NO_PLAN }
}

/// At the start of a run of its color, between two equal balls of another, or at the very front.
fn survives_pruning(chain: &[Color], shot: Shot) -> bool {
    shot.slot.is_some_and(|slot| {
        slot == 0
            || chain.get(slot).is_some_and(|&next| next == shot.color || next == chain[slot - 1])
    })
}
