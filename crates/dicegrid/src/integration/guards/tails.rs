//! Tails and peaks, whose largest values most runs have not seen.
//!
//! A run that met no large value has both too low a mean and too small a spread. The replicates'
//! typical maximum owes little to such luck, and its growth with the rows gives the tail's index ξ,
//! as in Pickands's estimator ("Statistical inference using extreme order statistics", 1975): the
//! maximum of n values grows as n^ξ. The variance is infinite from ξ = 1/2 on, and the mean from 1.

use alloc::vec::Vec;
use core::f64::consts::LN_2;

use super::Evidence;
use crate::integration::Status;
use crate::integration::tree::Summary;
use crate::math::{exp, ln};

/// The lowest level at which a growth can be measured.
const LOWEST_TOP: u32 = 5;
/// With fewer than 2^7 rows smooth integrands can look like tails, and are not doubted for it.
const LOWEST_DOUBTED: u32 = 7;
/// From this index on, its own uncertainty leaves the mean all but unbounded.
const HEAVIEST: f64 = 0.72;
/// A growth faster than this is no tail's, but that of a peak which the points are just finding.
const ONSET: f64 = 1.25;
/// How many times the largest of the replicates' maxima may exceed the eighth largest.
const SPIKE: f64 = 30.0;

/// What the upper and the lower tail add up to.
pub(super) struct Tails {
    /// The size that stands for the values beyond those seen.
    pub(super) size: f64,
    /// How far the most extreme value lies from the centre.
    largest: f64,
    /// The fraction of the means' variance that the replicates' extremes explain.
    pub(super) explained: f64,
    /// `Fixed`, or a doubt.
    pub(super) status: Status,
}

/// A size below `negligible` may be reported as 0. Values within `harmless` of the centre raise
/// no doubt.
pub(super) fn examine(
    evidence: &Evidence<'_>,
    value: f64,
    range: f64,
    negligible: f64,
    harmless: f64,
) -> Tails {
    let mut both = Tails { size: 0.0, largest: 0.0, explained: 0.0, status: Status::Fixed };
    if evidence.top() < LOWEST_TOP {
        return both;
    }
    let mut means = evidence.means.to_vec();
    means.sort_unstable_by(f64::total_cmp);
    let centre = means[means.len() / 2];
    for sign in [1.0, -1.0] {
        let side = Side { evidence, sign, centre, per_range: 1.0 / range.max(f64::MIN_POSITIVE) };
        if let Some(one) = side.examine(value, negligible * side.per_range, &mut means) {
            both.size = both.size.max(one.size * range);
            both.explained = both.explained.max(one.explained);
            if evidence.top() >= LOWEST_DOUBTED && one.largest * range > harmless {
                both.status = both.status.or_worse(one.status);
            }
        }
    }
    both
}

/// From 0 to 1. Maxima explain a little of the means' variance by chance, and never quite all.
pub(super) fn relevance(explained: f64) -> f64 {
    (2.0 * explained - 0.5).clamp(0.0, 1.0)
}

/// One tail, measured outwards from the centre, in units of the range.
struct Side<'a> {
    evidence: &'a Evidence<'a>,
    sign: f64,
    centre: f64,
    per_range: f64,
}

impl Side<'_> {
    fn maximum(&self, summary: &Summary) -> f64 {
        let extreme = if self.sign > 0.0 { summary.greatest } else { summary.least };
        self.sign * (extreme - self.centre) * self.per_range
    }

    /// None if there is no tail, or the sums lack their extremes.
    fn examine(&self, value: f64, negligible: f64, maxima: &mut Vec<f64>) -> Option<Tails> {
        maxima.clear();
        maxima.extend(self.evidence.totals.iter().map(|total| self.maximum(total)));
        if !maxima.iter().all(|maximum| maximum.is_finite()) {
            return None;
        }
        let (explained, count) = (self.explained(value, maxima), maxima.len());
        maxima.sort_unstable_by(f64::total_cmp);
        maxima.reverse();
        let [largest, upper, middle, least] =
            [0, (count / 8).min(2), (count / 2).min(7), count - 1].map(|rank| maxima[rank]);
        let spike = largest > SPIKE * middle.max(0.0);
        let (size, status) =
            if spike { (largest, Status::FewPoints) } else { (0.0, Status::Fixed) };
        let mut tail = Tails { size, largest, explained, status };
        // The third largest of a Pareto sample is about e^(1.15 ξ) times the eighth.
        let dispersion =
            if upper > middle && middle > 0.0 { ln(upper / middle) / 1.15 } else { 0.0 };
        // The index is then below 1/5, and the size below 4 times the maxima's own range.
        let light = !spike && dispersion < 0.05 && 4.0 * (largest - least) < negligible;
        if light || largest == least {
            return Some(tail);
        }
        let top = self.evidence.top();
        let Some(latest) = self.growth(top, maxima) else { return Some(tail) };
        // An index that is low by luck is seldom so three times running.
        let earlier =
            ((top - 2).max(LOWEST_DOUBTED - 1)..top).filter_map(|level| self.growth(level, maxima));
        let growth = earlier.map(|growth| growth.index).fold(latest.index, f64::max);
        // Maxima that lie close together have met a bound, however fast they grew towards it.
        let index = growth.min(dispersion * if growth > ONSET { 1.5 } else { 4.0 });
        if index >= HEAVIEST || (spike && index >= 0.5) {
            tail.status = if growth > ONSET { Status::FewPoints } else { Status::HeavyTail };
        }
        let index = index.min(HEAVIEST);
        // The maximum's rise for a factor of e in the rows, at the top level.
        let exponent = index * latest.span;
        let slope = if exponent.abs() < 1e-6 { 1.0 } else { exponent / (1.0 - exp(-exponent)) };
        let scale = (latest.rise * slope / latest.span).min(largest - least);
        // A light tail matters only as far as it moves the means.
        let weight = relevance(explained).max(5.0 * index - 1.9).min(1.0);
        tail.size = size.max(weight * scale * exp(0.3 * index * ln(count as f64)) / (1.0 - index));
        Some(tail)
    }

    /// The squared correlation of the maxima with the means, if it is positive.
    fn explained(&self, value: f64, maxima: &[f64]) -> f64 {
        let typical = maxima.iter().sum::<f64>() / maxima.len() as f64;
        let (mut product, mut squares) = (0.0, [0.0; 2]);
        for (maximum, mean) in maxima.iter().zip(self.evidence.means) {
            let (x, y) = (maximum - typical, self.sign * (mean - value) * self.per_range);
            (product, squares) = (product + x * y, [squares[0] + x * x, squares[1] + y * y]);
        }
        if product > 0.0 { (product / squares[0] * (product / squares[1])).min(1.0) } else { 0.0 }
    }

    /// From the typical maxima at this level and at two below it, evenly spaced. None if the
    /// maximum has stopped growing.
    fn growth(&self, level: u32, maxima: &mut Vec<f64>) -> Option<Growth> {
        let step = ((level - 1) / 2).min(6);
        let mut typical = |level| {
            self.evidence.at_level(level, maxima, |summary| self.maximum(summary)).then(|| {
                maxima.sort_unstable_by(f64::total_cmp);
                let middle_half = &maxima[maxima.len() / 4..maxima.len() - maxima.len() / 4];
                middle_half.iter().sum::<f64>() / middle_half.len() as f64
            })
        };
        let (last, middle, first) =
            (typical(level)?, typical(level - step)?, typical(level - 2 * step)?);
        let (rise, span) = (last - middle, f64::from(step) * LN_2);
        let ratio = (rise / (middle - first)).clamp(1e-30, 1e30);
        (rise > 0.0).then(|| Growth { index: ln(ratio) / span, rise, span })
    }
}

struct Growth {
    index: f64,
    /// How far the typical maximum rose, as the rows grew by the last factor of e^`span`.
    rise: f64,
    span: f64,
}
