//! Every shot that may be made now, with the best value so far for it. Less is better.

use std::cmp::Reverse;

use super::appraisal::Window;
use super::evaluation::Evaluation;
use super::local::LocalGuess;
use super::risks::Risks;
use super::room::Moment;
use super::setting::Setting;
use crate::budget::cost::{self, SLICE};
use crate::budget::{Buffer, Meter, Shared};
use crate::rules::{COLORS, Color, Mask, PackedShot, Position, Shot, goes_beside, leave_the_same};
use crate::tasks::findings::{Findings, MoveScore};

/// The most first shots that the look ahead chooses among.
const CONTENDERS: usize = 24;
/// A discard is one of them only within this many shots of the best guess. Putting off a shot also puts
/// off the bad news about it, so a look ahead that could always discard might never shoot.
const DISCARD_MARGIN: f32 = 0.6;
/// The score of a shot whose guess is below the hint's, but that the look ahead has not got to.
const UNCONFIRMED: f32 = 0.01;
/// The least score of a shot that passes up a certain clear.
const MISSED_CLEAR: f32 = 0.5;
/// The score of a shot that leads to an overflow, unless the hint leads to one as soon.
const FATAL: f32 = 1000.0;

/// What the known balls make certain about a first shot. The best comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fate {
    /// It starts a play of so many shots that clears the chain.
    Clears(u32),
    /// It starts a play that overflows nothing.
    Survives,
    /// No search has settled it, or none was needed.
    Open,
    /// Every play that it starts overflows a track, after so many shots at the most.
    Overflows(Reverse<u32>),
}

#[derive(Clone, Copy)]
struct FirstShot {
    shot: PackedShot,
    /// It includes the handicap, as `value` does.
    guess: f32,
    handicap: f32,
    /// What the look ahead has found.
    value: Option<f32>,
    /// So many entries before it is the first that leaves the same position, whose score it takes.
    twin_distance: u16,
    fate: Fate,
}

impl FirstShot {
    fn is_twin(&self) -> bool {
        self.twin_distance > 0
    }

    fn score(&self, hint: &Self) -> f32 {
        match (self.fate, hint.fate) {
            (Fate::Overflows(_), _) if self.fate != hint.fate => FATAL,
            (Fate::Clears(_), _) if self.fate == hint.fate => 0.0,
            (_, Fate::Clears(shots)) => {
                (self.value.unwrap_or(self.guess) - shots as f32).max(MISSED_CLEAR)
            }
            _ => {
                // A guess is compared with a guess, so that an error which they share cancels.
                let (own, best) = self.value.zip(hint.value).unwrap_or((self.guess, hint.guess));
                if own < best { UNCONFIRMED } else { own - best }
            }
        }
    }
}

/// Finds which of the legal shots, taken in order, leave the same position as an earlier one.
#[derive(Default)]
struct Twins {
    /// The last shot, and the number of the first that is like it.
    last: Option<(Shot, usize)>,
    /// The number of the first sweep of each color.
    sweeps: [Option<usize>; COLORS],
}

impl Twins {
    /// How far before the shot with this number the first one like it is.
    #[inline]
    fn distance(&mut self, chain: &[Color], shot: Shot, number: usize) -> u16 {
        let first = match (shot.slot, self.last) {
            (Some(slot), _) if shot.color == Color::SWEEP => {
                *self.sweeps[chain[slot].without_bomb().index()].get_or_insert(number)
            }
            (_, Some((last, first))) if leave_the_same(chain, last, shot) => first,
            _ => number,
        };
        self.last = Some((shot, first));
        (number - first) as u16
    }
}

/// A first shot that the look ahead chooses among.
#[derive(Clone, Copy)]
pub(super) struct Contender {
    pub shot: Shot,
    /// It includes the handicap.
    pub guess: f32,
    pub handicap: f32,
}

#[derive(Default)]
pub(super) struct Ranking {
    entries: Buffer<FirstShot>,
    /// The entries with the best guesses, best first.
    contenders: Buffer<usize>,
    shortest_clear: Option<u32>,
}

impl Ranking {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Lists the shots, each with a local guess. A chain that is cleared has none.
    pub async fn list(&mut self, setting: &Setting<'_>, start: Position<'_>, mask: Mask<'_>) {
        let Setting { meter, shooter, danger, .. } = setting;
        let most = start.stock.ready.kinds().count() * (start.chain.len() + 2);
        self.entries.reset(meter, most).await;
        self.shortest_clear = None;
        let first = Moment::default().after(1);
        let (mut risks, mut work) = (Risks::new(danger, start.chain, first), 0);
        let mut twins = Twins::default();
        let is_overrun = danger.room.left(start.chain, first).is_none();
        for shot in start.legal_shots(&shooter.game, mask).filter(|_| !start.is_cleared()) {
            let twin_distance = twins.distance(start.chain, shot, self.entries.len());
            let LocalGuess { shots: guess, balls, work: units } = match twin_distance {
                0 => LocalGuess::of(&shooter.game, start.chain, shot),
                _ => LocalGuess::new(0.0, 0),
            };
            let guess = guess + risks.added_by(shot, balls, false);
            // The guess may not see all that a pop does, so that is left to the search of the known balls.
            let is_fatal = balls >= 0 && (is_overrun || risks.overfills(shot));
            let fate = if is_fatal { Fate::Overflows(Reverse(0)) } else { Fate::Open };
            let shot = shot.into();
            self.entries.push(FirstShot {
                shot,
                guess,
                handicap: 0.0,
                value: None,
                twin_distance,
                fate,
            });
            work += units;
            if work >= SLICE {
                meter.spend(std::mem::take(&mut work)).await;
            }
        }
        meter.spend(work).await;
    }

    /// Makes each listed shot worse by so many shots, from now on.
    pub fn handicap(&mut self, handicaps: &[f32]) {
        debug_assert!(handicaps.is_empty() || handicaps.len() == self.len());
        for (entry, &handicap) in self.entries.iter_mut().zip(handicaps) {
            entry.handicap = handicap;
            entry.guess += handicap;
        }
    }

    /// Replaces each guess with the model's, and picks the contenders.
    pub async fn guess(
        &mut self,
        setting: &Setting<'_>,
        start: Position<'_>,
        evaluation: &mut Evaluation<'_>,
    ) {
        let mut risks = Risks::new(setting.danger, start.chain, Moment::default().after(1));
        let stakes = setting.danger.stakes();
        let waiting = setting.shooter.waiting_specials(start.stock);
        let window = Window::new(start.stock.ready, waiting, evaluation.holding);
        for entry in self.entries.iter_mut().filter(|entry| !entry.is_twin()) {
            let (step, work) = evaluation.any_step(entry.shot.unpack(), &mut risks);
            let value = evaluation.appraise(&step).value(&window, step.shot.color);
            entry.guess = value / stakes + entry.handicap;
            setting.meter.spend(cost::advice::GUESS + work + evaluation.forecast_work(1)).await;
        }
        self.pick_contenders(setting.meter).await;
    }

    /// Takes the best guesses among the shots that could become the hint. Beside a certain clear, that is
    /// any which is not lost, since the look ahead may prove a shorter one.
    pub async fn pick_contenders(&mut self, meter: &Meter) {
        let Self { entries, contenders, .. } = self;
        contenders.reset(meter, CONTENDERS + 1).await;
        let distinct = || entries.iter().enumerate().filter(|(_, entry)| !entry.is_twin());
        let worst = match distinct().map(|(_, entry)| entry.fate).min().expect("there is a shot") {
            Fate::Clears(_) => Fate::Open,
            best => best,
        };
        for (index, entry) in distinct().filter(|(_, entry)| entry.fate <= worst) {
            let is_ahead = |&other: &usize| entries[other].guess <= entry.guess;
            if !contenders.get(CONTENDERS - 1).is_some_and(is_ahead) {
                let place = contenders.partition_point(is_ahead);
                contenders.push(index);
                contenders[place..].rotate_right(1);
                contenders.truncate(CONTENDERS);
            }
        }
        let limit = entries[contenders[0]].guess + DISCARD_MARGIN;
        let is_late_discard =
            |entry: FirstShot| entry.shot.unpack().slot.is_none() && entry.guess > limit;
        contenders.retain(|&index| !is_late_discard(entries[index]));
        meter.spend(cost::advice::rank(entries.len())).await;
    }

    /// Lists the entries whose fate is open, the likeliest hints first: the contenders, then the other
    /// shots that join a run, and then the rest.
    pub async fn order(&self, meter: &Meter, chain: &[Color], order: &mut Buffer<usize>) {
        order.reset(meter, self.len()).await;
        order.extend(&self.contenders);
        for wanted in [true, false] {
            for (index, entry) in self.entries.iter().enumerate() {
                let Shot { slot, color, .. } = entry.shot.unpack();
                let joins =
                    slot.is_some_and(|slot| color.removes() || goes_beside(chain, slot, color));
                if joins == wanted && !entry.is_twin() && !self.contenders.contains(&index) {
                    order.push(index);
                }
            }
            meter.spend(cost::advice::rank(self.len())).await;
        }
        order.retain(|&index| self.entries[index].fate == Fate::Open);
    }

    pub fn shot(&self, entry: usize) -> Shot {
        self.entries[entry].shot.unpack()
    }

    /// The entry that stands for a shot which may be made.
    pub fn entry_of(&self, shot: Shot) -> usize {
        let own = self.entries.iter().position(|entry| entry.shot == shot.into());
        let own = own.expect("the shot is listed");
        own - usize::from(self.entries[own].twin_distance)
    }

    /// Notes an entry's fate, unless a better one is proven.
    pub fn mark(&mut self, entry: usize, fate: Fate) {
        let own = &mut self.entries[entry].fate;
        *own = if *own == Fate::Open { fate } else { fate.min(*own) };
        if let Fate::Clears(shots) = fate {
            self.shortest_clear = Some(self.shortest_clear.map_or(shots, |other| other.min(shots)));
        }
    }

    pub fn shortest_clear(&self) -> Option<u32> {
        self.shortest_clear
    }

    pub fn contenders(&self) -> impl ExactSizeIterator<Item = Contender> {
        self.contenders.iter().map(|&index| {
            let FirstShot { shot, guess, handicap, .. } = self.entries[index];
            Contender { shot: shot.unpack(), guess, handicap }
        })
    }

    /// Takes what the look ahead has found for each contender, if anything.
    pub fn revise(&mut self, values: impl Iterator<Item = Option<f32>>) {
        for (&index, value) in self.contenders.iter().zip(values) {
            self.entries[index].value = value;
        }
    }

    /// Replaces the hint and all scores at once. The hint has the best fate, and is explored if any such shot is.
    pub async fn publish(&self, meter: &Meter, findings: &Shared<Findings>) {
        findings.reserve(meter, |findings| &mut findings.scores, self.len()).await;
        self.write(&mut findings.write());
        meter.spend(cost::advice::publish(self.len())).await;
    }

    fn write(&self, findings: &mut Findings) {
        let rank = |entry: &FirstShot| {
            (entry.fate, entry.value.is_none(), entry.value.unwrap_or(entry.guess))
        };
        let distinct = self.entries.iter().filter(|entry| !entry.is_twin());
        let best =
            distinct.reduce(|best, entry| if rank(entry) < rank(best) { entry } else { best });
        let best = best.expect("there is a shot");
        findings.hint = Some(best.shot.unpack());
        findings.scores.clear();
        for (index, entry) in self.entries.iter().enumerate() {
            let score = match usize::from(entry.twin_distance) {
                0 => entry.score(best),
                distance => findings.scores[index - distance].score,
            };
            findings.scores.push(MoveScore { shot: entry.shot.unpack(), score });
        }
    }
}
