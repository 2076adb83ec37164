//! Advice for a shooter whose coming balls are random. `docs/advice.md` has the method.
//!
//! It refines one sheet of values in three stages: a glance at what each shot pops, the model's guess
//! from soft par, and a look ahead for as long as the effort lasts. It never writes to a record, so
//! nothing that it finds can be taken for a proof.

mod danger;
mod features;
#[cfg(test)]
mod fit;
mod glance;
mod maths;
mod model;
mod outlook;
mod setting;
mod sheet;
mod shooter;
mod soft;
mod summary;
mod tree;
mod weights;

use super::findings::Findings;
use crate::budget::{Meter, Shared, cost};
use crate::rules::{Mask, Position, Puzzle};
use danger::Danger;
use outlook::Lookout;
use setting::Setting;
use sheet::Sheet;
use tree::Tree;

/// The work that advice takes unless it is told otherwise.
pub(crate) const DEFAULT_EFFORT: u64 = 1_000_000;
/// The look ahead reports what it has found after every so many times the work of a report.
const WORK_PER_REPORT: u64 = 30;

#[derive(Default)]
pub(super) struct Adviser {
    danger: Danger,
    lookout: Lookout,
    sheet: Sheet,
    tree: Tree,
}

crate::budget::sheds!(Adviser: tree);

impl Adviser {
    pub async fn run(
        &mut self,
        meter: &Meter,
        puzzle: &Puzzle,
        effort: u64,
        findings: &Shared<Findings>,
    ) {
        let Self { danger, lookout, sheet, tree } = self;
        let start = Position::of(puzzle);
        danger.restart(meter, puzzle).await;
        let setting = &Setting::new(meter, puzzle, danger, &weights::FITTED);
        sheet.list(setting, start, Mask(&puzzle.mask)).await;
        if sheet.is_empty() {
            return;
        }
        sheet.publish(meter, findings).await;

        sheet.guess(setting, start, &lookout.survey(setting, start, 0).await).await;
        sheet.publish(meter, findings).await;

        tree.restart(setting, start, sheet.contenders()).await;
        let interval = WORK_PER_REPORT * cost::advice::publish(sheet.len()) as u64;
        while meter.work() < effort && tree.has_promise() {
            let end = effort.min(meter.work() + interval);
            while meter.work() < end && tree.has_promise() {
                tree.grow(setting, lookout).await;
            }
            sheet.revise(tree.findings());
            sheet.publish(meter, findings).await;
        }
    }
}
