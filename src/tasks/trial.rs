//! Storage for solving a position other than the puzzle's own.

use super::lender::Lender;
use crate::budget::Buffer;
use crate::nesting::Prices;
use crate::proof::Record;
use crate::rules::{Color, ColorSet, Shot};

#[derive(Default)]
pub(super) struct Trial {
    pub chain: Buffer<Color>,
    /// For each slot, the colors of the first shots that a survey is to value.
    pub wanted: Buffer<ColorSet>,
    /// The indices of the moves that a round works on.
    pub open: Buffer<u32>,
    pub record: Record,
    pub plan: Buffer<Shot>,
    pub lender: Lender,
    /// What the last of these positions made of each color's scarcity.
    pub prices: Prices,
}
