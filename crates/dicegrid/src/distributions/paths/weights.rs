//! Paths as weighted sums of all their variates.

use alloc::{vec, vec::Vec};

use fearless_simd::{f32x16, f64x8, prelude::*};

use crate::math::Float;
use crate::simd::dispatch;
use crate::simd::register::register_len;

/// Times that are summed together, in vectors.
const TIMES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
struct Line<T>([T; TIMES]);

/// For each group of times, each component's weight at each of them, in both precisions.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Weights {
    len: usize,
    wide: Vec<Line<f64>>,
    narrow: Vec<Line<f32>>,
}

/// One factor of some paths. Each component's shocks, and each time's values, start `stride` apart.
struct Sums<'a, T> {
    paths: usize,
    stride: usize,
    shocks: &'a [T],
    values: &'a mut [T],
}

impl Weights {
    pub(super) fn new(components: &[Vec<f64>]) -> Self {
        let len = components.len();
        let mut wide = vec![Line([0.0; TIMES]); len.div_ceil(TIMES) * len];
        for (index, component) in components.iter().enumerate() {
            for (group, weights) in component.chunks(TIMES).enumerate() {
                wide[group * len + index].0[..weights.len()].copy_from_slice(weights);
            }
        }
        let narrow = wide.iter().map(|line| Line(line.0.map(|weight| weight as f32))).collect();
        Self { len, wide, narrow }
    }

    /// A path's value at one of the positive times.
    pub(super) fn value<T: Float>(&self, time: usize, shock: impl Fn(usize) -> T) -> T {
        let lines = self.wide[time / TIMES * self.len..][..self.len].iter().enumerate();
        lines.fold(T::of(0.0), |sum, (at, line)| sum + T::of(line.0[time % TIMES]) * shock(at))
    }

    /// One of the `factors` of `N` paths, at every positive time.
    pub(super) fn apply<T: Float, const N: usize>(
        &self,
        shocks: &[[T; N]],
        factors: usize,
        values: &mut [[T; N]],
    ) {
        let (shocks, values) = (shocks.as_flattened(), values.as_flattened_mut());
        match size_of::<T>() {
            4 => self.sum_narrow(Sums::of(N, factors, shocks, values)),
            _ => self.sum_wide(Sums::of(N, factors, shocks, values)),
        }
    }

    fn sum_narrow(&self, sums: Sums<'_, f32>) {
        dispatch!(simd => sums.add::<_, f32x16<_>, 1>(simd, self.len, &self.narrow));
    }

    fn sum_wide(&self, sums: Sums<'_, f64>) {
        dispatch!(simd => sums.add::<_, f64x8<_>, 2>(simd, self.len, &self.wide));
    }
}

impl<'a, T: Float> Sums<'a, T> {
    /// Names the type that `U` is.
    fn of<U: Float>(paths: usize, factors: usize, shocks: &'a [U], values: &'a mut [U]) -> Self {
        let (shocks, values) = (bytemuck::cast_slice(shocks), bytemuck::cast_slice_mut(values));
        Self { paths, stride: factors * paths, shocks, values }
    }

    /// Takes as many paths at once as the registers hold sums for. A line is `K` vectors.
    #[inline(always)]
    fn add<S: Simd, V: SimdFloat<S, Element = T>, const K: usize>(
        self,
        simd: S,
        len: usize,
        lines: &[Line<T>],
    ) {
        match register_len::<S, u8>(simd) {
            64 if self.paths > 1 => self.add_by::<S, V, K, 8>(simd, len, lines),
            32 if self.paths > 1 => self.add_by::<S, V, K, 2>(simd, len, lines),
            _ => self.add_by::<S, V, K, 1>(simd, len, lines),
        }
    }

    #[inline(always)]
    fn add_by<S: Simd, V: SimdFloat<S, Element = T>, const K: usize, const PATHS: usize>(
        self,
        simd: S,
        len: usize,
        lines: &[Line<T>],
    ) {
        let Self { paths, stride, shocks, values } = self;
        for (start, lines) in (0..len).step_by(TIMES).zip(lines.chunks(len)) {
            for first in (0..paths).step_by(PATHS) {
                let mut sums = [[V::splat(simd, T::of(0.0)); K]; PATHS];
                for (component, line) in lines.iter().enumerate() {
                    let shocks = &shocks[component * stride + first..][..PATHS];
                    for path in 0..PATHS {
                        let shock = V::splat(simd, shocks[path]);
                        for (part, sum) in sums[path].iter_mut().enumerate() {
                            let weights = V::from_slice(simd, &line.0[part * V::LEN..][..V::LEN]);
                            *sum += weights * shock;
                        }
                    }
                }
                let mut stored = [[T::of(0.0); TIMES]; PATHS];
                for path in 0..PATHS {
                    for (part, sum) in sums[path].into_iter().enumerate() {
                        sum.store_slice(&mut stored[path][part * V::LEN..][..V::LEN]);
                    }
                }
                for time in 0..TIMES.min(len - start) {
                    let values = &mut values[(start + time) * stride + first..][..PATHS];
                    values.iter_mut().zip(&stored).for_each(|(value, sums)| *value = sums[time]);
                }
            }
        }
    }
}
