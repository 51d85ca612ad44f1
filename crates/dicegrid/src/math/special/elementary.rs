//! The exponential and logarithm where they would cancel.

use crate::math::{Float, ln_near_one, polynomial};

/// ln(1 + x), for x above -1.
#[inline(always)]
pub(crate) fn ln_1p(x: f64) -> f64 {
    ln_near_one(1.0 + x, x)
}

/// e^x - 1 and e^x - 1 - x, each with a small relative error, for x up to 700.
#[inline(always)]
fn exp_remainders(x: f64) -> (f64, f64) {
    let bounded = x.at_least(-700.0);
    let k = (bounded * core::f64::consts::LOG2_E).nearest();
    let r = (bounded - k * f64::LN_2.0) - k * f64::LN_2.1;
    let (curve, power) = (r * r * polynomial(f64::POLYNOMIALS.exp, r), 1.0.scale(k));
    let first = (power - 1.0) + power * (r + curve);
    (first, if k == 0.0 { curve } else { first - x })
}

/// e^x - 1, for x up to 700.
#[inline(always)]
pub(crate) fn exp_m1(x: f64) -> f64 {
    exp_remainders(x).0
}

/// e^x - 1 - x, for x up to 700.
#[inline(always)]
pub(super) fn exp_excess(x: f64) -> f64 {
    exp_remainders(x).1
}
