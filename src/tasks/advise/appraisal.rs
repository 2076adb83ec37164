//! A move's guess, and the value that it has with the balls that stay in the window.

use super::pieces::Held;
use crate::rules::{COLORS, Color, Hand};

/// What is left of the differences between guesses that are too low to be true.
const SQUEEZE: f32 = 0.001;

/// The shots to come with a move, and the risk after it, but for what stays in the window.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Guess(pub f32);

impl Guess {
    /// Of a shot that clears the chain.
    pub const CLEARS: Self = Self(f32::NEG_INFINITY);
    /// Of no move.
    pub const NONE: Self = Self(f32::INFINITY);
}

/// What special balls add to the guesses for one chain.
#[derive(Clone, Copy, Default)]
pub(super) struct Holding {
    pub held: Held,
    /// What a color adds by staying in the window, on average.
    pub kept: f32,
}

/// The balls that a move is chosen from.
pub(super) struct Window {
    pub ready: Hand,
    /// The special balls that are known, in the window or not, if there are any.
    specials: Option<(Hand, Holding)>,
}

impl Window {
    /// `waiting` are the special balls that have yet to enter it.
    #[inline]
    pub fn new(ready: Hand, waiting: Hand, holding: Holding) -> Self {
        if ready.is_plain() && waiting.is_plain() {
            return Self { ready, specials: None };
        }
        let mut known = ready;
        for ball in Color::SPECIALS {
            (0..waiting.count(ball).min(Held::MOST + 1)).for_each(|_| known.add(ball));
        }
        Self { ready, specials: Some((known, holding)) }
    }
}

/// A move's guess, and what each color adds to it by staying in the window.
#[derive(Clone, Copy)]
pub(super) struct Appraisal {
    pub guess: Guess,
    pub kept: [f32; COLORS],
}

impl Appraisal {
    pub const NONE: Self = Self { guess: Guess::NONE, kept: [0.0; COLORS] };

    /// The value of the move, which takes the ball `shot` from this window. A shot that does not clear the chain
    /// is followed by at least one more, so guesses below two shots are squeezed toward that, in their order.
    #[inline]
    pub fn value(&self, window: &Window, shot: Color) -> f32 {
        if self.guess == Guess::CLEARS {
            return 1.0;
        }
        let mut shots = self.guess.0 + window_term(&self.kept, window.ready, shot);
        if let Some((mut known, Holding { held, kept })) = window.specials {
            let mut ready = window.ready;
            ready.remove(shot);
            known.remove(shot);
            if ready.colors().is_empty() && !ready.is_plain() {
                shots += kept;
            }
            shots = held.shorten(shots, known);
        }
        shots.max(2.0 + SQUEEZE * shots.max(-100.0))
    }
}

/// The mean of `terms` over the colors that stay in the window after the ball `shot` leaves it.
#[inline]
pub fn window_term(terms: &[f32; COLORS], mut ready: Hand, shot: Color) -> f32 {
    ready.remove(shot);
    let kept = ready.colors();
    kept.fold(0.0, |sum, color| sum + terms[color.index()]) / kept.count().max(1) as f32
}
