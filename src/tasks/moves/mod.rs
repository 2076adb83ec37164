//! The value of every first shot: most from the nesting all at once, and the rest by a solve of each different position
//! that a shot can leave.
//!
//! Those solves go in rounds of growing work, the most promising first. So one hard position holds up no other, and
//! whenever a budget ends, the easy moves and the best ones are known.

mod together;
mod value;

use super::findings::{Findings, MoveValue};
use super::trial::Trial;
use crate::budget::{Buffer, Shared, cost};
use crate::engine::{Engine, Method};
use crate::nesting::Prices;
use crate::proof::{Bound, Job, Record, Sequel};
use crate::rules::{Color, Goal, Mask, goes_beside, leave_the_same};

/// The work that each position gets in the first round, at least.
const FIRST_TURN: u64 = 3_000_000;
/// A solve that runs out starts again with little but its bound, so the turns grow fast.
const TURN_GROWTH: u64 = 8;
/// The job's own position gets so many turns, and no other gets less than so many times the work that it took.
const OWN_TURNS: u64 = 4;

/// The moves of a job, on their way to being settled.
pub(super) struct Valuer<'a> {
    job: &'a Job<'a>,
    findings: &'a Shared<Findings>,
    method: Method,
    pub turn: u64,
    /// The most work that one solve has taken.
    hardest: u64,
    has_used_plan: bool,
}

impl<'a> Valuer<'a> {
    /// Lists the job's legal shots.
    pub async fn new(job: &'a Job<'a>, method: Method, findings: &'a Shared<Findings>) -> Self {
        let count = job.start.legal_shots(&job.game, job.mask).count();
        findings.reserve(job.meter, |findings| &mut findings.moves, count).await;
        for shot in job.start.legal_shots(&job.game, job.mask) {
            findings.write().moves.push(MoveValue::unknown(shot));
        }
        job.meter.spend(cost::task::list(count)).await;
        Self { job, findings, method, turn: FIRST_TURN, hardest: 0, has_used_plan: false }
    }

    /// Gives a turn to the job, and to each move that is not settled. Returns whether all are now.
    pub async fn round(&mut self, engine: &mut Engine, trial: &mut Trial) -> bool {
        let (job, method) = (self.job, self.method);
        if !job.is_settled() {
            job.meter
                .attempt(OWN_TURNS.saturating_mul(self.turn), || engine.solve(job, method))
                .await;
        }
        if self.turn == FIRST_TURN {
            trial.lender.clear();
            trial.prices = Prices::unit(job.start.stock.ready.plain);
            self.hardest = job.meter.work();
            self.turn += OWN_TURNS * job.meter.work() * u64::from(job.is_settled());
        }
        let mut may_survey =
            !self.has_used_plan && self.shares_plans() && job.record.has_clearing_plan();
        if may_survey {
            self.has_used_plan = true;
            job.record.copy_plan(job.meter, &mut trial.plan).await;
            if let Some((&first, rest)) = trial.plan.split_first() {
                trial.lender.keep(job, first, rest).await;
            }
            self.read_tables(engine).await;
        }
        self.list_open(&mut trial.open).await;
        let mut are_settled = true;
        for place in 0..trial.open.len() {
            let index = trial.open[place] as usize;
            if may_survey && !self.may_be_best_beside(index) {
                may_survey = false;
                self.survey(engine, trial).await;
            }
            let mut value = self.findings.read().moves[index];
            if !value.is_settled() {
                let began = job.meter.work();
                self.solve(&mut value, engine, trial).await;
                self.hardest = self.hardest.max(job.meter.work() - began);
            }
            self.write(index, value);
            are_settled &= value.is_settled();
        }
        self.turn = self.turn.saturating_mul(TURN_GROWTH);
        are_settled && job.is_settled()
    }

    fn shares_plans(&self) -> bool {
        self.method == Method::Auto && self.job.start.is_plain(&self.job.game)
    }

    /// Whether a move goes beside its own color, and may keep par. Those are quick, and no survey values them.
    fn may_be_best_beside(&self, index: usize) -> bool {
        let (bound, is_far) = self.rank(&self.findings.read().moves[index]);
        !is_far && self.job.record.upper() >= Bound::of(bound as u32)
    }

    /// The order of a round: by bound, and first the shots beside their own color.
    fn rank(&self, &MoveValue { shot, lower_bound, .. }: &MoveValue) -> (usize, bool) {
        (
            lower_bound,
            shot.slot.is_none_or(|slot| !goes_beside(self.job.start.chain, slot, shot.color)),
        )
    }

    /// Sets a value, and that of the moves after it which leave the same position. Returns the index of the next move.
    fn write(&self, index: usize, value: MoveValue) -> usize {
        let (moves, mut end) = (&mut self.findings.write().moves, index + 1);
        moves[index] = value;
        while moves
            .get(end)
            .is_some_and(|it| leave_the_same(self.job.start.chain, moves[end - 1].shot, it.shot))
        {
            moves[end] = MoveValue { shot: moves[end].shot, ..value };
            end += 1;
        }
        end
    }

    /// Lists a move for each position that is not settled, by their ranks.
    async fn list_open(&self, open: &mut Buffer<u32>) {
        let (job, count) = (self.job, self.findings.read().moves.len());
        open.reset(job.meter, count).await;
        let mut rank = Some((0, false));
        while let Some(current) = rank.take() {
            let mut index = 0;
            while index < count {
                let mut value = self.findings.read().moves[index];
                if !value.is_settled() {
                    // No first shot does better than the best one.
                    if job.goal == Goal::Clear {
                        value.lower_bound = value.lower_bound.max(job.record.lower_bound(job.goal));
                    }
                    let own = self.rank(&value);
                    if own == current {
                        open.push(index as u32);
                    } else if own > current && rank.is_none_or(|next| own < next) {
                        rank = Some(own);
                    }
                }
                index = self.write(index, value);
                job.meter.spend(cost::task::MOVE).await;
            }
        }
    }

    /// The job that a move leaves, with the bound that is known for it.
    async fn after<'b>(
        &'b self,
        value: &MoveValue,
        chain: &'b mut Buffer<Color>,
        record: &'b Record,
    ) -> Job<'b> {
        let job = self.job;
        record.clear();
        let start = job.play(job.start, value.shot, chain).await;
        let after = Job { record, start, mask: Mask::default(), ..*job };
        after.raise_bound(job.record.lower().max(Bound::of(value.lower_bound as u32)).minus_one());
        if job.goal == Goal::BestEffort {
            // One shot has been made, so stopping here is a play too.
            after.offer(&[], &[]).await;
        }
        after
    }

    async fn solve(&self, value: &mut MoveValue, engine: &mut Engine, trial: &mut Trial) {
        let (job, Trial { chain, record, lender, plan, prices, .. }) = (self.job, trial);
        let after = self.after(value, chain, record).await;
        if !after.is_settled() && self.shares_plans() {
            lender
                .lend(job, value.shot, &after, value.clearing_shots().unwrap_or(usize::MAX))
                .await;
        }
        let lent = record.upper();
        if !after.is_settled() {
            engine.try_with(&after, self.method, self.turn, prices).await;
        }
        value.learn(record, job.goal);
        if record.upper() < lent && self.shares_plans() {
            record.copy_plan(job.meter, plan).await;
            lender.keep(job, value.shot, plan).await;
        }
        if record.upper().plus_one() < job.record.upper() {
            let opening = &[value.shot];
            Sequel { job, opening, position: after.start }.offer_found(record, plan).await;
        }
    }
}
