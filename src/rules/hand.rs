//! Balls that may be shot in any order.

use std::fmt;
use std::str::FromStr;

use super::counts::ENDLESS;
use super::{Color, ColorSet, Counts, KindSet, text};
use crate::error::{Error, Result, check_size};

/// A count for each color and each special ball, finite or unlimited.
///
/// It parses from and prints as the text notation: `WB`, `R3B2`, `R*Y2?`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand {
    pub(crate) plain: Counts,
    /// In the order of [`Color::SPECIALS`].
    specials: [u16; 3],
}

#[inline(always)]
fn special_index(ball: Color) -> usize {
    ball.kind() - Color::WILD.kind()
}

impl Hand {
    /// The most balls in a hand, unlimited ones aside.
    pub const MAX_BALLS: usize = 4096;
    /// The count of a ball that never runs out.
    pub const UNLIMITED: u32 = i32::MAX as u32;

    /// How many balls of a color or a special kind the hand holds, or [`Hand::UNLIMITED`].
    pub fn count(&self, color: Color) -> u32 {
        if color.is_break() || color.has_bomb() {
            return 0;
        }
        match self.stored(color) {
            ENDLESS => Self::UNLIMITED,
            count => count.into(),
        }
    }

    /// Sets the count of a color or a special ball, which may be [`Hand::UNLIMITED`].
    pub fn set_count(&mut self, color: Color, count: u32) -> Result<()> {
        color.check_shot("a hand")?;
        if count != Self::UNLIMITED {
            let finite = self.kinds().filter(|&other| other != color && !self.is_unlimited(other));
            let others: usize = finite.map(|other| usize::from(self.stored(other))).sum();
            check_size("a hand", others.saturating_add(count as usize), Self::MAX_BALLS)?;
        }
        *self.stored_mut(color) = count.try_into().unwrap_or(ENDLESS);
        Ok(())
    }

    #[inline(always)]
    fn stored(&self, ball: Color) -> u16 {
        if ball.is_color() {
            self.plain.0[ball.index()]
        } else {
            self.specials[special_index(ball)]
        }
    }

    #[inline(always)]
    fn stored_mut(&mut self, ball: Color) -> &mut u16 {
        if ball.is_color() {
            &mut self.plain.0[ball.index()]
        } else {
            &mut self.specials[special_index(ball)]
        }
    }

    /// The hand without its balls of other colors. Its special balls stay.
    pub(crate) fn only(self, colors: ColorSet) -> Self {
        Self { plain: self.plain.only(colors), ..self }
    }

    pub(crate) fn is_unlimited(&self, ball: Color) -> bool {
        self.stored(ball) == ENDLESS
    }

    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        self.specials == [0; 3]
    }

    /// Its colors, and none of its special balls.
    pub(crate) fn colors(&self) -> ColorSet {
        self.plain.colors()
    }

    /// Its colors and its special balls.
    #[inline]
    pub(crate) fn kinds(&self) -> KindSet {
        let held = Color::SPECIALS.into_iter().zip(self.specials).filter(|&(_, count)| count > 0);
        held.fold(self.colors().into(), |kinds, (ball, _)| kinds.with(ball))
    }

    /// The number of balls, which is more than any plan needs if one is unlimited.
    pub(crate) fn total(&self) -> u32 {
        self.plain.total() + self.specials.into_iter().map(u32::from).sum::<u32>()
    }

    #[inline]
    pub(crate) fn add(&mut self, ball: Color) {
        *self.stored_mut(ball) = self.stored(ball).saturating_add(1);
    }

    #[inline]
    pub(crate) fn remove(&mut self, ball: Color) {
        debug_assert!(self.count(ball) > 0);
        if !self.is_unlimited(ball) {
            *self.stored_mut(ball) -= 1;
        }
    }
}

impl From<Counts> for Hand {
    fn from(plain: Counts) -> Self {
        Self { plain, specials: [0; 3] }
    }
}

impl FromStr for Hand {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text::shot_terms(text, "a hand").try_fold(Self::default(), |mut hand, term| {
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
        self.kinds().try_for_each(|color| match self.stored(color) {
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
