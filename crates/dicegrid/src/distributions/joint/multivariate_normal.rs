//! The multivariate normal distribution.

use alloc::{sync::Arc, vec::Vec};

use super::vectors::{Inputs, block_rows, check_columns};
use crate::distributions::limits::{ensure_reach, ensure_scale};
use crate::error::{Result, ensure};
use crate::math::Float;
use crate::math::{Factor, Factors};
use crate::simd::aligned::AlignedVec;
use crate::simd::dispatch;
use crate::table::tiles::Tile;
use crate::{Cells, Method, Region, Span, Table};

/// A table whose row is a normal vector with a given mean and covariance, in `f32` or `f64`.
///
/// The source's column `k` drives the `k`-th principal component, so the most variance falls on
/// Sobol's best columns. A singular covariance uses only as many columns as its rank. Large
/// covariances get fewer rotations towards their principal components, and none above 1,625
/// dimensions at full rank; the covariance is as accurate.
///
/// ```
/// use dicegrid::{Key, Sobol, Table, distributions::MultivariateNormal};
///
/// let table = MultivariateNormal::new(Sobol::new(Key::new(1)), &[0.0, 5.0], &[1.0, 0.9, 0.9, 4.0])?;
/// let mut points = [0.0; 100 * 2];
/// table.fill(0..100, 0..2, &mut points)?;
/// # Ok::<(), dicegrid::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct MultivariateNormal<S> {
    source: S,
    model: Arc<Normals>,
}

/// Rows that are summed together in registers. The buffers have this much room to overrun.
const LANES: usize = 32;

/// The law of a [`MultivariateNormal`].
#[derive(Debug, PartialEq)]
pub(crate) struct Normals {
    pub(super) mean: Vec<f64>,
    pub(super) rank: usize,
    /// For each dimension, its loading on each factor.
    loadings: Vec<f64>,
    /// The smallest standard deviation that is not 0, and a bound on the values.
    magnitudes: (f64, f64),
}

impl<S: Method> MultivariateNormal<S> {
    /// `covariance` holds `mean.len()` rows, one after another.
    ///
    /// # Errors
    /// If there are no dimensions or more than 4,096, the sizes disagree, or an entry is not
    /// finite. If the covariance is asymmetric or indefinite by more than rounding explains.
    pub fn new(source: S, mean: &[f64], covariance: &[f64]) -> Result<Self> {
        Self::with_factor(source, mean, covariance, Factor::Principal)
    }

    /// [`Self::new`] with a choice of what each of the source's columns drives.
    ///
    /// # Errors
    /// As [`Self::new`].
    pub fn with_factor(
        source: S,
        mean: &[f64],
        covariance: &[f64],
        factor: Factor,
    ) -> Result<Self> {
        Ok(Self { source, model: Arc::new(Normals::new(mean, covariance, factor)?) })
    }

    /// The same distribution on another source, without factorising again.
    pub fn with_source<R: Method>(&self, source: R) -> MultivariateNormal<R> {
        MultivariateNormal { source, model: self.model.clone() }
    }

    /// The number of columns.
    pub fn dimensions(&self) -> usize {
        self.model.mean.len()
    }

    /// The number of the source's columns that are used: for principal components, the rank.
    pub fn rank(&self) -> usize {
        self.model.rank
    }
}

impl Normals {
    pub(crate) fn new(mean: &[f64], covariance: &[f64], factor: Factor) -> Result<Self> {
        for (index, x) in mean.iter().enumerate() {
            ensure!(x.is_finite(), Parameter, "a mean must be finite", "{x:?} at index {index}");
        }
        let factors = Factors::new(covariance, mean.len(), factor)?;
        let rank = factors.rank();
        let (mut scale, mut reach) = (f64::MAX, 0.0f64);
        for (mean, &variance) in mean.iter().zip(covariance.iter().step_by(mean.len() + 1)) {
            let sd = libm::sqrt(variance.max(0.0));
            scale = if sd > 0.0 { scale.min(sd) } else { scale };
            reach = reach.max(mean.abs() + f64::NORMAL_REACH * libm::sqrt(rank as f64) * sd);
        }
        Ok(Self {
            mean: mean.into(),
            rank,
            loadings: factors.loadings(),
            magnitudes: (scale, reach),
        })
    }

    pub(super) fn check<F: Float>(&self, columns: Span) -> Result<()> {
        let (sd, reach) = self.magnitudes;
        ensure_scale!(F, sd, "the square root of a variance", "a variance of {:.2e}", sd * sd);
        ensure_reach!(
            F,
            reach,
            "a multivariate normal's tail, taken as |mean| + 8.21 sqrt(rank * variance),",
            "a reach of {reach:.2e}"
        );
        check_columns(self.mean.len(), columns)
    }

    pub(super) fn read_region<F: Float>(&self, inputs: Inputs<'_>, region: Region, out: &mut [F]) {
        if out.is_empty() {
            return;
        }
        let (block, width) = (block_rows(self.mean.len(), region), region.columns.len() as usize);
        let mut buffer = AlignedVec::<F>::zeroed((self.rank + width) * block + 2 * LANES);
        let (normals, values) = buffer.split_at_mut(self.rank * block + LANES);
        for rows in region.rows.chunks(block as u64) {
            let height = rows.len() as usize;
            inputs.normals(rows, &mut normals[..self.rank * height]);
            self.combine(normals, height, region.columns, values);
            Tile { values, stride: height }.place(rows, region.columns, region, out);
        }
    }

    fn combine<F: Float>(&self, normals: &[F], height: usize, columns: Span, values: &mut [F]) {
        // The last rows go first, so that what they overrun is written later.
        dispatch!(_ => for first in (0..height).step_by(LANES).rev() {
            for (index, column) in columns.iter().enumerate() {
                let loadings = &self.loadings[column as usize * self.rank..][..self.rank];
                let mut sums = [F::of(0.0); LANES];
                for (factor, &loading) in loadings.iter().enumerate() {
                    let normals = &normals[factor * height + first..][..LANES];
                    for (sum, &normal) in sums.iter_mut().zip(normals) {
                        *sum = *sum + F::of(loading) * normal;
                    }
                }
                let mean = F::of(self.mean[column as usize]);
                for (value, sum) in values[index * height + first..][..LANES].iter_mut().zip(sums) {
                    *value = mean + sum;
                }
            }
        });
    }
}

impl<S> Table for MultivariateNormal<S> {}

impl<S: Method, F: Float> Cells<F> for MultivariateNormal<S> {
    fn check(&self, region: Region) -> Result<()> {
        self.model.check::<F>(region.columns)?;
        self.source.check_limits(region, size_of::<F>())
    }

    fn read_region(&self, region: Region, out: &mut [F]) {
        self.model.read_region(Inputs { method: &self.source, first: 0 }, region, out);
    }

    fn makes_whole_rows(&self) -> bool {
        true
    }
}
