//! Seeded puzzles for the unit tests.

use oorandom::Rand32;

use crate::rules::{Color, Counts};

/// A chain in the manner of an arcade track, and a hand of `balls` balls.
pub(crate) fn puzzle(
    random: &mut Rand32,
    length: u32,
    colors: u32,
    balls: u32,
) -> (Vec<Color>, Counts) {
    let mut color = || Color::from_index(random.rand_range(0..colors) as usize);
    let (mut chain, mut hand) = (vec![color()], Counts::default());
    (0..balls).for_each(|_| hand.add(color()));
    while chain.len() < length as usize {
        let repeats = random.rand_range(0..3) == 0;
        chain.push(if repeats {
            chain[chain.len() - 1]
        } else {
            Color::from_index(random.rand_range(0..colors) as usize)
        });
    }
    (chain, hand)
}
