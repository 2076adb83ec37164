//! Numbers as spreadsheets save them. The standard library's reader and writer of floats would add a twentieth to what a
//! web page downloads.

use std::fmt;

/// A number from 0 up, with a decimal point or comma: `7`, `7.0`, `4,4` or `7E+00`.
#[inline(never)]
pub(super) fn number(text: &str) -> Option<f64> {
    let mut bytes = text.strip_prefix('+').unwrap_or(text).bytes();
    let mut digits = None;
    let mut scale = None;
    for byte in bytes.by_ref() {
        match byte {
            b'0'..=b'9' => {
                digits = Some(digits.unwrap_or(0.0) * 10.0 + f64::from(byte - b'0'));
                scale = scale.map(|scale| scale * 10.0);
            }
            b'.' | b',' if scale.is_none() => scale = Some(1.0),
            b'e' | b'E' => {
                let exponent: i8 = text.get(text.len() - bytes.len()..)?.parse().ok()?;
                let power = (0..exponent.unsigned_abs()).fold(1.0, |power, _| power * 10.0);
                let (up, down) = if exponent < 0 { (1.0, power) } else { (power, 1.0) };
                return Some(digits? * up / (scale.unwrap_or(1.0) * down));
            }
            _ => return None,
        }
    }
    Some(digits? / scale.unwrap_or(1.0))
}

/// Whether a number such as `1.000` may be in thousands.
pub(super) fn may_be_thousands(text: &str) -> bool {
    matches!(text.as_bytes(), [.., b'.' | b',', b'0', b'0', b'0'])
}

/// A whole number that C can hold in any of its integers of 32 bits.
#[inline(never)]
pub(super) fn whole(text: &str) -> Option<usize> {
    let number = number(text).filter(|_| !may_be_thousands(text))?;
    (f64::from(number as i32) == number).then_some(number as usize)
}

/// A number of balls, with the fewest decimals that read back the same.
pub(super) struct Decimal(pub f32);

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut decimals = 0;
        let mut scale = 1_u64;
        let digits = loop {
            let digits = (f64::from(self.0) * scale as f64 + 0.5) as u64;
            if (digits as f64 / scale as f64) as f32 == self.0 || decimals == 18 {
                break digits;
            }
            decimals += 1;
            scale *= 10;
        };
        write!(f, "{}", digits / scale)?;
        if decimals > 0 { write!(f, ".{:0decimals$}", digits % scale) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_and_print_as_in_the_standard_library() {
        for text in ["7", "7.", ".5", "+4.4", "1023.999", "7E+00", "4.4e-1", "1.25E2", "0.001"] {
            assert_eq!(number(text), text.parse().ok(), "{text}");
        }
        for text in ["", ".", "-1", "1.2.3", "1e", "e1", "1 2", "NaN"] {
            assert_eq!(number(text), None, "{text}");
        }
        for bits in (1e-6_f32.to_bits()..=1024_f32.to_bits()).step_by(9973) {
            let balls = f32::from_bits(bits);
            let text = Decimal(balls).to_string();
            assert_eq!(text.len(), balls.to_string().len(), "{text}");
            assert_eq!(number(&text).map(|it| it as f32), Some(balls));
        }
    }
}
