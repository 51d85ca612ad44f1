//! Sines and cosines.

use super::{Real, polynomial};

/// The sine and cosine of 2 pi `turns`, within 2.5 ulp, for a magnitude below 2^20.
#[inline(always)]
pub(crate) fn sin_cos_turn<F: Real>(turns: F) -> (F, F) {
    let quarters = F::of(4.0) * turns;
    let x = (quarters - quarters.nearest()) * F::of(core::f64::consts::FRAC_PI_2);
    let square = x * x;
    let sin = x + x * square * polynomial(F::SIN, square);
    let cos = F::of(1.0) - (F::of(0.5) * square - square * square * polynomial(F::COS, square));
    let quadrant = quarters + F::ROUNDER;
    let (sin, cos) = if quadrant.has_bit(0) { (cos, -sin) } else { (sin, cos) };
    if quadrant.has_bit(1) { (-sin, -cos) } else { (sin, cos) }
}
