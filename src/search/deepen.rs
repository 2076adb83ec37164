//! Iterative deepening with a memo, over all shots, with the nesting as its bound.
//!
//! It settles what the nesting cannot settle alone: masks, knots, queues whose bound no parse meets,
//! and the restricted sets of shots that grades are about. Every probe is at a proven lower bound, so
//! a plan within its limit has exactly that many shots.

use std::ops::Range;

use super::line::Line;
use super::notes::Notes;
use super::queue::{Dealer, skip_miscounts};
use super::relaxation::{Relaxation, Scope};
use super::sorted::Sorted;
use crate::budget::{Buffer, sheds};
use crate::nesting::{Nesting, Query};
use crate::proof::{Bound, Job};
use crate::rules::{Position, Shots};

#[derive(Clone, Copy)]
struct Frame {
    shots: Sorted,
    /// The least that the shots tried so far need, themselves included.
    least: Bound,
}

/// What one probe looks for.
#[derive(Clone, Copy)]
struct Probe {
    scope: Scope,
    limit: u32,
}

impl Probe {
    /// The frame of a position, whose parse could not order the slots `knot`.
    fn frame(self, job: &Job<'_>, position: Position<'_>, knot: Range<usize>) -> Frame {
        let shots = match self.scope {
            Scope::All => Sorted::new(position.distinct_shots(&job.game)),
            Scope::Knot => Sorted::new(Shots::within(knot, position.stock.ready.colors())),
            Scope::BesideOwnColor | Scope::Popping => {
                Sorted::beside_own_color(position.distinct_shots(&job.game))
            }
        };
        Frame { shots, least: Bound::NEVER }
    }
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
    needs: Notes<Bound>,
    frames: Buffer<Frame>,
    line: Line,
    dealer: Dealer,
}

sheds!(Deepen: needs);

impl Deepen {
    /// Begins the proof of a job's par, which can be run in any number of attempts.
    pub fn prove<'a>(&'a mut self, job: &'a Job<'a>) -> Proof<'a> {
        self.needs.clear();
        Proof { deepen: self, job }
    }

    /// Looks for a plan of `limit` shots that are all in `scope`, and offers it. No plan is shorter.
    pub async fn seek(&mut self, nesting: &mut Nesting, job: &Job<'_>, scope: Scope, limit: u32) {
        self.needs.clear();
        self.line.clear();
        let root = judge(nesting, &mut self.dealer, job, scope, &self.line, limit).await;
        if root.needs.is_at_most(limit) {
            self.probe(nesting, job, Probe { scope, limit }, 0..0).await;
        }
    }

    /// The same with the shots into knots, of which the job's own has the slots `knot`.
    pub async fn untie(
        &mut self,
        nesting: &mut Nesting,
        job: &Job<'_>,
        knot: Range<usize>,
        limit: u32,
    ) {
        self.needs.clear();
        self.probe(nesting, job, Probe { scope: Scope::Knot, limit }, knot).await;
    }

    /// Returns a bound above the limit if there is no plan.
    async fn probe(
        &mut self,
        nesting: &mut Nesting,
        job: &Job<'_>,
        probe: Probe,
        knot: Range<usize>,
    ) -> Bound {
        self.frames.reset(job.meter, probe.limit as usize + 1).await;
        self.frames.push(probe.frame(job, job.start, knot));
        self.line.clear();
        while !job.record.has_as_good_as(probe.limit) {
            let (depth, position, mut work) = (self.line.depth(), self.line.position(job), 0);
            let Frame { shots, least } = &mut self.frames[depth as usize];
            let shot =
                std::iter::from_fn(|| shots.next(position.chain, job.mask_at(depth), &mut work))
                    .find(|&shot| probe.scope.allows(&job.game, position, shot));
            job.meter.spend(work).await;
            let needed = match shot {
                Some(shot) => {
                    self.line.push(job, shot).await;
                    let Some(needed) = self.enter(nesting, job, probe).await else { continue };
                    needed
                }
                None if depth == 0 => return *least,
                None => {
                    let needed = *least;
                    self.frames.pop();
                    self.needs.set(job, position, needed).await;
                    needed
                }
            };
            self.line.pop();
            let frame = &mut self.frames[self.line.depth() as usize];
            frame.least = frame.least.min(needed.plus_one());
        }
        Bound::of(probe.limit)
    }

    /// Returns what the line's position needs, or `None` if that is now to be searched.
    async fn enter(&mut self, nesting: &mut Nesting, job: &Job<'_>, probe: Probe) -> Option<Bound> {
        let allowed = probe.limit.saturating_sub(self.line.depth());
        let position = self.line.position(job);
        if position.is_cleared() {
            job.offer(self.line.shots(), &[]).await;
            return Some(Bound::of(0));
        }
        let known = self.needs.get(job, position).await.max(Bound::of(1));
        if !known.is_at_most(allowed) {
            return Some(known);
        }
        let Judgement { needs, knot } =
            judge(nesting, &mut self.dealer, job, probe.scope, &self.line, allowed).await;
        let needs = needs.max(known);
        if !needs.is_at_most(allowed) {
            self.needs.set(job, position, needs).await;
            return Some(needs);
        }
        self.frames.push(probe.frame(job, position, knot));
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
            let probe = Probe { scope: Scope::All, limit };
            let needed = self.deepen.probe(nesting, job, probe, 0..0).await;
            job.raise_bound(needed.min(job.record.upper()));
            skip_miscounts(job).await;
        }
    }
}

/// Bounds the position of a line, trying hardest to show that `allowed` shots are too few. Offers a
/// plan if it sees one.
async fn judge(
    nesting: &mut Nesting,
    dealer: &mut Dealer,
    job: &Job<'_>,
    scope: Scope,
    line: &Line,
    allowed: u32,
) -> Judgement {
    let position = line.position(job);
    let left = job.game.shots_left(position.stock);
    let within = allowed.min(left);
    let may_do = match Relaxation::of(&job.game, position, scope) {
        Relaxation::Whole => {
            let spare = job.record.shots_to_spare(line.depth());
            let ceiling = if scope == Scope::Knot { allowed } else { spare };
            let query = Query::new(&job.game, position, ceiling);
            let Some(verdict) = job.meter.if_room(|| nesting.solve(job.meter, query, None)).await
            else {
                let needs = nesting.glance(job.meter, query).await;
                return Judgement { needs, knot: 0..0 };
            };
            if let Some(ending) = verdict.plan {
                job.offer(line.shots(), ending).await;
            }
            return Judgement { needs: verdict.bound, knot: verdict.knot };
        }
        _ if allowed > left || !scope.has_use_for(job, position, allowed).await => false,
        Relaxation::Ordered => {
            dealer.could_clear(nesting, job, line.shots(), position, allowed).await
        }
        Relaxation::Restricted(cuts) => {
            let query = Query::new(&job.game, position, within);
            let verdict = nesting.solve_unsplit(job.meter, query, cuts).await;
            if let Some(ending) =
                verdict.plan.filter(|_| job.game.waiting(position.stock).is_empty())
            {
                job.offer(line.shots(), ending).await;
            }
            verdict.bound.is_at_most(within)
        }
    };
    let needs = if may_do { Some(allowed) } else { (within < left).then_some(within + 1) };
    Judgement { needs: needs.into(), knot: 0..0 }
}
