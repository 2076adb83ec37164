//! Breadth-first search over every state: the plain definition of the answer, and the oracle.

use super::shots::Shots;
use super::states::{ROOT, States};
use crate::job::Job;

pub(crate) async fn bfs(states: &mut States, job: &Job<'_>) {
    states.restart(job.meter, job.chain, job.stock).await;
    // States are numbered in the order found, so the memo is also the queue.
    let mut parent = ROOT;
    while parent < states.len() {
        let depth = states.get(parent).value;
        job.raise_bound(depth + 1);
        let mut shots = Shots::all(&job.game, states.chain(parent), states.get(parent).stock);
        while let Some(shot) = shots.next(states.chain(parent), job.mask_at(depth as usize)) {
            let stock = states.shoot(job, parent, shot).await;
            if job.is_improved_by(states.child(), depth as usize + 1) {
                states.offer(job, parent, depth as usize, shot).await;
            }
            if states.child().is_empty() {
                return;
            }
            if job.game.shots_left(stock) > 0 {
                let visit = states.visit(job.meter, stock).await;
                if visit.is_new {
                    let state = states.get_mut(visit.state);
                    state.value = depth + 1;
                    state.set_origin(parent, shot);
                }
            }
        }
        parent += 1;
    }
    job.settle();
}
