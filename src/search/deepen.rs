//! Iterative deepening with a memo, over all shots, with the parse as its bound.
//!
//! It settles what the parse cannot settle alone: queues, masks, knots, and the restricted sets of
//! shots that grades are about. A state's value is a lower bound on the shots that it still needs.

use super::estimate::least_shots;
use super::shots::{Shots, is_beside_own_color};
use super::states::{ROOT, States};
use crate::budget::Buffer;
use crate::job::{Job, NO_PLAN};
use crate::parse::{Cuts, Parser, Query};
use crate::rules::{Color, Shot, Stock, popped_by};

/// The shots that a search may use. Only `All` gives bounds on par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    All,
    /// Shots into a gap that the position's own parse could not order.
    Knot,
    BesideOwnColor,
    Popping,
}

#[derive(Clone, Copy)]
struct Frame {
    state: u32,
    shots: Shots,
    /// The least that the shots tried so far need, themselves included.
    least: u32,
}

#[derive(Default)]
pub(crate) struct Deepen {
    frames: Buffer<Frame>,
    path: Buffer<Shot>,
}

impl Deepen {
    /// Proves par. `states` was restarted for this job, and may hold what an earlier run learned.
    pub async fn prove(&mut self, states: &mut States, parser: &mut Parser, job: &Job<'_>) {
        while !job.record.knows_par() {
            let limit = job.record.clearing_bound();
            let needed = self.probe(states, parser, job, Scope::All, limit).await;
            job.raise_bound(needed.min(job.record.clearing_shots()));
        }
    }

    /// Looks for a plan of at most `limit` shots. Returns a bound above `limit` if there is none.
    pub async fn probe(
        &mut self,
        states: &mut States,
        parser: &mut Parser,
        job: &Job<'_>,
        scope: Scope,
        limit: u32,
    ) -> u32 {
        self.frames.reset(job.meter, limit as usize + 1).await;
        self.path.reset(job.meter, limit as usize + 1).await;
        self.enter(states, parser, job, scope, ROOT);
        while job.record.clearing_shots() > limit {
            let depth = self.path.len();
            let frame = &mut self.frames[depth];
            let parent = frame.state;
            let needed = match frame.shots.next(states.chain(parent), job.mask_at(depth)) {
                Some(shot) if !allows(scope, job, states.chain(parent), shot) => {
                    job.meter.spend(15).await;
                    continue;
                }
                Some(shot) => {
                    self.path.push(shot);
                    let stock = states.shoot(job, parent, shot).await;
                    let state = states.visit(job.meter, stock).await.state;
                    let allowed = limit.saturating_sub(depth as u32 + 1);
                    let mut needed = states.get(state).value;
                    if needed <= allowed {
                        needed = needed.max(
                            self.judge(parser, job, scope, states.child(), stock, allowed).await,
                        );
                        states.get_mut(state).value = needed;
                    }
                    if (1..=allowed).contains(&needed) {
                        self.enter(states, parser, job, scope, state);
                        continue;
                    }
                    needed
                }
                None => {
                    let state = states.get_mut(parent);
                    state.value = state.value.max(frame.least);
                    self.frames.pop();
                    if depth == 0 {
                        return state.value;
                    }
                    state.value
                }
            };
            self.path.pop();
            let frame = &mut self.frames[self.path.len()];
            frame.least = frame.least.min(needed + 1);
        }
        limit
    }

    fn enter(&mut self, states: &States, parser: &Parser, job: &Job<'_>, scope: Scope, state: u32) {
        let (chain, stock) = (states.chain(state), states.get(state).stock);
        let shots = match scope {
            Scope::Knot => Shots::within(parser.knot(), stock),
            _ => Shots::all(&job.game, chain, stock),
        };
        self.frames.push(Frame { state, shots, least: NO_PLAN });
    }

    /// A lower bound for the position that the path leads to. Offers a plan if it sees one.
    async fn judge(
        &self,
        parser: &mut Parser,
        job: &Job<'_>,
        scope: Scope,
        chain: &[Color],
        stock: Stock,
        allowed: u32,
    ) -> u32 {
        if chain.is_empty() {
            job.offer(&self.path, &[]).await;
            return 0;
        }
        let cuts = match scope {
            Scope::All | Scope::Knot => Cuts::InsideRuns,
            Scope::BesideOwnColor => Cuts::Nowhere,
            Scope::Popping => Cuts::OnlyPopping,
        };
        if cuts != Cuts::InsideRuns || !job.game.is_free(stock) {
            return least_shots(parser, job, chain, stock, allowed, cuts).await;
        }
        let improving = job.record.clearing_shots().saturating_sub(self.path.len() as u32 + 1);
        let ceiling = if scope == Scope::Knot { allowed } else { improving };
        let query =
            Query { chain, hand: stock.ready, match_length: job.game.match_length, ceiling };
        let bound = parser.solve(job.meter, query, None).await;
        if let Some(ending) = parser.plan() {
            job.offer(&self.path, ending).await;
        }
        bound
    }
}

fn allows(scope: Scope, job: &Job<'_>, chain: &[Color], shot: Shot) -> bool {
    match scope {
        Scope::All | Scope::Knot => true,
        Scope::BesideOwnColor => is_beside_own_color(chain, shot),
        Scope::Popping => !popped_by(chain, shot, job.game.match_length).is_empty(),
    }
}
