//! Paths as weighted sums of all their variates.

use alloc::{vec, vec::Vec};

use crate::math::Float;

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

    #[inline(always)]
    fn line<T: Float>(&self, group: usize, component: usize) -> [T; TIMES] {
        let index = group * self.len + component;
        match size_of::<T>() {
            4 => bytemuck::cast(self.narrow[index].0),
            _ => bytemuck::cast(self.wide[index].0),
        }
    }

    /// A path's value at one of the positive times.
    pub(super) fn value<T: Float>(&self, time: usize, shock: impl Fn(usize) -> T) -> T {
        let weight = |component| self.line::<T>(time / TIMES, component)[time % TIMES];
        (0..self.len).fold(T::of(0.0), |sum, component| sum + weight(component) * shock(component))
    }

    /// One factor of `N` paths at every positive time. Its shocks and values lie `stride` apart.
    /// `PATHS` of them are summed at once, so that each weight is loaded less often.
    #[inline(always)]
    pub(super) fn apply<T: Float, const N: usize, const PATHS: usize>(
        &self,
        shocks: &[[T; N]],
        stride: usize,
        values: &mut [[T; N]],
    ) {
        for group in 0..self.len.div_ceil(TIMES) {
            for first in (0..N).step_by(PATHS) {
                let mut sums = [[T::of(0.0); TIMES]; PATHS];
                for component in 0..self.len {
                    let (weights, shocks) =
                        (self.line::<T>(group, component), &shocks[component * stride]);
                    for path in 0..PATHS {
                        for time in 0..TIMES {
                            sums[path][time] =
                                sums[path][time] + weights[time] * shocks[first + path];
                        }
                    }
                }
                // This keeps the compiler from spreading the sums over scalars for the loop below.
                for (path, sums) in core::hint::black_box(sums).iter().enumerate() {
                    for (time, &sum) in (group * TIMES..self.len).zip(sums) {
                        values[time * stride][first + path] = sum;
                    }
                }
            }
        }
    }
}
