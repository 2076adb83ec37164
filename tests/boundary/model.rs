//! Positions and the text notation, written apart from the library, to judge its answers.

use crate::removal::{Rules, can_be_shot, fits, is_on_chain, shoot};
use crate::sys::*;

#[derive(Clone, Debug, Default)]
pub struct Field {
    pub points: Vec<PathPoint>,
    pub shooter: Shooter,
    pub balls: Vec<TrackBall>,
    pub flying: Vec<FlyingBall>,
}

/// A position with its rules. `window` 0 means that the hand is used, and not the queue.
#[derive(Clone, Debug, Default)]
pub struct Position {
    pub chain: Vec<u8>,
    pub hand: Vec<u32>,
    pub queue: Vec<u8>,
    pub window: u32,
    pub discard: u32,
    pub mask: Vec<u8>,
    pub match_length: u32,
    pub cascade: u32,
    pub radius: u32,
    pub goal: u32,
    pub room: Vec<u32>,
    pub odds: Vec<u32>,
    pub effort: u64,
    pub feed: Vec<Feed>,
    /// With one, the chain has only the breaks between its tracks.
    pub field: Option<Field>,
}

impl Position {
    pub fn rules(&self) -> Rules {
        Rules { match_length: self.match_length, cascade: self.cascade, radius: self.radius }
    }

    pub fn tracks(&self) -> usize {
        self.chain.split(|&entry| entry == BREAK).count()
    }

    fn balls(&self) -> usize {
        self.chain.iter().filter(|&&entry| entry != BREAK).count()
    }

    /// On a field the mask is about gaps, and does not tell which balls a blast or a sweep can hit.
    fn is_reach_unknown(&self, ball: u8) -> bool {
        self.field.is_some() && matches!(ball, BLAST | SWEEP)
    }

    /// Each ball that may be shot now, in each slot that it may be able to reach.
    pub fn shots(&self) -> Vec<Shot> {
        let ready: Vec<(usize, u8)> = if self.window == 0 {
            (0..).zip(&self.hand).filter(|(_, count)| **count > 0).map(|(c, _)| (0, c)).collect()
        } else {
            self.queue.iter().copied().take(self.window as usize).enumerate().collect()
        };
        let discard = (self.window > 0 && self.discard == 1).then_some(-1);
        let slots = (0..=self.chain.len() as i32).chain(discard);
        let is_reached = |shot: Shot| {
            self.is_reach_unknown(shot.color) || self.mask.get(shot.slot as usize) != Some(&0)
        };
        let shot =
            |slot, index, color| Shot { slot, color, window_index: index as u8, reserved: 0 };
        let aim = |&(index, color)| slots.clone().map(move |slot| shot(slot, index, color));
        ready
            .iter()
            .flat_map(aim)
            .filter(|&shot| fits(&self.chain, shot) && is_reached(shot))
            .collect()
    }

    pub fn after(&self, shot: Shot) -> Self {
        let mut next = Self { mask: Vec::new(), ..self.clone() };
        if self.window > 0 {
            next.queue.remove(shot.window_index.into());
        } else if self.hand[usize::from(shot.color)] != UNLIMITED {
            next.hand[usize::from(shot.color)] -= 1;
        }
        shoot(&mut next.chain, shot, self.rules());
        next
    }

    /// The balls that a plan leaves. Panics if a shot is illegal.
    pub fn replay(&self, plan: &[Shot]) -> usize {
        let end = plan.iter().fold(self.clone(), |position, shot| {
            assert!(position.shots().contains(shot), "{shot:?} is illegal in {position:?}");
            position.after(*shot)
        });
        end.balls()
    }

    /// Whether [`Position::best`] is quick, and has all that it needs.
    pub fn is_tiny(&self) -> bool {
        let hand: u64 = self.hand.iter().map(|&count| u64::from(count)).sum();
        let is_few = if self.window == 0 { hand <= 3 } else { self.queue.len() <= 3 };
        is_few
            && self.chain.len() <= 8
            && !self.shots().iter().any(|shot| self.is_reach_unknown(shot.color))
    }

    /// The balls left by a best plan and its length, from trying every play.
    pub fn best(&self) -> Option<(i32, i32)> {
        if self.balls() == 0 {
            return Some((0, 0));
        }
        let value = |shot| {
            let next = self.after(shot);
            let stop = (self.goal == BEST_EFFORT).then_some((next.balls() as i32, 0));
            let (balls, shots) = next.best().into_iter().chain(stop).min()?;
            Some((balls, shots + 1))
        };
        self.shots().into_iter().filter_map(value).min()
    }

    /// The shots that advice scores: those of each color's first ball, unless the chain is cleared.
    fn advised_shots(&self) -> Vec<Shot> {
        let is_first = |shot: &Shot| {
            !self.queue.iter().take(shot.window_index.into()).any(|&ball| ball == shot.color)
        };
        self.shots().into_iter().filter(|shot| self.balls() > 0 && is_first(shot)).collect()
    }

    /// Panics unless this is what any adviser may say, in the middle of its task or when it `is_done`.
    pub fn check_advice(&self, report: &Report, scores: &[MoveScore], is_done: bool) {
        let claims = (report.outcome, report.shots, report.lower_bound, report.balls_left);
        assert_eq!(claims, (UNKNOWN, -1, 0, -1), "{self:?}");
        assert_eq!(
            (report.scores as usize, report.has_hint),
            (scores.len(), (!scores.is_empty()).into())
        );
        if is_done || !scores.is_empty() {
            let mut scored: Vec<Shot> = scores.iter().map(|it| it.shot).collect();
            let mut expected = self.advised_shots();
            expected.retain(|shot| !self.is_reach_unknown(shot.color) || scored.contains(shot));
            for shots in [&mut scored, &mut expected] {
                shots.sort_by_key(|shot| (shot.color, shot.slot));
            }
            assert_eq!(scored, expected, "{self:?}");
        }
        let is_sound =
            |it: &MoveScore| it.score().is_finite() && it.score() >= 0.0 && it.reserved == 0;
        assert!(scores.iter().all(is_sound), "{scores:?} for {self:?}");
        let hinted = scores.iter().find(|it| it.shot == report.hint);
        assert!(
            scores.is_empty() || hinted.is_some_and(|it| it.score() == 0.0),
            "{report:?} for {self:?}"
        );
    }
}

/// By a ball's number.
pub const LETTERS: &[u8; 12] = b"RYBGWPOC ?!~";

/// The terms of a text in the notation, with `None` for a star. `None` if it is not in the notation. `is_bomb` says
/// whether a sign after a letter belongs to it.
fn terms(text: &[u8], is_bomb: fn(u8) -> bool) -> Option<Vec<(u8, Option<u64>)>> {
    let text = if text == b"-" { &[] } else { text };
    let term = |term: &[u8]| {
        if term == b"/" {
            return Some((BREAK, Some(1)));
        }
        let ball = LETTERS.iter().position(|&letter| letter == term[0].to_ascii_uppercase())?;
        let has_bomb = term.get(1).is_some_and(|&sign| is_bomb(sign));
        let add = |sum: u64, digit: &u8| (sum * 10 + u64::from(digit - b'0')).min(1 << 20);
        let count = match &term[1 + usize::from(has_bomb)..] {
            [] => Some(1),
            b"*" => None,
            digits if digits.iter().all(u8::is_ascii_digit) => Some(digits.iter().fold(0, add)),
            _ => return None,
        };
        (ball != 8).then_some((ball as u8 + BOMB * u8::from(has_bomb), count))
    };
    let goes_on = |&last: &u8, &next: &u8| {
        next.is_ascii_digit() || next == b'*' || last.is_ascii_alphabetic() && is_bomb(next)
    };
    text.chunk_by(goes_on).map(term).collect()
}

fn row(terms: Vec<(u8, Option<u64>)>, limit: usize, takes: fn(u8) -> bool) -> Option<Vec<u8>> {
    terms.into_iter().try_fold(Vec::new(), |mut balls, (ball, count)| {
        balls.resize(balls.len() + count? as usize, ball);
        (balls.len() <= limit && takes(ball)).then_some(balls)
    })
}

/// The balls and breaks of a text, or `None` if it is not a chain within the limit.
pub fn balls(text: &[u8]) -> Option<Vec<u8>> {
    row(terms(text, |sign| sign == b'!')?, 8192, is_on_chain)
}

/// The same for a queue.
pub fn queue(text: &[u8]) -> Option<Vec<u8>> {
    row(terms(text, |_| false)?, 256, can_be_shot)
}

/// Whether counts or odds have an entry for no ball.
pub fn has_stray_entry(entries: &[u32]) -> bool {
    entries.len() > 12 || entries.get(8).is_some_and(|&entry| entry != 0)
}

pub fn is_hand_within_limit(counts: &[u32]) -> bool {
    let finite = counts.iter().filter(|&&count| count != UNLIMITED);
    finite.map(|&count| u64::from(count)).sum::<u64>() <= 4096
}

/// The counts of a text up to its last ball, or `None` if it is not a hand within the limit.
pub fn hand(text: &[u8]) -> Option<Vec<u32>> {
    let mut counts = vec![0; 12];
    for (color, more) in terms(text, |_| false)? {
        let count = counts.get_mut(usize::from(color))?; // A break has no count.
        *count = more.map_or(UNLIMITED, |more| UNLIMITED.min(*count + more as u32));
        is_hand_within_limit(&counts).then_some(())?;
    }
    counts.truncate(counts.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1));
    Some(counts)
}
