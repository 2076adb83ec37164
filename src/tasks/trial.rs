//! Storage for solving a position other than the puzzle's own.

use crate::budget::Buffer;
use crate::proof::Record;
use crate::rules::Color;

#[derive(Default)]
pub(super) struct Trial {
    pub chain: Buffer<Color>,
    pub record: Record,
}
