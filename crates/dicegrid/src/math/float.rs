//! What `f32` and `f64` have in common, so that each formula is written once.

use core::fmt::Debug;
use core::ops::{Add, Div, Mul, Neg, Sub};

use super::coefficients::{self, Polynomials};
use super::normal;
use crate::Plain;

/// `f32` or `f64`. It has no public name.
pub trait Float:
    Plain
    + Debug
    + PartialOrd
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
    /// Adding this rounds a small number to an integer, and leaves that in the sum's low bits.
    const ROUNDER: Self;
    /// ln 2 as a head, whose product with any exponent is exact, and the rest.
    const LN_2: (Self, Self);
    /// The exponential is 0 below minus this, and infinite above it.
    const EXP_LIMIT: Self;
    /// The exponential of plus or minus this is a normal number.
    const LARGEST_EXPONENT: f64;
    /// The smallest normal number and the largest number.
    const LIMITS: (f64, f64);
    /// Just above the largest magnitude of [`Float::standard_normal`].
    const NORMAL_REACH: f64;
    const POLYNOMIALS: Polynomials<Self>;

    /// min(u, 1 - u) for a cell's uniform u, to the precision of the float.
    fn tail(word: Self::Word) -> Self;
    /// u and 1 - u, each to the precision of the float.
    fn sides(word: Self::Word) -> (Self, Self);
    fn standard_normal(word: Self::Word) -> Self;
    /// `mean + sd * standard_normal(word)`.
    fn normal(word: Self::Word, mean: Self, sd: Self) -> Self;
    /// Replaces each word by the bits of its [`Float::normal`].
    fn normals(words: &mut [Self::Word], mean: Self, sd: Self);

    /// The nearest value.
    fn of(value: f64) -> Self;
    fn widen(self) -> f64;
    fn abs(self) -> Self;
    /// Correctly rounded, with or without `std`. It vectorises only with `std`.
    fn sqrt(self) -> Self;
    /// Whether a bit of the representation is set.
    fn has_bit(self, bit: u32) -> bool;
    /// `(k, m)` with `self` = 2^k m and m in [sqrt(1/2), sqrt(2)), for a positive normal number.
    fn split(self) -> (Self, Self);
    /// `self` 2^k, for an integer up to twice the largest exponent. It overflows and underflows properly.
    fn scale(self, k: Self) -> Self;

    /// The larger, or `bound` for a NaN: one instruction on x86, unlike `max`.
    #[inline(always)]
    fn at_least(self, bound: Self) -> Self {
        if self > bound { self } else { bound }
    }

    /// The smaller, or `bound` for a NaN.
    #[inline(always)]
    fn at_most(self, bound: Self) -> Self {
        if self < bound { self } else { bound }
    }

    /// The nearest integer, ties to even, for a magnitude below 2^22 (`f32`) or 2^51 (`f64`).
    #[inline(always)]
    fn nearest(self) -> Self {
        (self + Self::ROUNDER) - Self::ROUNDER
    }
}

/// The items that differ in more than their types come in `$items`.
macro_rules! float {
    ($float:ident, $bits:ty, $sqrt:ident, $normal:ident, $($items:tt)+) => {
        const _: () = {
            const MANTISSA: u32 = $float::MANTISSA_DIGITS - 1;
            const BIAS: $float = ($float::MAX_EXP - 1) as $float;

            impl Float for $float {
                const ROUNDER: Self = 1.5 / Self::EPSILON;
                const LIMITS: (f64, f64) = (Self::MIN_POSITIVE as f64, Self::MAX as f64);

                $($items)+

                #[inline(always)]
                fn normal(word: $bits, mean: Self, sd: Self) -> Self {
                    normal::$normal::normal(word, mean, sd)
                }
                #[inline(always)]
                fn standard_normal(word: $bits) -> Self {
                    normal::$normal::standard(word)
                }

                #[inline(always)]
                fn normals(words: &mut [$bits], mean: Self, sd: Self) {
                    normal::$normal::normals(words, mean, sd);
                }

                #[inline(always)]
                fn of(value: f64) -> Self {
                    value as Self
                }

                #[inline(always)]
                fn widen(self) -> f64 {
                    self.into()
                }

                #[inline(always)]
                fn abs(self) -> Self {
                    self.abs()
                }

                #[inline(always)]
                fn sqrt(self) -> Self {
                    #[cfg(feature = "std")]
                    return self.sqrt();
                    #[cfg(not(feature = "std"))]
                    libm::$sqrt(self)
                }

                #[inline(always)]
                fn has_bit(self, bit: u32) -> bool {
                    self.to_bits() >> bit & 1 != 0
                }

                #[inline(always)]
                fn split(self) -> (Self, Self) {
                    let lowest = core::$float::consts::FRAC_1_SQRT_2.to_bits();
                    let bits = self.to_bits().wrapping_add(Self::to_bits(1.0) - lowest);
                    let biased = Self::from_bits(Self::ROUNDER.to_bits() | bits >> MANTISSA);
                    let significand = Self::from_bits((bits & ((1 << MANTISSA) - 1)) + lowest);
                    (biased - (Self::ROUNDER + BIAS), significand)
                }

                #[inline(always)]
                fn scale(self, k: Self) -> Self {
                    let both: $bits = (k + (Self::ROUNDER + 2.0 * BIAS)).to_bits();
                    let (first, second) = (both >> 1, both - (both >> 1));
                    self * Self::from_bits(first << MANTISSA) * Self::from_bits(second << MANTISSA)
                }
            }
        };
    };
}

float! {
    f32, u32, sqrtf, narrow,

    const LN_2: (Self, Self) = (45426.0 / 65536.0, 1.428_606_8e-6);
    const EXP_LIMIT: Self = 110.0;
    const LARGEST_EXPONENT: f64 = 87.0;
    const NORMAL_REACH: f64 = 6.34;
    const POLYNOMIALS: Polynomials<Self> = coefficients::F32;

    #[inline(always)]
    fn tail(word: u32) -> Self {
        let folded = word as i32 ^ (word as i32 >> 31);
        (folded as f32 + 0.5) * (1.0 / (1u64 << 32) as f32)
    }

    #[inline(always)]
    fn sides(word: u32) -> (Self, Self) {
        let tail = Self::tail(word);
        if (word as i32) < 0 { (1.0 - tail, tail) } else { (tail, 1.0 - tail) }
    }
}

float! {
    f64, u64, sqrt, wide,

    const LN_2: (Self, Self) = (2977044471.0 / 4294967296.0, 1.908_214_929_270_587_7e-10);
    const EXP_LIMIT: Self = 750.0;
    const LARGEST_EXPONENT: f64 = 708.0;
    const NORMAL_REACH: f64 = 8.21;
    const POLYNOMIALS: Polynomials<Self> = coefficients::F64;

    #[inline(always)]
    fn tail(word: u64) -> Self {
        Self::from_word(word ^ (word as i64 >> 63) as u64)
    }

    #[inline(always)]
    fn sides(word: u64) -> (Self, Self) {
        let u = Self::from_word(word);
        (u, 1.0 - u)
    }
}

/// A polynomial of two or more terms, from the constant up, as even(x^2) + x odd(x^2).
///
/// The two Horner chains run side by side, which halves the wait for the result.
#[inline(always)]
pub(crate) fn polynomial<F: Float>(coefficients: &[F], x: F) -> F {
    let (square, len) = (x * x, coefficients.len());
    let mut sums = [coefficients[(len - 1) & !1], coefficients[(len - 2) | 1]];
    for index in (0..len - 2).rev() {
        sums[index % 2] = sums[index % 2] * square + coefficients[index];
    }
    sums[0] + x * sums[1]
}
