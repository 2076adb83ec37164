//! All that stays the same during one piece of advice.

use super::danger::Danger;
use super::model::Model;
use super::shooter::Shooter;
use super::soft::SoftGrammar;
use crate::budget::Meter;
use crate::rules::Puzzle;

pub(super) struct Setting<'a> {
    pub meter: &'a Meter,
    pub shooter: Shooter<'a>,
    pub grammar: SoftGrammar,
    pub danger: &'a Danger,
    pub model: &'a Model,
}

impl<'a> Setting<'a> {
    pub fn new(meter: &'a Meter, puzzle: &'a Puzzle, danger: &'a Danger, model: &'a Model) -> Self {
        let grammar = SoftGrammar::new(puzzle.match_length.get());
        Self { meter, shooter: Shooter::of(puzzle), grammar, danger, model }
    }
}
