//! The factors of a covariance matrix.
//!
//! Cholesky's method with pivoting, on the correlations, finds the rank and is accurate however
//! much the variances differ. Jacobi rotations then make its factors orthogonal, or reflections
//! make them triangular.

mod cholesky;
mod jacobi;
mod rounding;
mod triangular;

use alloc::vec::Vec;

use cholesky::Pivot;
pub(crate) use jacobi::dot;

use crate::error::{Result, ensure};

/// The most variables.
const MAX_DIMENSIONS: usize = 4096;
/// The asymmetry or indefiniteness, in correlations, up to which a matrix is taken as it is.
const TOLERANCE: f64 = 1e-8;

/// The pivot below which Cholesky's method is not trusted without pivoting.
const DEFINITE: f64 = 1e-9;

/// How a covariance is shared out among the columns of a method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Factor {
    /// Column `k` drives the `k`-th principal component. That suits Sobol best, but components swap
    /// or turn where a small change takes two variances past each other.
    Principal,
    /// Column `k` drives what the earlier variables leave of variable `k`. Values move continuously
    /// with a positive definite covariance, as finite differences need.
    Cholesky,
}
crate::text::choices!(Factor, "factor"; Principal = "principal", Cholesky = "cholesky");

/// Vectors whose outer products add up to a covariance, in the order of a [`Factor`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Factors(Vec<Vec<f64>>);

/// Factors whose loadings on each variable are in units of that variable's scale.
struct Scaled {
    factors: Vec<Vec<f64>>,
    scales: Vec<f64>,
}

impl Factors {
    /// From a matrix of `dimensions` rows that is symmetric and positive semidefinite to rounding.
    pub(crate) fn new(covariance: &[f64], dimensions: usize, factor: Factor) -> Result<Self> {
        let sds = standard_deviations(covariance, dimensions)?;
        match factor {
            Factor::Principal => Self::principal(covariance, &sds),
            Factor::Cholesky => Self::triangular(covariance, &sds),
        }
    }

    fn triangular(covariance: &[f64], sds: &[f64]) -> Result<Self> {
        let definite = correlations(covariance, sds)
            .and_then(|triangle| {
                cholesky::factors(triangle, sds.len(), Pivot::First, DEFINITE, 0.0).ok()
            })
            .filter(|factors| factors.len() == sds.len());
        let Scaled { mut factors, scales } = match definite {
            Some(factors) => Scaled { factors, scales: sds.into() },
            None => {
                let Scaled { factors, scales } = pivoted(covariance, sds)?;
                Scaled { factors: triangular::triangulate(&factors, sds.len()), scales }
            }
        };
        for factor in &mut factors {
            factor.iter_mut().zip(&scales).for_each(|(loading, scale)| *loading *= scale);
        }
        Ok(Self(factors))
    }

    fn principal(covariance: &[f64], sds: &[f64]) -> Result<Self> {
        let (Scaled { mut factors, scales }, dimensions) = (pivoted(covariance, sds)?, sds.len());
        // In units of the largest, so that no sum of squares overflows.
        let unit = libm::ldexp(1.0, libm::frexp(sds.iter().copied().fold(0.0, f64::max)).1);
        for factor in &mut factors {
            factor.iter_mut().zip(&scales).for_each(|(loading, scale)| *loading *= scale / unit);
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
            entry.is_finite(),
            Parameter,
            "a covariance needs finite entries",
            "{entry:?} at ({row}, {column})"
        );
    }
    Ok(covariance.iter().step_by(n + 1).map(|&variance| libm::sqrt(variance.max(0.0))).collect())
}

/// An entry of a covariance in units of its two variables' scales. 0 stays 0 for a scale of 0.
fn scaled(entry: f64, first: f64, second: f64) -> f64 {
    if entry == 0.0 { 0.0 } else { entry / first / second }
}

fn pivoted(covariance: &[f64], sds: &[f64]) -> Result<Scaled> {
    let (n, negligible) = (sds.len(), 8.0 * f64::EPSILON * sds.len() as f64);
    let exact =
        |triangle| cholesky::factors(triangle, n, Pivot::Largest, negligible, TOLERANCE).ok();
    match correlations(covariance, sds).and_then(exact) {
        Some(factors) => Ok(Scaled { factors, scales: sds.into() }),
        None => rounding::factors(covariance, sds),
    }
}

/// The lower triangle of the correlations, if each is valid to within [`TOLERANCE`].
fn correlations(covariance: &[f64], sds: &[f64]) -> Option<Vec<f64>> {
    let n = sds.len();
    let mut triangle = Vec::with_capacity(n * (n + 1) / 2);
    for i in 0..n {
        for j in 0..i {
            let entries = [covariance[i * n + j], covariance[j * n + i]];
            let [lower, upper] = entries.map(|entry| scaled(entry, sds[i], sds[j]));
            let is_symmetric = entries[0] == entries[1] || (lower - upper).abs() <= TOLERANCE;
            if !(is_symmetric && lower.abs() <= 1.0 + TOLERANCE) {
                return None;
            }
            triangle.push(0.5 * (lower + upper));
        }
        if covariance[i * n + i] < 0.0 {
            return None;
        }
        triangle.push(if sds[i] > 0.0 { 1.0 } else { 0.0 });
    }
    Some(triangle)
}
