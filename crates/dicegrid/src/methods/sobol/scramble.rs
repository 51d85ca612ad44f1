//! The hash that stands in for Owen's nested uniform scramble.
//!
//! Its steps and constants are Vegdahl's, from "Building a better LK hash" (2021), as used by
//! `sobol_burley`. Here the multiplier is a key of its own instead of being cut from the addend.

use crate::simd::lanes::Lanes;

/// The even constants of the fixed steps: one before the keyed step and two after it.
pub(crate) const SCRAMBLE_FACTORS: [u32; 3] = [0x3d20_adea, 0x0552_6c56, 0x53a2_2864];
/// The odd multiplier of [`low_word`]: the fraction of the golden ratio.
const LOW_FACTOR: u32 = 0x9e37_79b9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ScrambleKey<L> {
    pub(crate) addend: L,
    /// Odd.
    pub(crate) multiplier: L,
}

impl<L: Lanes> ScrambleKey<L> {
    #[inline(always)]
    pub(crate) fn new(addend: L, multiplier: L) -> Self {
        Self { addend, multiplier: multiplier | multiplier.constant(1) }
    }
}

/// Owen-scrambles a bit-reversed value: each bit is flipped by a function of the bits below it.
///
/// For two inputs that first differ in bit k, the keyed step makes one output uniform and their
/// difference uniform over the odd multiples of 2^k. That is Owen's law for a pair, hence Owen's
/// variance. The fixed steps make the error close to normal, which confidence intervals rely on.
#[inline(always)]
pub(crate) fn scramble_rev<L: Lanes>(value_rev: L, key: ScrambleKey<L>) -> L {
    let x = fixed_step(value_rev, SCRAMBLE_FACTORS[0]);
    let x = x.wrapping_add(key.addend).wrapping_mul(key.multiplier);
    fixed_step(fixed_step(x, SCRAMBLE_FACTORS[1]), SCRAMBLE_FACTORS[2])
}

#[inline(always)]
fn fixed_step<L: Lanes>(x: L, factor: u32) -> L {
    x ^ x.wrapping_mul(x.constant(factor))
}

/// Digits 33 to 64, before [`stir`]. The unscrambled ones are zero, so Owen's tree makes them a
/// random function of the first 32.
#[inline(always)]
pub(crate) fn low_word<L: Lanes>(high: L, key: L) -> L {
    (high ^ key).wrapping_mul(high.constant(LOW_FACTOR))
}

/// Mixes the last 12 bits of a low word, which the product leaves tied to the high word's. An `f64`
/// drops exactly those, so its fills skip this.
#[inline(always)]
pub(crate) fn stir<L: Lanes>(low: L) -> L {
    low ^ (low >> 20)
}

#[cfg(test)]
mod tests {
    use std::vec;

    use super::*;

    /// The low bits of the output depend on the low bits of input and key alone, so the real
    /// function can be tried on every key of a reduced width.
    #[test]
    fn every_pair_has_owens_law_over_all_six_bit_keys() {
        const N: u32 = 1 << 6;
        for (x, y) in (0..N).flat_map(|x| (0..x).map(move |y| (x, y))) {
            let mut counts = vec![0; (N * N) as usize];
            for (addend, half) in
                (0..N).flat_map(|addend| (0..N / 2).map(move |half| (addend, half)))
            {
                let key = ScrambleKey::new(addend, 2 * half);
                counts[(scramble_rev(x, key) % N * N + scramble_rev(y, key) % N) as usize] += 1;
            }
            // Uniform over the pairs that first differ in the same digit as the inputs.
            let digit = (x ^ y).trailing_zeros();
            for (pair, count) in (0..).zip(counts) {
                let possible = ((pair / N) ^ (pair % N)).trailing_zeros() == digit;
                assert_eq!(count, if possible { 1 << digit } else { 0 }, "inputs {x} and {y}");
            }
        }
    }
}
