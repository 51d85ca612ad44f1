//! Logarithms and exponentials, by reduction to a power of two and a short polynomial.

use super::{Float, polynomial};

/// k ln 2 + ln(1 + f), for 1 + f in [sqrt(1/2), sqrt(2)].
///
/// With s = f / (2 + f), ln(1 + f) = 2 atanh(s) and 2s = f - s f. So the exact f leads, and every
/// rounding falls on a small correction.
#[inline(always)]
fn ln_reduced<F: Float>(k: F, f: F) -> F {
    let s = f / (F::of(2.0) + f);
    let square = s * s;
    let correction = s * (f - square * polynomial(F::POLYNOMIALS.ln, square)) - k * F::LN_2.1;
    k * F::LN_2.0 + (f - correction)
}

/// The logarithm of a positive normal number, within 1.5 ulp.
#[inline(always)]
pub(crate) fn ln<F: Float>(x: F) -> F {
    let (k, significand) = x.split();
    ln_reduced(k, significand - F::of(1.0))
}

/// [`ln`] of a rounded `x`, whose distance from 1 is known more accurately as `excess`.
/// Within 2 ulp.
#[inline(always)]
pub(crate) fn ln_near_one<F: Float>(x: F, excess: F) -> F {
    let (k, significand) = x.split();
    ln_reduced(k, if k == F::of(0.0) { excess } else { significand - F::of(1.0) })
}

/// The exponential of anything but NaN, within 1.5 ulp. It overflows and underflows properly.
#[inline(always)]
pub(crate) fn exp<F: Float>(x: F) -> F {
    let x = x.at_least(-F::EXP_LIMIT).at_most(F::EXP_LIMIT);
    let k = (x * F::of(core::f64::consts::LOG2_E)).nearest();
    let r = (x - k * F::LN_2.0) - k * F::LN_2.1;
    (F::of(1.0) + (r + r * r * polynomial(F::POLYNOMIALS.exp, r))).scale(k)
}
