//! Other cascades, wilds, bombs, blasts and sweeps.

mod shots;
