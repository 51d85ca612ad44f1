//! The shape of every sum: a binary tree over rows.
//!
//! A node covers an aligned power of two of rows, and is the sum of its two halves. Nodes of up to
//! 256 rows, *leaves*, are plain floats. Larger ones carry their rounding error in a second float,
//! so the error of the whole is that of a leaf, however many rows there are.

use alloc::vec::Vec;
use core::ops::{Add, Range};

use fearless_simd::{f64x8, prelude::*};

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
    pub(super) fn parent(left: Self, right: Self, rows: u64) -> Self {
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

/// The fewest nodes that cover some rows, in order.
pub(super) fn nodes(mut rows: Range<u64>) -> impl Iterator<Item = Range<u64>> {
    core::iter::from_fn(move || {
        let level = (rows.end - rows.start).checked_ilog2()?.min(rows.start.trailing_zeros());
        let node = rows.start..rows.start + (1 << level);
        rows.start = node.end;
        Some(node)
    })
}

/// The sums of one node, from a row of `outputs` values for each of its rows.
pub(super) fn sum(values: &[f64], outputs: usize) -> Vec<Sum> {
    let leaf_rows = (values.len() / outputs).min(LEAF);
    let leaves = values.chunks_exact(leaf_rows * outputs);
    let mut sums = alloc::vec![Sum::default(); leaves.len() * outputs];
    if outputs == 1 && leaf_rows == LEAF {
        dispatch!(simd => for (sum, leaf) in sums.iter_mut().zip(values.as_chunks().0) {
            *sum = scalar_leaf(simd, leaf).into();
        });
    } else {
        let mut partial = alloc::vec![0.0; leaf_rows.div_ceil(8) * outputs];
        dispatch!(_ => for (sums, leaf) in sums.chunks_exact_mut(outputs).zip(leaves) {
            any_leaf(leaf, outputs, &mut partial);
            for (sum, &value) in sums.iter_mut().zip(&partial) {
                *sum = value.into();
            }
        });
    }
    fold(&mut sums, outputs);
    sums.truncate(outputs);
    sums.shrink_to_fit();
    sums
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

/// A whole leaf of one output. Neighbours lie in one vector, so each addition needs a shuffle.
#[inline(always)]
fn scalar_leaf<S: Simd>(simd: S, values: &[f64; LEAF]) -> f64 {
    #[inline(always)]
    fn neighbours<S: Simd>(first: f64x8<S>, second: f64x8<S>) -> f64x8<S> {
        let (even, odd) = first.deinterleave(second);
        even + odd
    }
    let mut quarters = [f64x8::splat(simd, 0.0); 4];
    for (quarter, values) in quarters.iter_mut().zip(values.as_chunks::<64>().0) {
        let mut vectors = [*quarter; 8];
        for (vector, values) in vectors.iter_mut().zip(values.as_chunks().0) {
            *vector = f64x8::load_array_ref(simd, values);
        }
        *quarter = eight(
            vectors,
            #[inline(always)]
            |first, second| neighbours(first, second),
        );
    }
    let [a, b, c, d] = quarters;
    eight(neighbours(neighbours(a, b), neighbours(c, d)).to_array(), f64::add)
}
