//! Bounded integers from a word that is read as a fraction.

/// The integer and the fraction of `radix` `fraction` / 2^64. It multiplies 32-bit halves, as
/// every SIMD level can.
#[inline(always)]
pub(crate) fn next_digit(fraction: u64, radix: u32) -> (u64, u64) {
    let low = (fraction & 0xffff_ffff) * u64::from(radix);
    let high = (fraction >> 32) * u64::from(radix) + (low >> 32);
    (high >> 32, high << 32 | low & 0xffff_ffff)
}
