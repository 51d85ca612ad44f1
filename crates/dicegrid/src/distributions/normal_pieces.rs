//! The standard normal quantile. `scripts/fit_normal.py` writes the coefficients.

#![allow(clippy::approx_constant, reason = "fitted numbers may resemble a named constant")]

use super::continuous::Float;
use super::piecewise::{Cubics, Septics};

/// |z| for tails from 2^-33 up to 1/2. One that rounds to 1/2 finds a piece of zeros, which is right.
static MAGNITUDE_F32: Cubics =
    Cubics::new(0.0, (127 - 33) % 64 * 16, &include!("../../data/normal_f32.txt"));

/// |z| for tails from [`SMALLEST_TAIL`] up to but excluding 1/2. They take every piece.
pub(super) static MAGNITUDE_F64: Septics =
    Septics::new(0.0, (1023 - 65) % 64 * 16, &include!("../../data/normal_f64.txt"));

/// Beyond any cell's, for the sake of truncated normals.
pub(super) const SMALLEST_TAIL: f64 = 1.0 / (1u128 << 65) as f64;

/// A float with a normal quantile. It has no public name.
pub trait Gaussian: Float {
    /// Just above the largest |z|.
    const REACH: f64;
    /// The exponential of plus or minus this is a normal number.
    const LARGEST_EXPONENT: f64;

    fn standard(word: Self::Word) -> Self;
    /// Replaces each word by the bits of `mean + sd * standard(word)`.
    fn normals(words: &mut [Self::Word], mean: Self, sd: Self);
}

macro_rules! gaussian {
    ($float:ty, $word:ty, $magnitude:ident, $reach:literal, $largest_exponent:literal) => {
        const _: () = {
            /// Negative for the lower half of the cells.
            #[inline(always)]
            fn signed(magnitude: $float, word: $word) -> $float {
                <$float>::from_bits(magnitude.to_bits() ^ (!word & 1 << (<$word>::BITS - 1)))
            }

            impl Gaussian for $float {
                const REACH: f64 = $reach;
                const LARGEST_EXPONENT: f64 = $largest_exponent;

                #[inline(always)]
                fn standard(word: $word) -> Self {
                    signed($magnitude.evaluate(Self::tail(word)), word)
                }

                fn normals(words: &mut [$word], mean: Self, sd: Self) {
                    $magnitude.map(
                        words,
                        Self::tail,
                        #[inline(always)]
                        move |magnitude, word| (mean + sd * signed(magnitude, word)).to_bits(),
                    );
                }
            }
        };
    };
}
gaussian!(f32, u32, MAGNITUDE_F32, 6.34, 87.0);
gaussian!(f64, u64, MAGNITUDE_F64, 8.21, 708.0);
