//! Settles as many first shots of a free hand as it can at once: by the tables, and then by surveys while the hand's
//! counts leave many open.

use super::Valuer;
use crate::budget::cost;
use crate::engine::Engine;
use crate::nesting::{Survey, TableValue};
use crate::rules::{ColorSet, Shot, is_inner_slot, joins_run};
use crate::tasks::trial::Trial;

/// A survey stands in for hundreds of solves, so it may take as long as many.
const SURVEY_TURN: u64 = 400_000_000;
/// A later one counts more colors, which on a long chain can cost more than all the solves. So for each open move it
/// gets only so many times the work of the hardest solve so far.
const SOLVES_A_MOVE: u64 = 4;
/// It is taken only if more moves than this are open that it could settle, and only so often.
const WORTH_A_SURVEY: usize = 20;
const SURVEYS: u32 = 5;

impl Valuer<'_> {
    pub(super) async fn survey(&self, engine: &mut Engine, trial: &mut Trial) {
        let job = self.job;
        for round in 0..SURVEYS {
            let open = self.list_wanted(trial).await;
            if open <= WORTH_A_SURVEY {
                return;
            }
            let solves = self.hardest.saturating_mul(SOLVES_A_MOVE * open as u64);
            let turn = if round == 0 { SURVEY_TURN } else { SURVEY_TURN.min(solves) };
            let surveying = job.meter.attempt(turn, || engine.survey(job, &trial.wanted, round));
            let Some(Some(survey)) = surveying.await else { return };
            self.read_survey(survey, trial).await;
        }
    }

    pub(super) async fn read_tables(&self, engine: &mut Engine) {
        let (job, count) = (self.job, self.findings.read().moves.len());
        let Some(tables) = engine.move_tables(job).await else { return };
        for i in 0..count {
            let mut value = self.findings.read().moves[i];
            if !value.is_settled() {
                let found = tables.value(job.meter, value.shot).await;
                let bound = found.bound.max(job.record.lower());
                value.learn_from_tables(TableValue { bound, ..found }, job.goal);
                self.findings.write().moves[i] = value;
            }
        }
    }

    /// Notes the open moves that a survey could settle, and counts them.
    async fn list_wanted(&self, trial: &mut Trial) -> usize {
        let (job, wanted, mut open) = (self.job, &mut trial.wanted, 0);
        wanted.reset(job.meter, job.start.chain.len() + 1).await;
        wanted.resize(job.start.chain.len() + 1, ColorSet::default());
        for value in self.findings.read().moves.iter().filter(|value| !value.is_settled()) {
            let (Shot { slot, color, .. }, chain) = (value.shot, job.start.chain);
            if let Some(slot) =
                slot.filter(|&it| is_inner_slot(chain, it) && !joins_run(chain, it, color))
            {
                wanted[slot] = wanted[slot].with(color);
                open += 1;
            }
        }
        let count = self.findings.read().moves.len();
        job.meter.spend(cost::task::list(count)).await;
        open
    }

    async fn read_survey(&self, mut survey: Survey<'_>, trial: &mut Trial) {
        let (job, count) = (self.job, self.findings.read().moves.len());
        for i in 0..count {
            let mut value = self.findings.read().moves[i];
            let Shot { slot, color, .. } = value.shot;
            if slot.is_some_and(|slot| trial.wanted[slot].contains(color)) {
                let after = self.after(&value, &mut trial.chain, &trial.record).await;
                let found = survey.value(job.meter, value.shot, after.start.chain).await;
                after.raise_bound(found.bound.minus_one());
                if let Some(plan) = found.plan {
                    after.offer(&[], plan).await;
                }
                value.learn(&trial.record, job.goal);
                self.findings.write().moves[i] = value;
            }
            job.meter.spend(cost::task::MOVE).await;
        }
    }
}
