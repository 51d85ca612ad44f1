//! Integers in a range.

use core::ops::{Bound, RangeBounds};

use crate::distributions::discrete::{Discrete, PART, discrete};
use crate::error::{Result, ensure, error};
use crate::math::next_digit;
use crate::simd::dispatch;

/// Each integer of a range, with probabilities that are within 2^-32 of equal, relatively.
///
/// A cell gives the same integer as `u32`, `i32`, `u64`, `i64`, `f32` and `f64`, wherever the type
/// holds the whole range. More than 2^32 integers take 32 further bits from a sibling table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Integer {
    first: i128,
    /// The number of integers, which wraps to 0 when it is 2^64.
    count: u64,
}

impl Integer {
    /// The integers of `a..b` or `a..=b`, of any integer type.
    ///
    /// # Errors
    /// If the range is empty or open-ended, or fits neither `i64` nor `u64`.
    pub fn new<I: Copy + TryInto<i128>>(range: impl RangeBounds<I>) -> Result<Self> {
        let widen = |bound: &I| (*bound).try_into().unwrap_or(i128::MAX);
        match (range.start_bound().map(widen), range.end_bound().map(widen)) {
            (Bound::Included(low), Bound::Excluded(high)) => Self::between(low, high),
            (Bound::Included(low), Bound::Included(last)) => {
                Self::between(low, last.saturating_add(1))
            }
            bounds => Err(error!(Parameter, "integer needs a range a..b or a..=b", "{bounds:?}")),
        }
    }

    fn between(low: i128, high: i128) -> Result<Self> {
        ensure!(
            low < high,
            Parameter,
            "integer needs low < high, where high is excluded",
            "low = {low}, high = {high}"
        );
        ensure!(
            (low >= 0 && high <= 1 << 64) || (low >= -1 << 63 && high <= 1 << 63),
            Parameter,
            "integer needs a range that fits i64 or u64",
            "low = {low}, high = {high}"
        );
        Ok(Self { first: low, count: (high - low) as u64 })
    }
}

const LOW_HALF: u64 = 0xffff_ffff;

/// floor(`count` (`word` + `further` / 2^32) / 2^64), by long multiplication in 32-bit digits.
#[inline(always)]
fn below_wide(count: u64, word: u64, further: u32) -> u64 {
    let (count_high, count_low) = (count >> 32, count & LOW_HALF);
    let times_count_plus = |digit: u64, carry: u64| {
        let low = digit * count_low + (carry & LOW_HALF);
        digit * count_high + (carry >> 32) + (low >> 32)
    };
    let carry = times_count_plus(further.into(), 0);
    times_count_plus(word >> 32, times_count_plus(word & LOW_HALF, carry))
}

/// Whether further bits could change [`below_wide`]: a chance of `count` in 2^64.
#[inline(always)]
fn is_close(count: u64, word: u64) -> bool {
    word.wrapping_mul(count) > !count
}

impl Discrete for Integer {
    #[inline]
    fn bounds(&self) -> (i128, i128) {
        (self.first, self.first + i128::from(self.count.wrapping_sub(1)))
    }

    #[inline]
    fn integer(&self, word: u64, further: &dyn Fn() -> u32) -> u64 {
        (self.first as u64).wrapping_add(match self.count {
            0 => word,
            count @ ..=LOW_HALF => next_digit(word, count as u32).0,
            count => below_wide(count, word, if is_close(count, word) { further() } else { 0 }),
        })
    }

    fn integers(&self, words: &mut [u64], further: &dyn Fn(&mut [u32])) {
        dispatch!(_ => {
            let (first, count) = (self.first as u64, self.count);
            if count == 0 {
                for word in words {
                    *word = first.wrapping_add(*word);
                }
            } else if let Ok(count) = u32::try_from(count) {
                for word in words {
                    *word = first.wrapping_add(next_digit(*word, count).0);
                }
            } else {
                let mut any_close = false;
                for &word in &*words {
                    any_close |= is_close(count, word);
                }
                let mut bits = [0; PART];
                if any_close {
                    further(&mut bits[..words.len()]);
                }
                for (word, &bits) in words.iter_mut().zip(&bits) {
                    *word = first.wrapping_add(below_wide(count, *word, bits));
                }
            }
        });
    }
}
discrete!(Integer);
