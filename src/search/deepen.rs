//! Iterative deepening with a memo, over all shots, with the nesting as its bound.
//!
//! It settles what the nesting cannot settle alone: queues, masks, knots, and the restricted sets of
//! shots that grades are about.

use std::ops::Range;

use super::estimate::least_shots;
use super::memo::{Memo, State};
use super::relaxation::{Relaxation, Scope};
use crate::budget::{Buffer, cost};
use crate::nesting::{Nesting, Query};
use crate::proof::{Bound, Job};
use crate::rules::{Color, Position, Shot, Shots};

#[derive(Clone, Copy)]
struct Frame {
    state: State,
    shots: Shots,
    /// The least that the shots tried so far need, themselves included.
    least: Bound,
}

/// What one probe looks for.
#[derive(Clone, Copy)]
struct Probe {
    scope: Scope,
    limit: u32,
}

/// What the nesting says of a position.
#[derive(Default)]
struct Judgement {
    needs: Bound,
    knot: Range<usize>,
}

#[derive(Default)]
pub(crate) struct Deepen {
    /// A lower bound on the shots that each position still needs, within the scope of the search.
    needs: Memo<Bound>,
    frames: Buffer<Frame>,
    path: Buffer<Shot>,
    child: Buffer<Color>,
}

impl Deepen {
    /// Begins the proof of a job's par, which can be run in any number of attempts.
    pub async fn prove<'a>(&'a mut self, job: &'a Job<'a>) -> Proof<'a> {
        self.needs.restart(job.meter, job.start).await;
        Proof { deepen: self, job }
    }

    /// Looks for a plan of at most `limit` shots that are all in `scope`, and offers it.
    pub async fn seek(&mut self, nesting: &mut Nesting, job: &Job<'_>, scope: Scope, limit: u32) {
        self.needs.restart(job.meter, job.start).await;
        self.probe(nesting, job, Probe { scope, limit }, job.start.distinct_shots(&job.game)).await;
    }

    /// The same with the shots into knots, of which the job's own has the slots `knot`.
    pub async fn untie(
        &mut self,
        nesting: &mut Nesting,
        job: &Job<'_>,
        knot: Range<usize>,
        limit: u32,
    ) {
        self.needs.restart(job.meter, job.start).await;
        let shots = Shots::within(knot, job.start.stock.ready.colors());
        self.probe(nesting, job, Probe { scope: Scope::Knot, limit }, shots).await;
    }

    /// Looks for a plan that starts with one of `shots`. Returns a bound above the limit if there is none.
    async fn probe(
        &mut self,
        nesting: &mut Nesting,
        job: &Job<'_>,
        probe: Probe,
        shots: Shots,
    ) -> Bound {
        self.frames.reset(job.meter, probe.limit as usize + 1).await;
        self.path.reset(job.meter, probe.limit as usize + 1).await;
        self.frames.push(Frame { state: State::ROOT, shots, least: Bound::NEVER });
        while !job.record.upper().is_at_most(probe.limit) {
            let depth = self.path.len();
            let frame = &mut self.frames[depth];
            let (parent, position) = (frame.state, self.needs.position(frame.state));
            let needed = match frame.shots.next(position.chain, job.mask_at(depth as u32)) {
                Some(shot) if !probe.scope.allows(&job.game, position, shot) => {
                    job.meter.spend(cost::play::OUT_OF_SCOPE).await;
                    continue;
                }
                Some(shot) => match self.descend(nesting, job, probe, parent, shot).await {
                    Some(needed) => needed,
                    None => continue,
                },
                None => {
                    self.needs[parent] = self.needs[parent].max(frame.least);
                    self.frames.pop();
                    if depth == 0 {
                        return self.needs[parent];
                    }
                    self.needs[parent]
                }
            };
            self.path.pop();
            let frame = &mut self.frames[self.path.len()];
            frame.least = frame.least.min(needed.plus_one());
        }
        Bound::of(probe.limit)
    }

    /// Makes a shot. Returns what its position needs, or `None` if that is now to be searched.
    async fn descend(
        &mut self,
        nesting: &mut Nesting,
        job: &Job<'_>,
        probe: Probe,
        parent: State,
        shot: Shot,
    ) -> Option<Bound> {
        self.path.push(shot);
        let allowed = probe.limit.saturating_sub(self.path.len() as u32);
        let child = job.play(self.needs.position(parent), shot, &mut self.child).await;
        let state = self.needs.visit(job.meter, child).await.state;
        if !self.needs[state].is_at_most(allowed) {
            return Some(self.needs[state]);
        }
        let Judgement { needs, knot } =
            judge(nesting, job, probe.scope, &self.path, child, allowed).await;
        self.needs[state] = self.needs[state].max(needs);
        if child.is_cleared() || !self.needs[state].is_at_most(allowed) {
            return Some(self.needs[state]);
        }
        let shots = match probe.scope {
            Scope::Knot => Shots::within(knot, child.stock.ready.colors()),
            _ => child.distinct_shots(&job.game),
        };
        self.frames.push(Frame { state, shots, least: Bound::NEVER });
        None
    }
}

/// A proof of par that is under way.
pub(crate) struct Proof<'a> {
    deepen: &'a mut Deepen,
    job: &'a Job<'a>,
}

impl Proof<'_> {
    /// Goes on until par is known. If an attempt drops it, the next run has all that it learned.
    pub async fn run(&mut self, nesting: &mut Nesting) {
        let job = self.job;
        while let Some(limit) = job.record.lower().shots().filter(|_| !job.record.knows_par()) {
            let (probe, shots) =
                (Probe { scope: Scope::All, limit }, job.start.distinct_shots(&job.game));
            let needed = self.deepen.probe(nesting, job, probe, shots).await;
            job.raise_bound(needed.min(job.record.upper()));
        }
    }
}

/// Bounds the position that `path` leads to, trying hardest to show that `allowed` shots are too few.
/// Offers a plan if it sees one.
async fn judge(
    nesting: &mut Nesting,
    job: &Job<'_>,
    scope: Scope,
    path: &[Shot],
    position: Position<'_>,
    allowed: u32,
) -> Judgement {
    if position.is_cleared() {
        job.offer(path, &[]).await;
        return Judgement::default();
    }
    let left = job.game.shots_left(position.stock);
    let within = allowed.min(left);
    let bound = match Relaxation::of(&job.game, position, scope) {
        Relaxation::Whole => {
            let spare = job.record.shots_to_spare(path.len() as u32);
            let ceiling = if scope == Scope::Knot { allowed } else { spare };
            let query = Query::new(&job.game, position, ceiling);
            let verdict = nesting.solve(job.meter, query, None).await;
            if let Some(ending) = verdict.plan {
                job.offer(path, ending).await;
            }
            return Judgement { needs: verdict.bound, knot: verdict.knot };
        }
        Relaxation::Restricted(_) if within == 0 => None,
        Relaxation::Restricted(cuts) => {
            let query = Query::new(&job.game, position, within);
            Some(nesting.bound(job.meter, query, cuts).await).filter(|it| it.is_at_most(within))
        }
        Relaxation::Ordered(cuts) => least_shots(nesting, job, position, within, cuts).await,
    };
    let beyond = Bound::from((within < left).then_some(within + 1));
    Judgement { needs: bound.unwrap_or(beyond), knot: 0..0 }
}
