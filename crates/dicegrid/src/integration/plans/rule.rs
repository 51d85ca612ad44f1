//! The point sets that a plan can start from.

use alloc::vec;
use core::f64::consts::TAU;

use crate::math::{Float, ln, on_circle};
use crate::simd::dispatch;
use crate::{AnyMethod, Cells, Key, Plain, Rank1, Region, Sobol, Span};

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
    /// Each axis takes its bits in turn from two Sobol columns: Dick, "Higher order scrambled
    /// digital nets achieve the optimal rate of the root mean square error" (2011).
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
            Self::Sobol | Self::Interlaced => Sobol::new(key).into(),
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
        let region = |column| Region { rows, ..Region::at(0, column) };
        if self == Self::Interlaced {
            let mut halves = vec![0u32; 2 * out.len()];
            let (first, second) = halves.split_at_mut(out.len());
            table.read_region(region(2 * column), first);
            table.read_region(region(2 * column + 1), second);
            return dispatch!(_ => for ((value, &first), &second) in out.iter_mut().zip(&*first).zip(&*second) {
                *value = f64::from_word(spread(first) << 1 | spread(second));
            });
        }
        table.read_region(region(column), out);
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

/// Puts a zero above each bit.
#[inline(always)]
fn spread(bits: u32) -> u64 {
    let bits = u64::from(bits);
    let bits = (bits | bits << 16) & 0x0000_ffff_0000_ffff;
    let bits = (bits | bits << 8) & 0x00ff_00ff_00ff_00ff;
    let bits = (bits | bits << 4) & 0x0f0f_0f0f_0f0f_0f0f;
    let bits = (bits | bits << 2) & 0x3333_3333_3333_3333;
    (bits | bits << 1) & 0x5555_5555_5555_5555
}
