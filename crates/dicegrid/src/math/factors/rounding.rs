//! Covariances that are asymmetric or indefinite only by the rounding that made them.
//!
//! Rounding is of two kinds. Single precision moves each entry by a fraction of its own scale.
//! Cancellation, as in a Gaussian process's posterior, moves every entry by about the same amount,
//! however small it is. The second kind is allowed for only as far as the matrix shows it, or as moves a
//! correlation but slightly, so that a
//! mistake among small variances is still found beside large ones.
//!
//! Each variance gains a margin for both kinds, which makes the matrix definite. Factors that
//! explain no more than a few margins are dropped.

use alloc::vec::Vec;

use super::{Scaled, cholesky};
use crate::error::{Result, ensure, error};
use crate::math::Float;

/// The margins that are tried in turn: a fraction of each variance, times the root of the number of
/// variables, and a multiple of the cancellation for each other variable.
const MARGINS: [(f64, f64); 3] =
    [(two_to_minus(46), 0.0), (two_to_minus(34), 1.0), (two_to_minus(22), 4.0)];
/// What the factors may leave unexplained, in margins.
const UNEXPLAINED: f64 = 4.0;
/// The asymmetry of a correlation that single precision explains.
const ASYMMETRY: f64 = two_to_minus(20);
/// The most cancellation, as a fraction of the largest variance, in double and in single precision.
const CANCELLATION: [f64; 2] = [two_to_minus(23), two_to_minus(13)];
/// A covariance of a constant shows cancellation if it is within this fraction of the largest variance.
const STRAY: f64 = two_to_minus(33);
/// The last resort, for cancellation that does not show: the root of a further margin, as a fraction of
/// the largest standard deviation, but at most this fraction of the variable's own.
const UNSEEN: (f64, f64) = (two_to_minus(20), two_to_minus(5));

const fn two_to_minus(exponent: u32) -> f64 {
    1.0 / (1u64 << exponent) as f64
}

/// The factors of a positive semidefinite matrix within rounding of the covariance.
pub(super) fn factors(covariance: &[f64], sds: &[f64]) -> Result<Scaled> {
    let n = sds.len();
    let largest = covariance.iter().step_by(n + 1).copied().fold(0.0, f64::max);
    let is_single = covariance.iter().all(|&entry| f64::from(entry as f32) == entry);
    let most = CANCELLATION[usize::from(is_single)] * largest;
    let shown = cancellation(covariance, sds, most, STRAY * largest)?;

    let attempt = |(fraction, multiple): (f64, f64), unseen: f64| {
        let root_fraction = Float::sqrt(fraction * Float::sqrt(n as f64));
        let floor = Float::sqrt((shown * (1.0 + multiple * (n - 1) as f64)).min(most));
        let scale = |&sd: &f64| root_fraction * sd + floor + unseen.min(UNSEEN.1 * sd);
        let scales: Vec<f64> = sds.iter().map(scale).collect();
        match cholesky::factors(
            in_margins(covariance, &scales),
            n,
            cholesky::Pivot::Largest,
            UNEXPLAINED,
            UNEXPLAINED,
        ) {
            Ok(factors) => Ok(Scaled { factors, scales }),
            Err((i, j)) => Err(error!(
                Parameter,
                "a covariance must be positive semidefinite; if it is an estimate, set its negative \
                 eigenvalues to 0",
                "{:?} at ({i}, {j}), which the other entries rule out by more than rounding",
                covariance[i * n + j]
            )),
        }
    };
    let [first, second, last] = MARGINS;
    (attempt(first, 0.0).or_else(|_| attempt(second, 0.0)).or_else(|_| attempt(last, 0.0)))
        .or_else(|_| attempt(last, UNSEEN.0 * Float::sqrt(largest)))
}

/// The largest error that the matrix shows: a negative variance, an asymmetry beyond single
/// precision, or a stray covariance of a constant.
fn cancellation(covariance: &[f64], sds: &[f64], most: f64, stray: f64) -> Result<f64> {
    let (n, mut shown) = (sds.len(), 0.0f64);
    for i in 0..n {
        let variance = covariance[i * n + i];
        ensure!(
            -variance <= most,
            Parameter,
            "a covariance needs variances >= 0, to within rounding of the largest",
            "{variance:?} at ({i}, {i})"
        );
        shown = shown.max(-variance);
        for j in 0..i {
            let (lower, upper) = (covariance[i * n + j], covariance[j * n + i]);
            let asymmetry = (lower - upper).abs();
            if asymmetry > ASYMMETRY * sds[i] * sds[j] {
                ensure!(
                    asymmetry <= most,
                    Parameter,
                    "a covariance must be symmetric; if it is an estimate, average it with its \
                     transpose",
                    "{lower:?} at ({i}, {j}) and {upper:?} at ({j}, {i})"
                );
                shown = shown.max(asymmetry);
            }
            if (sds[i] == 0.0 || sds[j] == 0.0) && lower.abs() <= stray {
                shown = shown.max(lower.abs());
            }
        }
    }
    Ok(shown)
}

/// The lower triangle of the symmetric part with its margins, whose roots are `scales`, in units of
/// those margins.
fn in_margins(covariance: &[f64], scales: &[f64]) -> Vec<f64> {
    let n = scales.len();
    let entry = |i, j| super::scaled(covariance[i * n + j], scales[i], scales[j]);
    let mut triangle = Vec::with_capacity(n * (n + 1) / 2);
    for i in 0..n {
        triangle.extend((0..i).map(|j| 0.5 * (entry(i, j) + entry(j, i))));
        triangle.push(entry(i, i) + 1.0);
    }
    triangle
}
