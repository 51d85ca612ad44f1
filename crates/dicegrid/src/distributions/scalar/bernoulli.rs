//! The Bernoulli distribution.

use crate::distributions::discrete::{Discrete, discrete};
use crate::error::{Result, ensure};
use crate::simd::dispatch;

/// 1 with probability `p`, to within 2^-64, and otherwise 0. The ones are the highest cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bernoulli {
    /// p 2^63, which leaves room for p = 1.
    ones: u64,
}

impl Bernoulli {
    /// # Errors
    /// Unless `0 <= p <= 1`.
    pub fn new(p: f64) -> Result<Self> {
        ensure!((0.0..=1.0).contains(&p), Parameter, "Bernoulli needs 0 <= p <= 1", "p = {p:?}");
        Ok(Self { ones: libm::round(p * (1u64 << 63) as f64) as u64 })
    }

    #[inline(always)]
    fn trial(self, word: u64) -> u64 {
        ((word >> 1) + self.ones) >> 63
    }
}

impl Discrete for Bernoulli {
    #[inline]
    fn bounds(&self) -> (i128, i128) {
        (0, 1)
    }

    #[inline]
    fn integer(&self, word: u64, _: &dyn Fn() -> u32) -> u64 {
        self.trial(word)
    }

    fn integers(&self, words: &mut [u64], _: &dyn Fn(&mut [u32])) {
        dispatch!(_ => {
            let bernoulli = *self;
            for word in words {
                *word = bernoulli.trial(*word);
            }
        });
    }
}
discrete!(Bernoulli);
