//! What the continuous distributions share: their ranges, and whether a type can hold them.

use super::limits::{ensure_reach, ensure_scale};
use crate::error::{Result, ensure};
use crate::math::Float;
use crate::{Plain, Word};

#[inline(always)]
fn is_narrow<W: Word>() -> bool {
    size_of::<W>() == 4
}

/// The u of [`Float::sides`], exactly.
#[inline(always)]
pub(super) fn centre<F: Float>(word: F::Word) -> f64 {
    if is_narrow::<F::Word>() {
        let from_middle = (bytemuck::cast::<_, u32>(word) ^ 1 << 31) as i32;
        (f64::from(from_middle) + (0.5 + (1u64 << 31) as f64)) * (1.0 / (1u64 << 32) as f64)
    } else {
        f64::from_word(bytemuck::cast(word))
    }
}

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
    fn ends<F: Float>(&self) -> [F; 2] {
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

/// Implements `Distribution` in both precisions, from a type's generic `invert` and `fits`, and
/// its `invert_all` if it is named.
macro_rules! continuous {
    ($type:ty $(, $invert_all:ident)?) => {
        $crate::distributions::continuous::continuous!(@ $type, f32, u32 $(, $invert_all)?);
        $crate::distributions::continuous::continuous!(@ $type, f64, u64 $(, $invert_all)?);
    };
    (@ $type:ty, $float:ty, $word:ty $(, $invert_all:ident)?) => {
        impl $crate::distributions::Distribution<$float> for $type {
            #[inline(always)]
            fn quantile(&self, word: $word) -> $float {
                self.invert::<$float>(word)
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
                *word = distribution.invert::<$float>(*word).to_bits();
            }
        })
    };
}
pub(super) use continuous;
