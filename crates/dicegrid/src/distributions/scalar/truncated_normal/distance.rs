//! A truncated standard normal's distance from its nearer bound.
//!
//! With Q the upper tail and `start` the bound, H(d) = -ln(Q(start + d) / Q(start)) is a standard
//! exponential variate, cut off at H(width). So a cell gives H with a small relative error, and it
//! remains to invert H. Far out H(d) is nearly d (start + d / 2), whose inverse s is a square root.
//! The correction d / s is so smooth that a short polynomial, fitted at construction, is exact to
//! rounding.

use core::f64::consts::PI;

use super::upper_tail;
use crate::distributions::scalar::exponential::Decay;
use crate::math::{Float, polynomial};
use crate::simd::dispatch;

const TERMS: usize = 22;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Distance {
    /// Whether the bound is the upper one, so that the distance falls as u rises.
    mirrored: bool,
    decay: Decay,
    /// `start`, kept away from the square root's branch point.
    slope: f64,
    /// Takes s to [0, 2].
    stretch: f64,
    /// d / s, in powers of `stretch * s - 1`.
    correction: [f64; TERMS],
}

/// The density over the upper tail.
fn hazard(z: f64) -> f64 {
    if z < 2.0 {
        return libm::exp(-0.5 * z * z) / (libm::sqrt(2.0 * PI) * upper_tail(z));
    }
    // Laplace's continued fraction.
    let depth = 16 + (400.0 / (z * z)) as u32;
    (1..=depth).rev().fold(z, |rest, level| z + f64::from(level) / rest)
}

/// H(d), with a small relative error. `first` is the hazard at `start`.
fn cumulative_hazard(start: f64, first: f64, d: f64) -> f64 {
    if d * (start.abs() + 0.5 * d) > 0.5 {
        return d * (start + 0.5 * d) + libm::log(hazard(start + d) / first);
    }
    // That logarithm would cancel. Integrate the Taylor series of exp(-start t - t^2 / 2) instead.
    let (mut previous, mut term, mut mean) = (0.0, 1.0, 1.0);
    for order in (1..24).map(f64::from) {
        (previous, term) = (term, -d * (start * term + d * previous) / order);
        mean += term / (order + 1.0);
    }
    -libm::log1p(-first * d * mean)
}

/// The s with s (slope + s / 2) = `h`.
#[inline(always)]
fn rough_inverse(slope: f64, h: f64) -> f64 {
    (h + h) / (slope + Float::sqrt(slope * slope + (h + h)))
}

/// The polynomial that meets a function at the Chebyshev nodes of [-1, 1].
fn interpolate(function: impl Fn(f64) -> f64) -> [f64; TERMS] {
    // cos(pi k / 2 TERMS) over a whole period.
    let cosines: [f64; 4 * TERMS] =
        core::array::from_fn(|k| libm::cos(PI * k as f64 / (2 * TERMS) as f64));
    let values: [f64; TERMS] = core::array::from_fn(|node| function(cosines[2 * node + 1]));
    // The function is nearly constant. Taking that out keeps the sums' rounding small.
    let middle = values[TERMS / 2];
    let (mut powers, mut chebyshev, mut previous) = ([0.0; TERMS], [0.0; TERMS], [0.0; TERMS]);
    (chebyshev[0], previous[1]) = (1.0, 1.0);
    for degree in 0..TERMS {
        let sum = (0..TERMS).fold(0.0, |sum, node| {
            sum + (values[node] - middle) * cosines[degree * (2 * node + 1) % (4 * TERMS)]
        });
        let weight = sum * if degree == 0 { 1.0 } else { 2.0 } / TERMS as f64;
        for (power, coefficient) in powers.iter_mut().zip(chebyshev) {
            *power += weight * coefficient;
        }
        let next = core::array::from_fn(|power| {
            power.checked_sub(1).map_or(0.0, |lower| 2.0 * chebyshev[lower]) - previous[power]
        });
        (previous, chebyshev) = (chebyshev, next);
    }
    powers[0] += middle;
    powers
}

impl Distance {
    /// For an interval that is narrow, or starts beyond 3.
    pub(super) fn new(start: f64, width: f64, mirrored: bool) -> Self {
        let (first, slope) = (hazard(start), start.max(3.0));
        let limit = cumulative_hazard(start, first, width);
        let largest = rough_inverse(slope, limit.min(Decay::REACH));
        let correction = interpolate(|x| {
            let s = 0.5 * largest * (1.0 + x);
            let target = s * (slope + 0.5 * s);
            // Newton's method, from within a few percent.
            let d = (0..5).fold(rough_inverse(first, target), |d, _| {
                d - (cumulative_hazard(start, first, d) - target) / hazard(start + d)
            });
            d / s
        });
        Self { mirrored, decay: Decay::new(limit), slope, stretch: 2.0 / largest, correction }
    }

    #[inline(always)]
    fn rough(&self, u: f64) -> f64 {
        let (u, v) = if self.mirrored { (1.0 - u, u) } else { (u, 1.0 - u) };
        rough_inverse(self.slope, -self.decay.ln_survival(u, v))
    }

    #[inline(always)]
    fn corrected(&self, s: f64) -> f64 {
        s * polynomial(&self.correction, self.stretch * s - 1.0)
    }

    pub(super) fn quantile(&self, u: f64) -> f64 {
        self.corrected(self.rough(u))
    }

    /// Two short loops overlap more of their iterations than one long one.
    pub(super) fn quantiles(&self, values: &mut [f64]) {
        dispatch!(_ => {
            let distance = *self;
            for value in &mut *values {
                *value = distance.rough(*value);
            }
            for value in &mut *values {
                *value = distance.corrected(*value);
            }
        });
    }
}
