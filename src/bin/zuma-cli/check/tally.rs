//! What a check has seen so far, which gives its summary and its exit status.

use std::fmt;

use super::finding::Finding;
use crate::status::Status;
use crate::words::count;

#[derive(Default)]
pub struct Tally {
    passed: usize,
    failed: usize,
    pars_compared: usize,
    pub bad_rows: usize,
    pub warnings: usize,
    /// A warning fails the check.
    is_strict: bool,
}

impl Tally {
    pub fn new(is_strict: bool) -> Self {
        Self { is_strict, ..Self::default() }
    }

    pub fn add(&mut self, finding: &Finding) {
        *if finding.ok { &mut self.passed } else { &mut self.failed } += 1;
        self.pars_compared += usize::from(finding.par.is_some() && finding.true_par().is_some());
    }

    pub fn levels(&self) -> usize {
        self.passed + self.failed
    }

    pub fn rows(&self) -> usize {
        self.levels() + self.bad_rows
    }

    pub fn status(&self) -> Status {
        if self.bad_rows > 0 {
            Status::BadInput
        } else if self.failed > 0 || self.is_strict && self.warnings > 0 {
            Status::Shortfall
        } else {
            Status::Success
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { passed, failed, pars_compared, bad_rows, warnings, is_strict } = *self;
        let (levels, pars) = (count(self.levels(), "level"), count(pars_compared, "par"));
        write!(f, "{levels}: {passed} ok, {failed} failed; {pars} compared")?;
        if bad_rows > 0 {
            write!(f, "; {}", count(bad_rows, "bad row"))?;
        }
        if warnings > 0 {
            let effect = if is_strict { ", so --strict fails the check" } else { "" };
            write!(f, "; {}{effect}", count(warnings, "warning"))?;
        }
        Ok(())
    }
}
