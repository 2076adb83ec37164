//! The chain as it is about to be: with its gaps closed, and with all that is bound to pop gone.
//!
//! Each ball has a number. Those of the game's list come first, and then the flying ones.

use crate::budget::{Buffer, Meter};
use crate::rules::{Aftermath, Color, Gaps, Shot, close_gaps};

/// The number of a break, and of a ball that has yet to come onto its track.
pub(super) const NO_BALL: u16 = u16::MAX;

#[derive(Default)]
pub(super) struct Settling {
    pub chain: Buffer<Color>,
    /// For each entry of the chain.
    pub numbers: Buffer<u16>,
    /// By number, whether a ball is in the chain.
    stays: Buffer<bool>,
}

impl Settling {
    /// Begins an empty chain, with room for so many entries.
    pub async fn restart(&mut self, meter: &Meter, longest: usize) {
        self.chain.reset(meter, longest).await;
        self.numbers.reset(meter, longest).await;
        self.stays.reset(meter, longest).await;
        self.stays.resize(longest, false);
    }

    pub fn push(&mut self, number: u16, color: Color) {
        self.chain.push(color);
        self.numbers.push(number);
        if let Some(stays) = self.stays.get_mut(usize::from(number)) {
            *stays = true;
        }
    }

    #[inline]
    pub fn stays(&self, number: u16) -> bool {
        self.stays.get(usize::from(number)) == Some(&true)
    }

    pub fn close(&mut self, gaps: &Gaps, match_length: usize) {
        let Self { chain, numbers, stays } = self;
        let left = close_gaps(chain, gaps, match_length, |pop| {
            remove(numbers, stays, pop.start, pop.start + pop.count)
        });
        chain.truncate(left);
    }

    /// Lands a flying ball.
    pub fn shoot(&mut self, number: u16, slot: usize, color: Color, match_length: usize) {
        let Aftermath { removed, added } =
            Aftermath::of(&self.chain, Shot::new(slot, color), match_length);
        if added.is_some() {
            self.push(number, color);
            self.chain[slot..].rotate_right(1);
            self.numbers[slot..].rotate_right(1);
        } else {
            remove(&mut self.numbers, &mut self.stays, removed.start, removed.end);
            self.chain.copy_within(removed.end.., removed.start);
            self.chain.truncate(self.numbers.len());
        }
    }
}

fn remove(numbers: &mut Buffer<u16>, stays: &mut [bool], start: usize, end: usize) {
    numbers[start..end].iter().for_each(|&number| stays[usize::from(number)] = false);
    numbers.copy_within(end.., start);
    numbers.truncate(numbers.len() - (end - start));
}
