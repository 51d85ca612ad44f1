//! The shape of every sum: a binary tree over rows.
//!
//! A node covers an aligned power of two of rows, and is the sum of its two halves. Nodes of up to
//! 256 rows, *leaves*, are plain floats. Larger ones carry their rounding error in a second float,
//! so the error of the whole is that of a leaf, however many rows there are.

use alloc::vec::Vec;
use core::ops::{Add, Range};

use fearless_simd::{f64x8, prelude::*};

use crate::math::Float;
use crate::simd::dispatch;

pub(super) const LEAF: usize = 256;

/// The unrounded sum of two floats, of which `low` is below half an ulp of `high`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Sum {
    pub(super) high: f64,
    pub(super) low: f64,
}

impl Sum {
    /// Knuth's two-sum.
    #[inline(always)]
    fn exact(a: f64, b: f64) -> Self {
        let high = a + b;
        let from_b = high - a;
        Self { high, low: (a - (high - from_b)) + (b - from_b) }
    }

    /// The node of `rows` rows with these halves.
    #[inline(always)]
    fn parent(left: Self, right: Self, rows: u64) -> Self {
        if rows <= LEAF as u64 { (left.high + right.high).into() } else { left + right }
    }
}

impl From<f64> for Sum {
    #[inline(always)]
    fn from(high: f64) -> Self {
        Self { high, low: 0.0 }
    }
}

impl Add for Sum {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let sum = Self::exact(self.high, other.high);
        Self::exact(sum.high, sum.low + (self.low + other.low))
    }
}

/// What is kept of one output over some rows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Summary {
    pub(super) sum: Sum,
    pub(super) least: f64,
    pub(super) greatest: f64,
}

impl Summary {
    /// Of no rows. Sums that were stored without their extremes have these too.
    pub(super) const EMPTY: Self = Self {
        sum: Sum { high: 0.0, low: 0.0 },
        least: f64::INFINITY,
        greatest: f64::NEG_INFINITY,
    };

    /// The node of `rows` rows with these halves.
    #[inline(always)]
    pub(super) fn parent(mut left: Self, right: Self, rows: u64) -> Self {
        left.include(right.least, right.greatest);
        Self { sum: Sum::parent(left.sum, right.sum, rows), ..left }
    }

    /// Adding 0 turns -0 into 0, so that the order of the comparisons cannot change a bit.
    #[inline(always)]
    pub(super) fn include(&mut self, least: f64, greatest: f64) {
        self.least = self.least.at_most(least) + 0.0;
        self.greatest = self.greatest.at_least(greatest) + 0.0;
    }
}

/// The fewest nodes that cover some rows, in order.
pub(super) fn nodes(mut rows: Range<u64>) -> impl Iterator<Item = Range<u64>> {
    core::iter::from_fn(move || {
        let level = (rows.end - rows.start).checked_ilog2()?.min(rows.start.trailing_zeros());
        let node = rows.start..rows.start + (1 << level);
        rows.start = node.end;
        Some(node)
    })
}

/// Memory that [`summarise`] reuses.
#[derive(Default)]
pub(super) struct Scratch {
    leaves: Vec<Sum>,
    floats: Vec<f64>,
}

/// Appends a node's summary for each output. `values` has a row of `outputs` for each of its rows.
pub(super) fn summarise(
    values: &[f64],
    outputs: usize,
    scratch: &mut Scratch,
    out: &mut Vec<Summary>,
) {
    let Scratch { leaves, floats } = scratch;
    leaves.clear();
    if outputs == 1 && values.len() >= 16 {
        return out.push(dispatch!(simd => one_output(simd, values, leaves)));
    }
    let (leaf_rows, first) = ((values.len() / outputs).min(LEAF), out.len());
    out.resize(first + outputs, Summary::EMPTY);
    dispatch!(_ => {
        floats.resize(leaf_rows.div_ceil(8) * outputs, 0.0);
        for leaf in values.chunks_exact(leaf_rows * outputs) {
            any_leaf(leaf, outputs, floats);
            leaves.extend(floats[..outputs].iter().map(|&sum| Sum::from(sum)));
        }
        any_extremes(values, floats, &mut out[first..]);
    });
    fold(leaves, outputs);
    out[first..].iter_mut().zip(leaves).for_each(|(summary, sum)| summary.sum = *sum);
}

/// The extremes of each output. Short rows are taken several at a time, to fill the vectors.
#[inline(always)]
fn any_extremes(values: &[f64], floats: &mut Vec<f64>, summaries: &mut [Summary]) {
    let outputs = summaries.len();
    let width = ((64 / outputs).next_power_of_two() * outputs).min(values.len());
    floats.clear();
    floats.extend_from_slice(&values[..width]);
    floats.extend_from_slice(&values[..width]);
    let (least, greatest) = floats.split_at_mut(width);
    for values in values[width..].chunks_exact(width) {
        for ((least, greatest), &value) in least.iter_mut().zip(&mut *greatest).zip(values) {
            (*least, *greatest) = (value.at_most(*least), value.at_least(*greatest));
        }
    }
    for (least, greatest) in least.chunks_exact(outputs).zip(greatest.chunks_exact(outputs)) {
        for ((summary, &least), &greatest) in summaries.iter_mut().zip(least).zip(greatest) {
            summary.include(least, greatest);
        }
    }
}

/// Adds neighbouring rows, a power of two of them, until the first holds the total.
#[inline(always)]
fn fold<T: Copy + Add<Output = T>>(values: &mut [T], width: usize) {
    let mut step = width;
    while step < values.len() {
        let mut rest = &mut *values;
        while let Some((pair, after)) = rest.split_at_mut_checked(2 * step) {
            let (left, right) = pair.split_at_mut(step);
            for (left, &right) in left[..width].iter_mut().zip(&*right) {
                *left = *left + right;
            }
            rest = after;
        }
        step *= 2;
    }
}

/// Three levels of the tree.
#[inline(always)]
fn eight<T>([a, b, c, d, e, f, g, h]: [T; 8], add: impl Fn(T, T) -> T) -> T {
    add(add(add(a, b), add(c, d)), add(add(e, f), add(g, h)))
}

/// Leaves the total in the first row of `partial`, which has a row for every eight.
#[inline(always)]
fn any_leaf(values: &[f64], outputs: usize, partial: &mut [f64]) {
    if values.len() < 8 * outputs {
        for (output, sum) in partial.iter_mut().enumerate() {
            // Adding -0 changes no float.
            let value = |row| values.get(row * outputs + output).copied().unwrap_or(-0.0);
            *sum = eight(core::array::from_fn(value), f64::add);
        }
        return;
    }
    for (sums, rows) in partial.chunks_exact_mut(outputs).zip(values.chunks_exact(8 * outputs)) {
        let rows: [&[f64]; 8] = core::array::from_fn(
            #[inline(always)]
            |row| &rows[row * outputs..][..outputs],
        );
        for (output, sum) in (0..outputs).zip(sums) {
            *sum = eight(
                core::array::from_fn(
                    #[inline(always)]
                    |row| rows[row][output],
                ),
                f64::add,
            );
        }
    }
    fold(partial, outputs);
}

/// A node of one output, with 16 rows or more.
#[inline(always)]
fn one_output<S: Simd>(simd: S, values: &[f64], leaves: &mut Vec<Sum>) -> Summary {
    let first = f64x8::splat(simd, values[0]);
    let mut lanes = Lanes { least: first, greatest: first };
    let sum = if values.len() <= LEAF {
        lanes.leaf(values).into()
    } else {
        leaves.resize(values.len() / LEAF, Sum::default());
        for (sum, leaf) in leaves.iter_mut().zip(values.as_chunks::<LEAF>().0) {
            *sum = lanes.leaf(leaf).into();
        }
        fold(leaves, 1);
        leaves[0]
    };
    let least = eight(lanes.least.to_array(), f64::at_most) + 0.0;
    Summary { sum, least, greatest: eight(lanes.greatest.to_array(), f64::at_least) + 0.0 }
}

/// The extremes in each lane of the values that have been summed.
struct Lanes<S: Simd> {
    least: f64x8<S>,
    greatest: f64x8<S>,
}

impl<S: Simd> Lanes<S> {
    /// The sum of a power of two of values, from 16 to 256.
    #[inline(always)]
    fn leaf(&mut self, values: &[f64]) -> f64 {
        let eighths = match values.len() {
            16 => self.eighths::<2>(values),
            32 => self.eighths::<4>(values),
            len => {
                let mut parts = [self.least; LEAF / 64];
                for (part, values) in parts.iter_mut().zip(values.as_chunks::<64>().0) {
                    *part = self.eighths::<8>(values);
                }
                let [a, b, c, d] = parts;
                match len {
                    64 => a,
                    128 => neighbours(a, b),
                    _ => neighbours(neighbours(a, b), neighbours(c, d)),
                }
            }
        };
        eight(eighths.to_array(), f64::add)
    }

    /// The sum of each eighth of the first `N` vectors of values.
    #[inline(always)]
    fn eighths<const N: usize>(&mut self, values: &[f64]) -> f64x8<S> {
        let mut sums = [self.least; N];
        for (vector, values) in sums.iter_mut().zip(values[..8 * N].as_chunks().0) {
            *vector = f64x8::load_array_ref(self.least.simd, values);
        }
        let (mut least, mut greatest) = (sums, sums);
        for level in (0..N.ilog2()).rev() {
            for at in 0..1 << level {
                sums[at] = neighbours(sums[2 * at], sums[2 * at + 1]);
                least[at] = least[2 * at].min(least[2 * at + 1]);
                greatest[at] = greatest[2 * at].max(greatest[2 * at + 1]);
            }
        }
        (self.least, self.greatest) = (self.least.min(least[0]), self.greatest.max(greatest[0]));
        sums[0]
    }
}

/// The sums of neighbouring values. They lie in one vector, so the addition needs a shuffle.
#[inline(always)]
fn neighbours<S: Simd>(first: f64x8<S>, second: f64x8<S>) -> f64x8<S> {
    let (even, odd) = first.deinterleave(second);
    even + odd
}
