//! The check that every number of a field passes.

use crate::error::{Cause, Result};

/// No coordinate, speed or time is further from 0.
const LARGEST: f32 = 1e9;

/// Refuses a number that is NaN, infinite or past all reason. `owner` is such as "a ball".
pub(super) fn check_numbers(owner: &'static str, fields: &[(&'static str, f32)]) -> Result<()> {
    match fields.iter().find(|(_, value)| !(-LARGEST..=LARGEST).contains(value)) {
        Some(&(field, value)) => {
            Err(Cause::BadNumber { owner, field, bits: value.to_bits() }.into())
        }
        None => Ok(()),
    }
}

/// Refuses geometry that cannot be so.
pub(super) fn require(is_so: bool, otherwise: &'static str) -> Result<()> {
    if is_so { Ok(()) } else { Err(Cause::BadGeometry(otherwise).into()) }
}

/// Like `f64::clamp`, whose panic would bring the printing of floats into what a web page downloads.
#[inline]
pub(super) fn within(value: f64, least: f64, most: f64) -> f64 {
    let value = if value < least { least } else { value };
    if value > most { most } else { value }
}
