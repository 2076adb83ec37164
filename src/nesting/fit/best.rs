//! The best plan that the fits of one query have found.

use std::ops::Range;

use super::amounts::Amounts;
use super::problem::Problem;
use crate::budget::{Buffer, Meter, cost};
use crate::nesting::grammar::{Block, restore_runs};
use crate::nesting::plan::{Orderer, Parse, Scheduler, WantedPlay};
use crate::nesting::query::Query;
use crate::nesting::small::plan_straight;
use crate::proof::Bound;
use crate::rules::Shot;

/// What the fits find out about a query.
pub(crate) struct Verdict<'a> {
    /// A lower bound on par. Above the ceiling it is only some bound above the ceiling.
    pub bound: Bound,
    /// The best plan that was found, which need not meet the bound.
    pub plan: Option<&'a [Shot]>,
    /// The parse of that plan.
    pub parse: Option<Parse<'a>>,
    /// If the bound was met by a parse and by no plan, the slots of a gap in its way. Else empty.
    pub knot: Range<usize>,
}

impl From<Bound> for Verdict<'_> {
    fn from(bound: Bound) -> Self {
        Self { bound, plan: None, parse: None, knot: 0..0 }
    }
}

#[derive(Default)]
pub(crate) struct Best {
    pub orderer: Orderer,
    pub scheduler: Scheduler,
    /// What the plan takes, if there is one.
    pub(super) taken: Option<Amounts>,
    pub(super) plan: Buffer<Shot>,
    pub(super) layout: Buffer<Block>,
    /// The last gap that kept a parse from being a plan.
    knot: Range<usize>,
}

impl Best {
    pub(super) fn clear(&mut self) {
        self.taken = None;
        self.knot = 0..0;
    }

    /// Makes a plan of a parse that counts as `taken`, in place of the best. Returns whether it had one.
    pub(super) async fn replace(
        &mut self,
        problem: &Problem<'_>,
        layout: &mut [Block],
        taken: Amounts,
    ) -> bool {
        let (meter, Query { chain, match_length, .. }) = (problem.meter, problem.query);
        restore_runs(layout, chain);
        let plan = if problem.may_stay {
            let wanted = WantedPlay::free(chain, match_length, taken.hand);
            self.scheduler.run(meter, wanted, layout, 0).await.ok_or(0..0)
        } else {
            self.orderer.order(meter, layout, chain, taken.shots as usize, match_length).await
        };
        let plan = match plan {
            Ok(plan) => plan,
            Err(_) if problem.kind.is_orderable() => return false,
            Err(knot) => {
                self.knot = knot;
                return false;
            }
        };
        self.taken = Some(taken);
        self.plan.reset(meter, plan.len()).await;
        self.plan.extend(plan);
        self.layout.reset(meter, layout.len()).await;
        self.layout.extend(layout);
        true
    }

    /// Whether `shots` is within a query's ceiling, and the plan does not have so few.
    pub(super) fn misses(&self, query: &Query<'_>, shots: u32) -> bool {
        shots <= query.ceiling && self.taken.is_none_or(|taken| taken.shots > shots)
    }

    pub(super) fn parse(&mut self) -> Option<Parse<'_>> {
        self.taken.map(|_| Parse { layout: &self.layout, scheduler: &mut self.scheduler })
    }

    /// Makes a plan of the layout, which is a short chain's, with no separator and at most `shots` shots. Returns
    /// whether it had one.
    #[inline(always)]
    pub(super) async fn plan_layout(
        &mut self,
        meter: &Meter,
        query: &Query<'_>,
        shots: usize,
    ) -> bool {
        let Self { orderer, plan, layout, .. } = self;
        plan.reset(meter, shots).await;
        meter.spend(cost::small::plan(layout.len())).await;
        if plan_straight(layout, query.match_length, plan) {
            return true;
        }
        plan.clear();
        let ordered = orderer.order(meter, layout, query.chain, shots, query.match_length).await;
        ordered.map(|shots| plan.extend(shots)).is_ok()
    }

    /// The verdict after that, if no parse has fewer than `shots` shots.
    pub(super) fn planned_verdict(&mut self, shots: u32) -> Verdict<'_> {
        let parse = Some(Parse { layout: &self.layout, scheduler: &mut self.scheduler });
        Verdict { plan: Some(&self.plan), parse, ..Bound::of(shots).into() }
    }

    /// The verdict on a query, no parse of which has fewer than `shots` shots.
    pub(super) fn verdict(&mut self, query: &Query<'_>, shots: u32) -> Verdict<'_> {
        let knot = if self.misses(query, shots) { self.knot.clone() } else { 0..0 };
        let plan = self.taken.map(|_| &*self.plan);
        let parse = plan.map(|_| Parse { layout: &self.layout, scheduler: &mut self.scheduler });
        Verdict { bound: query.conclude(shots), plan, parse, knot }
    }
}
