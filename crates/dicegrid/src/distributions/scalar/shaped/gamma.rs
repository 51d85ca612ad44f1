//! The gamma distribution.

use super::{check_scale, check_shape, is_scale, is_shape};
use crate::distributions::limits::{ensure_reach, ensure_scale};
use crate::distributions::tabulated::{Curve, Form, Inverter, Row, tabulated};
use crate::error::Result;
use crate::math::special::{LogOdds, Side, ln_gamma_quantiles};
use crate::math::{Float, exp, ln};
use crate::simd::dispatch;

/// The density proportional to x^(`shape` - 1) exp(-x / `scale`). A clone shares its table.
///
/// Chi-squared with k degrees of freedom has the shape k / 2 and the scale 2.
#[derive(Clone, Debug)]
pub struct Gamma {
    shape: f64,
    scale: f64,
    inverter: Inverter,
}

impl Gamma {
    /// # Errors
    /// Unless `shape` is from 1e-30 to 1e30, `scale` is positive, and the values do not overflow.
    pub fn new(shape: f64, scale: f64) -> Result<Self> {
        check_shape("gamma", "shape", shape)?;
        check_scale("gamma", scale)?;
        let curve = Standard { shape, log_odds: LogOdds::gamma(shape) };
        let inverter = Inverter::new(curve, Form::positive(shape, scale));
        let gamma = Self { shape, scale, inverter };
        gamma.fits::<f64>().map(|()| gamma)
    }

    #[inline]
    fn fits<F: Float>(&self) -> Result<()> {
        let (Self { shape, scale, .. }, reach) = (self, self.inverter.reach::<F>());
        ensure_scale!(F, *scale, "a gamma's scale", "scale = {scale:?}");
        ensure_reach!(F, reach, "a gamma's tail", "shape = {shape:?}, scale = {scale:?}");
        Ok(())
    }

    /// Replaces each uniform by its quantile under its own parameters, or returns false.
    pub(crate) fn each([shapes, scales]: [&[f64]; 2], values: &mut [f64]) -> bool {
        let pairs = || shapes.iter().zip(scales);
        if !pairs().fold(true, |all, (&shape, &scale)| all & is_shape(shape) & is_scale(scale)) {
            return false;
        }
        ln_gamma_quantiles(shapes, values);
        dispatch!(_ => for (value, (&shape, &scale)) in values.iter_mut().zip(pairs()) {
            // In two halves, so that only the final product can underflow.
            let root = exp(0.5 * *value);
            *value = (shape * root) * (scale * root);
        });
        true
    }
}
tabulated!(Gamma, inverter);

struct Standard {
    shape: f64,
    log_odds: LogOdds,
}

impl Standard {
    fn value(&self, y: f64) -> f64 {
        if Form::is_steep(self.shape) { y + ln(self.shape) } else { self.shape * exp(y) }
    }
}

impl Curve for Standard {
    fn exact(&self, side: Side, tail: f64) -> f64 {
        self.value(self.log_odds.quantile(side, tail))
    }

    fn exact_rows(&self, side: Side, rows: &mut [Row]) {
        self.log_odds.quantile_rows(side, rows);
        rows.as_flattened_mut().iter_mut().for_each(|y| *y = self.value(*y));
    }
}
