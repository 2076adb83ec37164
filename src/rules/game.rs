//! Hands and queues in one form, for the solving methods. A hand is a window that nothing refills.

use super::{Cascade, Color, Counts, Hand, MatchLength, Puzzle, Radius, Rules, Supply, are_plain};

/// The part of the rules that stays fixed during a play.
#[derive(Clone, Copy)]
pub(crate) struct Game<'a> {
    pub match_length: usize,
    pub cascade: Cascade,
    pub radius: Radius,
    /// Every position of every play is [plain](super::Position::is_plain).
    pub is_plain: bool,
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

impl From<Counts> for Stock {
    fn from(ready: Counts) -> Self {
        Hand::from(ready).into()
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
    /// Under the plain rules.
    pub fn with_hand(match_length: usize) -> Self {
        let (cascade, radius) = Default::default();
        Self {
            match_length,
            cascade,
            radius,
            is_plain: true,
            refills: &[],
            discard: false,
            is_queue: false,
        }
    }

    /// Under the plain rules.
    pub fn with_queue(
        match_length: usize,
        balls: &'a [Color],
        window: usize,
        discard: bool,
    ) -> Self {
        let refills = balls.get(window..).unwrap_or_default();
        Self { refills, discard, is_queue: true, ..Self::with_hand(match_length) }
    }

    /// The same game under any rules, for plays that start from this chain and this stock.
    pub fn under(self, rules: Rules, chain: &[Color], stock: Stock) -> Self {
        let Rules { match_length, cascade, radius } = rules;
        let has_plain_balls = stock.ready.is_plain() && are_plain(self.refills) && are_plain(chain);
        let is_plain = cascade == Cascade::Joined && has_plain_balls;
        Self { match_length: match_length.get(), cascade, radius, is_plain, ..self }
    }

    pub fn rules(&self) -> Rules {
        let match_length = MatchLength::new(self.match_length).expect("it was checked");
        Rules { match_length, cascade: self.cascade, radius: self.radius }
    }

    pub fn of(puzzle: &'a Puzzle) -> Self {
        let match_length = puzzle.match_length.get();
        let plain = match &puzzle.supply {
            Supply::Hand(_) => Self::with_hand(match_length),
            Supply::Queue(queue) => Self::with_queue(
                match_length,
                queue.balls(),
                queue.window(),
                queue.allows_discard(),
            ),
        };
        plain.under(puzzle.rules(), &puzzle.chain, Stock::of(&puzzle.supply))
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
    pub fn reach_all(&self, stock: Stock, shots: u32) -> Hand {
        let mut reach = stock.ready;
        self.entering(stock, shots).iter().for_each(|&ball| reach.add(ball));
        reach
    }

    /// The same, in a plain position.
    pub fn reach(&self, stock: Stock, shots: u32) -> Counts {
        debug_assert!(stock.ready.is_plain());
        stock.ready.plain.plus(self.entering(stock, shots))
    }

    /// The balls that enter the window in time for one of the next `shots` shots.
    fn entering(&self, stock: Stock, shots: u32) -> &'a [Color] {
        let waiting = self.waiting(stock);
        &waiting[..waiting.len().min(shots.saturating_sub(1) as usize)]
    }
}
