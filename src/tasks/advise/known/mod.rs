//! What the known balls make certain: which first shots clear the chain, and which overflow a track.
//!
//! These searches estimate nothing, and count on no lucky draw and on no feed but what is told. A clear
//! in one shot is always found, and from a plain position one in two. The rest stops when its allowance of work is used up, and the shots
//! that it has not got to stay [`Fate::Open`].

mod clearing;
mod finish;
mod mirror;
mod path;
mod survival;

use std::cmp::Reverse;

use super::ranking::{Fate, Ranking};
use super::room::Moment;
use super::setting::Setting;
use crate::budget::{Buffer, cost};
use crate::engine::Engine;
use crate::proof::Job;
use crate::rules::{Color, Queue, tracks};
use crate::tactic::Tactic;
use clearing::ClearSearch;
use finish::Finisher;
use path::Path;
use survival::longest_play;

/// The allowance of each search is half of the effort, but never less than this.
const LEAST_ALLOWANCE: u64 = 500_000;
/// A clear of up to so many shots is taken however little room there is. A track with a room and no told
/// rate is likely to gain balls, and would overflow while a longer one builds up its cascades.
const SHORT_CLEAR: u32 = 5;

#[derive(Default)]
pub(super) struct KnownPlays {
    path: Path,
    finisher: Finisher,
    /// The ranking's entries, in the order in which they are searched.
    order: Buffer<usize>,
}

crate::budget::sheds!(KnownPlays: path);

impl KnownPlays {
    /// Marks the fates that it finds, and returns whether it had any reason to look. The job's
    /// record is overwritten.
    pub async fn search(
        &mut self,
        setting: &Setting<'_>,
        engine: &mut Engine,
        job: &Job<'_>,
        effort: u64,
        ranking: &mut Ranking,
    ) -> bool {
        let (meter, chain) = (setting.meter, job.start.chain);
        let known = job.game.shots_left(job.start.stock).min(Queue::MAX_BALLS as u32);
        let is_mirrored = Tactic::MirroredCascades.holds(job, job.start);
        let least = if is_mirrored { mirror::least_shots(chain) } else { 1 };
        let room = &setting.danger.room;
        // A sweep may hold back the feed of every track.
        let is_fed = room.joins_at_once() && job.start.stock.ready.count(Color::SWEEP) == 0;
        let least = if is_fed { u32::MAX } else { least };
        let may_overflow = may_overflow(setting, job, known).await;
        meter.spend(cost::advice::mirror(chain.len())).await;
        if least > known && !may_overflow {
            return false;
        }
        ranking.order(meter, chain, &mut self.order).await;
        let allowance = LEAST_ALLOWANCE.max(effort / 2);
        if least <= known {
            self.path.restart(meter, job.start).await;
            let Self { path, finisher, order } = self;
            let mut clearing = ClearSearch { setting, engine, job, path, finisher };
            let mut has_no_quick = true;
            if !is_mirrored {
                clearing.mark_at_once(ranking, order).await;
                if known > 1 && ranking.shortest_clear().is_none() {
                    let search = clearing.mark_in_two(ranking, order);
                    has_no_quick = meter.attempt(allowance, || search).await.is_some();
                }
            } else if least <= 2 {
                clearing.mark_quick(ranking, order, known).await;
            }
            has_no_quick &= ranking.shortest_clear().is_none();
            // The engine's table alone takes more work than this.
            let table: u64 = tracks(chain).map(|track| (track.len() as u64).pow(2)).sum();
            let most = known.min(SHORT_CLEAR.max(setting.danger.shots_until_full(chain)));
            if least.max(3) <= most && has_no_quick && table < allowance / 2 {
                let search = || clearing.mark_shortest(ranking, order, most);
                meter.attempt(allowance, || meter.if_room(search)).await;
            }
        }
        if may_overflow {
            self.mark_survivors(setting, job, known, allowance, ranking).await;
        }
        true
    }

    async fn mark_survivors(
        &mut self,
        setting: &Setting<'_>,
        job: &Job<'_>,
        known: u32,
        allowance: u64,
        ranking: &mut Ranking,
    ) {
        let (meter, path) = (setting.meter, &mut self.path);
        let end = meter.work() + allowance;
        path.restart(meter, job.start).await;
        for &entry in self.order.iter() {
            if meter.work() >= end {
                break;
            }
            let shot = ranking.shot(entry);
            // A hard shot leaves work for the others.
            match meter.attempt(allowance / 4, || longest_play(setting, path, shot, known)).await {
                Some(shots) if shots >= known => ranking.mark(entry, Fate::Survives),
                Some(shots) => ranking.mark(entry, Fate::Overflows(Reverse(shots))),
                None => {}
            }
        }
    }
}

/// Whether some first shot may lead to an overflow that the ranking has not seen.
async fn may_overflow(setting: &Setting<'_>, job: &Job<'_>, known: u32) -> bool {
    let (room, chain, now) = (&setting.danger.room, job.start.chain, Moment::default());
    let added = u32::from(!job.game.discard);
    let is_short = room.spare_shots(setting.meter, chain, now, added, known).await < Some(known);
    if !room.moves() {
        return is_short && known > 1;
    }
    // The first ball may go to a track that needs all of its room for its feed.
    let mut rooms =
        tracks(chain).enumerate().map(|(i, it)| room.on(i, it.len() + 1, now.after(known)));
    setting.meter.spend(room.work(chain, now)).await;
    is_short || rooms.any(|room| room.is_some_and(|room| room < 0))
}
