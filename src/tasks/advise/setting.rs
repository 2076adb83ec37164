//! All that stays the same during one piece of advice.

use super::danger::Danger;
use super::gain::{FITTED_GAIN, GainModel};
use super::model::Model;
use super::shooter::Shooter;
use super::soft::SoftGrammar;
use super::weights::FITTED;
use crate::budget::Meter;
use crate::rules::{Cascade, Puzzle};

/// The weights of both models.
#[derive(Clone, Copy)]
pub(super) struct Models<'a> {
    pub shots: &'a Model,
    pub gain: &'a GainModel,
}

impl Models<'_> {
    pub const FITTED: Self = Self { shots: &FITTED, gain: &FITTED_GAIN };
}

pub(super) struct Setting<'a> {
    pub meter: &'a Meter,
    pub shooter: Shooter<'a>,
    pub grammar: SoftGrammar,
    pub danger: &'a Danger,
    pub models: Models<'a>,
}

impl<'a> Setting<'a> {
    pub fn new(
        meter: &'a Meter,
        puzzle: &'a Puzzle,
        danger: &'a Danger,
        models: Models<'a>,
    ) -> Self {
        let grammar = match puzzle.cascade {
            Cascade::Off => SoftGrammar::without_cascades(puzzle.match_length.get()),
            _ => SoftGrammar::new(puzzle.match_length.get()),
        };
        Self { meter, shooter: Shooter::of(puzzle), grammar, danger, models }
    }
}
