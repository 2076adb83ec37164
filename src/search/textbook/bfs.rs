//! Breadth-first search over every position: the plain definition of the answer, and the oracle.

use crate::budget::Buffer;
use crate::proof::{Bound, Job};
use crate::rules::Color;
use crate::search::memo::State;
use crate::search::tree::Tree;

#[derive(Default)]
pub(crate) struct Bfs {
    child: Buffer<Color>,
}

impl Bfs {
    /// Settles the job.
    pub async fn run(&mut self, tree: &mut Tree, job: &Job<'_>) {
        tree.restart(job).await;
        // States are numbered in the order found, so the tree is also the queue.
        let mut parent = State::ROOT;
        while parent < tree.end() {
            let depth = tree.depth(parent);
            job.raise_bound(Bound::of(depth + 1));
            let mut shots = tree.position(parent).distinct_shots(&job.game);
            while let Some(shot) = shots.next(tree.position(parent).chain, job.mask_at(depth)) {
                let child = job.play(tree.position(parent), shot, &mut self.child).await;
                if job.is_improved_by(child, depth + 1) {
                    tree.offer(job, parent, shot).await;
                }
                if child.is_cleared() {
                    return;
                }
                if job.game.shots_left(child.stock) > 0 {
                    tree.extend(job.meter, parent, shot, child).await;
                }
            }
            parent = parent.next();
        }
        job.exhaust();
    }
}
