//! Sines and cosines.

use super::{Float, polynomial};

/// The sine and cosine of 2 pi `turns`, within 2.5 ulp, for a magnitude below 2^20.
#[inline(always)]
fn sin_cos_turn<F: Float>(turns: F) -> (F, F) {
    let quarters = F::of(4.0) * turns;
    let x = (quarters - quarters.nearest()) * F::of(core::f64::consts::FRAC_PI_2);
    let square = x * x;
    let sin = x + x * square * polynomial(F::POLYNOMIALS.sin, square);
    let cos = F::of(1.0)
        - (F::of(0.5) * square - square * square * polynomial(F::POLYNOMIALS.cos, square));
    let quadrant = quarters + F::ROUNDER;
    let (sin, cos) = if quadrant.has_bit(0) { (cos, -sin) } else { (sin, cos) };
    if quadrant.has_bit(1) { (-sin, -cos) } else { (sin, cos) }
}

/// The point at this fraction of a turn.
#[inline(always)]
pub(crate) fn on_circle<F: Float>(turns: F) -> [F; 2] {
    let (sin, cos) = sin_cos_turn(turns);
    [cos, sin]
}

/// Archimedes's map, which keeps areas: a uniform gives the height, and a point
/// [on the circle](on_circle) the longitude.
#[inline(always)]
pub(crate) fn on_sphere<F: Float>(u: F, [x, y]: [F; 2]) -> [F; 3] {
    let v = F::of(1.0) - u;
    let radius = F::of(2.0) * (u * v).sqrt();
    [radius * x, radius * y, u - v]
}
