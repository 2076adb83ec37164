//! What a check has seen so far, for its summary.

use std::fmt;

use zuma::PackProblemKind;

use super::finding::Finding;
use crate::entry::Entry;
use crate::status::Status;
use crate::words::count;

#[derive(Default)]
pub struct Totals {
    passed: usize,
    failed: usize,
    pars_compared: usize,
    bad_rows: usize,
    warnings: usize,
    /// Of the warnings.
    commented_out: usize,
    repeats: usize,
    /// A warning fails the check.
    is_strict: bool,
}

impl Totals {
    pub fn new(is_strict: bool) -> Self {
        Self { is_strict, ..Self::default() }
    }

    /// Counts an entry, and returns its status if it is a level.
    pub fn add<T>(&mut self, entry: &Entry<(T, Finding)>) -> Status {
        match entry {
            Entry::Level((_, finding)) => {
                *if finding.ok { &mut self.passed } else { &mut self.failed } += 1;
                self.pars_compared += usize::from(finding.par.and(finding.true_par()).is_some());
                return if finding.ok { Status::Success } else { Status::Shortfall };
            }
            Entry::Bad(_) => self.bad_rows += 1,
            Entry::Warning(warning) => {
                self.warnings += 1;
                self.commented_out += usize::from(warning.kind == PackProblemKind::CommentedOut);
                self.repeats += usize::from(warning.kind == PackProblemKind::Repeat);
            }
        }
        Status::Success
    }

    pub fn levels(&self) -> usize {
        self.passed + self.failed
    }

    pub fn rows(&self) -> usize {
        self.levels() + self.bad_rows
    }

    pub fn status_of_warnings(&self) -> Status {
        if self.is_strict && self.warnings > 0 { Status::Shortfall } else { Status::Success }
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { passed, failed, pars_compared, bad_rows, warnings, is_strict, .. } = *self;
        let (levels, pars) = (count(self.levels(), "level"), count(pars_compared, "par"));
        write!(f, "{levels}: {passed} ok, {failed} failed; {pars} compared")?;
        if bad_rows > 0 {
            write!(f, "; {}", count(bad_rows, "bad row"))?;
        }
        if self.commented_out > 0 {
            write!(f, "; {} commented out", count(self.commented_out, "row"))?;
        }
        if self.repeats > 0 {
            write!(f, "; {}", count(self.repeats, "repeat"))?;
        }
        if warnings > 0 {
            let effect = if is_strict { ", so --strict fails the check" } else { "" };
            write!(f, "; {}{effect}", count(warnings, "warning"))?;
        }
        Ok(())
    }
}
