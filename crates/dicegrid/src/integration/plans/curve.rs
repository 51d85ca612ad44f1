//! An increasing map of one axis onto itself, which crowds the points where its slope is small.

use alloc::boxed::Box;

use super::scores::REACH;
use crate::math::{Float, ln};
use crate::simd::dispatch;

/// The equal pieces of a curve.
pub(super) const PIECES: usize = 128;
/// A cubic whose end slopes are below three times its rise is increasing.
pub(super) const STEEPEST: f64 = 2.9;

/// Points whose pieces are found before any is evaluated.
const CHUNK: usize = 256;

/// What an axis measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scale {
    Uniform,
    Normal,
}

impl Scale {
    /// The lower end and the length of the axis.
    pub(super) fn extent(self) -> (f64, f64) {
        match self {
            Self::Uniform => (0.0, 1.0),
            Self::Normal => (-REACH, 2.0 * REACH),
        }
    }

    /// The argument at which a piece starts.
    pub(super) fn knot(self, piece: usize) -> f64 {
        self.extent().0 + self.extent().1 * (piece as f64 / PIECES as f64)
    }

    /// The logarithm of the axis's own density, up to a constant.
    #[inline(always)]
    pub(super) fn log_density(self, at: f64) -> f64 {
        if self == Self::Normal { -0.5 * at * at } else { 0.0 }
    }
}

/// The cubic Hermite spline through some values and slopes.
///
/// A point's weight is the slope of this very spline, so a poor fit costs variance and never bias.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(try_from = "super::stored::Knots", into = "super::stored::Knots")
)]
pub(super) struct Curve {
    pub(super) scale: Scale,
    /// At each knot the value, and the slope times the length of a piece.
    pub(super) knots: Box<[[f64; 2]; PIECES + 1]>,
    cubics: Box<[[f64; 4]; PIECES]>,
}

impl Curve {
    pub(super) fn new(scale: Scale, knots: [[f64; 2]; PIECES + 1]) -> Self {
        let cubics = core::array::from_fn(|piece| {
            let ([start, first], [end, last]) = (knots[piece], knots[piece + 1]);
            let rise = end - start;
            [start, first, 3.0 * rise - 2.0 * first - last, first + last - 2.0 * rise]
        });
        Self { scale, knots: Box::new(knots), cubics: Box::new(cubics) }
    }

    /// Whether it rises all the way from one end of the axis to the other.
    pub(super) fn is_valid(&self) -> bool {
        let rises = |pair: &[[f64; 2]]| {
            pair.iter().all(|knot| knot[1] > 0.0 && knot[1] <= STEEPEST * (pair[1][0] - pair[0][0]))
        };
        [0, PIECES].iter().all(|&end| self.knots[end][0] == self.scale.knot(end))
            && self.knots.windows(2).all(rises)
    }

    /// Maps the values, and multiplies their weights by the slopes.
    pub(super) fn apply(&self, values: &mut [f64], weights: &mut [f64]) {
        let (low, length) = self.scale.extent();
        let (cubics, pieces_per_unit) = (&*self.cubics, PIECES as f64 / length);
        let (mut pieces, mut found) = ([0u8; CHUNK], [[0.0; 4]; CHUNK]);
        // Copying each point's cubic whole is several times faster than gathering its terms.
        dispatch!(_ => for (values, weights) in values.chunks_mut(CHUNK).zip(weights.chunks_mut(CHUNK)) {
            for (value, piece) in values.iter_mut().zip(&mut pieces) {
                let at = (*value - low) * pieces_per_unit;
                let rounded = (at - 0.5).at_least(0.0).at_most(PIECES as f64 - 1.0) + f64::ROUNDER;
                (*piece, *value) = (rounded.to_bits() as u8, at - (rounded - f64::ROUNDER));
            }
            copy_cubics(cubics, &pieces[..values.len()], &mut found);
            for ((value, weight), &[a, b, c, d]) in values.iter_mut().zip(weights).zip(&found) {
                let t = *value;
                *value = a + t * (b + t * (c + t * d));
                *weight *= (b + t * (2.0 * c + t * (3.0 * d))) * pieces_per_unit;
            }
        });
    }

    /// Whether it leaves some part of its axis very few points.
    pub(super) fn is_steep(&self) -> bool {
        self.knots.iter().any(|knot| knot[1] * PIECES as f64 > 10.0 * self.scale.extent().1)
    }

    /// Roughly the logarithm of the weight of the points that land on each knot's value.
    fn log_weights(&self) -> [f64; PIECES + 1] {
        let (scale, pieces_per_unit) = (self.scale, PIECES as f64 / self.scale.extent().1);
        core::array::from_fn(|piece| {
            let [value, slope] = self.knots[piece];
            ln(slope * pieces_per_unit) + scale.log_density(value)
                - scale.log_density(scale.knot(piece))
        })
    }

    /// Roughly undoes the curve, and adds the logarithm of the density that it gives each value.
    pub(super) fn undo(&self, values: &mut [f64], sums: &mut [f64]) {
        let (logs, starts) = (self.log_weights(), self.knots.map(|knot| knot[0]));
        let per_rise: [f64; PIECES] = core::array::from_fn(|k| 1.0 / (starts[k + 1] - starts[k]));
        let (low, step) = (self.scale.knot(0), self.scale.extent().1 / PIECES as f64);
        for (values, sums) in values.chunks_mut(8).zip(sums.chunks_mut(8)) {
            // Searches in step hide each other's waits.
            let (mut sought, mut pieces) = ([0.0; 8], [0; 8]);
            sought.iter_mut().zip(&*values).for_each(|(sought, value)| *sought = *value);
            for bit in (0..PIECES.ilog2()).rev() {
                for (piece, value) in pieces.iter_mut().zip(sought) {
                    *piece |= usize::from(starts[(*piece | 1 << bit) % PIECES] <= value) << bit;
                }
            }
            for ((value, sum), piece) in values.iter_mut().zip(sums).zip(pieces.map(|k| k % PIECES))
            {
                let t = ((*value - starts[piece]) * per_rise[piece]).at_least(0.0).at_most(1.0);
                *sum -= logs[piece] + t * (logs[piece + 1] - logs[piece]);
                *value = low + step * (f64::from(piece as u8) + t);
            }
        }
    }
}

/// Out of line, so that the compiler does not turn it into gathers.
#[inline(never)]
fn copy_cubics(cubics: &[[f64; 4]; PIECES], pieces: &[u8], out: &mut [[f64; 4]; CHUNK]) {
    for (cubic, &piece) in out.iter_mut().zip(pieces) {
        *cubic = cubics[usize::from(piece) % PIECES];
    }
}
