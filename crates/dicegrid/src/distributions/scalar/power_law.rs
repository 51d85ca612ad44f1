//! The bounded power law.

use super::exponential::Decay;
use super::uniform::ln_ratio;
use crate::distributions::cell::{Bits, Cell};
use crate::distributions::continuous::{Support, continuous};
use crate::error::{Result, ensure};
use crate::math::Float;
use crate::math::exp;
use crate::simd::dispatch;

/// A density proportional to x^-(1 + `mu`) from `min` to `max`, for any finite `mu`.
///
/// `mu` = 0 is log-uniform, and `mu` = -1 is uniform.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PowerLaw {
    min: f64,
    max: f64,
    /// -1 / mu.
    power: f64,
    /// The law of mu ln(x / end), where `end` is the one at which that law's density is greatest.
    decay: Decay,
    support: Support,
}

/// Below this, |mu| ln(max / min) changes no value, and it is raised to avoid 0 / 0.
const FLATTEST: f64 = 1e-18;

impl PowerLaw {
    /// # Errors
    /// Unless `0 < min < max`, `mu` is finite, and the bounds and twice their ratio are normal
    /// floats.
    pub fn new(min: f64, max: f64, mu: f64) -> Result<Self> {
        ensure!(
            0.0 < min && min < max && max.is_finite(),
            Parameter,
            "power law needs finite 0 < min < max",
            "min = {min:?}, max = {max:?}"
        );
        ensure!(mu.is_finite(), Parameter, "power law needs a finite mu", "mu = {mu:?}");
        let ln_ratio = ln_ratio(min, max);
        let mu = if mu.abs() * ln_ratio < FLATTEST { FLATTEST / ln_ratio } else { mu };
        let (decay, support) = (Decay::new(mu.abs() * ln_ratio), Support::new(min, max));
        let law = Self { min, max, power: -1.0 / mu, decay, support };
        law.fits::<f64>().map(|()| law)
    }

    #[inline]
    fn fits<F: Float>(&self) -> Result<()> {
        let Self { min, max, .. } = *self;
        self.support.check_bounds::<F>()?;
        ensure!(
            2.0 * (max / min) <= F::LIMITS.1,
            Parameter,
            "power law needs the ratio max / min below 8.98e307 in f64, and 1.7e38 in f32",
            "min = {min:?}, max = {max:?} for {}",
            core::any::type_name::<F>()
        );
        Ok(())
    }

    /// ln(x / end).
    #[inline(always)]
    fn logarithm<F: Float>(&self, cell: impl Cell<F>) -> F {
        let (u, v) = cell.sides();
        let (u, v) = if self.power < 0.0 { (u, v) } else { (v, u) };
        F::of(self.power) * self.decay.ln_survival(u, v)
    }

    #[inline(always)]
    fn value<F: Float>(&self, logarithm: F) -> F {
        let end = if self.power < 0.0 { self.min } else { self.max };
        self.support.clamp(F::of(end) * exp(logarithm))
    }

    #[inline(always)]
    fn invert<F: Float>(&self, cell: impl Cell<F>) -> F {
        self.value(self.logarithm(cell))
    }

    /// Two short loops overlap more of their iterations than one long one.
    fn invert_all<F: Float>(&self, words: &mut [F::Word]) {
        dispatch!(_ => {
            let law = *self;
            for word in &mut *words {
                *word = bytemuck::cast(law.logarithm::<F>(Bits(*word)));
            }
            for value in bytemuck::cast_slice_mut::<_, F>(words) {
                *value = law.value(*value);
            }
        });
    }
}
continuous!(PowerLaw, invert_all);
