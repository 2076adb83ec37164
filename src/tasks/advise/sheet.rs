//! Every shot that may be made now, with the best value so far for it. Less is better.

use super::glance::glance;
use super::outlook::Outlook;
use super::setting::Setting;
use crate::budget::cost::{self, SLICE};
use crate::budget::{Buffer, Meter, Shared};
use crate::rules::{Mask, PackedShot, Position, Shot, leave_the_same};
use crate::tasks::findings::{Findings, MoveScore};

/// The most first shots that the look ahead chooses among.
const CONTENDERS: usize = 24;
/// A discard is one of them only within this many shots of the best guess. Putting off a shot also puts
/// off the bad news about it, so a look ahead that could always discard might never shoot.
const DISCARD_MARGIN: f32 = 0.6;
/// The score of a shot whose guess is below the hint's, but that the look ahead has not got to.
const UNCONFIRMED: f32 = 0.01;
/// The score of a shot that overflows its track, unless every shot does.
const FATAL: f32 = 1000.0;

#[derive(Clone, Copy)]
struct Entry {
    shot: PackedShot,
    guess: f32,
    /// What the look ahead has found.
    value: Option<f32>,
    /// It leaves the same position as the entry before it, and so takes that one's score.
    is_twin: bool,
    is_fatal: bool,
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

    /// Lists the shots, each with a guess at a glance. A chain that is cleared has none.
    pub async fn list(&mut self, setting: &Setting<'_>, start: Position<'_>, mask: Mask<'_>) {
        let Setting { meter, shooter, danger, .. } = setting;
        let most = start.stock.ready.colors().count() * (start.chain.len() + 2);
        self.entries.reset(meter, most).await;
        let (mut previous, mut risks, mut work) = (None, danger.of(start.chain, 1), 0);
        for shot in start.legal_shots(&shooter.game, mask).filter(|_| !start.is_cleared()) {
            let is_twin = previous.is_some_and(|it| leave_the_same(start.chain, it, shot));
            let (guess, balls) =
                if is_twin { (0.0, 0) } else { glance(&shooter.game, start.chain, shot) };
            let (guess, is_fatal) =
                (guess + risks.added_by(shot, balls), risks.is_fatal(shot, balls));
            self.entries.push(Entry { shot: shot.into(), guess, value: None, is_twin, is_fatal });
            previous = Some(shot);
            work += cost::advice::glance(balls.unsigned_abs().into());
            if work >= SLICE {
                meter.spend(std::mem::take(&mut work)).await;
            }
        }
        meter.spend(work).await;
    }

    /// Replaces each guess with the model's, and picks the contenders.
    pub async fn guess(
        &mut self,
        setting: &Setting<'_>,
        start: Position<'_>,
        outlook: &Outlook<'_>,
    ) {
        let mut risks = setting.danger.of(start.chain, 1);
        let is_doomed = self.entries.iter().all(|entry| entry.is_twin || entry.is_fatal);
        self.contenders.reset(setting.meter, CONTENDERS + 1).await;
        for index in 0..self.len() {
            if self.entries[index].is_twin || (self.entries[index].is_fatal && !is_doomed) {
                continue;
            }
            let step = outlook.step(self.entries[index].shot.unpack(), &mut risks);
            let guess = outlook
                .guess(&step)
                .keeping(outlook.window_term(start.stock.ready, step.shot.color));
            self.entries[index].guess = guess;
            let place =
                self.contenders.partition_point(|&other| self.entries[other].guess <= guess);
            self.contenders.push(index);
            self.contenders[place..].rotate_right(1);
            self.contenders.truncate(CONTENDERS);
            setting.meter.spend(cost::advice::GUESS).await;
        }
        let limit = self.entries[self.contenders[0]].guess + DISCARD_MARGIN;
        let is_late_discard =
            |entry: Entry| entry.shot.unpack().slot.is_none() && entry.guess > limit;
        self.contenders.retain(|&index| !is_late_discard(self.entries[index]));
    }

    /// The contenders and their guesses.
    pub fn contenders(&self) -> impl ExactSizeIterator<Item = (Shot, f32)> {
        self.contenders
            .iter()
            .map(|&index| (self.entries[index].shot.unpack(), self.entries[index].guess))
    }

    /// Takes what the look ahead has found for each contender, if anything.
    pub fn revise(&mut self, values: impl Iterator<Item = Option<f32>>) {
        for (&index, value) in self.contenders.iter().zip(values) {
            self.entries[index].value = value;
        }
    }

    /// Replaces the hint and all scores at once. The hint is not fatal, and is explored, if any shot is.
    pub async fn publish(&self, meter: &Meter, findings: &Shared<Findings>) {
        findings.reserve(meter, |findings| &mut findings.scores, self.len()).await;
        self.write(&mut findings.write());
        meter.spend(cost::advice::publish(self.len())).await;
    }

    fn write(&self, findings: &mut Findings) {
        let rank = |entry: &Entry| {
            (entry.is_fatal, entry.value.is_none(), entry.value.unwrap_or(entry.guess))
        };
        let distinct = self.entries.iter().filter(|entry| !entry.is_twin);
        let best =
            distinct.reduce(|best, entry| if rank(entry) < rank(best) { entry } else { best });
        let best = best.expect("there is a shot");
        findings.hint = Some(best.shot.unpack());
        findings.scores.clear();
        let mut score = 0.0;
        for entry in self.entries.iter() {
            if !entry.is_twin {
                // A guess is compared with a guess, so that an error which they share cancels.
                let values = entry.value.zip(best.value).unwrap_or((entry.guess, best.guess));
                score = match values.0 - values.1 {
                    _ if entry.is_fatal && !best.is_fatal => FATAL,
                    ..0.0 => UNCONFIRMED,
                    lag => lag,
                };
            }
            findings.scores.push(MoveScore { shot: entry.shot.unpack(), score });
        }
    }
}
