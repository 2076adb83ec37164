//! The shortest plays of the known balls that clear the chain, overflow no track, shoot no ball that is
//! drawn again, and end before any ball joins a track.
//!
//! The engine knows none of those three rules. They only forbid plays, so its par is a lower bound, and
//! its plan serves if it happens to keep to them. Where it does not, a search tries each shot in turn.

use super::super::ranking::{Fate, Ranking};
use super::super::setting::Setting;
use super::super::shooter::colors_on;
use super::finish::Finisher;
use super::mirror;
use super::path::{Path, Place, ShotKind};
use crate::budget::cost;
use crate::engine::{Engine, Method};
use crate::proof::Job;
use crate::rules::{Color, KindSet, Mask, Position, Shot, popped_by, pops_at_once};
use crate::tactic::Tactic;

pub(super) struct ClearSearch<'a, 'b> {
    pub setting: &'a Setting<'b>,
    pub engine: &'a mut Engine,
    pub job: &'a Job<'b>,
    /// Its notes are numbers of shots that are too few.
    pub path: &'a mut Path,
    pub finisher: &'a mut Finisher,
}

impl ClearSearch<'_, '_> {
    /// Marks each of these entries that clears the chain at once.
    pub async fn mark_at_once(&mut self, ranking: &mut Ranking, entries: &[usize]) {
        let Position { chain, .. } = self.job.start;
        for &entry in entries {
            let shot = ranking.shot(entry);
            self.job.meter.spend(cost::advice::NO_POP).await;
            if pops_at_once(chain, shot, self.job.game.match_length)
                && self.starts_clear(shot, 1).await
            {
                ranking.mark(entry, Fate::Clears(1));
            }
        }
    }

    /// Marks each that starts a clear in two shots under any rules, given that none takes one.
    pub async fn mark_in_two(&mut self, ranking: &mut Ranking, entries: &[usize]) {
        let (setting, Job { start, game, .. }) = (self.setting, self.job);
        self.finisher.survey(setting, start.chain, game.reach_all(start.stock, 2).kinds()).await;
        for &entry in entries {
            let shot = ranking.shot(entry);
            self.path.begin(setting, shot).await;
            let child = self.path.position();
            let slots = self.finisher.slots_after(setting, start.chain, shot, child).await;
            // Which balls are drawn again, and whether the play has room, is left to the search.
            if !child.is_cleared()
                && self.finisher.clears(setting, child, child.stock.ready.kinds(), slots).await
                && self.starts_clear(shot, 2).await
            {
                ranking.mark(entry, Fate::Clears(2));
            }
        }
    }

    /// Marks each that starts a clear in one or two shots, from a plain position.
    pub async fn mark_quick(&mut self, ranking: &mut Ranking, entries: &[usize], known: u32) {
        let on_chain = colors_on(self.job.start.chain);
        for &entry in entries {
            let shot = ranking.shot(entry);
            // Two balls of a new color are too few to pop.
            let may_clear = shot.slot.is_none()
                || !Tactic::Counting.holds(self.job, self.job.start)
                || on_chain.contains(shot.color);
            if may_clear && self.starts_clear(shot, known.min(2)).await {
                let shots = if self.path.position().is_cleared() { 1 } else { 2 };
                ranking.mark(entry, Fate::Clears(shots));
            }
        }
    }

    /// Marks the entries that start a shortest clear, given that none takes under three shots, unless it
    /// takes over `most`.
    pub async fn mark_shortest(mut self, ranking: &mut Ranking, entries: &[usize], most: u32) {
        let job = self.job;
        job.record.clear();
        self.engine.solve(job, Method::Auto).await;
        let Some(par) = job.record.upper().shots().filter(|&par| par <= most) else { return };
        if self.plan_serves(Place::default()).await {
            let entry = ranking.entry_of(job.record.plan.read()[0]);
            ranking.mark(entry, Fate::Clears(par));
            job.meter.spend(cost::advice::rank(ranking.len())).await;
        }
        for shots in par.max(3)..=most {
            for &entry in entries {
                if self.starts_clear(ranking.shot(entry), shots).await {
                    ranking.mark(entry, Fate::Clears(shots));
                }
            }
            if ranking.shortest_clear().is_some_and(|shortest| shortest <= shots) {
                return;
            }
        }
    }

    /// Whether a play of at most so many shots starts with `first`.
    async fn starts_clear(&mut self, first: Shot, shots: u32) -> bool {
        self.path.begin(self.setting, first).await;
        while !self.enter(shots - 1 - self.path.depth()).await {
            while self.path.depth() > 0 && !self.path.advance(self.setting).await {
                let place = self.path.pop().place;
                self.path.note(place, shots - 1 - self.path.depth());
            }
            if self.path.depth() == 0 {
                return false;
            }
        }
        true
    }

    /// Whether the path's position is now seen to clear within `allowed` shots. If that is still in
    /// doubt, it is pushed.
    async fn enter(&mut self, allowed: u32) -> bool {
        let Setting { meter, danger, .. } = self.setting;
        let position = self.path.position();
        if position.is_cleared() || allowed == 0 {
            return position.is_cleared() && (!danger.room.moves() || self.fits().await);
        }
        let is_mirrored = Tactic::MirroredCascades.holds(self.job, position);
        let is_last = allowed == 1;
        if is_last && !self.has_last_shot(is_mirrored).await {
            return false;
        }
        let position = self.path.position();
        let fits = self.fits().await;
        // Under a feed the last shot takes time too, so it must be played.
        if (is_last && !danger.room.moves()) || !fits {
            return fits;
        }
        meter.spend(cost::advice::mirror(position.chain.len())).await;
        if is_mirrored && mirror::least_shots(position.chain) > allowed {
            return false;
        }
        let (place, too_few) = self.path.visit(meter).await;
        if too_few >= Some(allowed) {
            return false;
        }
        let job = Job { start: self.path.position(), mask: Mask::default(), ..*self.job };
        if !self.engine.clears_within(&job, 1..=allowed).await {
            self.path.note(place, allowed);
            return false;
        }
        if self.plan_serves(place).await {
            return true;
        }
        self.path.push(self.setting, place, ShotKind::ALL).await;
        false
    }

    /// Whether one shot clears the path's position.
    async fn has_last_shot(&mut self, is_mirrored: bool) -> bool {
        let (setting, position) = (self.setting, self.path.position());
        if is_mirrored {
            return clears_at_once(self.job, position).await;
        }
        setting.meter.spend(cost::play::census(position.chain.len(), position.breaks)).await;
        let (ready, lasting) =
            (position.stock.ready.kinds(), setting.shooter.lasting_kinds(position.chain));
        let balls = KindSet::matching(|ball| ready.contains(ball) && lasting.contains(ball));
        self.finisher.clears(setting, position, balls, 0..position.chain.len() + 1).await
    }

    /// Whether the path has overflowed no track, and let no ball join one.
    async fn fits(&self) -> bool {
        let (room, moment) = (&self.setting.danger.room, self.path.moment());
        let chain = self.path.position().chain;
        self.setting.meter.spend(room.work(chain, moment)).await;
        room.left(chain, moment).is_some() && !room.has_joined(moment)
    }

    /// Whether the record's plan, from this place, keeps to the three rules.
    async fn plan_serves(&mut self, mut place: Place) -> bool {
        let shots = self.job.record.plan.read().len();
        for index in 0..shots {
            let shot = self.job.record.plan.read()[index];
            if shot.slot.is_some()
                && !self.path.lasting(self.setting, place).await.contains(shot.color)
            {
                return false;
            }
            self.path.play(self.setting, place, shot).await;
            if !self.fits().await {
                return false;
            }
            place = self.path.visit(self.setting.meter).await.0;
        }
        true
    }
}

/// Whether one shot clears a position. A cascade takes a run from each side at a time, so the only
/// candidate is found by taking runs off both ends, which seldom gets far.
async fn clears_at_once(job: &Job<'_>, position: Position<'_>) -> bool {
    let (chain, match_length) = (position.chain, job.game.match_length);
    let (mut start, mut end) = (0, chain.len());
    let mut color = Color::BREAK;
    let clears = loop {
        let front = chain[start..end].iter().take_while(|&&ball| ball == color).count();
        start += front;
        if start == end {
            let popped = popped_by(chain, Shot::new(start, color), match_length);
            break position.stock.ready.count(color) > 0 && popped.len() == position.balls();
        }
        let back = chain[start..end].iter().rev().take_while(|&&ball| ball == color).count();
        end -= back;
        if !color.is_break() && (back == 0 || front + back < match_length) {
            break false;
        }
        color = chain[start];
    };
    job.meter.spend(cost::advice::try_shot(2 * (start + chain.len() - end))).await;
    clears
}
