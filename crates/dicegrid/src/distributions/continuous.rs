//! What the continuous distributions share: their ranges, and whether a type can hold them.

use super::cell::is_narrow;
use super::limits::{ensure_reach, ensure_scale};
use crate::error::{Result, ensure};
use crate::math::Float;

/// The interval that rounding must not leave, with its ends in both precisions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Support {
    wide: [f64; 2],
    narrow: [f32; 2],
}

impl Support {
    pub(super) fn new(min: f64, max: f64) -> Self {
        let (low, high) = (min as f32, max as f32);
        let low = if f64::from(low) < min { low.next_up() } else { low };
        let high = if f64::from(high) > max { high.next_down() } else { high };
        Self { wide: [min, max], narrow: [low, high] }
    }

    #[inline(always)]
    pub(super) fn ends<F: Float>(&self) -> [F; 2] {
        if is_narrow::<F::Word>() { bytemuck::cast(self.narrow) } else { bytemuck::cast(self.wide) }
    }

    #[inline(always)]
    pub(super) fn clamp<F: Float>(&self, x: F) -> F {
        let [low, high] = self.ends();
        x.at_least(low).at_most(high)
    }

    /// [`Self::check`] for a distribution that scales by the width from `min` to `max`.
    #[inline]
    pub(super) fn check_width<F: Float>(&self, min: f64, max: f64) -> Result<()> {
        ensure_reach!(F, max.max(-min), "the bounds", "min = {min:?}, max = {max:?}");
        ensure_reach!(F, max - min, "the width max - min", "min = {min:?}, max = {max:?}");
        ensure_scale!(F, max - min, "the width max - min", "min = {min:?}, max = {max:?}");
        self.check::<F>()
    }

    /// [`Self::check`] for a distribution of positive values that scales by its bounds.
    #[inline]
    pub(super) fn check_bounds<F: Float>(&self) -> Result<()> {
        let [min, max] = self.wide;
        ensure_scale!(F, min, "the lower bound", "min = {min:?}");
        ensure_reach!(F, max, "the upper bound", "max = {max:?}");
        self.check::<F>()
    }

    /// Refuses a type that has no number in the interval.
    #[inline]
    pub(super) fn check<F: Float>(&self) -> Result<()> {
        let ([low, high], [min, max]) = (self.ends::<F>(), self.wide);
        ensure!(
            low <= high,
            Parameter,
            "a distribution's range must hold a number of the type of its values",
            "{min:?} to {max:?} for {}",
            core::any::type_name::<F>()
        );
        Ok(())
    }
}

/// A distribution whose values are, bit for bit, those of a standard one after a [`Scaling`].
#[cfg(feature = "alloc")]
pub(super) trait Scalable: 'static {
    fn standard() -> Self;
    fn scaling(&self) -> Scaling;
}

/// Takes x to `shift + scale * x`, kept within the support.
#[cfg(feature = "alloc")]
pub(super) struct Scaling {
    pub(super) shift: f64,
    pub(super) scale: f64,
    pub(super) support: Support,
}

#[cfg(feature = "alloc")]
impl Scaling {
    pub(super) fn unbounded(shift: f64, scale: f64) -> Self {
        Self { shift, scale, support: Support::new(f64::NEG_INFINITY, f64::INFINITY) }
    }
}

/// Implements `Distribution` in both precisions, from a type's generic `invert` and `fits`, and
/// its loops over many words and many uniforms if they are named.
macro_rules! continuous {
    ($type:ty $(, $invert_all:ident $(, $at_all:ident)?)?) => {
        $crate::distributions::continuous::continuous!(@ $type, f32, u32, [$($invert_all)?], {});
        $crate::distributions::continuous::continuous!(@ $type, f64, u64, [$($invert_all)?], {
            fn at_uniforms(&self, values: &mut [f64]) {
                $crate::distributions::continuous::continuous!(@at self, values $($(, $at_all)?)?);
            }
        });

        impl $type {
            /// The quantile at a uniform, which need not be a cell's.
            #[inline(always)]
            #[allow(dead_code, reason = "a type with loops of its own may have no use for it")]
            pub(crate) fn at(&self, u: f64) -> f64 {
                self.invert::<f64>(u)
            }
        }
    };
    (@ $type:ty, $float:ty, $word:ty, [$($invert_all:ident)?], { $($more:tt)* }) => {
        $crate::distributions::draw::for_rand!($type, $float);

        impl $crate::distributions::Distribution<$float> for $type {
            #[cfg_attr(debug_assertions, inline(never))]
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn quantile(&self, word: $word) -> $float {
                self.invert::<$float>($crate::distributions::cell::Bits(word))
            }

            fn quantiles(&self, words: &mut [$word]) {
                $crate::distributions::continuous::continuous!(
                    @all self, words, $float $(, $invert_all)?
                );
            }

            #[inline]
            fn check(&self) -> $crate::Result<()> {
                self.fits::<$float>()
            }

            $($more)*
        }
    };
    (@all $self:ident, $words:ident, $float:ty, $invert_all:ident) => {
        $self.$invert_all::<$float>($words)
    };
    (@all $self:ident, $words:ident, $float:ty) => {
        $crate::simd::dispatch!(_ => {
            // A copy cannot overlap the words, so its fields stay in registers.
            let distribution = *$self;
            for word in $words {
                let cell = $crate::distributions::cell::Bits(*word);
                *word = distribution.invert::<$float>(cell).to_bits();
            }
        })
    };
    (@at $self:ident, $values:ident, $at_all:ident) => {
        $self.$at_all($values)
    };
    (@at $self:ident, $values:ident) => {
        $crate::simd::dispatch!(_ => for value in $values {
            *value = $self.at(*value);
        })
    };
}
pub(super) use continuous;
