//! Decides whether a queue clears a chain in just so many shots, by a search from the last shot back to the first.
//!
//! It chooses a parse as it goes, from the outside in, and gives each group the shot at which it pops. All other shots
//! may be made at any earlier time and are only counted, so the places where a wasted ball could wait are one state.
//! Every play has such steps (`docs/proofs.md`), so if there are none the length is ruled out. If there are, a plan
//! can nearly always be written from them.
//!
//! Take `BWRYBWWBBBYYYG` with a queue whose last ball is the red that the chain's one red needs, and no blue. All five
//! blues are one group, `(B (W (R) ...) B (WW) BBB)`, whose pieces are `BB` and `BBB`. So it pops when `WW` does, and
//! nothing else in it can pop last. No group can be put back for the red shot, and the search ends on its first step.

mod costs;
mod filling;
mod groups;
mod hole;
mod lessons;
mod moment;
mod quotas;
mod rewinding;
mod search;
mod spans;
mod steps;
#[cfg(test)]
mod tests;
mod writer;

use oorandom::Rand32;

use super::query::Query;
use crate::budget::{Buffer, Meter, cost, sheds};
use crate::proof::Sequel;
use crate::rules::{COLORS, Color, Counts, Queue};
use costs::MOST_SHOTS;
use quotas::MOST_OF_A_COLOR;
use search::{End, Search};
use spans::{MOST_NODES, Spans, count_nodes};
use steps::{Breadth, Setting};
use writer::Writer;

/// The work of the first search. A wrong early choice can cost it dearly, so it starts again in another order, each
/// time with a quarter more work and with all that it has learned.
const FIRST_TRY: u64 = 100_000;
/// The spans are made to serve for so many more shots, since the bound may rise.
const LOOK_AHEAD: u32 = 4;
/// The tries at writing a plan from the same steps.
const DRAFTS: usize = 8;

/// What has come of one length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Progress {
    #[default]
    Open,
    /// There are steps, so it cannot be ruled out. Those that keep groups apart are searched for a plan.
    HasSteps,
    /// None of its steps keep groups apart.
    Tangled,
    RuledOut,
    Planned,
}

/// The search on one position, with all that it has learned.
#[derive(Default)]
pub(crate) struct Backward {
    spans: Spans,
    /// The hand that the spans serve, with no count above the match length.
    served: Option<Counts>,
    search: Search,
    writer: Writer,
    reach: Buffer<Counts>,
    progress: Buffer<Progress>,
    tries: u64,
}

sheds!(Backward: spans, search);

impl Backward {
    /// Forgets its position.
    pub fn clear(&mut self) {
        self.served = None;
        self.progress.clear();
        self.tries = 0;
    }

    /// About the work that it takes to begin on a position, unless the position or the play is too long.
    pub fn first_work(sequel: Sequel<'_>, shots: u32) -> Option<u64> {
        let (Sequel { job, position, .. }, nodes) = (sequel, count_nodes(sequel.position.chain));
        let reach = job.game.reach(position.stock, shots);
        let is_short = nodes <= MOST_NODES
            && shots <= MOST_SHOTS.min(sequel.shots_left())
            && Color::all().all(|color| reach.count(color) <= MOST_OF_A_COLOR);
        is_short.then(|| cost::backward::table(nodes, job.game.match_length) as u64)
    }

    /// Works on the plays of just `shots` shots for about `work`, beyond its first work, and offers any plan. The
    /// position is the same as in every call since it was cleared.
    pub async fn work_on(&mut self, sequel: Sequel<'_>, shots: u32, work: u64) -> Progress {
        let (meter, length) = (sequel.job.meter, shots as usize);
        debug_assert!(Self::first_work(sequel, shots).is_some());
        self.progress.reserve(meter, length + 1).await;
        self.progress.resize(self.progress.len().max(length + 1), Progress::Open);
        let searching = meter.if_room(|| async {
            self.prepare(sequel, shots).await;
            meter.attempt(work, || self.keep_trying(sequel, shots)).await;
        });
        if searching.await.is_none() {
            self.search.clear();
        }
        self.progress[length]
    }

    async fn prepare(&mut self, sequel: Sequel<'_>, shots: u32) {
        let (meter, query) = (sequel.job.meter, Query::after(sequel, shots));
        let capped = |hand: Counts| {
            Counts::from_counts(hand.counts().map(|it| it.min(query.match_length as u16)))
        };
        if !self.served.is_some_and(|served| served.covers(capped(query.hand))) {
            let longest =
                (shots + LOOK_AHEAD).min(sequel.job.record.shots_to_spare(sequel.depth()));
            let query = Query::after(sequel, longest.max(shots));
            let hand = capped(query.hand);
            self.served = None;
            self.search.clear();
            self.spans.fill(meter, query).await;
            self.served = Some(hand);
        }
        self.reach.reset(meter, shots as usize + 1).await;
        for shots in 0..=shots {
            self.reach.push(sequel.job.game.reach(sequel.position.stock, shots));
        }
        meter.spend(cost::backward::reach(shots as usize)).await;
    }

    async fn keep_trying(&mut self, sequel: Sequel<'_>, shots: u32) {
        let (meter, length, mut work) = (sequel.job.meter, shots as usize, FIRST_TRY);
        while !matches!(self.progress[length], Progress::RuledOut | Progress::Planned) {
            let progress = self.progress[length];
            let breadth =
                if progress == Progress::HasSteps { Breadth::Apart } else { Breadth::All };
            let random = &mut Rand32::new(self.tries);
            self.tries += 1;
            let found =
                meter.attempt(work, || self.find_steps(meter, sequel, breadth, random)).await;
            self.progress[length] = match (found, progress) {
                (None, _) => {
                    work += work / 4;
                    progress
                }
                (Some(None), Progress::Open) => Progress::RuledOut,
                (Some(None), _) => Progress::Tangled,
                (Some(Some(end)), _) if self.write_plan(sequel, end, random).await => {
                    Progress::Planned
                }
                (Some(Some(_)), Progress::Open) => Progress::HasSteps,
                (Some(Some(_)), _) => progress,
            };
        }
    }

    /// Searches from each choice of the balls that stay in the window, and returns one that has steps.
    async fn find_steps(
        &mut self,
        meter: &Meter,
        sequel: Sequel<'_>,
        breadth: Breadth,
        random: &mut Rand32,
    ) -> Option<End> {
        let (game, shots) = (&sequel.job.game, self.reach.len() - 1);
        let (setting, reach) =
            (Setting { spans: &self.spans, reach: &self.reach, breadth }, self.reach[shots]);
        let wasted = if game.discard { u64::MAX } else { self.spans.totals };
        let staying = reach.total() - shots as u32;
        debug_assert!(staying < Queue::MAX_WINDOW as u32);
        let (choices, is_first) = (COLORS.pow(staying), self.tries == 1);
        let first = if is_first { 0 } else { random.rand_u32() as usize };
        meter.spend(cost::backward::ends(choices)).await;
        for choice in 0..choices {
            // Its digits are the colors that stay.
            let digit = |place| (first % choices + choice) / COLORS.pow(place) % COLORS;
            let mut colors = (0..staying).map(digit);
            if colors.clone().is_sorted()
                && let Some(shot) =
                    colors.try_fold(reach, |it, color| it.take(Color::from_index(color), 1))
                && let end = (End { shot, wasted })
                && self.search.run(meter, setting, end, (!is_first).then_some(random)).await
            {
                return Some(end);
            }
        }
        None
    }

    async fn write_plan(&mut self, sequel: Sequel<'_>, end: End, random: &mut Rand32) -> bool {
        for _ in 0..DRAFTS {
            let writing = self.writer.write(sequel, &self.spans, end, self.search.path(), random);
            if let Some(plan) = writing.await {
                sequel.offer(plan).await;
                return true;
            }
        }
        false
    }
}
