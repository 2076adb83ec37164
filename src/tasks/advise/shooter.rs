//! The balls to come: the known ones in order, and then random ones.

use crate::rules::{COLORS, Color, ColorSet, Game, Hand, KindSet, Puzzle, Stock, Supply};

/// The most random balls that are drawn at once. Further places of the window are taken to stay empty.
const MOST_DRAWS: u32 = 2;
/// What the odds of special balls are a share of, where the colors have none.
const PER_CENT: u64 = 100;

#[derive(Clone, Copy)]
pub(super) struct Shooter<'a> {
    pub game: Game<'a>,
    /// The balls that a full window holds. A hand is a window of its own size.
    pub width: u32,
    /// Given that a color is drawn. `None` for the colors on the chain, evenly.
    odds: Option<[f32; COLORS]>,
    /// The chance that one is, and that of each of [`Color::SPECIALS`].
    color_chance: f32,
    pub special_odds: [f32; 3],
    /// The special balls that may be drawn.
    drawn_specials: KindSet,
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
        let specials: u64 = puzzle.special_odds.iter().map(|&weight| u64::from(weight)).sum();
        let colors = if total > 0 { total } else { PER_CENT.saturating_sub(specials) };
        let chance = |weight: u64| weight as f32 / (colors + specials) as f32;
        let special_odds = puzzle.special_odds.map(|weight| chance(weight.into()));
        let likely = Color::SPECIALS.into_iter().zip(puzzle.special_odds).filter(|it| it.1 > 0);
        let drawn_specials = likely.fold(KindSet::default(), |set, (ball, _)| set.with(ball));
        let game = Game::of(puzzle);
        let known = Stock::of(&puzzle.supply).ready.colors().union(colors_on(game.refills));
        // A special ball that may be drawn is as good as one that is known.
        let game = Game { is_plain: game.is_plain && specials == 0, ..game };
        Self {
            game,
            width,
            odds,
            color_chance: chance(colors),
            special_odds,
            drawn_specials,
            known,
        }
    }

    /// The most different balls that can be in the window.
    pub fn kind_count(&self) -> usize {
        COLORS + if self.game.is_plain { 0 } else { Color::SPECIALS.len() }
    }

    /// The special balls that are known and have yet to enter the window.
    pub fn waiting_specials(&self, stock: Stock) -> Hand {
        let mut specials = Hand::default();
        if !self.game.is_plain {
            let waiting = self.game.waiting(stock).iter();
            waiting.filter(|ball| !ball.is_color()).for_each(|&ball| specials.add(ball));
        }
        specials
    }

    /// The special balls that may be shot from this stock on.
    pub fn specials(&self, stock: Stock) -> KindSet {
        if self.game.is_plain {
            return KindSet::default();
        }
        let ready = stock.ready.only(ColorSet::default()).kinds();
        ready.union(self.waiting_specials(stock).kinds()).union(self.drawn_specials)
    }

    pub fn has_fixed_odds(&self) -> bool {
        self.odds.is_some()
    }

    /// The colors that are on the chain, are known, or may be drawn, while it holds `present`.
    pub fn colors(&self, present: ColorSet) -> ColorSet {
        self.coming(present).union(present).union(self.known)
    }

    fn coming(&self, present: ColorSet) -> ColorSet {
        match self.odds {
            Some(odds) => ColorSet::matching(|color| odds[color.index()] > 0.0),
            // Beside nothing but wilds, one color is as good as another.
            None if present.is_empty() => ColorSet::ALL,
            None => present,
        }
    }

    /// The chance of each color in a draw of one, while the chain holds `present`.
    pub fn odds(&self, present: ColorSet) -> [f32; COLORS] {
        let coming = self.coming(present);
        let even = 1.0 / coming.count() as f32;
        let own = |i| if coming.contains(Color::from_index(i)) { even } else { 0.0 };
        self.odds.unwrap_or_else(|| std::array::from_fn(own))
    }

    /// The colors that can be in the window after a shot, while the chain holds `present`. A game that
    /// draws from the chain's colors also draws again for a ball whose color has left it, but never for a special one.
    pub fn lasting(&self, present: ColorSet) -> ColorSet {
        if self.has_fixed_odds() { ColorSet::matching(|_| true) } else { present }
    }

    /// The same with the special balls, on this chain.
    pub fn lasting_kinds(&self, chain: &[Color]) -> KindSet {
        Color::SPECIALS.into_iter().fold(self.lasting(colors_on(chain)).into(), KindSet::with)
    }

    /// Gives `visit` each window that the next shot may find, with its chance. `stock` is what the last
    /// one left.
    #[inline]
    pub fn reload(&self, mut stock: Stock, present: ColorSet, mut visit: impl FnMut(Stock, f32)) {
        stock.ready = stock.ready.only(self.lasting(present));
        let odds = self.odds(present);
        let colors =
            if self.color_chance > 0.0 { self.coming(present) } else { ColorSet::default() };
        let coming = self.drawn_specials.union(colors.into());
        let chance = |ball: Color| match ball.special_index() {
            Some(special) => self.special_odds[special],
            None => self.color_chance * odds[ball.index()],
        };
        let with = |mut stock: Stock, color| {
            stock.ready.add(color);
            stock
        };
        match self.width.saturating_sub(stock.ready.total()) {
            0 => visit(stock, 1.0),
            1 => coming.for_each(|color| visit(with(stock, color), chance(color))),
            MOST_DRAWS.. => {
                for first in coming {
                    for second in coming.filter(|&second| second >= first) {
                        let orders = if first == second { 1.0 } else { 2.0 };
                        let chance = orders * chance(first) * chance(second);
                        visit(with(with(stock, first), second), chance);
                    }
                }
            }
        }
    }
}

/// The colors of some balls, with or without bombs. A special ball has none.
pub(super) fn colors_on(chain: &[Color]) -> ColorSet {
    let balls = chain.iter().map(|ball| ball.without_bomb()).filter(|ball| ball.is_color());
    balls.fold(ColorSet::default(), ColorSet::with)
}
