//! The count near a normal quantile, by Cornish and Fisher's expansion.
//!
//! A count is a smooth variate rounded to the nearest integer. That variate has the count's
//! cumulants less those of the rounding, which are Sheppard's corrections.

use crate::math::{Float, polynomial};

/// The two numbers that fix any of the three distributions, or its mirror image.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Moments {
    pub(super) mean: f64,
    /// The variance over the mean, less 1: 0 for Poisson's, -p for the binomial, (1 - p) / p for
    /// the negative binomial.
    pub(super) excess: f64,
    /// If not 0, the count is this less the variate. A binomial then never has p above 1/2.
    pub(super) mirror: f64,
}

impl Moments {
    #[inline(always)]
    fn variance(self) -> f64 {
        self.mean * (1.0 + self.excess)
    }

    /// The square of the expansion's small parameter: the skewness, or 1 / sd if that is larger.
    #[inline(always)]
    pub(super) fn roughness(self) -> f64 {
        let lean = (1.0 + 2.0 * self.excess).at_least(1.0);
        lean * lean / self.variance()
    }

    /// Whether the counts that matter are few enough to add up, and the expansion is unsure of
    /// enough cells for a table to gain.
    pub(super) fn is_narrow(self) -> bool {
        let (roughness, sd) = (self.roughness(), Float::sqrt(self.variance()));
        let is_nearly_normal = sd >= 128.0 && roughness * roughness * sd < 1e-3;
        !is_nearly_normal && 22.0 * sd + 56.0 * (1.0 + self.excess) <= f64::from(1 << 18)
    }
}

/// The smooth variate as a polynomial in the normal quantile, and a bound on its error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Expansion {
    /// A whole number near the mean, kept apart so that the rest has all its digits.
    base: f64,
    terms: [f64; 5],
    /// The bound is the first times (z^2 + 4)^3, plus the second.
    doubt: [f64; 2],
    /// The largest z^2 at which the bound holds.
    reach: f64,
}

/// The nearest integer, from -2^51 to 2^53.
#[inline(always)]
pub(super) fn nearest(x: f64) -> f64 {
    const SHIFT: f64 = (1u64 << 52) as f64;
    if x < SHIFT / 2.0 {
        x.nearest()
    } else if x < SHIFT {
        (x + SHIFT) - SHIFT
    } else {
        x
    }
}

impl Expansion {
    #[inline(always)]
    pub(super) fn new(moments: Moments) -> Self {
        let Moments { mean, excess, mirror } = moments;
        let variance = moments.variance().at_least(1.0);
        let smooth = variance - 1.0 / 12.0;
        let (sd, inverse) = (Float::sqrt(smooth), 1.0 / smooth);
        let (lean, spread) = (1.0 + 2.0 * excess, excess * (1.0 + excess));
        // The third, fourth and fifth cumulants, over the variance.
        let third = variance * inverse * lean;
        let fourth = (variance * (1.0 + 6.0 * spread) + 1.0 / 120.0) * inverse;
        let fifth = third * (1.0 + 12.0 * spread);
        let (square, mixed) = (third * third, third * fourth);
        let cube = third * square;
        let sign = if mirror > 0.0 { -1.0 } else { 1.0 };
        let base = nearest(mean);
        let terms = [
            (mean - base) - third * (1.0 / 6.0)
                + inverse * (fifth * (1.0 / 40.0) - mixed * (1.0 / 12.0) + cube * (17.0 / 324.0)),
            sd + sd * inverse * (square * (5.0 / 36.0) - fourth * (1.0 / 8.0)),
            third * (1.0 / 6.0)
                + inverse * (mixed * (5.0 / 24.0) - fifth * (1.0 / 20.0) - cube * (53.0 / 324.0)),
            sd * inverse * (fourth * (1.0 / 24.0) - square * (1.0 / 18.0)),
            inverse * (fifth * (1.0 / 120.0) - mixed * (1.0 / 24.0) + cube * (1.0 / 27.0)),
        ];
        let roughness = moments.roughness();
        // Only Poisson's mean is exact.
        let rounding = 2e-14 * sd + if excess == 0.0 { 0.0 } else { 2.0 * f64::EPSILON * mean };
        Self {
            base: mirror + sign * base,
            terms: [sign * terms[0], terms[1], sign * terms[2], terms[3], sign * terms[4]],
            doubt: [DOUBT * sd * roughness * roughness, rounding],
            reach: 0.5 / roughness - 4.0,
        }
    }

    /// The count at a normal quantile, and whether it is certain.
    #[inline(always)]
    pub(super) fn count(&self, z: f64) -> (f64, bool) {
        let (offset, size) = (polynomial(&self.terms, z), z * z + 4.0);
        let whole = offset.nearest();
        let doubt = self.doubt[0] * size * size * size + self.doubt[1];
        (self.base + whole, ((offset - whole).abs() + doubt < 0.5) & (z * z < self.reach))
    }
}

/// Four times the largest error that a search over the three families found.
const DOUBT: f64 = 1e-3;
