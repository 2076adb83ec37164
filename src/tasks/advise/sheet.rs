//! Every shot that may be made now, with the best value so far for it. Less is better.

use super::glance::glance;
use super::outlook::Outlook;
use super::setting::Setting;
use crate::budget::{Buffer, Meter, Shared, cost};
use crate::rules::{Mask, PackedShot, Position, Shot, leave_the_same};
use crate::tasks::findings::{Findings, MoveScore};

/// The most first shots that the look ahead chooses among.
const CONTENDERS: usize = 24;
/// A discard is one of them only within this many shots of the best guess. Putting off a shot also puts
/// off the bad news about it, so a look ahead that could always discard might never shoot.
const DISCARD_MARGIN: f32 = 0.6;
/// The score of a shot whose guess is lower than what the look ahead found for the hint.
const UNCONFIRMED: f32 = 0.01;
/// The shots between two reports of work.
const SHOTS_PER_SLICE: usize = 64;

#[derive(Clone, Copy)]
struct Entry {
    shot: PackedShot,
    value: f32,
    /// It leaves the same position as the entry before it, and so takes that one's value.
    is_twin: bool,
    is_explored: bool,
}

#[derive(Default)]
pub(super) struct Sheet {
    entries: Buffer<Entry>,
    /// The entries with the best guesses, best first.
    contenders: Buffer<usize>,
}

impl Sheet {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Lists the shots, each with its value at a glance. A chain that is cleared has none.
    pub async fn list(&mut self, setting: &Setting<'_>, start: Position<'_>, mask: Mask<'_>) {
        let Setting { meter, shooter, danger, .. } = setting;
        let most = start.stock.ready.colors().count() * (start.chain.len() + 2);
        self.entries.reset(meter, most).await;
        let (mut previous, mut risks) = (None, danger.along(start.chain));
        for shot in start.legal_shots(&shooter.game, mask).filter(|_| !start.is_cleared()) {
            let is_twin = previous.is_some_and(|it| leave_the_same(start.chain, it, shot));
            let mut entry = Entry { shot: shot.into(), value: 0.0, is_twin, is_explored: false };
            if !is_twin {
                let (value, balls) = glance(&shooter.game, start, shot);
                entry.value = value + risks.added_by(shot, balls);
            }
            self.entries.push(entry);
            previous = Some(shot);
            if self.len().is_multiple_of(SHOTS_PER_SLICE) {
                meter.spend(cost::advice::glances(SHOTS_PER_SLICE)).await;
            }
        }
        meter.spend(cost::advice::glances(self.len() % SHOTS_PER_SLICE)).await;
    }

    /// Replaces each value with the model's guess, and picks the contenders.
    pub async fn guess(
        &mut self,
        setting: &Setting<'_>,
        start: Position<'_>,
        outlook: &Outlook<'_>,
    ) {
        let mut risks = setting.danger.along(start.chain);
        self.contenders.reset(setting.meter, CONTENDERS + 1).await;
        for index in 0..self.len() {
            if self.entries[index].is_twin {
                continue;
            }
            let step = outlook.step(self.entries[index].shot.unpack(), &mut risks);
            let value = outlook
                .guess(&step)
                .keeping(outlook.window_term(start.stock.ready, step.shot.color));
            self.entries[index].value = value;
            let place =
                self.contenders.partition_point(|&other| self.entries[other].value <= value);
            self.contenders.push(index);
            self.contenders[place..].rotate_right(1);
            self.contenders.truncate(CONTENDERS);
            setting.meter.spend(cost::advice::GUESS).await;
        }
        let limit = self.entries[self.contenders[0]].value + DISCARD_MARGIN;
        let is_late_discard =
            |entry: Entry| entry.shot.unpack().slot.is_none() && entry.value > limit;
        self.contenders.retain(|&index| !is_late_discard(self.entries[index]));
    }

    /// The contenders and their values.
    pub fn contenders(&self) -> impl ExactSizeIterator<Item = (Shot, f32)> {
        self.contenders
            .iter()
            .map(|&index| (self.entries[index].shot.unpack(), self.entries[index].value))
    }

    /// Takes what the look ahead has found for each contender, if anything.
    pub fn revise(&mut self, values: impl Iterator<Item = Option<f32>>) {
        for (&index, value) in self.contenders.iter().zip(values) {
            if let Some(value) = value {
                (self.entries[index].value, self.entries[index].is_explored) = (value, true);
            }
        }
    }

    /// Replaces the hint and all scores at once. The hint is an explored shot if there is any.
    pub async fn publish(&self, meter: &Meter, findings: &Shared<Findings>) {
        findings.reserve(meter, |findings| &mut findings.scores, self.len()).await;
        self.write(&mut findings.write());
        meter.spend(cost::advice::publish(self.len())).await;
    }

    fn write(&self, findings: &mut Findings) {
        let rank = |entry: &Entry| (!entry.is_explored, entry.value);
        let distinct = self.entries.iter().filter(|entry| !entry.is_twin);
        let best =
            distinct.reduce(|best, entry| if rank(entry) < rank(best) { entry } else { best });
        let best = best.expect("there is a shot");
        findings.hint = Some(best.shot.unpack());
        findings.scores.clear();
        let mut score = 0.0;
        for entry in self.entries.iter() {
            if !entry.is_twin {
                score =
                    if entry.value < best.value { UNCONFIRMED } else { entry.value - best.value };
            }
            findings.scores.push(MoveScore { shot: entry.shot.unpack(), score });
        }
    }
}
