//! Sines and cosines.

use super::{Real, polynomial};

/// The sine on [-pi/4, pi/4], within 1 ulp.
#[inline(always)]
pub(crate) fn sin_kernel<F: Real>(x: F) -> F {
    let square = x * x;
    x + x * square * polynomial(F::SIN, square)
}

/// The cosine on [-pi/4, pi/4], within 1.5 ulp.
#[inline(always)]
pub(crate) fn cos_kernel<F: Real>(x: F) -> F {
    let square = x * x;
    F::of(1.0) - (F::of(0.5) * square - square * square * polynomial(F::COS, square))
}

/// The sine and cosine of `quadrant` pi/2 + `x`, for a small integer and `x` in [-pi/4, pi/4].
#[inline(always)]
pub(crate) fn sin_cos_quadrant<F: Real>(quadrant: F, x: F) -> (F, F) {
    let (sin, cos, bits) = (sin_kernel(x), cos_kernel(x), quadrant + F::ROUNDER);
    let (sin, cos) = if bits.has_bit(0) { (cos, -sin) } else { (sin, cos) };
    if bits.has_bit(1) { (-sin, -cos) } else { (sin, cos) }
}

/// The sine and cosine of 2 pi `turns`, within 2.5 ulp, for a magnitude below 2^20.
#[inline(always)]
pub(crate) fn sin_cos_turn<F: Real>(turns: F) -> (F, F) {
    let quarters = F::of(4.0) * turns;
    let quadrant = quarters.nearest();
    sin_cos_quadrant(quadrant, (quarters - quadrant) * F::of(core::f64::consts::FRAC_PI_2))
}
