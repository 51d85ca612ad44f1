//! Jacobi rotations of pairs of factors, which make them the principal components.
//!
//! A rotation keeps the covariance, so stopping early costs only some of the ordering.

use alloc::vec::Vec;

use crate::math::sort_by_float;
use crate::simd::dispatch;

/// Factors with a smaller cosine between them count as orthogonal.
const ORTHOGONAL: f64 = 1e-12;
const MAX_SWEEPS: u64 = 30;
/// A bound on sweeps times rank^2 times dimensions, which keeps the rotations to about a second.
const ROTATION_BUDGET: u64 = 1 << 32;

/// In 16 running sums, whatever the SIMD level.
#[inline(always)]
pub(crate) fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a_groups, a_rest), (b_groups, b_rest)) = (a.as_chunks::<16>(), b.as_chunks::<16>());
    let mut sums = [0.0; 16];
    for (a, b) in a_groups.iter().zip(b_groups) {
        for lane in 0..16 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    let rest = a_rest.iter().zip(b_rest).fold(0.0, |sum, (a, b)| sum + a * b);
    sums.iter().fold(rest, |total, sum| total + sum)
}

/// Rotates pairs of factors until all are orthogonal, and sorts them by length.
pub(super) fn orthogonalise(factors: &mut [Vec<f64>], n: usize) {
    let work = (factors.len() as u64).pow(2) * n as u64;
    let sort = |factors: &mut [Vec<f64>]| {
        sort_by_float(factors, |factor| -dot(factor, factor));
    };
    sort(factors);
    for _ in 0..MAX_SWEEPS.min(ROTATION_BUDGET / work.max(1)) {
        if !sweep(factors) {
            break;
        }
        sort(factors);
    }
}

/// Makes each pair orthogonal in turn. Returns whether any was not.
fn sweep(factors: &mut [Vec<f64>]) -> bool {
    let mut squares: Vec<f64> = factors.iter().map(|factor| dot(factor, factor)).collect();
    let mut rotated = false;
    dispatch!(_ => for i in 0..factors.len() {
        for j in i + 1..factors.len() {
            let [a, b] = factors.get_disjoint_mut([i, j]).expect("i is below j");
            let product = dot(a, b);
            if product * product <= ORTHOGONAL * ORTHOGONAL * (squares[i] * squares[j]).abs() {
                continue;
            }
            let cot_double = (squares[j] - squares[i]) / (2.0 * product);
            let tan = 1.0 / (cot_double + libm::sqrt(1.0 + cot_double * cot_double).copysign(cot_double));
            let cos = 1.0 / libm::sqrt(1.0 + tan * tan);
            let sin = cos * tan;
            for (a, b) in a.iter_mut().zip(b) {
                (*a, *b) = (cos * *a - sin * *b, sin * *a + cos * *b);
            }
            squares[i] -= tan * product;
            squares[j] += tan * product;
            rotated = true;
        }
    });
    rotated
}
