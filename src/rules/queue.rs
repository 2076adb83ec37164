//! Balls that must be taken in order.

use std::fmt;

use super::{Color, Shot, text};
use crate::error::{Result, check_range, check_size};

/// An ordered supply of balls. Each shot takes one of the first `window` balls that are left.
#[derive(Clone, PartialEq, Eq)]
pub struct Queue {
    balls: [Color; Self::MAX_BALLS],
    len: usize,
    window: usize,
    discard: bool,
}

impl Queue {
    /// The most balls in a queue.
    pub const MAX_BALLS: usize = 256;
    pub(crate) const MAX_WINDOW: usize = 4;

    /// A queue with a window of 1 to 4. With `discard`, a shot may throw its ball away.
    pub fn new(balls: &[Color], window: usize, discard: bool) -> Result<Self> {
        check_size("a queue", balls.len(), Self::MAX_BALLS)?;
        for (position, ball) in balls.iter().enumerate() {
            ball.check_shot("a queue").map_err(|error| error.at(position))?;
        }
        check_range("the window", window as u64, 1, Self::MAX_WINDOW as u64)?;
        let mut queue = Self { balls: [Color::default(); _], len: balls.len(), window, discard };
        queue.balls[..balls.len()].copy_from_slice(balls);
        Ok(queue)
    }

    /// Like [`Queue::new`], with the balls in the text notation.
    pub fn parse(text: &str, window: usize, discard: bool) -> Result<Self> {
        let (mut balls, mut len) = ([Color::default(); Self::MAX_BALLS], 0);
        text::read_row(
            text::shot_terms(text, "a queue"),
            "a queue",
            Self::MAX_BALLS,
            |color, count| {
                balls[len..][..count].fill(color);
                len += count;
            },
        )?;
        Self::new(&balls[..len], window, discard)
    }

    /// The balls, next one first.
    pub fn balls(&self) -> &[Color] {
        &self.balls[..self.len]
    }

    /// How many of the first balls a shot may choose from.
    pub fn window(&self) -> usize {
        self.window
    }

    /// Whether a shot may throw its ball away.
    pub fn allows_discard(&self) -> bool {
        self.discard
    }

    /// Takes out the ball at an index.
    pub(super) fn remove(&mut self, index: usize) {
        self.balls.copy_within(index + 1..self.len, index);
        self.len -= 1;
        // Equal queues have equal arrays.
        self.balls[self.len] = Color::default();
    }

    /// Which ball of the window a first shot of this color takes.
    pub(crate) fn place_of(&self, color: Color) -> usize {
        self.balls().iter().position(|&ball| ball == color).expect("the shot is legal")
    }

    /// Notes in each shot of a legal play which ball of the window it takes.
    pub(crate) fn assign_window_indices(&self, play: &mut [Shot]) {
        let mut balls = self.balls;
        for (taken, shot) in play.iter_mut().enumerate() {
            let left = &mut balls[taken..self.len];
            shot.window_index =
                left.iter().position(|&ball| ball == shot.color).expect("the play is legal");
            left[..=shot.window_index].rotate_right(1);
        }
    }
}

impl fmt::Display for Queue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write_balls(self.balls(), f)
    }
}

impl fmt::Debug for Queue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} (window {}, discard {})", self.window, self.discard)
    }
}
