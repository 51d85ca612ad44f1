//! The order in which a path's points are made, and the weights that make them.

use alloc::{collections::BinaryHeap, vec::Vec};
use core::cmp::Reverse;

use crate::math::Float;

/// One point of a path, given the two nearest that are made before it.
///
/// Positions count the times of the grid. One past the last stands for the origin, which is 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point {
    pub(super) at: u32,
    pub(super) left: u32,
    pub(super) right: u32,
    /// Of the left value, the right value and the variate.
    weights: [f64; 3],
}

impl Point {
    /// The standard deviation of the point, given its neighbours.
    pub(super) fn deviation(&self) -> f64 {
        self.weights[2]
    }

    /// The point's value on `N` paths.
    #[inline(always)]
    pub(super) fn value<T: Float, const N: usize>(
        &self,
        left: [T; N],
        right: [T; N],
        mut shock: [T; N],
    ) -> [T; N] {
        let [a, b, deviation] = self.weights;
        for lane in 0..N {
            shock[lane] =
                (T::of(a) * left[lane] + T::of(b) * right[lane]) + T::of(deviation) * shock[lane];
        }
        shock
    }
}

/// The points at the positive times of an increasing grid, in the order in which they are made.
pub(super) fn plan(times: &[f64]) -> Vec<Point> {
    let (origin, last) = (times.len() as u32, times.len() as u32 - 1);
    let (first, end) = (u32::from(times[0] == 0.0), times[last as usize]);
    if end == 0.0 {
        return Vec::new();
    }
    let time = |at: u32| times.get(at as usize).copied().unwrap_or(0.0);
    let weights = |left: u32, at: u32, right: u32| {
        let (before, after, whole) =
            (time(at) - time(left), time(right) - time(at), time(right) - time(left));
        [after / whole, before / whole, before * (after / whole)]
    };
    // The point of a gap with the largest variance, which is next to the gap's middle. Variances are
    // rounded, and ties go to the earlier time, so that the order does not hang on a time's last bits.
    let widest = |left: u32, right: u32| {
        let start = if left == origin { first } else { left + 1 };
        let (inside, middle) =
            (&times[start as usize..right as usize], (time(left) + time(right)) / 2.0);
        let late = start + inside.partition_point(|&time| time < middle) as u32;
        let rank = |at| ((weights(left, at, right)[2] / end) as f32).to_bits();
        (late.saturating_sub(1).max(start)..right.min(late + 1))
            .map(|at| (rank(at), Reverse(at), left, right))
            .max()
    };

    let mut points = Vec::with_capacity(times.len());
    points.push(Point {
        at: last,
        left: origin,
        right: origin,
        weights: [0.0, 0.0, libm::sqrt(end)],
    });
    let mut gaps = BinaryHeap::from_iter(widest(origin, last));
    while let Some((_, Reverse(at), left, right)) = gaps.pop() {
        let [a, b, variance] = weights(left, at, right);
        points.push(Point { at, left, right, weights: [a, b, libm::sqrt(variance)] });
        gaps.extend(widest(left, at).into_iter().chain(widest(at, right)));
    }
    points
}

/// The same points in order of time, each made from the one before.
pub(super) fn in_order(times: &[f64]) -> Vec<Point> {
    let (origin, first) = (times.len() as u32, u32::from(times[0] == 0.0));
    let point = |at: u32| {
        let left = if at == first { origin } else { at - 1 };
        let step = times[at as usize] - times.get(left as usize).unwrap_or(&0.0);
        Point { at, left, right: origin, weights: [1.0, 0.0, Float::sqrt(step)] }
    };
    (first..origin).map(point).collect()
}
