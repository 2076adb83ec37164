//! Balls that may be shot in any order.

use std::fmt;
use std::str::FromStr;

use super::{COLORS, Color, ColorSet, text};
use crate::error::{Error, Result, check_size};

/// The stored count of an unlimited color. No plan comes near it, so comparing counts needs no
/// special case.
const ENDLESS: u16 = u16::MAX;

/// A count for each color, finite or unlimited.
///
/// It parses from and prints as the text notation: `WB`, `R3B2`, `R*Y2`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand([u16; COLORS]);

impl Hand {
    /// The most balls in a hand, unlimited colors aside.
    pub const MAX_BALLS: usize = 4096;
    /// The count of a color that never runs out.
    pub const UNLIMITED: u32 = i32::MAX as u32;

    /// How many balls of a color the hand holds, or [`Hand::UNLIMITED`].
    pub fn count(&self, color: Color) -> u32 {
        if color.is_break() {
            return 0;
        }
        match self.0[color.index()] {
            ENDLESS => Self::UNLIMITED,
            count => count.into(),
        }
    }

    /// Sets the count of a color, which may be [`Hand::UNLIMITED`].
    pub fn set_count(&mut self, color: Color, count: u32) -> Result<()> {
        color.check_ball("a hand")?;
        if count != Self::UNLIMITED {
            let finite = self.colors().without(color).filter(|&other| !self.is_unlimited(other));
            let others: usize = finite.map(|other| usize::from(self.0[other.index()])).sum();
            check_size("a hand", others.saturating_add(count as usize), Self::MAX_BALLS)?;
        }
        self.0[color.index()] = count.try_into().unwrap_or(ENDLESS);
        Ok(())
    }

    pub(crate) fn from_counts(counts: [u16; COLORS]) -> Self {
        Self(counts)
    }

    /// So many balls of one color.
    #[inline(always)]
    pub(crate) fn of(color: Color, count: u16) -> Self {
        let own = u16::from(color.number());
        Self([0, 1, 2, 3, 4, 5, 6, 7].map(|number| if number == own { count } else { 0 }))
    }

    pub(crate) fn unlimited(colors: ColorSet) -> Self {
        Self(std::array::from_fn(
            |i| if colors.contains(Color::from_index(i)) { ENDLESS } else { 0 },
        ))
    }

    /// The hand without its balls of other colors.
    pub(crate) fn only(self, colors: ColorSet) -> Self {
        let kept = Self::unlimited(colors).0;
        Self(std::array::from_fn(|i| self.0[i].min(kept[i])))
    }

    pub(crate) fn counts(&self) -> [u16; COLORS] {
        self.0
    }

    pub(crate) fn is_unlimited(&self, color: Color) -> bool {
        self.0[color.index()] == ENDLESS
    }

    pub(crate) fn colors(&self) -> ColorSet {
        ColorSet::matching(|color| self.0[color.index()] > 0)
    }

    /// The number of balls, which is more than any plan needs if a color is unlimited.
    pub(crate) fn total(&self) -> u32 {
        self.0.iter().map(|&count| u32::from(count)).sum()
    }

    /// Whether it has all the balls of `used`.
    #[inline(always)]
    pub(crate) fn covers(self, used: Self) -> bool {
        used.without(self) == Self::default()
    }

    /// The balls that are left once those of `used` are taken, as far as it has them.
    #[inline(always)]
    pub(crate) fn without(self, used: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i].saturating_sub(used.0[i])))
    }

    /// The same for some balls of one color, if it has them.
    #[inline(always)]
    pub(crate) fn take(self, color: Color, count: u16) -> Option<Self> {
        let used = Self::of(color, count);
        self.covers(used).then(|| self.without(used))
    }

    /// Its colors of which it would have fewer than `margin` balls to spare after `used`.
    pub(crate) fn runs_short(self, used: Self, margin: u32) -> ColorSet {
        ColorSet::matching(|color| (1..used.count(color) + margin).contains(&self.count(color)))
    }

    pub(crate) fn add(&mut self, color: Color) {
        self.0[color.index()] = self.0[color.index()].saturating_add(1);
    }

    /// The hand with some more balls, fewer than 256.
    #[inline]
    pub(crate) fn plus(self, balls: &[Color]) -> Self {
        debug_assert!(u8::try_from(balls.len()).is_ok());
        // A byte for each color keeps all the counts in one register.
        let more = balls.iter().map(|ball| 1 << (8 * ball.index())).sum::<u64>().to_le_bytes();
        Self(std::array::from_fn(|i| self.0[i].saturating_add(more[i].into())))
    }

    pub(crate) fn remove(&mut self, color: Color) {
        debug_assert!(self.count(color) > 0);
        if !self.is_unlimited(color) {
            self.0[color.index()] -= 1;
        }
    }
}

impl FromStr for Hand {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text::ball_terms(text, "a hand").try_fold(Self::default(), |mut hand, term| {
            let term = term?;
            let count = match term.count {
                Some(more) if !hand.is_unlimited(term.color) => {
                    hand.count(term.color) + more.min(Self::MAX_BALLS + 1) as u32
                }
                _ => Self::UNLIMITED,
            };
            hand.set_count(term.color, count).map_err(|error| error.at(term.position))?;
            Ok(hand)
        })
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.total() == 0 {
            return f.write_str("-");
        }
        self.colors().try_for_each(|color| match self.0[color.index()] {
            1 => write!(f, "{color}"),
            ENDLESS => write!(f, "{color}*"),
            count => write!(f, "{color}{count}"),
        })
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
