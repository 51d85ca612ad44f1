//! A power that is nearly always correctly rounded, as glibc's is.
//!
//! The power law subtracts nearly equal numbers, so a last bit that differs in a limit's power
//! becomes thousands of ulp in a long jump. `libm::pow` differs too often. Here a logarithm is
//! carried to about 66 bits in a pair of floats (Dekker, 1971), with no fused operation.

use crate::math::{Float, exp};

/// The unevaluated sum of a float and a much smaller one.
type Double = (f64, f64);

/// ln 2 as a head of 32 bits, and the rest to 53 more.
const LN_2: Double = <f64 as Float>::LN_2;
const TWO_THIRDS: Double = (2.0 / 3.0, f64::EPSILON / 6.0);

/// The terms of 2 atanh(s) from s^5 on, over s^5, as a polynomial in s^2.
const ATANH_TAIL: [f64; 12] = {
    let mut terms = [0.0; 12];
    let mut index = 0;
    while index < terms.len() {
        terms[index] = 2.0 / (2 * index + 5) as f64;
        index += 1;
    }
    terms
};

/// `base` to the `exponent`, where the base and the result are positive normal numbers.
pub(super) fn power(base: f64, exponent: f64) -> f64 {
    let logarithm = scaled_ln(base, exponent);
    refine(exp(logarithm.0), logarithm)
}

/// [`power`] in place. The steps are loops of their own, so that more of them overlap.
pub(super) fn powers(bases: &mut [f64], exponent: f64) {
    const RUN: usize = 128;
    let (mut highs, mut lows) = ([0.0; RUN], [0.0; RUN]);
    crate::simd::dispatch!(_ => for run in bases.chunks_mut(RUN) {
        let (highs, lows) = (&mut highs[..run.len()], &mut lows[..run.len()]);
        for index in 0..run.len() {
            (highs[index], lows[index]) = scaled_ln(run[index], exponent);
        }
        for index in 0..run.len() {
            run[index] = exp(highs[index]);
        }
        for index in 0..run.len() {
            run[index] = refine(run[index], (highs[index], lows[index]));
        }
    });
}

/// `factor` ln `x`.
#[inline(always)]
fn scaled_ln(x: f64, factor: f64) -> Double {
    times(ln(x), (factor, 0.0))
}

/// One Newton step towards the exponential of `logarithm`.
#[inline(always)]
fn refine(guess: f64, logarithm: Double) -> f64 {
    let reached = ln(guess);
    guess + guess * ((logarithm.0 - reached.0) + (logarithm.1 - reached.1))
}

/// With x = 2^k m and s = (m - 1) / (m + 1), ln x = k ln 2 + 2 atanh(s).
#[inline(always)]
fn ln(x: f64) -> Double {
    let (k, m) = x.split();
    let (numerator, denominator) = (m - 1.0, sum(2.0, m - 1.0));
    let reciprocal = 1.0 / denominator.0;
    let quotient = numerator * reciprocal;
    let undone = times(denominator, (quotient, 0.0));
    let s = (quotient, ((numerator - undone.0) - undone.1) * reciprocal);

    let square = times(s, s);
    let factor = sum(TWO_THIRDS.0, square.0 * crate::math::polynomial(&ATANH_TAIL, square.0));
    let tail = times(times(square, s), (factor.0, factor.1 + (TWO_THIRDS.1 + square.1 * 0.4)));
    let series = sum(2.0 * s.0, tail.0);
    let total = sum(k * LN_2.0, series.0);
    sum(total.0, total.1 + (series.1 + (2.0 * s.1 + tail.1)) + k * LN_2.1)
}

/// The exact sum, if `large` is 0 or no smaller in magnitude than `small`.
#[inline(always)]
fn sum(large: f64, small: f64) -> Double {
    let rounded = large + small;
    (rounded, (large - rounded) + small)
}

/// The product, to about 76 bits.
#[inline(always)]
fn times(a: Double, b: Double) -> Double {
    let head = |x: f64| f64::from_bits(x.to_bits() & u64::MAX << 27);
    let (a_head, b_head) = (head(a.0), head(b.0));
    sum(a_head * b_head, a_head * ((b.0 - b_head) + b.1) + ((a.0 - a_head) + a.1) * b.0)
}
