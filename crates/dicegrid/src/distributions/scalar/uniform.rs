//! The uniform and log-uniform distributions.

use crate::distributions::cell::Cell;
#[cfg(feature = "alloc")]
use crate::distributions::continuous::{Scalable, Scaling};
use crate::distributions::continuous::{Support, continuous};
use crate::error::{Result, ensure};
use crate::math::Float;
use crate::math::exp;

/// Uniform strictly between `min` and `max`. Between 0 and 1 it is the plain table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Uniform {
    min: f64,
    max: f64,
    width: f64,
    support: Support,
}

impl Uniform {
    /// # Errors
    /// Unless `min < max`, with a float between them and a finite difference.
    pub fn new(min: f64, max: f64) -> Result<Self> {
        let width = max - min;
        ensure!(
            min.next_up() < max && width.is_finite(),
            Parameter,
            "uniform needs min < max, with numbers between them and a finite width",
            "min = {min:?}, max = {max:?}"
        );
        let uniform =
            Self { min, max, width, support: Support::new(min.next_up(), max.next_down()) };
        uniform.fits::<f64>().map(|()| uniform)
    }

    #[inline]
    fn fits<F: Float>(&self) -> Result<()> {
        self.support.check_width::<F>(self.min, self.max)
    }

    #[inline(always)]
    fn invert<F: Float>(&self, cell: impl Cell<F>) -> F {
        self.support.clamp(F::of(self.min) + F::of(self.width) * cell.uniform())
    }
}
continuous!(Uniform);

#[cfg(feature = "alloc")]
impl Scalable for Uniform {
    fn standard() -> Self {
        Self::new(0.0, 1.0).expect("these bounds are valid")
    }

    fn scaling(&self) -> Scaling {
        Scaling { shift: self.min, scale: self.width, support: self.support }
    }
}

/// From `min` to `max`, with a uniform logarithm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LogUniform {
    min: f64,
    max: f64,
    /// The geometric mean. Measured from it, no exponential overflows.
    median: f64,
    ln_ratio: f64,
    support: Support,
}

impl LogUniform {
    /// # Errors
    /// Unless `0 < min < max`, and both are normal floats.
    pub fn new(min: f64, max: f64) -> Result<Self> {
        ensure!(
            0.0 < min && min < max && max.is_finite(),
            Parameter,
            "log-uniform needs finite 0 < min < max",
            "min = {min:?}, max = {max:?}"
        );
        let (median, support) = (libm::sqrt(min) * libm::sqrt(max), Support::new(min, max));
        let uniform = Self { min, max, median, ln_ratio: ln_ratio(min, max), support };
        uniform.fits::<f64>().map(|()| uniform)
    }

    #[inline]
    fn fits<F: Float>(&self) -> Result<()> {
        self.support.check_bounds::<F>()
    }

    #[inline(always)]
    fn invert<F: Float>(&self, cell: impl Cell<F>) -> F {
        let exponent = (cell.uniform() - F::of(0.5)) * F::of(self.ln_ratio);
        self.support.clamp(F::of(self.median) * exp(exponent))
    }
}
continuous!(LogUniform);

/// ln(max / min), even where the ratio is nearly 1 or overflows.
pub(super) fn ln_ratio(min: f64, max: f64) -> f64 {
    let excess = (max - min) / min;
    if excess.is_finite() { libm::log1p(excess) } else { libm::log(max) - libm::log(min) }
}
