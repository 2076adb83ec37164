//! The question that the nesting answers: a chain with a free hand.

use crate::budget::{Meter, cost};
use crate::proof::{Bound, Sequel};
use crate::rules::{Census, Color, Counts, Position};

/// The highest ceiling, which leaves the table's entries room below saturation.
pub(super) const MAX_CEILING: u32 = 32_000;

/// A chain that is not cleared, with a free hand.
#[derive(Clone, Copy)]
pub(crate) struct Query<'a> {
    pub chain: &'a [Color],
    pub breaks: usize,
    pub hand: Counts,
    pub match_length: usize,
    /// Plans of more shots than this are of no interest.
    pub ceiling: u32,
}

impl<'a> Query<'a> {
    /// A sequel's position, with every ball that one of its next `ceiling` shots could take as a free hand.
    #[inline]
    pub fn after(Sequel { job, position, .. }: Sequel<'a>, ceiling: u32) -> Self {
        debug_assert!(!position.is_cleared());
        let Position { chain, breaks, stock } = position;
        let hand = job.game.reach(stock, ceiling);
        Self { chain, breaks, hand, match_length: job.game.match_length, ceiling }
    }

    /// The same hand under another ceiling.
    pub fn up_to(self, ceiling: u32) -> Self {
        Self { ceiling, ..self }
    }

    /// The query with its ceiling cut to what matters.
    pub(super) fn capped(self) -> Self {
        self.up_to(self.ceiling.min(self.most_shots()).min(MAX_CEILING))
    }

    /// The same, or the bound if counting balls exceeds it.
    pub(super) async fn narrowed(self, meter: &Meter) -> Result<Self, Bound> {
        meter.spend(cost::play::census(self.chain.len(), self.breaks)).await;
        let ceiling = self.capped().ceiling;
        match Census::of(self.chain, self.match_length).least_shots(self.hand) {
            Some(shots) if shots <= ceiling => Ok(self.up_to(ceiling)),
            Some(shots) => Err(self.conclude(shots)),
            None => Err(Bound::NEVER),
        }
    }

    /// The bound, given that no parse that fits has fewer than `shots` shots.
    pub(super) fn conclude(&self, shots: u32) -> Bound {
        if shots > self.most_shots() { Bound::NEVER } else { Bound::of(shots) }
    }

    /// No parse that fits the hand has more shots: there are under two blocks a ball.
    fn most_shots(&self) -> u32 {
        self.hand.total().min((2 * self.match_length * self.chain.len()) as u32)
    }
}
