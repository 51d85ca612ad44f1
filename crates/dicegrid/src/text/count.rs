//! Whole numbers as people type them.

/// Reads `1000`, `1_000`, `2^10`, `1e3` or `1.5e3`, exactly. A fraction is not a count.
pub(crate) fn parse_count(text: &str) -> Option<u128> {
    let text = text.trim();
    if let Some((base, exponent)) = text.split_once('^') {
        return digits(base)?.checked_pow(exponent.parse().ok()?);
    }
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else { return digits(text) };
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let (exponent, fraction) = (exponent.parse::<u32>().ok()?, fraction.trim_end_matches('0'));
    let shifted = |number: u128, places: u32| number.checked_mul(10u128.checked_pow(places)?);
    let spare_places = exponent.checked_sub(fraction.len().try_into().ok()?)?;
    let fraction = if fraction.is_empty() {
        0
    } else {
        digits(fraction).filter(|_| !fraction.contains('_'))?
    };
    shifted(digits(whole)?, exponent)?.checked_add(shifted(fraction, spare_places)?)
}

fn digits(text: &str) -> Option<u128> {
    let mut digits = text.chars().filter(|&character| character != '_').peekable();
    digits.peek()?;
    digits.try_fold(0u128, |number, digit| {
        number.checked_mul(10)?.checked_add(digit.to_digit(10)?.into())
    })
}
