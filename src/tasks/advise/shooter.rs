//! The balls to come: the known ones in order, and then random ones.

use crate::rules::{COLORS, Color, ColorSet, Game, Puzzle, Stock, Supply};

/// The most random balls that are drawn at once. Further places of the window are taken to stay empty.
const MOST_DRAWS: u32 = 2;
/// The most windows that a draw can give.
pub(super) const MOST_WINDOWS: usize = COLORS * (COLORS + 1) / 2;

#[derive(Clone, Copy)]
pub(super) struct Shooter<'a> {
    pub game: Game<'a>,
    /// The balls that a full window holds. A hand is a window of its own size.
    pub width: u32,
    /// `None` for the colors on the chain, evenly.
    odds: Option<[f32; COLORS]>,
    known: ColorSet,
}

impl<'a> Shooter<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        let width = match &puzzle.supply {
            Supply::Hand(hand) => hand.total(),
            Supply::Queue(queue) => queue.window() as u32,
        };
        let total: u64 = puzzle.odds.iter().map(|&weight| u64::from(weight)).sum();
        let odds = (total > 0).then(|| puzzle.odds.map(|weight| weight as f32 / total as f32));
        let game = Game::of(puzzle);
        let known = Stock::of(&puzzle.supply).ready.colors().union(ColorSet::of(game.refills));
        Self { game, width, odds, known }
    }

    pub fn has_fixed_odds(&self) -> bool {
        self.odds.is_some()
    }

    /// The colors that are on the chain, are known, or may be drawn, while it holds `present`.
    pub fn colors(&self, present: ColorSet) -> ColorSet {
        self.coming(present).union(present).union(self.known)
    }

    fn coming(&self, present: ColorSet) -> ColorSet {
        self.odds.map_or(present, |odds| ColorSet::matching(|color| odds[color.index()] > 0.0))
    }

    /// The chance of each color in a draw, while the chain holds `present`.
    pub fn odds(&self, present: ColorSet) -> [f32; COLORS] {
        let even = 1.0 / present.count() as f32;
        let own = |i| if present.contains(Color::from_index(i)) { even } else { 0.0 };
        self.odds.unwrap_or_else(|| std::array::from_fn(own))
    }

    /// The colors that can be in the window after a shot, while the chain holds `present`. A game that
    /// draws from the chain's colors also draws again for a ball whose color has left it.
    pub fn lasting(&self, present: ColorSet) -> ColorSet {
        if self.has_fixed_odds() { ColorSet::matching(|_| true) } else { present }
    }

    /// Gives `visit` each window that the next shot may find, with its chance. `stock` is what the last
    /// one left.
    #[inline]
    pub fn reload(&self, mut stock: Stock, present: ColorSet, mut visit: impl FnMut(Stock, f32)) {
        stock.ready = stock.ready.only(self.lasting(present));
        let odds = self.odds(present);
        let coming = self.coming(present);
        let with = |mut stock: Stock, color| {
            stock.ready.add(color);
            stock
        };
        match self.width.saturating_sub(stock.ready.total()) {
            0 => visit(stock, 1.0),
            1 => coming.for_each(|color| visit(with(stock, color), odds[color.index()])),
            MOST_DRAWS.. => {
                for first in coming {
                    for second in coming.filter(|&second| second >= first) {
                        let orders = if first == second { 1.0 } else { 2.0 };
                        let chance = orders * odds[first.index()] * odds[second.index()];
                        visit(with(with(stock, first), second), chance);
                    }
                }
            }
        }
    }
}

/// The colors of a chain's balls.
pub(super) fn colors_on(chain: &[Color]) -> ColorSet {
    let balls = chain.iter().filter(|ball| !ball.is_break());
    balls.fold(ColorSet::default(), |colors, &ball| colors.with(ball))
}
