//! The two halves of a round of the fit.

pub mod descent;
pub mod samples;
