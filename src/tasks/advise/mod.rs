//! Advice for a shooter whose coming balls are random. `docs/advice.md` has the method.
//!
//! It refines one ranking of values in four stages: a local guess from what each shot pops, the model's guess
//! from soft par, an exact search of the known balls, and a look ahead for as long as the effort lasts.
//! It never writes to the task's record, so nothing that it finds can be taken for a proof of par.

mod appraisal;
mod danger;
mod evaluation;
mod features;
mod gain;
mod known;
mod local;
mod maths;
mod model;
mod pieces;
mod pulls;
mod ranking;
mod risks;
mod room;
mod setting;
mod shooter;
mod soft;
mod summary;
#[cfg(feature = "training")]
pub mod training;
mod tree;
mod trial;
mod urgency;
mod weights;

use super::findings::Findings;
use crate::budget::{Meter, Shared, cost};
use crate::engine::Engine;
use crate::proof::{Job, Record};
use crate::rules::{Goal, Puzzle};
use danger::Danger;
use evaluation::Evaluator;
use known::KnownPlays;
use ranking::{Fate, Ranking};
use room::Moment;
use setting::{Models, Setting};
use tree::LookAhead;

/// The work that advice takes unless it is told otherwise.
pub(crate) const DEFAULT_EFFORT: u64 = 1_000_000;
/// The look ahead reports what it has found after every so many times the work of a report.
const WORK_PER_REPORT: u64 = 30;

/// What advice is asked.
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub puzzle: &'a Puzzle,
    pub effort: u64,
    /// Shots to add to the value of each first shot, in the order of the legal ones. Empty for none.
    pub handicaps: &'a [f32],
}

#[derive(Default)]
pub(super) struct Adviser {
    danger: Danger,
    known: KnownPlays,
    evaluator: Evaluator,
    ranking: Ranking,
    tree: LookAhead,
}

crate::budget::sheds!(Adviser: known, tree);

impl Adviser {
    pub async fn run(
        &mut self,
        meter: &Meter,
        engine: &mut Engine,
        scratch: &Record,
        question: Question<'_>,
        findings: &Shared<Findings>,
    ) {
        let Question { puzzle, effort, handicaps } = question;
        let Self { danger, known, evaluator, ranking, tree } = self;
        let job = &Job { goal: Goal::Clear, ..Job::new(meter, scratch, puzzle) };
        let start = job.start;
        danger.restart(meter, puzzle, Models::FITTED.gain).await;
        let setting = &Setting::new(meter, puzzle, danger, Models::FITTED);
        ranking.list(setting, start, job.mask).await;
        if ranking.is_empty() {
            return;
        }
        ranking.handicap(handicaps);
        ranking.publish(meter, findings).await;

        let mut evaluation = evaluator.evaluate(setting, start, Moment::default()).await;
        ranking.guess(setting, start, &mut evaluation).await;
        ranking.publish(meter, findings).await;

        let before = meter.work();
        if known.search(setting, engine, job, effort, ranking).await {
            ranking.pick_contenders(meter).await;
            ranking.publish(meter, findings).await;
        }
        // That search takes at most half of the effort from the look ahead.
        let effort = effort.saturating_add((meter.work() - before).saturating_sub(effort / 2));

        tree.restart(setting, start, ranking.contenders()).await;
        let interval = WORK_PER_REPORT * cost::advice::publish(ranking.len()) as u64;
        while meter.work() < effort && tree.has_promise() {
            let end = effort.min(meter.work() + interval);
            while meter.work() < end && tree.has_promise() {
                tree.grow(setting, evaluator).await;
            }
            ranking.revise(tree.findings());
            ranking.publish(meter, findings).await;
        }

        // The tree tells apart no two plays that meet different feeds, so it proves nothing about them.
        let is_still = danger.urgency.is_none() && !danger.room.moves();
        if let Some(shortest) = ranking.shortest_clear().filter(|&shots| shots > 2 && is_still) {
            let clears = tree.prove_clears(setting).await;
            for (shot, shots) in clears.filter(|&(_, shots)| shots < shortest) {
                ranking.mark(ranking.entry_of(shot), Fate::Clears(shots));
            }
            ranking.publish(meter, findings).await;
        }
    }
}
