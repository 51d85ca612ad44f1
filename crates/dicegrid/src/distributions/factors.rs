//! The principal components of a covariance matrix.
//!
//! Cholesky's method with pivoting, on the correlations, finds the rank and is accurate however
//! much the variances differ. Jacobi rotations of pairs of its factors then make them orthogonal.
//! A rotation keeps the covariance, so stopping early loses only a little of the ordering.

use alloc::{vec, vec::Vec};

use crate::error::{Result, ensure};
use crate::simd::dispatch;

/// The most variables.
const MAX_DIMENSIONS: usize = 4096;
/// The asymmetry or indefiniteness, in correlations, that is put down to rounding.
const TOLERANCE: f64 = 1e-8;
/// Factors with a smaller cosine between them count as orthogonal.
const ORTHOGONAL: f64 = 1e-12;
const MAX_SWEEPS: u64 = 30;
/// A bound on sweeps times rank^2 times dimensions, which keeps the rotations to about a second.
const ROTATION_BUDGET: u64 = 1 << 32;

/// Vectors whose outer products add up to a covariance, from the longest to the shortest.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Factors(Vec<Vec<f64>>);

impl Factors {
    /// From a symmetric, positive semidefinite matrix of `dimensions` rows.
    pub(crate) fn new(covariance: &[f64], dimensions: usize) -> Result<Self> {
        let sds = standard_deviations(covariance, dimensions)?;
        let mut factors = cholesky(correlations(covariance, &sds)?, dimensions)?;
        // In units of the largest, so that no sum of squares overflows.
        let unit = libm::ldexp(1.0, libm::frexp(sds.iter().copied().fold(0.0, f64::max)).1);
        for factor in &mut factors {
            factor.iter_mut().zip(&sds).for_each(|(loading, sd)| *loading *= sd / unit);
        }
        orthogonalise(&mut factors, dimensions);
        for factor in &mut factors {
            let largest = factor.iter().fold(0.0f64, |a, &b| if b.abs() > a.abs() { b } else { a });
            factor.iter_mut().for_each(|loading| *loading *= unit.copysign(largest));
        }
        Ok(Self(factors))
    }

    pub(crate) fn rank(&self) -> usize {
        self.0.len()
    }

    /// A factor's loading on each variable.
    pub(crate) fn factor(&self, index: usize) -> &[f64] {
        &self.0[index]
    }

    /// For each variable in turn, its loading on each factor.
    pub(crate) fn loadings(&self) -> Vec<f64> {
        let variables = 0..self.0.first().map_or(0, Vec::len);
        variables.flat_map(|variable| self.0.iter().map(move |factor| factor[variable])).collect()
    }
}

fn standard_deviations(covariance: &[f64], n: usize) -> Result<Vec<f64>> {
    ensure!(n > 0, Parameter, "a covariance needs a dimension", "none");
    ensure!(n <= MAX_DIMENSIONS, TooLarge, "a covariance has up to 4096 dimensions", "{n}");
    ensure!(
        covariance.len() == n * n,
        Parameter,
        "a covariance needs a row and a column for each dimension",
        "{} entries for {n} dimensions",
        covariance.len()
    );
    for (index, entry) in covariance.iter().enumerate() {
        let (row, column) = (index / n, index % n);
        ensure!(
            entry.is_finite() && (row != column || *entry >= 0.0),
            Parameter,
            "a covariance needs finite entries and variances >= 0",
            "{entry:?} at ({row}, {column})"
        );
    }
    Ok(covariance.iter().step_by(n + 1).map(|&variance| libm::sqrt(variance)).collect())
}

/// A constant variable has a row of zeros.
fn correlations(covariance: &[f64], sds: &[f64]) -> Result<Vec<f64>> {
    let n = sds.len();
    let mut matrix = vec![0.0; n * n];
    for i in 0..n {
        matrix[i * n + i] = if sds[i] > 0.0 { 1.0 } else { 0.0 };
        for j in 0..i {
            let entries = [covariance[i * n + j], covariance[j * n + i]];
            let [lower, upper] = entries.map(|x| if x == 0.0 { 0.0 } else { x / sds[i] / sds[j] });
            ensure!(
                entries[0] == entries[1] || (lower - upper).abs() <= TOLERANCE,
                Parameter,
                "a covariance must be symmetric",
                "{:?} at ({i}, {j}) and {:?} at ({j}, {i})",
                entries[0],
                entries[1]
            );
            ensure!(
                lower.abs() <= 1.0 + TOLERANCE,
                Parameter,
                "a covariance must be positive semidefinite",
                "a correlation of {lower:?} at ({i}, {j})"
            );
            matrix[i * n + j] = 0.5 * (lower + upper);
            matrix[j * n + i] = matrix[i * n + j];
        }
    }
    Ok(matrix)
}

fn cholesky(matrix: Vec<f64>, n: usize) -> Result<Vec<Vec<f64>>> {
    let negligible = 8.0 * f64::EPSILON * n as f64;
    let mut factors: Vec<Vec<f64>> = Vec::new();
    let mut variances: Vec<f64> = matrix.iter().copied().step_by(n + 1).collect();
    let mut open: Vec<usize> = (0..n).collect();
    // What the factors so far leave of a variable's correlations with the open ones.
    let unexplained = |factors: &[Vec<f64>], open: &[usize], variable: usize| {
        let mut row = matrix[variable * n..][..n].to_vec();
        dispatch!(_ => for factor in factors {
            let weight = factor[variable];
            for (entry, loading) in row.iter_mut().zip(factor) {
                *entry -= weight * loading;
            }
        });
        let mut kept = vec![0.0; n];
        open.iter().for_each(|&index| kept[index] = row[index]);
        kept
    };
    while let Some(pivot) = (open.iter().copied())
        .reduce(|best, next| if variances[next] > variances[best] { next } else { best })
        .filter(|&pivot| variances[pivot] > negligible)
    {
        let (mut factor, sd) = (unexplained(&factors, &open, pivot), libm::sqrt(variances[pivot]));
        for (loading, variance) in factor.iter_mut().zip(&mut variances) {
            *loading /= sd;
            *variance -= *loading * *loading;
        }
        factors.push(factor);
        open.retain(|&index| index != pivot);
    }
    for &i in &open {
        for (j, rest) in unexplained(&factors, &open, i).into_iter().enumerate() {
            ensure!(
                rest.abs() <= TOLERANCE,
                Parameter,
                "a covariance must be positive semidefinite",
                "a correlation at ({i}, {j}) that is {rest:.1e} from what the others allow"
            );
        }
    }
    Ok(factors)
}

/// In 16 running sums, whatever the SIMD level.
#[inline(always)]
fn dot(a: &[f64], b: &[f64]) -> f64 {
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
fn orthogonalise(factors: &mut [Vec<f64>], n: usize) {
    let work = (factors.len() as u64).pow(2) * n as u64;
    let sort = |factors: &mut [Vec<f64>]| {
        factors.sort_by_cached_key(|factor| core::cmp::Reverse(dot(factor, factor).to_bits()));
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
