//! Advice for a shooter whose coming balls are random. `docs/advice.md` has the method.
//!
//! It refines one sheet of values in four stages: a glance at what each shot pops, the model's guess
//! from soft par, an exact search of the known balls, and a look ahead for as long as the effort lasts.
//! It never writes to the task's record, so nothing that it finds can be taken for a proof of par.

mod charges;
mod danger;
mod features;
mod glance;
mod known;
mod maths;
mod model;
mod outlook;
mod setting;
mod sheet;
mod shooter;
mod soft;
mod summary;
#[cfg(feature = "training")]
pub mod training;
mod tree;
mod weights;

use super::findings::Findings;
use crate::budget::{Meter, Shared, cost};
use crate::engine::Engine;
use crate::proof::{Job, Record};
use crate::rules::{Goal, Puzzle};
use danger::Danger;
use known::KnownPlays;
use outlook::Lookout;
use setting::Setting;
use sheet::{Fate, Sheet};
use tree::Tree;

/// The work that advice takes unless it is told otherwise.
pub(crate) const DEFAULT_EFFORT: u64 = 1_000_000;
/// The look ahead reports what it has found after every so many times the work of a report.
const WORK_PER_REPORT: u64 = 30;

#[derive(Default)]
pub(super) struct Adviser {
    danger: Danger,
    known: KnownPlays,
    lookout: Lookout,
    sheet: Sheet,
    tree: Tree,
}

crate::budget::sheds!(Adviser: known, tree);

impl Adviser {
    pub async fn run(
        &mut self,
        meter: &Meter,
        engine: &mut Engine,
        scratch: &Record,
        puzzle: &Puzzle,
        effort: u64,
        findings: &Shared<Findings>,
    ) {
        let Self { danger, known, lookout, sheet, tree } = self;
        let job = &Job { goal: Goal::Clear, ..Job::new(meter, scratch, puzzle) };
        let start = job.start;
        danger.restart(meter, puzzle).await;
        let setting = &Setting::new(meter, puzzle, danger, &weights::FITTED);
        sheet.list(setting, start, job.mask).await;
        if sheet.is_empty() {
            return;
        }
        sheet.publish(meter, findings).await;

        sheet.guess(setting, start, &lookout.survey(setting, start, 0).await).await;
        sheet.publish(meter, findings).await;

        let before = meter.work();
        if known.search(setting, engine, job, effort, sheet).await {
            sheet.pick_contenders(meter).await;
            sheet.publish(meter, findings).await;
        }
        // That search takes at most half of the effort from the look ahead.
        let effort = effort.saturating_add((meter.work() - before).saturating_sub(effort / 2));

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

        if let Some(shortest) = sheet.shortest_clear().filter(|&shots| shots > 2) {
            let clears = tree.prove_clears(setting).await;
            for (shot, shots) in clears.filter(|&(_, shots)| shots < shortest) {
                sheet.mark(sheet.entry_of(shot), Fate::Clears(shots));
            }
            sheet.publish(meter, findings).await;
        }
    }
}
