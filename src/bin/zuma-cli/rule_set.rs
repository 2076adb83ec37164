//! The rules of a level that are not the defaults, named as in a pack and in JSON.

use serde::Serialize;
use zuma::{MatchLength, Puzzle, Supply};

#[derive(Clone, Copy, Serialize)]
pub struct RuleSet {
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub match_length: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub window: Option<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub discard: bool,
}

impl RuleSet {
    /// With no window, the hand is free.
    pub fn new(match_length: MatchLength, window: Option<usize>, discard: bool) -> Self {
        let match_length = (match_length != MatchLength::default()).then(|| match_length.get());
        Self { match_length, window, discard }
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        match &puzzle.supply {
            Supply::Queue(queue) => {
                Self::new(puzzle.match_length, Some(queue.window()), queue.allows_discard())
            }
            _ => Self::new(puzzle.match_length, None, false),
        }
    }
}
