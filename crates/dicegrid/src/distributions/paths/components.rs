//! The principal components of Brownian motion at any times, in time proportional to their square.
//!
//! A path is the running sum of sqrt(step) times unit shocks. The components are orthogonal
//! directions among those shocks, so the covariance is right however well each is resolved. They
//! are the eigenvectors of a tridiagonal matrix, found by bisection and by Dhillon and Parlett's
//! twisted factorisation (Linear Algebra and its Applications 387, 2004).

use alloc::{vec, vec::Vec};

use crate::math::{Float, dot};
use crate::simd::dispatch;

/// Directions whose eigenvalues are within this ratio are made orthogonal explicitly.
const CLOSE: f64 = 1.001;
const LANES: usize = 32;

/// For each component, from the largest, its weight at each of some positive, increasing times.
///
/// The first weight of each is positive. Unlike the largest, it never changes sign as times move.
pub(super) fn components(times: &[f64]) -> Vec<Vec<f64>> {
    let earlier = core::iter::once(&0.0).chain(times);
    let steps: Vec<f64> = times.iter().zip(earlier).map(|(time, before)| time - before).collect();
    let stiffness =
        Vec::from_iter(steps.iter().map(|step| (times[times.len() - 1] / step).min(1e100)));
    let values = eigenvalues(&stiffness);
    let mut directions: Vec<Vec<f64>> = Vec::with_capacity(times.len());
    for &value in &values {
        let close = values.partition_point(|&other| other * CLOSE < value);
        let mut direction = eigenvector(&stiffness, value);
        if orthonormalise(&mut direction, &directions[close..]) < 0.5 {
            direction.fill(0.0);
        }
        directions.push(direction);
    }
    complete(&mut directions);
    let deviations = Vec::from_iter(steps.into_iter().map(Float::sqrt));
    for direction in &mut directions {
        let mut sum = 0.0;
        for (weight, deviation) in direction.iter_mut().zip(&deviations) {
            sum += *weight * deviation;
            *weight = sum;
        }
    }
    directions
}

/// A pivot, moved off 0 by less than its rounding.
#[inline(always)]
fn pivot(stiffness: f64, shift: f64) -> f64 {
    let pivot = stiffness + shift;
    if pivot == 0.0 { -1e-20 * stiffness } else { pivot }
}

/// The reciprocals of the components' variances, in units of the last time, from the least.
fn eigenvalues(stiffness: &[f64]) -> Vec<f64> {
    let (n, largest) = (stiffness.len(), stiffness.iter().copied().fold(0.0, f64::max));
    let mut values = vec![0.0; n];
    dispatch!(_ => for (first, values) in (0..).step_by(LANES).zip(values.chunks_mut(LANES)) {
        let [mut low, mut high] = [[(0.5 / n as f64).to_bits(); LANES], [(8.0 * largest).to_bits(); LANES]];
        for _ in 0..=(high[0] - low[0]).ilog2() {
            let [mut trials, mut shifts, mut below] = [[0.0; LANES]; 3];
            for lane in 0..LANES {
                trials[lane] = f64::from_bits((low[lane] + high[lane]) / 2);
                shifts[lane] = -trials[lane];
            }
            for (index, &own) in stiffness.iter().enumerate() {
                let next = stiffness[(index + 1).min(n - 1)];
                for lane in 0..LANES {
                    let pivot = pivot(own, shifts[lane]);
                    below[lane] += if pivot < 0.0 { 1.0 } else { 0.0 };
                    shifts[lane] = next * (shifts[lane] / pivot) - trials[lane];
                }
            }
            for lane in 0..LANES {
                let bound = if below[lane] > (first + lane) as f64 { &mut high } else { &mut low };
                bound[lane] = trials[lane].to_bits();
            }
        }
        values.iter_mut().zip(high).for_each(|(value, high)| *value = f64::from_bits(high));
    });
    values
}

fn eigenvector(stiffness: &[f64], value: f64) -> Vec<f64> {
    // The shifts of the factorisations from the first row down, and from the last row up.
    let n = stiffness.len();
    let (mut down, mut up) = (vec![-value; n], vec![stiffness[n - 1] - value; n]);
    for (index, back) in (1..n).zip((1..n).rev()) {
        let before = down[index - 1];
        down[index] = stiffness[index] * (before / pivot(stiffness[index - 1], before)) - value;
        up[back - 1] = stiffness[back - 1] * (up[back] / pivot(stiffness[back], up[back])) - value;
    }
    let residual = |index: usize| (down[index] + up[index] + value).abs();
    let twist =
        (0..n).fold(0, |best, next| if residual(next) < residual(best) { next } else { best });
    let coupling = |index: usize| Float::sqrt(stiffness[index] * stiffness[index + 1]);
    let mut vector = vec![1.0; n];
    for index in (0..twist).rev() {
        vector[index] =
            vector[index + 1] * (coupling(index) / pivot(stiffness[index], down[index]));
    }
    for index in twist + 1..n {
        vector[index] =
            vector[index - 1] * (coupling(index - 1) / pivot(stiffness[index], up[index]));
    }
    // An entry that has underflowed still has its sign.
    let scale = (1.0 / Float::sqrt(dot(&vector, &vector))).copysign(vector[0]);
    vector.iter_mut().for_each(|entry| *entry *= scale);
    vector
}

/// Takes the others out of a vector and gives it length 1. Returns the length that was left.
fn orthonormalise(vector: &mut [f64], others: &[Vec<f64>]) -> f64 {
    dispatch!(_ => {
        for other in others {
            let share = dot(vector, other);
            vector.iter_mut().zip(other).for_each(|(entry, other)| *entry -= share * other);
        }
        let length = Float::sqrt(dot(vector, vector));
        vector.iter_mut().for_each(|entry| *entry /= length);
        length
    })
}

/// Eigenvalues that agree to rounding give one vector twice, and the second was set to 0. Each such
/// becomes what the others leave of the first shock that they cover least.
fn complete(directions: &mut [Vec<f64>]) {
    let n = directions.len();
    let cover = |covered: &mut [f64], direction: &[f64]| {
        covered.iter_mut().zip(direction).for_each(|(sum, entry)| *sum += entry * entry);
    };
    let mut covered = vec![0.0; n];
    directions.iter().for_each(|direction| cover(&mut covered, direction));
    for missing in 0..n {
        if directions[missing].iter().all(|&entry| entry == 0.0) {
            let least = covered.iter().copied().fold(1.0, f64::min);
            let mut direction = vec![0.0; n];
            direction[covered.iter().position(|&sum| sum <= least + 1e-9).unwrap_or(0)] = 1.0;
            orthonormalise(&mut direction, directions);
            cover(&mut covered, &direction);
            directions[missing] = direction;
        }
    }
}
