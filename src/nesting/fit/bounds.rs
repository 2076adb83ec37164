//! What is known of the answer to one problem.
//!
//! This is the only way by which a fit raises a job's bound. Bounds keep to the problem that they were
//! made for, and tell the job only if that problem bounds par. So no other can publish anything.

use super::amounts::Amounts;
use super::priced::PricedTable;
use super::problem::{ParseKind, Problem};
use crate::nesting::grammar::Cuts;
use crate::proof::Bound;

pub(super) struct Bounds<'a> {
    problem: Problem<'a>,
    /// No parse within the limits has less of the measure.
    lower: u32,
    /// The measure of the best parse within the limits, or one more than they allow.
    upper: u32,
}

impl<'a> Bounds<'a> {
    /// `floor` is a lower bound, and `planned` is what a plan takes if one is known.
    pub fn new(problem: Problem<'a>, floor: u32, planned: Option<Amounts>) -> Self {
        let planned = planned.filter(|&taken| problem.limits.admit(taken));
        let upper = planned.map_or(problem.most() + 1, |taken| taken.get(problem.measure));
        Self { problem, lower: floor, upper }
    }

    /// The same bounds on only those parses that are orderable and have these cuts.
    pub fn restricted(&self, cuts: Cuts) -> Self {
        Self { problem: self.problem.of_kind(ParseKind::Orderable(cuts)), ..*self }
    }

    pub fn problem(&self) -> &Problem<'a> {
        &self.problem
    }

    pub fn lower(&self) -> u32 {
        self.lower
    }

    pub fn upper(&self) -> u32 {
        self.upper
    }

    pub fn is_closed(&self) -> bool {
        self.lower >= self.upper
    }

    /// The most of the measure that a better parse than the best has.
    pub fn most(&self) -> u32 {
        self.upper.saturating_sub(1)
    }

    /// The limits of a better parse than the best.
    pub fn limits(&self) -> Amounts {
        self.problem.within(self.most())
    }

    /// The same, with at most `most` of the measure.
    pub fn within(&self, most: u32) -> Amounts {
        self.problem.within(most.min(self.most()))
    }

    /// Notes a parse within the limits that has so much of the measure. One in a knot may have less than a floor that
    /// was proven of plays, and then counts as that.
    pub fn reach(&mut self, upper: u32) {
        debug_assert!(upper <= self.upper);
        self.upper = upper.max(self.lower).min(self.upper);
    }

    /// Notes a proof that no parse within the limits has less of the measure.
    pub fn raise(&mut self, lower: u32) {
        self.lower = self.lower.max(lower.min(self.upper));
        if let Some(job) = self.problem.job.filter(|_| self.problem.bounds_par()) {
            job.raise_bound(Bound::of(self.lower));
        }
    }

    /// Raises the lower bound by the cheapest parse of a table.
    pub fn raise_by(&mut self, table: &PricedTable) {
        let Problem { kind, measure, limits, .. } = self.problem;
        assert!(table.has_cuts(kind.cuts()), "the table holds every parse of the problem");
        self.raise(table.prices.least(measure, limits, table.cheapest).unwrap_or(self.upper));
    }
}
