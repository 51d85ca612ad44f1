//! The weighted categorical distribution.

use alloc::vec::Vec;

use crate::distributions::discrete::{Discrete, discrete};
use crate::distributions::tabulated::Steps;
use crate::error::{Result, ensure};

/// The index `i` with a probability proportional to `weights[i]`.
///
/// Each probability is within 2^-62 of the truth. A weight of 0 never comes up. A clone shares
/// its storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Categorical(Steps);

impl Categorical {
    /// The most weights.
    pub const MAX_LEN: usize = 1 << 24;

    /// # Errors
    /// If a weight is negative or not finite, none is positive, or there are more than
    /// [`Self::MAX_LEN`].
    pub fn new(weights: &[f64]) -> Result<Self> {
        let len = weights.len();
        ensure!(len <= Self::MAX_LEN, TooLarge, "categorical takes up to 2^24 weights", "{len}");
        for (index, weight) in weights.iter().enumerate() {
            ensure!(
                *weight >= 0.0 && weight.is_finite(),
                Parameter,
                "categorical needs finite weights >= 0",
                "{weight:?} at index {index}"
            );
        }
        let largest = weights.iter().copied().fold(0.0, f64::max);
        ensure!(largest > 0.0, Parameter, "categorical needs a positive weight", "{len} zeros");

        // Sums of integers are exact. Rounding them, and not each share, lets no error build up.
        let exponent = 100 - libm::frexp(largest).1;
        let whole = |weight: &f64| libm::ldexp(*weight, exponent) as u128;
        let total: u128 = weights.iter().map(whole).sum();
        let mut sum = 0;
        let ends: Vec<u64> = (weights.iter().map(whole))
            .map(|weight| {
                sum += weight;
                share(sum, total)
            })
            .collect();
        Ok(Self(Steps::new(ends)))
    }
}

/// floor(2^63 `part` / `total`), to within 1 and monotone, for a total of 99 to 125 bits.
fn share(part: u128, total: u128) -> u64 {
    // Long division in three digits of 21 bits, which leaves room for 107 bits of the total.
    let excess = total.ilog2().saturating_sub(100);
    let (mut rest, total) = (part >> excess, total >> excess);
    (0..3).fold(0, |quotient, _| {
        let digit = (rest << 21) / total;
        rest = (rest << 21) - digit * total;
        (quotient << 21) + digit as u64
    })
}

impl Discrete for Categorical {
    fn bounds(&self) -> (i128, i128) {
        (0, self.0.ends().len() as i128 - 1)
    }

    #[inline]
    fn integer(&self, word: u64, _: &dyn Fn() -> u32) -> u64 {
        self.0.index(word)
    }

    fn integers(&self, words: &mut [u64], _: &dyn Fn(&mut [u32])) {
        self.0.indices(words, 0);
    }
}
discrete!(Categorical);
