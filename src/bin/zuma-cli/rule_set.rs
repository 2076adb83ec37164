//! The rules of a level that are not the defaults, named as in a pack and in JSON.

use serde::Serialize;
use zuma::{Cascade, MatchLength, Puzzle, Radius, Supply};

#[derive(Clone, Copy, Serialize)]
pub struct RuleSet {
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub match_length: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cascade: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub radius: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub window: Option<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub discard: bool,
}

impl RuleSet {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (window, discard) = match &puzzle.supply {
            Supply::Queue(queue) => (Some(queue.window()), queue.allows_discard()),
            _ => (None, false),
        };
        Self {
            match_length: unless_default(puzzle.match_length).map(MatchLength::get),
            cascade: unless_default(puzzle.cascade).map(Cascade::name),
            radius: unless_default(puzzle.radius).map(Radius::get),
            window,
            discard,
        }
    }
}

fn unless_default<T: Default + PartialEq>(rule: T) -> Option<T> {
    (rule != T::default()).then_some(rule)
}
