//! Levels that differ only by the names of their colors, or by a mirror, play the same. One of them
//! stands for all: the one whose colors are numbered as they first appear, seen from the end that reads lower.
//!
//! Some rules tell the ends apart, and then a mirror is another level.

use std::cmp::Reverse;

use super::{COLORS, Cascade, Chain, Color, Counts, Hand, Mask, Puzzle, Queue, Supply};
use crate::error::Result;

/// The parts of a level that hold colors or slots.
#[derive(Clone, Copy, Default)]
pub(crate) struct Parts<'a> {
    pub chain: &'a [Color],
    /// The balls that come in order.
    pub ordered: &'a [Color],
    /// The balls that come in no order.
    pub hand: Hand,
    pub mask: Mask<'a>,
    pub cascade: Cascade,
}

impl Parts<'_> {
    /// A sweep's junctions are tested from the front, and a blast's entry of the mask is the slot in front of its ball.
    fn has_mirror(&self) -> bool {
        let holds = |ball| self.hand.count(ball) > 0 || self.ordered.contains(&ball);
        matches!(self.cascade, Cascade::Joined | Cascade::Off)
            && !holds(Color::SWEEP)
            && !(holds(Color::BLAST)
                && [self.mask.0, self.mask.1].iter().any(|it| it.contains(&false)))
    }
}

/// A level, seen as the one that stands for it.
pub(crate) struct Likeness<'a> {
    parts: Parts<'a>,
    is_mirrored: bool,
    /// The new name of each color.
    names: [Color; COLORS],
}

impl<'a> Likeness<'a> {
    pub fn of(parts: Parts<'a>) -> Self {
        let [forwards, mirrored] = [false, true].map(|is_mirrored| Self::named(parts, is_mirrored));
        let order = Iterator::cmp(mirrored.chain(), forwards.chain())
            .then_with(|| mirrored.ordered().cmp(forwards.ordered()))
            .then_with(|| mirrored.hand().plain.counts().cmp(&forwards.hand().plain.counts()))
            .then_with(|| mirrored.mask().cmp(forwards.mask()));
        if order.is_lt() && parts.has_mirror() { mirrored } else { forwards }
    }

    fn named(parts: Parts<'a>, is_mirrored: bool) -> Self {
        let balls = read(parts.chain, is_mirrored).chain(parts.ordered.iter().copied());
        let mut first_places = [usize::MAX; COLORS];
        for (place, ball) in
            balls.map(Color::without_bomb).enumerate().filter(|(_, ball)| ball.is_color())
        {
            first_places[ball.index()] = first_places[ball.index()].min(place);
        }
        let rank =
            |color: Color| (first_places[color.index()], Reverse(parts.hand.count(color)), color);
        let name =
            |own| Color::from_index(Color::all().filter(|&other| rank(other) < rank(own)).count());
        Self { parts, is_mirrored, names: std::array::from_fn(|i| name(Color::from_index(i))) }
    }

    fn rename(&self, ball: Color) -> Color {
        let color = ball.without_bomb();
        let name = if color.is_color() { self.names[color.index()] } else { color };
        if ball.has_bomb() { name.with_bomb().expect("it has a color") } else { name }
    }

    pub fn chain(&self) -> impl ExactSizeIterator<Item = Color> {
        read(self.parts.chain, self.is_mirrored).map(|ball| self.rename(ball))
    }

    pub fn ordered(&self) -> impl ExactSizeIterator<Item = Color> {
        self.parts.ordered.iter().map(|&ball| self.rename(ball))
    }

    pub fn hand(&self) -> Hand {
        let mut counts = [0; COLORS];
        for (name, count) in self.names.into_iter().zip(self.parts.hand.plain.counts()) {
            counts[name.index()] = count;
        }
        let mut hand = self.parts.hand;
        hand.plain = Counts::from_counts(counts);
        hand
    }

    pub fn mask(&self) -> impl ExactSizeIterator<Item = bool> {
        read(self.parts.mask.0, self.is_mirrored)
    }
}

fn read<T: Copy>(items: &[T], is_mirrored: bool) -> impl ExactSizeIterator<Item = T> {
    (0..items.len()).map(move |i| items[if is_mirrored { items.len() - 1 - i } else { i }])
}

impl Puzzle {
    /// The puzzle that stands for all that differ from this one only by the names of their colors or by a
    /// mirror, where the rules are the same from both ends. So two levels play the same if these are equal. The room, the feed and the odds are left out.
    pub fn canonical(&self) -> Result<Self> {
        let parts = Parts {
            chain: &self.chain,
            mask: Mask::of(self),
            cascade: self.cascade,
            ..Parts::default()
        };
        let likeness = Likeness::of(match &self.supply {
            Supply::Hand(hand) => Parts { hand: *hand, ..parts },
            Supply::Queue(queue) => Parts { ordered: queue.balls(), ..parts },
        });
        let mut puzzle = Self::new(Chain::default(), likeness.hand());
        if let Supply::Queue(queue) = &self.supply {
            let mut balls = [Color::default(); Queue::MAX_BALLS];
            balls.iter_mut().zip(likeness.ordered()).for_each(|(place, ball)| *place = ball);
            let balls = &balls[..queue.balls().len()];
            puzzle.supply = Queue::new(balls, queue.window(), queue.allows_discard())?.into();
        }
        puzzle.chain.assign(likeness.chain())?;
        puzzle.assign_mask(likeness.mask())?;
        puzzle.set_rules(self.rules());
        Ok(Self { goal: self.goal, ..puzzle })
    }
}
