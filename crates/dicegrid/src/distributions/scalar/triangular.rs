//! The triangular distribution.

use crate::distributions::cell::Cell;
use crate::distributions::continuous::{Support, continuous};
use crate::error::{Result, ensure};
use crate::math::Float;

/// A density that rises linearly from `min` to `mode`, and falls linearly to `max`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Triangular {
    min: f64,
    max: f64,
    /// The probabilities below and above the mode.
    below: f64,
    above: f64,
    support: Support,
}

impl Triangular {
    /// # Errors
    /// Unless `min <= mode <= max` and `min < max`, with a finite difference.
    pub fn new(min: f64, mode: f64, max: f64) -> Result<Self> {
        let width = max - min;
        ensure!(
            min <= mode && mode <= max && min < max && width.is_finite(),
            Parameter,
            "triangular needs min <= mode <= max, with a positive, finite width",
            "min = {min:?}, mode = {mode:?}, max = {max:?}"
        );
        let (below, above) = ((mode - min) / width, (max - mode) / width);
        let triangular = Self { min, max, below, above, support: Support::new(min, max) };
        triangular.fits::<f64>().map(|()| triangular)
    }

    #[inline]
    fn fits<F: Float>(&self) -> Result<()> {
        self.support.check_width::<F>(self.min, self.max)
    }

    #[inline(always)]
    fn invert<F: Float>(&self, cell: impl Cell<F>) -> F {
        let ((u, v), width) = (cell.sides(), F::of(self.max - self.min));
        let (rising, falling) = (u * F::of(self.below), v * F::of(self.above));
        // This is u < below, and stays right where u or `below` has been rounded to 1.
        let (end, slope, area) = if u * F::of(self.above) < v * F::of(self.below) {
            (F::of(self.min), width, rising)
        } else {
            (F::of(self.max), -width, falling)
        };
        self.support.clamp(end + slope * area.sqrt())
    }
}
continuous!(Triangular);
