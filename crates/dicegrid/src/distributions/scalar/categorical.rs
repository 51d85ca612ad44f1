//! The weighted categorical distribution.
//!
//! The alias method would scatter a category over the unit interval and lose Sobol's strata. A
//! guide table keeps the order, and also takes constant time on average.

use alloc::{sync::Arc, vec::Vec};

use crate::distributions::discrete::{Discrete, discrete};
use crate::error::{Result, ensure};
use crate::simd::dispatch;

/// The index `i` with a probability proportional to `weights[i]`.
///
/// Each probability is within 2^-62 of the truth. A weight of 0 never comes up. A clone shares
/// its storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Categorical {
    /// The cumulative probabilities, times 2^63. The last is 2^63.
    ends: Arc<[u64]>,
    /// The first category in each of a power of two of equal intervals.
    guide: Arc<[u32]>,
}

/// Up to this many categories, comparing with all of them is faster than the guide.
const FEW: usize = 16;
/// Words that are compared with each end in turn: a few vectors.
const GROUP: usize = 32;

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

        // A finer guide misleads less often, until it falls out of the cache.
        let bits = (len.ilog2() + 5).min(14).max(len.ilog2() + 1);
        let mut category = 0;
        let guide = (0..1u64 << bits).map(|interval| {
            while ends[category] <= interval << (63 - bits) {
                category += 1;
            }
            category as u32
        });
        Ok(Self { guide: guide.collect(), ends: ends.into() })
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

#[inline(always)]
fn search(ends: &[u64], guide: &[u32], word: u64) -> u64 {
    let position = word >> 1;
    let first = guide[(word >> (64 - guide.len().trailing_zeros())) as usize] as usize;
    let category = first + usize::from(ends[first] <= position);
    if ends[category] > position { category as u64 } else { gallop(ends, category, position) }
}

/// The first end above `position`, which is after `passed`.
#[cold]
fn gallop(ends: &[u64], mut passed: usize, position: u64) -> u64 {
    let mut step = 1;
    while ends.get(passed + step).is_some_and(|&end| end <= position) {
        (passed, step) = (passed + step, 2 * step);
    }
    let candidates = &ends[passed..ends.len().min(passed + step)];
    (passed + candidates.partition_point(|&end| end <= position)) as u64
}

impl Discrete for Categorical {
    fn bounds(&self) -> (i128, i128) {
        (0, self.ends.len() as i128 - 1)
    }

    #[inline]
    fn integer(&self, word: u64, _: &dyn Fn() -> u32) -> u64 {
        search(&self.ends, &self.guide, word)
    }

    fn integers(&self, mut words: &mut [u64], _: &dyn Fn(&mut [u32])) {
        let (ends, guide) = (&*self.ends, &*self.guide);
        if ends.len() <= FEW {
            let groups;
            (groups, words) = words.as_chunks_mut::<GROUP>();
            dispatch!(_ => for group in groups {
                let mut counts = [0; GROUP];
                for end in &ends[..ends.len() - 1] {
                    let last = end.wrapping_sub(1) as i64;
                    for (count, word) in counts.iter_mut().zip(&*group) {
                        *count += u64::from((word >> 1) as i64 > last);
                    }
                }
                *group = counts;
            });
        }
        for word in words {
            *word = search(ends, guide, *word);
        }
    }
}
discrete!(Categorical);
