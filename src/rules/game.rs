//! Hands and queues in one form, for the solving methods. A hand is a window that nothing refills.

use super::{Color, Hand, Puzzle, Supply};

/// The part of the rules that stays fixed during a play.
#[derive(Clone, Copy)]
pub(crate) struct Game<'a> {
    pub match_length: usize,
    /// The balls that enter the window, one after each shot.
    pub refills: &'a [Color],
    pub discard: bool,
    pub is_queue: bool,
}

/// The balls that are left at some point of a play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Stock {
    /// The balls that may be shot now. Their order in a window does not affect what can follow.
    pub ready: Hand,
    /// How many of the refills have entered the window.
    pub drawn: u16,
}

impl From<Hand> for Stock {
    fn from(ready: Hand) -> Self {
        Self { ready, drawn: 0 }
    }
}

impl Stock {
    /// What a supply starts with.
    pub fn of(supply: &Supply) -> Self {
        match supply {
            Supply::Hand(hand) => Self::from(*hand),
            Supply::Queue(queue) => Self::of_first(queue.balls(), queue.window()),
        }
    }

    /// With the first `window` of these balls ready.
    pub fn of_first(balls: &[Color], window: usize) -> Self {
        let mut stock = Self::default();
        balls.iter().take(window).for_each(|&ball| stock.ready.add(ball));
        stock
    }
}

impl<'a> Game<'a> {
    pub fn with_hand(match_length: usize) -> Self {
        Self { match_length, refills: &[], discard: false, is_queue: false }
    }

    pub fn with_queue(
        match_length: usize,
        balls: &'a [Color],
        window: usize,
        discard: bool,
    ) -> Self {
        Self {
            match_length,
            refills: balls.get(window..).unwrap_or_default(),
            discard,
            is_queue: true,
        }
    }

    pub fn of(puzzle: &'a Puzzle) -> Self {
        let match_length = puzzle.match_length.get();
        match &puzzle.supply {
            Supply::Hand(_) => Self::with_hand(match_length),
            Supply::Queue(queue) => Self::with_queue(
                match_length,
                queue.balls(),
                queue.window(),
                queue.allows_discard(),
            ),
        }
    }

    /// The balls that have yet to enter the window.
    pub fn waiting(&self, stock: Stock) -> &'a [Color] {
        &self.refills[stock.drawn.into()..]
    }

    /// The most shots that can still be made.
    pub fn shots_left(&self, stock: Stock) -> u32 {
        stock.ready.total() + self.waiting(stock).len() as u32
    }

    /// The stock after shooting a ball of `color`, which must be ready.
    pub fn take(&self, mut stock: Stock, color: Color) -> Stock {
        stock.ready.remove(color);
        if let Some(&refill) = self.waiting(stock).first() {
            stock.ready.add(refill);
            stock.drawn += 1;
        }
        stock
    }

    /// Every ball that one of the next `shots` shots could take.
    pub fn reach(&self, stock: Stock, shots: u32) -> Hand {
        let waiting = self.waiting(stock);
        stock.ready.plus(&waiting[..waiting.len().min(shots.saturating_sub(1) as usize)])
    }
}
