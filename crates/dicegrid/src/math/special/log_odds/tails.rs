//! Tail probabilities, each with a small relative error.
//!
//! The smaller tail is computed, in one of three ways, and the other is its complement.

use super::super::coefficients::{NODES, WEIGHTS};
use super::super::{exp_m1, ln_1p};
use super::{LogOdds, Point, Side};
use crate::math::{Float, exp, ln};
use crate::simd::dispatch;

/// With both shapes this large the continued fraction is slow, and the density is smooth.
const LARGE: f64 = 20.0;
/// A term this small, relative to its sum, ends a series.
const NEGLIGIBLE: f64 = f64::EPSILON / 16.0;

/// A lower tail.
pub(super) struct Tail {
    pub(super) ln: f64,
    /// The slope of `ln`: the density over the probability.
    pub(super) slope: f64,
}

impl LogOdds {
    /// The logarithm of the probability on one side of y.
    pub(crate) fn ln_tail(&self, side: Side, y: f64) -> f64 {
        let facing = self.facing(side);
        facing.lower_tail(facing.at(side.sign() * y)).ln
    }

    pub(super) fn lower_tail(&self, point: Point) -> Tail {
        // The second test is x < (a + 1) / (a + b + 2), where the fraction and the series are quick.
        let is_large = self.a.min(self.b) >= LARGE;
        let is_near = if is_large { point.y <= 0.0 } else { point.x - point.rest < point.slope };
        let (law, near) = match is_near {
            true => (*self, point),
            false => (self.facing(Side::Upper), point.mirrored()),
        };
        let ln_near = if law.a < 1.0 {
            law.ln_series(near)
        } else {
            let slope = if is_large { law.quadrature(near) } else { law.continued_fraction(near) };
            if is_near {
                return Tail { ln: point.ln_density - ln(slope), slope };
            }
            point.ln_density - ln(slope)
        };
        let ln = if is_near { ln_near } else { ln(-exp_m1(ln_near).at_most(-f64::MIN_POSITIVE)) };
        Tail { ln, slope: exp(point.ln_density - ln) }
    }

    /// The power series in x, for a below 1. Every part is in proportion to a, so the complement
    /// keeps its digits however small a is.
    fn ln_series(&self, point: Point) -> f64 {
        let Self { a, b, .. } = *self;
        let (mut power, mut sum, mut n) = (1.0, 0.0, 0.0);
        while power.abs() > NEGLIGIBLE {
            n += 1.0;
            power *= (n - b) * point.x / n;
            sum += power / (a + n);
        }
        a * (ln(a / point.divisor) + point.y.at_most(0.0)) + self.offsets[0] + ln_1p(a * sum)
    }

    /// [`Tail::slope`] by DiDonato and Morris's fraction (ACM TOMS 18, 1992), summed as a series.
    fn continued_fraction(&self, Point { x, rest, slope, .. }: Point) -> f64 {
        let Self { a, b, .. } = *self;
        let first = a * (slope + 1.0) / (a + 1.0);
        let (mut denominator, mut convergents) = (first, [1.0, 1.0]);
        let (mut determinant, mut sum, mut n) = (1.0, 1.0, 0.0);
        let mut above = 1.0 / (a + 1.0);
        loop {
            n += 1.0;
            let below = core::mem::replace(&mut above, 1.0 / (a + (2.0 * n + 1.0)));
            let shared = n * (b - n) * x * below;
            let numerator = (a + (n - 1.0)) * below * ((a + b + (n - 1.0)) * x) * shared;
            let next = n + shared + (a + n) * above * (slope + 1.0 + n * (1.0 + rest));
            let ratio = numerator / (core::mem::replace(&mut denominator, next) * next);
            convergents = [convergents[1], convergents[1] + ratio * convergents[0]];
            determinant *= -ratio;
            let term = determinant / (convergents[0] * convergents[1]);
            sum += term;
            if term.abs().at_least(0.0) <= NEGLIGIBLE {
                return first / sum;
            }
        }
    }

    /// [`Tail::slope`] by integrating the density until it has fallen by e^38.
    fn quadrature(&self, Point { y, x, rest, slope, ln_density, .. }: Point) -> f64 {
        const FALL: f64 = 38.0;
        let fallen = self.ln_peak - ln_density;
        if fallen > 800.0 {
            return slope;
        }
        let curvature = (self.a + self.b) * x * rest;
        let mut length = 2.0 * FALL / (slope + Float::sqrt(slope * slope + 2.0 * FALL * curvature));
        for _ in 0..2 {
            let end = self.at(y - length);
            length += (FALL - (ln_density - end.ln_density)) / end.slope;
        }
        let mut terms = WEIGHTS;
        dispatch!(_ => {
            let law = *self;
            for (term, node) in terms.iter_mut().zip(NODES) {
                *term *= exp(fallen - law.fall(y - length * node));
            }
        });
        1.0 / (length * terms.iter().rfold(0.0, |sum, term| sum + term))
    }
}
