//! Storage for solving a position other than the puzzle's own.

use crate::budget::Buffer;
use crate::proof::Record;
use crate::rules::{Color, ColorSet};

#[derive(Default)]
pub(super) struct Trial {
    pub chain: Buffer<Color>,
    /// For each slot, the colors of the first shots that a survey is to value.
    pub wanted: Buffer<ColorSet>,
    pub record: Record,
}
