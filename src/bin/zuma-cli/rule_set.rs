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
    pub fn of(puzzle: &Puzzle) -> Self {
        let length = Some(puzzle.match_length).filter(|&it| it != MatchLength::default());
        let (window, discard) = match &puzzle.supply {
            Supply::Queue(queue) => (Some(queue.window()), queue.allows_discard()),
            _ => (None, false),
        };
        Self { match_length: length.map(MatchLength::get), window, discard }
    }
}
