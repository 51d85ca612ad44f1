//! The distribution functions of the counts, and the search that has the last word.

use alloc::vec::Vec;

use super::LARGEST;
use super::expansion::{Moments, nearest};
use crate::math::special::{Double, LogOdds, Side};
use crate::math::{Float, ln, ln_near_one};

/// A distribution of counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::distributions) enum Count {
    Poisson { mean: f64 },
    Binomial { n: f64, p: f64 },
    NegativeBinomial { n: f64, p: f64 },
}

/// A probability this far below the mode's is left out of the sums.
const NEGLIGIBLE: f64 = 1.0 / (1u128 << 84) as f64;
/// What that may leave out in all. A uniform this close to a step counts as on it.
const TIE: f64 = 1.0 / (1u128 << 72) as f64;

impl Count {
    /// The other methods rely on this.
    #[inline(always)]
    pub(in crate::distributions) fn is_valid(self) -> bool {
        let is_within = |x: f64, most: f64| (0.0 <= x) & (x <= most);
        match self {
            Self::Poisson { mean } => is_within(mean, LARGEST),
            Self::Binomial { n, p } => {
                is_within(n, LARGEST) & (nearest(n) == n) & is_within(p, 1.0)
            }
            Self::NegativeBinomial { n, p } => {
                let failures = n * (1.0 - p);
                let reach = failures + 9.0 * Float::sqrt(failures) + 40.0;
                LogOdds::SHAPES.contains(&n) & (p <= 1.0) & (reach <= LARGEST * p)
            }
        }
    }

    #[inline(always)]
    pub(super) fn moments(self) -> Moments {
        let (mean, excess, mirror) = match self {
            Self::Poisson { mean } => (mean, 0.0, 0.0),
            Self::Binomial { n, p } => {
                let rarer = p.at_most(1.0 - p);
                (n * rarer, -rarer, if p > 0.5 { n } else { 0.0 })
            }
            Self::NegativeBinomial { n, p } => (n * ((1.0 - p) / p), (1.0 - p) / p, 0.0),
        };
        Moments { mean, excess, mirror }
    }

    /// The probability of k + 1 over that of k, as a numerator and a denominator.
    #[inline(always)]
    fn growth(self, k: f64) -> (Double, Double) {
        let next = Double::from(k + 1.0);
        match self {
            Self::Poisson { mean } => (mean.into(), next),
            Self::Binomial { n, p } => {
                (Double::from(n - k) * p.into(), next * Double::sum(1.0, -p))
            }
            Self::NegativeBinomial { n, p } => (Double::sum(n, k) * Double::sum(1.0, -p), next),
        }
    }

    /// The first count that matters, and the distribution function from there on, to 72 bits.
    pub(super) fn cumulative(self) -> (u64, Vec<Double>) {
        let Moments { mean, excess, mirror } = self.moments();
        let rarer_mode = (mean - excess).at_least(0.0) as u64 as f64;
        let mode = if mirror > 0.0 { mirror - rarer_mode } else { rarer_mode };
        let (mut weights, mut first) = (alloc::vec![Double::from(1.0)], mode);
        while first > 0.0 && weights[weights.len() - 1].high > NEGLIGIBLE {
            first -= 1.0;
            let (above, below) = self.growth(first);
            weights.push(weights[weights.len() - 1] * (below / above));
        }
        weights.reverse();
        for k in mode as u64.. {
            let (above, below) = self.growth(k as f64);
            let weight = weights[weights.len() - 1] * (above / below);
            // Past the last trial the weight is 0, or NaN if every trial succeeds.
            if weight.high.at_least(0.0) <= NEGLIGIBLE {
                break;
            }
            weights.push(weight);
        }
        let mut total = Double::from(0.0);
        for weight in &mut weights {
            total = total + *weight;
            *weight = total;
        }
        let inverse = Double::from(1.0) / total;
        weights.iter_mut().for_each(|sum| *sum = *sum * inverse);
        (first as u64, weights)
    }

    /// The logarithm of the probability of at most k (`Lower`), or of more (`Upper`).
    fn ln_tail(self, side: Side, k: f64) -> f64 {
        let y = |above: Double, below: Double| {
            let ratio = (above.high / below.high).clamp(1e-300, 1e300);
            ln_near_one(ratio, (above - below).high / below.high)
        };
        let beta = |a: f64, b: f64, p: f64| {
            (LogOdds::beta(a, b), y(Double::from(p) * b.into(), Double::sum(1.0, -p) * a.into()))
        };
        let other = if side == Side::Lower { Side::Upper } else { Side::Lower };
        let ((law, y), side) = match self {
            Self::Poisson { mean } => {
                ((LogOdds::gamma(k + 1.0), y(mean.into(), (k + 1.0).into())), other)
            }
            Self::Binomial { n, .. } if k >= n => {
                return if side == Side::Lower { 0.0 } else { f64::MIN };
            }
            Self::Binomial { n, p } => (beta(k + 1.0, n - k, p), other),
            Self::NegativeBinomial { n, p } => (beta(n, k + 1.0, p), side),
        };
        law.ln_tail(side, y)
    }

    /// The least count whose distribution function reaches u, searching outwards from a guess.
    #[cold]
    pub(super) fn settle(self, u: f64, guess: f64) -> f64 {
        let (side, tail) = Side::of(u);
        let (target, mut closest) = (ln(tail), f64::MAX);
        let mut reaches = |k: f64| {
            let surplus = side.sign() * (self.ln_tail(side, k) - target);
            closest = closest.min(surplus.abs());
            surplus >= 0.0
        };
        let (start, mut stride) = (guess.at_least(0.0).at_most(LARGEST * 1.0005), 1.0);
        let (mut below, mut above) = (start, start);
        if reaches(start) {
            below -= 1.0;
            while below >= 0.0 && reaches(below) {
                (above, below, stride) = (below, (below - stride).max(-1.0), 2.0 * stride);
            }
        } else {
            above += 1.0;
            while !reaches(above) {
                (below, above, stride) = (above, above + stride, 2.0 * stride);
            }
        }
        while above - below > 1.0 {
            let middle = below + ((above - below) / 2.0) as u64 as f64;
            *(if reaches(middle) { &mut above } else { &mut below }) = middle;
        }
        if closest > 1e-12 || !self.moments().is_narrow() {
            return above;
        }
        let (first, cumulative) = self.cumulative();
        (first + cumulative.partition_point(|&sum| (sum - u.into()).high < -TIE) as u64) as f64
    }
}

/// How many `f64` cells have their centre at or below a probability.
pub(super) fn cells_within(probability: Double) -> u64 {
    const CELLS: f64 = (1u64 << 52) as f64;
    let whole = (probability.high * CELLS) as u64;
    let rest = (probability.high * CELLS - whole as f64) + (probability.low + TIE) * CELLS;
    (whole + u64::from(rest >= 0.5)).min(1 << 52)
}
