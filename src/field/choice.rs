//! The safest opening among those that leave the same chain.

use super::fan::Fan;
use super::openings::{Landing, Opening, Openings};
use crate::budget::{Buffer, Meter, cost};
use crate::rules::{COLORS, Color, joins_next};

#[derive(Default)]
pub(super) struct Choice {
    /// By slot, the first slot that leaves the same chain with one kind of ball.
    classes: Buffer<u16>,
    /// By class and then for a discard, the opening with the least risk.
    best: Buffer<Option<Opening>>,
}

impl Choice {
    /// With no `ball`, each slot is a class of its own.
    pub async fn make<const HAS_SIDES: bool>(
        &mut self,
        meter: &Meter,
        (fan, openings): (&Fan, &Openings<HAS_SIDES>),
        chain: &[Color],
        ball: Option<Color>,
    ) {
        let slots = chain.len() + 1;
        self.classes.reset(meter, slots).await;
        self.classify(chain, ball);
        let Self { classes, best } = self;
        best.reset(meter, slots + 1).await;
        best.resize(slots + 1, None);
        let class = |landing| match landing {
            Landing::Slot(slot) => Landing::Slot(classes[usize::from(slot)]),
            other => other,
        };
        meter.spend(cost::field::classes(slots, openings.list.len())).await;
        for opening in openings.joined(fan, class) {
            let index = if let Landing::Slot(slot) = opening.landing { slot.into() } else { slots };
            if opening.is_usable() && best[index].is_none_or(|other| opening.risk() < other.risk())
            {
                best[index] = Some(opening);
            }
            meter.spend(cost::field::CHOOSE).await;
        }
    }

    fn classify(&mut self, chain: &[Color], ball: Option<Color>) {
        let (mut class, mut firsts) = (0, [None; COLORS]);
        for slot in 0..=chain.len() {
            let target = chain.get(slot).map(|it| it.without_bomb()).filter(|it| it.is_color());
            self.classes.push(match target {
                Some(color) if ball == Some(Color::SWEEP) => {
                    *firsts[color.index()].get_or_insert(class)
                }
                _ => class,
            });
            if !ball.is_some_and(|ball| joins_next(chain, slot, ball)) {
                class = slot as u16 + 1;
            }
        }
    }

    /// `None` is a discard.
    pub fn class(&self, slot: Option<usize>) -> usize {
        slot.map_or(self.classes.len(), |slot| self.classes[slot].into())
    }

    /// The best opening of each class, and then of a discard.
    pub fn best(&self) -> &[Option<Opening>] {
        &self.best
    }
}
