//! The textbook A* for clearing the chain: a memo on chain and hand, a priority queue, the
//! color-count estimate, the cut for a hand that cannot suffice, and two pruning rules.
//!
//! The pruning has no proof. Nothing outside this file rests on it.

use crate::budget::{Buffer, Meter, NONE, Pile, cost, sheds};
use crate::proof::{Bound, Job};
use crate::rules::{Census, Color, Position, Shot, is_front_slot, is_inside_run, joins_next};
use crate::search::memo::State;
use crate::search::tree::Tree;
use crate::tactic::Tactic;

#[derive(Clone, Copy, Default)]
struct Queued {
    state: State,
    spent: u32,
    next: u32,
}

/// A priority queue of one stack for each total of shots spent and estimated.
#[derive(Default)]
pub(crate) struct Astar {
    tops: Buffer<u32>,
    entries: Pile<Queued>,
    child: Buffer<Color>,
}

sheds!(Astar: entries);

impl Astar {
    /// Proves par.
    pub async fn run(&mut self, tree: &mut Tree, job: &Job<'_>) {
        self.tops.clear();
        self.entries.clear();
        tree.restart(job).await;
        if let Some(needed) = estimate(job, job.start) {
            self.push(job.meter, State::ROOT, 0, needed).await;
        }
        let mut total = 0;
        while total < self.tops.len() {
            if self.tops[total] == NONE {
                total += 1;
                continue;
            }
            job.raise_bound(Bound::of(total as u32));
            let Queued { state, spent, next } = self.entries[self.tops[total]];
            self.tops[total] = next;
            job.meter.spend(cost::memo::DEQUEUE).await;
            if spent == tree.depth(state) && self.expand(tree, job, state).await {
                return;
            }
        }
        job.raise_bound(Bound::NEVER);
    }

    /// Returns whether a shot cleared the chain. The estimate is at least 1 for every chain that is
    /// not cleared, so such a shot ends a shortest plan.
    async fn expand(&mut self, tree: &mut Tree, job: &Job<'_>, parent: State) -> bool {
        let prunes = Tactic::TextbookPruning.holds(job, job.start);
        let depth = tree.depth(parent);
        let mut shots = tree.position(parent).distinct_shots(&job.game);
        while let Some(shot) = shots.next(tree.position(parent).chain, job.mask_at(depth)) {
            if prunes && !survives_pruning(tree.position(parent).chain, shot) {
                job.meter.spend(cost::play::PRUNED).await;
                continue;
            }
            let child = job.play(tree.position(parent), shot, &mut self.child).await;
            if child.is_cleared() {
                tree.offer(job, parent, shot).await;
                return true;
            }
            let needed = estimate(job, child);
            let waiting = job.game.waiting(child.stock).len();
            job.meter.spend(cost::play::count(child.chain.len(), child.breaks, waiting)).await;
            if let Some(needed) = needed
                && let Some(state) = tree.extend(job.meter, parent, shot, child).await
            {
                self.push(job.meter, state, depth + 1, needed).await;
            }
        }
        false
    }

    async fn push(&mut self, meter: &Meter, state: State, spent: u32, needed: u32) {
        let total = (spent + needed) as usize;
        if total >= self.tops.len() {
            self.tops.reserve(meter, total + 1).await;
            self.tops.resize(total + 1, NONE);
        }
        self.tops[total] =
            self.entries.push(meter, Queued { state, spent, next: self.tops[total] }).await;
    }
}

/// `None` if the balls that are left cannot suffice.
fn estimate(job: &Job<'_>, position: Position<'_>) -> Option<u32> {
    if !Tactic::Counting.holds(job, position) {
        return Some(1);
    }
    let game = &job.game;
    let shots = game.shots_left(position.stock);
    let census = Census::of(position.chain, game.match_length);
    census.least_shots(game.reach(position.stock, shots)).filter(|&needed| needed <= shots)
}

/// At the start of a run of its color, inside a run of another, or at the front of a track.
fn survives_pruning(chain: &[Color], shot: Shot) -> bool {
    shot.slot.is_some_and(|slot| {
        is_front_slot(chain, slot)
            || joins_next(chain, slot, shot.color)
            || is_inside_run(chain, slot)
    })
}
