//! The normal and log-normal distributions.

use crate::distributions::cell::Cell;
use crate::distributions::continuous::continuous;
#[cfg(feature = "alloc")]
use crate::distributions::continuous::{Scalable, Scaling};
use crate::distributions::limits::{ensure_reach, ensure_scale};
use crate::error::{Result, ensure};
use crate::math::Float;
use crate::math::exp;
use crate::simd::dispatch;

/// The normal distribution.
///
/// The standard quantile `z` is within 1e-15 max(1, |z|) of the truth in `f64`, and within
/// 3e-7 max(1, |z|) in `f32`. It is exactly odd. `f64` inverts the cell's `f64` uniform, and reaches
/// ±8.21. `f32` inverts the centre of the whole high word, and reaches ±6.34.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Normal {
    /// Zero is kept as -0, which leaves whatever it is added to unchanged.
    mean: f64,
    sd: f64,
}

impl Normal {
    /// Mean 0 and standard deviation 1.
    pub const STANDARD: Self = Self { mean: -0.0, sd: 1.0 };

    /// # Errors
    /// Unless both are finite, `sd` is not negative, and the values do not overflow.
    pub fn new(mean: f64, sd: f64) -> Result<Self> {
        ensure!(
            mean.is_finite() && sd.is_finite() && sd >= 0.0,
            Parameter,
            "normal needs a finite mean and a finite sd >= 0",
            "mean = {mean:?}, sd = {sd:?}"
        );
        let normal = Self { mean: if mean == 0.0 { -0.0 } else { mean }, sd };
        normal.fits::<f64>().map(|()| normal)
    }

    #[inline]
    fn fits<F: Float>(&self) -> Result<()> {
        let (mean, sd) = (self.mean + 0.0, self.sd);
        ensure_scale!(F, sd, "a normal's sd", "sd = {sd:?}");
        ensure_reach!(
            F,
            mean.abs() + F::NORMAL_REACH * sd,
            "a normal's tail, which reaches |mean| + 8.21 sd (6.34 sd in f32),",
            "mean = {mean:?}, sd = {sd:?}"
        );
        Ok(())
    }

    #[inline(always)]
    fn invert<F: Float>(&self, cell: impl Cell<F>) -> F {
        cell.normal(F::of(self.mean), F::of(self.sd))
    }

    fn invert_all<F: Float>(&self, words: &mut [F::Word]) {
        F::normals(words, F::of(self.mean), F::of(self.sd));
    }
}
continuous!(Normal, invert_all);

#[cfg(feature = "alloc")]
impl Scalable for Normal {
    fn standard() -> Self {
        Self::STANDARD
    }

    fn scaling(&self) -> Scaling {
        Scaling::unbounded(self.mean, self.sd)
    }
}

/// The exponential of a normal with mean `mu` and standard deviation `sigma`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LogNormal {
    logarithm: Normal,
}

impl LogNormal {
    /// # Errors
    /// Unless both are finite, `sigma` is not negative, and the values neither overflow nor
    /// underflow.
    pub fn new(mu: f64, sigma: f64) -> Result<Self> {
        ensure!(
            mu.is_finite() && sigma.is_finite() && sigma >= 0.0,
            Parameter,
            "log-normal needs a finite mu and a finite sigma >= 0",
            "mu = {mu:?}, sigma = {sigma:?}"
        );
        let log_normal = Self { logarithm: Normal { mean: mu, sd: sigma } };
        log_normal.fits::<f64>().map(|()| log_normal)
    }

    #[inline]
    fn fits<F: Float>(&self) -> Result<()> {
        let Normal { mean, sd } = self.logarithm;
        ensure!(
            mean.abs() + F::NORMAL_REACH * sd <= F::LARGEST_EXPONENT,
            Parameter,
            "log-normal needs |mu| + 8.21 sigma <= 708 in f64, and |mu| + 6.34 sigma <= 87 in f32",
            "mu = {mean:?}, sigma = {sd:?}"
        );
        Ok(())
    }

    #[inline(always)]
    fn invert<F: Float>(&self, cell: impl Cell<F>) -> F {
        exp(self.logarithm.invert::<F>(cell))
    }

    fn invert_all<F: Float>(&self, words: &mut [F::Word]) {
        self.logarithm.invert_all::<F>(words);
        dispatch!(_ => for value in bytemuck::cast_slice_mut::<_, F>(words) {
            *value = exp(*value);
        });
    }
}
continuous!(LogNormal, invert_all);
