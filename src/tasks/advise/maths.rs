//! A logarithm from sums and products alone. The platform's own differs between systems in its last
//! digits, and advice must not.

/// Within 0.00001, for a number that is positive and normal.
#[inline]
pub(super) fn log2(number: f64) -> f32 {
    debug_assert!(number.is_normal() && number > 0.0);
    const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
    // The number is 2 to the exponent, times a rest between √½ and √2.
    let above = number.to_bits() as i64 - std::f64::consts::FRAC_1_SQRT_2.to_bits() as i64;
    let exponent = above >> FRACTION_BITS;
    let rest =
        f64::from_bits((number.to_bits() as i64 - (exponent << FRACTION_BITS)) as u64) as f32;
    // ln x = 2 (t + t³/3 + t⁵/5 + ...), where t = (x − 1) / (x + 1).
    let t = (rest - 1.0) / (rest + 1.0);
    let series = t * (1.0 + t * t * (1.0 / 3.0 + t * t * (1.0 / 5.0)));
    exponent as f32 + 2.0 * std::f32::consts::LOG2_E * series
}

#[test]
fn logarithm_is_close_over_the_whole_range() {
    for step in -3000..3000 {
        let number = 1.01_f64.powi(step);
        assert!((f64::from(log2(number)) - number.log2()).abs() < 1e-5, "{number}");
    }
}
