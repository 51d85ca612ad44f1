//! The standard normal quantile. `scripts/fit_normal.py` writes the coefficients.

#![allow(clippy::approx_constant, reason = "fitted numbers may resemble a named constant")]

use super::Float;
use super::piecewise::{Cubics, Septics};

/// |z| for tails from 2^-33 up to 1/2. One that rounds to 1/2 finds a piece of zeros, which is right.
static MAGNITUDE_F32: Cubics =
    Cubics::new(0.0, (127 - 33) % 64 * 16, &include!("../../data/normal_f32.txt"));

/// |z| for tails from [`SMALLEST_TAIL`] up to but excluding 1/2. They take every piece.
pub(crate) static MAGNITUDE_F64: Septics =
    Septics::new(0.0, (1023 - 65) % 64 * 16, &include!("../../data/normal_f64.txt"));

/// Beyond any cell's, for the sake of truncated normals.
pub(crate) const SMALLEST_TAIL: f64 = 1.0 / (1u128 << 65) as f64;

macro_rules! quantiles {
    ($module:ident, $float:ty, $word:ty, $magnitude:ident) => {
        pub(super) mod $module {
            use super::*;

            /// Negative for the lower half of the cells.
            #[inline(always)]
            fn signed(magnitude: $float, word: $word) -> $float {
                <$float>::from_bits(magnitude.to_bits() ^ (!word & 1 << (<$word>::BITS - 1)))
            }

            #[inline(always)]
            pub(crate) fn standard(word: $word) -> $float {
                signed($magnitude.evaluate(<$float>::tail(word)), word)
            }

            /// Giving the sign to `sd` changes no bit, and need not wait for the polynomial.
            #[inline(always)]
            pub(crate) fn normal(word: $word, mean: $float, sd: $float) -> $float {
                mean + signed(sd, word) * $magnitude.evaluate(<$float>::tail(word))
            }

            pub(crate) fn normals(words: &mut [$word], mean: $float, sd: $float) {
                $magnitude.map(
                    words,
                    <$float>::tail,
                    #[inline(always)]
                    move |magnitude, word| (mean + sd * signed(magnitude, word)).to_bits(),
                );
            }
        }
    };
}
quantiles!(narrow, f32, u32, MAGNITUDE_F32);
quantiles!(wide, f64, u64, MAGNITUDE_F64);

#[inline(always)]
fn tail(u: f64) -> f64 {
    u.at_most(1.0 - u).at_most(0.5f64.next_down())
}

/// The standard normal's quantile, for u from 2^-65 up to but excluding 1.
#[inline(always)]
pub(crate) fn normal_quantile(u: f64) -> f64 {
    if u == 0.5 { 0.0 } else { MAGNITUDE_F64.evaluate(tail(u)).copysign(u - 0.5) }
}

/// Replaces each uniform by its [`normal_quantile`].
#[cfg(feature = "alloc")]
pub(crate) fn normal_quantiles(uniforms: &mut [f64]) {
    MAGNITUDE_F64.map(
        bytemuck::cast_slice_mut(uniforms),
        #[inline(always)]
        |u| tail(f64::from_bits(u)),
        #[inline(always)]
        |magnitude, u| match f64::from_bits(u) - 0.5 {
            0.0 => 0,
            side => magnitude.copysign(side).to_bits(),
        },
    );
}
