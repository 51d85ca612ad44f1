//! The exponential distribution.

use crate::distributions::cell::Cell;
use crate::distributions::continuous::continuous;
#[cfg(feature = "alloc")]
use crate::distributions::continuous::{Scalable, Scaling};
use crate::distributions::limits::{ensure_reach, ensure_scale};
use crate::error::{Result, ensure};
use crate::math::Float;
use crate::math::ln_near_one;

/// Waiting times with mean 1 / `rate`. They reach 36.7 means in `f64`, and 22.9 in `f32`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exponential {
    rate: f64,
    mean: f64,
}

impl Exponential {
    /// # Errors
    /// Unless `rate` is positive, and the values neither overflow nor underflow.
    pub fn new(rate: f64) -> Result<Self> {
        ensure!(
            rate > 0.0 && rate.is_finite(),
            Parameter,
            "exponential needs a positive, finite rate",
            "rate = {rate:?}"
        );
        let exponential = Self { rate, mean: 1.0 / rate };
        exponential.fits::<f64>().map(|()| exponential)
    }

    #[inline]
    fn fits<F: Float>(&self) -> Result<()> {
        let Self { rate, mean } = *self;
        ensure_scale!(F, mean, "an exponential's mean 1 / rate", "rate = {rate:?}");
        ensure_reach!(
            F,
            Decay::REACH * mean,
            "an exponential's tail, taken as 36.75 / rate,",
            "rate = {rate:?}"
        );
        Ok(())
    }

    #[inline(always)]
    fn invert<F: Float>(&self, cell: impl Cell<F>) -> F {
        let (u, v) = cell.sides();
        F::of(-self.mean) * ln_near_one(v, -u)
    }
}
continuous!(Exponential);

#[cfg(feature = "alloc")]
impl Scalable for Exponential {
    fn standard() -> Self {
        Self { rate: 1.0, mean: 1.0 }
    }

    fn scaling(&self) -> Scaling {
        Scaling::unbounded(-0.0, self.mean)
    }
}

/// The standard exponential distribution, cut off at a limit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Decay {
    /// The uncut probabilities on either side of the limit.
    within: f64,
    beyond: f64,
}

impl Decay {
    /// Just above -ln(2^-53), which no cell passes.
    pub(super) const REACH: f64 = 36.75;

    pub(super) fn new(limit: f64) -> Self {
        Self { within: -libm::expm1(-limit), beyond: libm::exp(-limit) }
    }

    /// Minus the quantile at u = 1 - v. Neither form of the logarithm's argument cancels, so the
    /// relative error is small for any limit.
    #[inline(always)]
    pub(super) fn ln_survival<F: Float>(&self, u: F, v: F) -> F {
        ln_near_one(v + u * F::of(self.beyond), u * F::of(-self.within))
    }
}
