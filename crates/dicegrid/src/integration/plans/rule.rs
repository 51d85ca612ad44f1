//! The point sets that a plan can start from.

use core::f64::consts::TAU;

use super::interlaced;
use crate::math::{Float, ln, on_circle};
use crate::simd::dispatch;
use crate::{AnyMethod, Cells, Key, Philox, Rank1, Region, Sobol, Span};

/// Columns of [`Rank1`] that make a better lattice than its first ones, at one size each from
/// 2^`FEWEST_BITS` rows on. A plan stores its columns, so these are free to change.
static BY_SIZE: [[u32; 64]; 11] = include!("../../../data/rank1_by_size.txt");
const FEWEST_BITS: u32 = 10;

/// A randomised rule for the unit cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub(super) enum Rule {
    Sobol,
    /// See [`interlaced`].
    Interlaced,
    /// For integrands that vanish smoothly at the faces.
    Lattice,
    /// A lattice folded like a tent, which makes any integrand periodic, but with a kink.
    Tent,
    /// A lattice under Sidi's map u - sin(2 pi u) / 2 pi, which leaves no kink. Its weight adds
    /// variance with every axis.
    Periodic,
}

impl Rule {
    pub(super) fn method(self, key: Key) -> AnyMethod {
        match self {
            Self::Sobol => Sobol::new(key).into(),
            Self::Interlaced => Philox::new(key).into(),
            Self::Lattice | Self::Tent | Self::Periodic => Rank1::new(key).into(),
        }
    }

    /// From the best down, if they are not simply the first ones.
    pub(super) fn best_columns(self, rows: u64) -> Option<&'static [u32]> {
        let size = rows.ilog2().checked_sub(FEWEST_BITS)? as usize;
        let is_net = matches!(self, Self::Sobol | Self::Interlaced);
        (!is_net).then_some(&BY_SIZE[size.min(BY_SIZE.len() - 1)])
    }

    /// Whether it is meant for weighted integrands that vanish smoothly at the faces.
    pub(super) fn is_for_periodic(self) -> bool {
        matches!(self, Self::Lattice | Self::Periodic)
    }

    /// The largest power of the number of points at which its error is believed to fall.
    pub(super) fn fastest_rate(self) -> f64 {
        match self {
            Self::Sobol => 1.5,
            Self::Interlaced | Self::Tent => 2.5,
            Self::Lattice | Self::Periodic => 4.0,
        }
    }

    /// Writes some rows of one column, and multiplies their weights.
    pub(super) fn fill(
        self,
        table: &AnyMethod,
        rows: Span,
        column: u64,
        out: &mut [f64],
        weights: &mut [f64],
    ) {
        if self == Self::Interlaced {
            return interlaced::fill(table, rows, column, out);
        }
        table.read_region(Region { rows, ..Region::at(0, column) }, out);
        match self {
            Self::Periodic => {
                dispatch!(_ => for (value, weight) in out.iter_mut().zip(weights) {
                    let [cos, sin] = on_circle(*value);
                    *value -= sin * (1.0 / TAU);
                    *weight *= 1.0 - cos;
                });
            }
            Self::Tent => dispatch!(_ => for value in out {
                *value = 1.0 - (2.0 * *value - 1.0).abs();
            }),
            _ => {}
        }
    }
}

/// Adds the logarithm of the density of [`Rule::Periodic`] at each value, to within 7%.
pub(super) fn add_periodic_log_density(values: &[f64], sums: &mut [f64]) {
    dispatch!(_ => for (value, sum) in values.iter().zip(sums) {
        *sum -= 0.75 + ln((4.0 * value * (1.0 - value)).at_least(f64::EPSILON)) * (2.0 / 3.0);
    });
}
