//! The Weibull distribution.

use super::{check_scale, check_shape, is_scale, is_shape};
use crate::distributions::limits::{ensure_reach, ensure_scale};
use crate::distributions::tabulated::{Curve, Form, Inverter, tabulated};
use crate::error::Result;
use crate::math::special::Side;
use crate::math::{Float, exp, ln, ln_near_one};
use crate::simd::dispatch;

/// The lifetime that passes x with probability exp(-(x / `scale`)^`shape`). A clone shares its table.
#[derive(Clone, Debug)]
pub struct Weibull {
    shape: f64,
    scale: f64,
    inverter: Inverter,
}

impl Weibull {
    /// # Errors
    /// Unless `shape` is from 1e-30 to 1e30, `scale` is positive, and the values do not overflow, as
    /// they do at scale 1 for shapes below 0.0051.
    pub fn new(shape: f64, scale: f64) -> Result<Self> {
        check_shape("Weibull", "shape", shape)?;
        check_scale("Weibull", scale)?;
        let inverter = Inverter::new(Standard { shape }, Form::positive(shape, scale));
        let weibull = Self { shape, scale, inverter };
        weibull.fits::<f64>().map(|()| weibull)
    }

    #[inline]
    fn fits<F: Float>(&self) -> Result<()> {
        let Self { shape, scale, inverter } = self;
        ensure_scale!(F, *scale, "a Weibull's scale", "scale = {scale:?}");
        ensure_reach!(
            F,
            inverter.reach::<F>(),
            "a Weibull's tail, which reaches scale * 36.7^(1 / shape),",
            "shape = {shape:?}, scale = {scale:?}"
        );
        Ok(())
    }

    /// Replaces each uniform by its quantile under its own parameters, or returns false.
    pub(crate) fn each([shapes, scales]: [&[f64]; 2], values: &mut [f64]) -> bool {
        dispatch!(_ => {
            let mut are_valid = true;
            for (value, (&shape, &scale)) in values.iter_mut().zip(shapes.iter().zip(scales)) {
                let root = exp(0.5 * ln_quantile(shape, *value, 1.0 - *value));
                *value = root * scale * root;
                are_valid &= is_shape(shape) & is_scale(scale);
            }
            are_valid
        })
    }
}
tabulated!(Weibull, inverter);

/// At u = 1 - v, of which the smaller is exact.
#[inline(always)]
fn ln_quantile(shape: f64, u: f64, v: f64) -> f64 {
    ln(-ln_near_one(v, -u)) / shape
}

struct Standard {
    shape: f64,
}

impl Curve for Standard {
    fn exact(&self, side: Side, tail: f64) -> f64 {
        let u = if side == Side::Lower { [tail, 1.0 - tail] } else { [1.0 - tail, tail] };
        let logarithm = ln_quantile(self.shape, u[0], u[1]);
        if Form::is_steep(self.shape) { logarithm } else { exp(logarithm) }
    }
}
