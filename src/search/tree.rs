//! The positions that a search has reached, each with the shortest play to it so far.

use super::memo::{Memo, State};
use crate::budget::{Buffer, Meter, sheds};
use crate::proof::Job;
use crate::rules::{PackedShot, Position, Shot};

#[derive(Clone, Copy, Default)]
struct Origin {
    depth: u32,
    parent: State,
    shot: PackedShot,
}

#[derive(Default)]
pub(crate) struct Tree {
    memo: Memo<Origin>,
    path: Buffer<Shot>,
}

sheds!(Tree: memo);

impl Tree {
    pub(super) async fn restart(&mut self, job: &Job<'_>) {
        self.memo.restart(job.meter, job.start).await;
    }

    /// The state that the next new position will be.
    pub(super) fn end(&self) -> State {
        self.memo.end()
    }

    #[inline]
    pub(super) fn position(&self, state: State) -> Position<'_> {
        self.memo.position(state)
    }

    /// The fewest shots that have reached a state.
    #[inline]
    pub(super) fn depth(&self, state: State) -> u32 {
        self.memo[state].depth
    }

    /// Notes that `shot` leads from `parent` to `child`. Returns the child's state, unless it had been
    /// reached in as few shots.
    #[inline]
    pub(super) async fn extend(
        &mut self,
        meter: &Meter,
        parent: State,
        shot: Shot,
        child: Position<'_>,
    ) -> Option<State> {
        let (visit, depth) = (self.memo.visit(meter, child).await, self.depth(parent) + 1);
        (visit.is_new || depth < self.depth(visit.state)).then(|| {
            self.memo[visit.state] = Origin { depth, parent, shot: shot.into() };
            visit.state
        })
    }

    /// Offers the play that reaches `state`, and then makes `shot`.
    pub(super) async fn offer(&mut self, job: &Job<'_>, state: State, shot: Shot) {
        write_path(&self.memo, job.meter, state, &mut self.path).await;
        self.path.push(shot);
        job.offer(&self.path, &[]).await;
    }

    /// Writes the play that reaches `state`, with room for one more shot.
    pub(super) async fn write_path(&self, meter: &Meter, state: State, path: &mut Buffer<Shot>) {
        write_path(&self.memo, meter, state, path).await;
    }
}

async fn write_path(memo: &Memo<Origin>, meter: &Meter, mut state: State, path: &mut Buffer<Shot>) {
    path.reset(meter, memo[state].depth as usize + 1).await;
    while state != State::ROOT {
        path.push(memo[state].shot.unpack());
        state = memo[state].parent;
    }
    path.reverse();
}
