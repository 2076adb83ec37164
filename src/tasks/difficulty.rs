//! The scale of difficulty. It uses only arithmetic that every platform rounds alike.

use std::fmt;

use crate::error::{Cause, Result};

/// How many tries a casual player needs to win: about 2 to this power. It is kept in hundredths.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Difficulty(u32);

impl Difficulty {
    /// The nearest difficulty to a number from 0 to 100,000.
    pub fn new(value: f64) -> Result<Self> {
        if (0.0..=100_000.0).contains(&value) {
            Ok(Self((value * 100.0 + 0.5) as u32))
        } else {
            Err(Cause::BadOption("a difficulty must be a number from 0 to 100000").into())
        }
    }

    /// The difficulty as a number.
    pub fn get(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    pub(super) fn hundredths(self) -> i32 {
        self.0 as i32
    }

    /// Of a win whose chance is `chance`, which is above 0, halved so many times.
    pub(super) fn of_chance(chance: f64, halvings: u32) -> Self {
        const DIGITS: u32 = 16;
        const FRACTION: u64 = (1 << 52) - 1;
        debug_assert!(chance.is_normal() && chance > 0.0);
        // Squaring a number from 1 to 2 brings out the next binary digit of its logarithm.
        let mut logarithm = (chance.to_bits() >> 52) as i64 - 1023 - i64::from(halvings);
        let mut rest = f64::from_bits(chance.to_bits() & FRACTION | 1f64.to_bits());
        for _ in 0..DIGITS {
            rest *= rest;
            logarithm = 2 * logarithm + i64::from(rest >= 2.0);
            rest /= if rest >= 2.0 { 2.0 } else { 1.0 };
        }
        Self((((1 << (DIGITS - 1)) - 100 * logarithm).max(0) >> DIGITS) as u32)
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:02}", self.0 / 100, self.0 % 100)
    }
}

impl fmt::Debug for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn difficulty_is_the_logarithm_of_the_tries() {
        for tries in (1..5000).map(|step| 1.003f64.powi(step * 7)) {
            let difficulty = Difficulty::of_chance(1.0 / tries, 3).get();
            assert!((difficulty - 3.0 - tries.log2()).abs() < 0.0051, "{tries}");
        }
        assert_eq!(Difficulty::of_chance(1.2, 0).to_string(), "0.00");
    }

    #[test]
    fn only_a_number_in_range_is_a_difficulty() {
        assert_eq!(Difficulty::new(2.346).unwrap().to_string(), "2.35");
        assert!(
            [-0.01, f64::NAN, f64::INFINITY, 1e6].iter().all(|&bad| Difficulty::new(bad).is_err())
        );
    }
}
