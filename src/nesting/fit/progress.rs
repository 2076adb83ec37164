//! One problem on its way to an answer: its bounds, kept in step with its table and with the best plan.

use super::amounts::{Amounts, Prices};
use super::best::Best;
use super::bounds::Bounds;
use super::budgeting;
use super::descent::Spare;
use super::priced::PricedTable;
use super::problem::{ParseKind, Problem};
use super::walker::WalkEnd;

pub(super) struct Fit<'t, 'a> {
    pub bounds: Bounds<'a>,
    pub table: &'t mut PricedTable,
    /// A fit that is only run for its prices has nowhere to keep a parse, so none ends it early.
    pub best: Option<&'t mut Best>,
}

impl<'a> Fit<'_, 'a> {
    pub fn problem(&self) -> &Problem<'a> {
        self.bounds.problem()
    }

    /// What the best plan takes.
    pub fn planned(&self) -> Option<Amounts> {
        self.best.as_ref()?.taken
    }

    /// What the table's layout takes.
    pub fn taken(&self) -> Amounts {
        Amounts::of(&self.table.layout, self.problem().query.chain)
    }

    /// Builds the table, and raises the lower bound by what it shows.
    pub async fn build(&mut self, prices: Prices) {
        let problem = self.bounds.problem();
        // Only a plan rules out longer parses for good: one with no order may yet be charged.
        let shots = self.planned().map_or(problem.limits.shots, |it| it.shots.saturating_sub(1));
        self.table.build(problem, shots, prices, self.bounds.limits()).await;
        self.bounds.raise_by(self.table);
    }

    /// The same for a table that is built.
    pub async fn fill(&mut self, prices: Prices) {
        self.table.fill(self.problem().meter, prices, self.bounds.limits()).await;
        self.bounds.raise_by(self.table);
    }

    /// Falls back on unit prices if the parses with `most` of the measure are beyond the table's range.
    pub async fn cover(&mut self, most: u32) {
        if !self.table.covers(self.bounds.within(most)) {
            self.fill(Prices::unit(self.problem().query.hand)).await;
        }
    }

    pub fn descent_quota(&self) -> usize {
        budgeting::descent_quota(self.table.most_blocks(), self.table.work)
    }

    /// Looks for a parse of a kind with at most `most` of the measure. The work done comes off `quota`.
    pub async fn descend(&mut self, kind: ParseKind, most: u32, quota: &mut usize) -> WalkEnd {
        let limits @ Amounts { hand, shots, balls, .. } = self.problem().within(most);
        let Some(slack) = self.table.slack(limits) else { return WalkEnd::GaveUp };
        let spare = Spare { hand, shots, balls, slack };
        self.table.descend(self.problem().meter, kind, spare, quota).await
    }

    /// Descends at the lower bound, and raises it for as long as that proves it too low.
    pub async fn descend_to_plan(&mut self) {
        let (mut kind, mut quota) = (self.problem().kind, self.descent_quota());
        while !self.bounds.is_closed() || kind != self.problem().kind {
            match self.descend(kind, self.bounds.lower(), &mut quota).await {
                WalkEnd::Found => {
                    if self.keep(self.taken()).await || kind.is_orderable() {
                        return;
                    }
                    // The bound is met, and a neighbor of this parse usually has an order.
                    kind = ParseKind::Orderable(kind.cuts());
                    quota = self.descent_quota();
                }
                WalkEnd::Exhausted if kind == self.problem().kind => {
                    self.bounds.raise(self.bounds.lower() + 1);
                }
                _ => return,
            }
        }
    }

    /// Keeps the table's layout, which is within the limits, counts as `taken`, and is no worse than the
    /// best so far. Returns whether it gave a plan.
    pub async fn keep(&mut self, taken: Amounts) -> bool {
        let (problem, Some(best)) = (*self.bounds.problem(), &mut self.best) else { return false };
        let is_plan = best.replace(&problem, &mut self.table.layout, taken).await;
        if is_plan || !problem.kind.is_orderable() {
            self.bounds.reach(taken.get(problem.measure));
        }
        if let Some(job) = problem.job.filter(|_| is_plan && taken.shots > 0) {
            job.offer(&best.plan, &[]).await;
        }
        is_plan
    }
}
