//! What a generator works with, and where it leaves a level.

use crate::budget::{Buffer, Meter};
use crate::engine::Engine;
use crate::rules::Color;
use crate::tasks::measure::Measurer;
use crate::tasks::trial::Trial;

/// The other tasks' storage, with which the generator learns its facts.
pub(in crate::tasks) struct GeneratorContext<'a> {
    pub meter: &'a Meter,
    pub engine: &'a mut Engine,
    pub trial: &'a mut Trial,
    pub measurer: &'a mut Measurer,
}

/// The balls of the level that is being made.
#[derive(Default)]
pub(super) struct Draft {
    pub chain: Buffer<Color>,
    pub queue: Buffer<Color>,
}
