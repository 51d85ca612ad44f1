//! The principal components of a covariance matrix.
//!
//! Cholesky's method with pivoting, on the correlations, finds the rank and is accurate however
//! much the variances differ. Jacobi rotations then make its factors orthogonal.

mod cholesky;
mod jacobi;

use alloc::vec::Vec;

use crate::error::{Result, ensure};

/// The most variables.
const MAX_DIMENSIONS: usize = 4096;
/// The asymmetry or indefiniteness, in correlations, that is put down to rounding.
const TOLERANCE: f64 = 1e-8;

/// Vectors whose outer products add up to a covariance, from the longest to the shortest.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Factors(Vec<Vec<f64>>);

impl Factors {
    /// From a symmetric, positive semidefinite matrix of `dimensions` rows.
    pub(crate) fn new(covariance: &[f64], dimensions: usize) -> Result<Self> {
        let sds = standard_deviations(covariance, dimensions)?;
        let mut factors = cholesky::factors(correlations(covariance, &sds)?, dimensions)?;
        // In units of the largest, so that no sum of squares overflows.
        let unit = libm::ldexp(1.0, libm::frexp(sds.iter().copied().fold(0.0, f64::max)).1);
        for factor in &mut factors {
            factor.iter_mut().zip(&sds).for_each(|(loading, sd)| *loading *= sd / unit);
        }
        jacobi::orthogonalise(&mut factors, dimensions);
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

/// The lower triangle, row after row. A constant variable has a row of zeros.
fn correlations(covariance: &[f64], sds: &[f64]) -> Result<Vec<f64>> {
    let n = sds.len();
    let mut triangle = Vec::with_capacity(n * (n + 1) / 2);
    for i in 0..n {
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
            triangle.push(0.5 * (lower + upper));
        }
        triangle.push(if sds[i] > 0.0 { 1.0 } else { 0.0 });
    }
    Ok(triangle)
}
