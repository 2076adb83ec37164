//! The random numbers of the generators and of the difficulty. Users store seeds, so they are frozen.

use oorandom::Rand32;

use crate::rules::{Color, ColorSet};

pub(super) struct Dice(Rand32);

impl Dice {
    /// The stream at `index` in the list of a seed.
    pub fn new(seed: u64, index: u64) -> Self {
        // Nearby PCG states give related streams, so both numbers are scrambled first.
        let scramble = |number: u64| {
            let mut random = Rand32::new(number);
            random.rand_u32();
            u64::from(random.rand_u32()) << 32 | u64::from(random.rand_u32())
        };
        Self(Rand32::new(scramble(scramble(seed).wrapping_add(index))))
    }

    /// A number from `min` to `max`, both included.
    pub fn between(&mut self, min: usize, max: usize) -> usize {
        self.0.rand_range(min as u32..max as u32 + 1) as usize
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.between(1, times) == 1
    }

    /// A number above 0 and up to 1.
    pub fn fraction(&mut self) -> f64 {
        (f64::from(self.0.rand_u32()) + 1.0) / (f64::from(u32::MAX) + 1.0)
    }

    pub fn pick(&mut self, mut colors: ColorSet) -> Color {
        let index = self.between(0, colors.count() - 1);
        colors.nth(index).expect("the index is within the set")
    }
}
