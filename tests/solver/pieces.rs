//! Other cascades, wilds, bombs, blasts and sweeps.

mod generation;
mod shots;
mod solving;
