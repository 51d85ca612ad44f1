//! Box and Muller's transform, with the original's roundings.
//!
//! The original takes the cosine of the *rounded* product of 2 pi and a uniform. Near a zero of the
//! cosine that rounding is all there is, so the angle cannot be reduced as a fraction of a turn.

use core::f64::consts::{FRAC_2_PI, FRAC_PI_2, TAU};

use super::chain::{LAST_DIGIT, digits};
use crate::math::{Float, ln, polynomial};

/// pi/2 less `FRAC_PI_2`.
const FRAC_PI_2_REST: f64 = 6.123_233_995_736_766e-17;

/// What the word of draw 0 gives.
#[inline(always)]
pub(super) fn squared_radius(word: u64) -> f64 {
    -2.0 * ln((digits(word) + 0.5) * LAST_DIGIT)
}

/// The normal, given the word of draw 1 too.
#[inline(always)]
pub(super) fn normal(squared_radius: f64, word: u64) -> f64 {
    Float::sqrt(squared_radius) * cosine(word)
}

/// The cosine of a word's angle, within 1 ulp.
///
/// To keep a normal within 4 ulp of the original's, this carries the rounding errors of the reduced
/// angle and of the leading terms, which the kernels of `math` drop.
#[inline(always)]
fn cosine(word: u64) -> f64 {
    let angle = digits(word) * (TAU * LAST_DIGIT);
    let rounded = angle * FRAC_2_PI + f64::ROUNDER;
    let quadrant = rounded - f64::ROUNDER;
    // `FRAC_PI_2` ends in three zero bits, so `near` is exact.
    let (near, rest) = (angle - quadrant * FRAC_PI_2, quadrant * FRAC_PI_2_REST);
    let x = near - rest;
    let x_low = (near - x) - rest;

    let square = x * x;
    let (sin_tail, cos_tail) = tails(square);
    let half_square = 0.5 * square;
    let lead = 1.0 - half_square;
    let sin = x + (x * square * sin_tail + x_low * lead);
    let cos = lead + (((1.0 - lead) - half_square) + (square * square * cos_tail - x * x_low));

    let magnitude = if rounded.has_bit(0) { sin } else { cos };
    let sign = (rounded.to_bits() + 1) >> 1 << 63;
    f64::from_bits(magnitude.to_bits() ^ sign)
}

/// (sin x - x) / x^3 and (cos x - 1 + x^2 / 2) / x^4.
#[inline(always)]
fn tails<F: Float>(square: F) -> (F, F) {
    (polynomial(F::POLYNOMIALS.sin, square), polynomial(F::POLYNOMIALS.cos, square))
}
