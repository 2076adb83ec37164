//! A beam search for a good play, so that a tight budget still gives a hint. It proves nothing.

use super::estimate::difficulty;
use super::memo::State;
use super::tree::Tree;
use crate::budget::{Buffer, cost};
use crate::nesting::{Cuts, Knapsack, Query, Table};
use crate::proof::Job;
use crate::rules::{Color, PackedShot, Position};

/// Candidates are gathered up to this many times the width. Then the better half stays, which is more
/// than the width, since many turn out to be the same position.
const GATHERED: usize = 4;

/// What the beam steers toward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Clearing,
    FewBalls,
}

/// How promising a position is for an [`Aim`]. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Clearing { difficulty: u32 },
    FewBalls { balls_then: u16, shots: u16, balls_now: u16 },
}

/// A shot from a state of the current layer. The order is total, so sorting it is deterministic.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    rank: Rank,
    parent: State,
    shot: PackedShot,
}

/// The layer that is being gathered.
struct Layer {
    aim: Aim,
    width: usize,
    /// No candidate of this rank or worse will make it.
    cutoff: Option<Rank>,
}

#[derive(Default)]
pub(crate) struct Beam {
    tree: Tree,
    candidates: Buffer<Candidate>,
    child: Buffer<Color>,
    knapsack: Knapsack,
}

impl Beam {
    /// Wider beams would make one selection too long for a step.
    pub const MAX_WIDTH: usize = 4096;

    pub async fn run(&mut self, table: &mut Table, job: &Job<'_>, aim: Aim, width: usize) {
        self.tree.restart(job).await;
        // An unlimited hand sets no end, and no useful play is longer than this.
        let most_shots = job.game.match_length * job.start.balls() + job.game.refills.len();
        let mut parent = State::ROOT;
        for depth in 0..most_shots as u32 {
            if parent == self.tree.end() || job.record.shots_to_spare(depth) == 0 {
                return;
            }
            self.candidates.reset(job.meter, GATHERED * width).await;
            let mut layer = Layer { aim, width, cutoff: None };
            while parent < self.tree.end() {
                self.expand(table, job, parent, &mut layer).await;
                parent = parent.next();
            }
            self.admit(job, width).await;
        }
    }

    async fn expand(&mut self, table: &mut Table, job: &Job<'_>, parent: State, layer: &mut Layer) {
        let Self { tree, candidates, child, knapsack } = self;
        let depth = tree.depth(parent);
        let mut shots = tree.position(parent).distinct_shots(&job.game);
        while let Some(shot) = shots.next(tree.position(parent).chain, job.mask_at(depth)) {
            let child = job.play(tree.position(parent), shot, child).await;
            if job.is_improved_by(child, depth + 1) {
                tree.offer(job, parent, shot).await;
            }
            let rank = rank(table, knapsack, job, layer.aim, child, depth + 1).await;
            if let Some(rank) = rank.filter(|&rank| layer.cutoff.is_none_or(|it| rank < it)) {
                candidates.push(Candidate { rank, parent, shot: shot.into() });
            }
            if candidates.len() == GATHERED * layer.width {
                let gathered = candidates.len();
                layer.cutoff = Some(candidates.select_nth_unstable(gathered / 2).1.rank);
                candidates.truncate(gathered / 2);
                job.meter.spend(cost::memo::select(gathered)).await;
            }
        }
    }

    /// Makes the best candidates the next layer.
    async fn admit(&mut self, job: &Job<'_>, width: usize) {
        self.candidates.sort_unstable();
        job.meter.spend(cost::memo::sort(self.candidates.len())).await;
        let mut admitted = 0;
        for &Candidate { parent, shot, .. } in self.candidates.iter() {
            let child = job.play(self.tree.position(parent), shot.unpack(), &mut self.child).await;
            let state = self.tree.extend(job.meter, parent, shot.unpack(), child).await;
            admitted += usize::from(state.is_some());
            if admitted == width {
                break;
            }
        }
    }
}

/// `None` drops a position that cannot beat the record.
async fn rank(
    table: &mut Table,
    knapsack: &mut Knapsack,
    job: &Job<'_>,
    aim: Aim,
    position: Position<'_>,
    spent: u32,
) -> Option<Rank> {
    let allowed = job.record.shots_to_spare(spent).min(job.game.shots_left(position.stock));
    if allowed == 0 || position.is_cleared() {
        return None;
    }
    if aim == Aim::Clearing {
        return Some(Rank::Clearing {
            difficulty: difficulty(table, job, position, allowed).await?,
        });
    }
    let query = Query::new(&job.game, position, allowed);
    let left = knapsack.leftover(job.meter, table, query, Cuts::Nowhere).await;
    let reachable = (usize::from(left.balls), (spent + u32::from(left.shots)) as usize);
    let is_promising = job.record.score().is_none_or(|best| reachable <= (best.balls, best.shots));
    let balls_now = position.balls() as u16;
    is_promising.then_some(Rank::FewBalls { balls_then: left.balls, shots: left.shots, balls_now })
}
