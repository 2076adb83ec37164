//! What a fit is asked. It never changes while the fit runs.

use super::amounts::{Amounts, Measure};
use crate::budget::Meter;
use crate::nesting::grammar::Cuts;
use crate::nesting::query::{MAX_CEILING, Query};
use crate::proof::Job;

/// Which parses count. Only those that bound nothing have a choice of lattice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ParseKind {
    /// Conditions 1 and 2, which give a lower bound on par.
    All,
    /// The same, with the charge for each gap that is proven to take more shots. Still a lower bound.
    Charged,
    /// Condition 3 as well, so that each is a plan. They bound only plays that split no run.
    Orderable(Cuts),
}

impl ParseKind {
    pub fn is_orderable(self) -> bool {
        matches!(self, Self::Orderable(_))
    }

    pub fn cuts(self) -> Cuts {
        match self {
            Self::All | Self::Charged => Cuts::InsideRuns,
            Self::Orderable(cuts) => cuts,
        }
    }
}

/// The least `measure` of a parse of some kind that is within some limits.
#[derive(Clone, Copy)]
pub(crate) struct Problem<'a> {
    pub meter: &'a Meter,
    pub query: Query<'a>,
    /// The job whose own position the query is, if there is one. It is offered each plan as it is found.
    pub job: Option<&'a Job<'a>>,
    pub kind: ParseKind,
    /// Whether balls may stay on the chain.
    pub may_stay: bool,
    pub limits: Amounts,
    pub measure: Measure,
}

impl<'a> Problem<'a> {
    /// The fewest shots that clear the chain.
    pub fn clearing(meter: &'a Meter, query: Query<'a>, job: Option<&'a Job<'a>>) -> Self {
        debug_assert!(query.ceiling <= MAX_CEILING, "the query is capped");
        let limits = Amounts::clearing(query.hand, query.ceiling);
        let (kind, measure) = (ParseKind::All, Measure::Shots);
        Self { meter, query, job, kind, may_stay: false, limits, measure }
    }

    pub fn of_kind(self, kind: ParseKind) -> Self {
        Self { kind, ..self }
    }

    /// Whether a lower bound on its answer is one on the par of its query.
    pub fn bounds_par(&self) -> bool {
        !self.kind.is_orderable() && !self.may_stay
    }

    /// The most of the measure that the limits allow.
    pub fn most(&self) -> u32 {
        self.limits.get(self.measure)
    }

    /// The limits, with at most so much of the measure.
    pub fn within(&self, most: u32) -> Amounts {
        self.limits.with(self.measure, most)
    }
}
