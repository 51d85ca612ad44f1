//! What a quantile function takes from a cell.

use crate::math::Float;
use crate::math::normal::normal_quantile;
use crate::{Plain, Word};

#[inline(always)]
pub(super) fn is_narrow<W: Word>() -> bool {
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

/// Where a quantile is taken: at a table's cell, or at a uniform that the user gives as an `f64`.
pub(super) trait Cell<F>: Copy {
    /// The plain uniform.
    fn uniform(self) -> F;
    /// As [`Float::sides`].
    fn sides(self) -> (F, F);
    /// As [`Float::normal`].
    fn normal(self, mean: F, sd: F) -> F;
    /// As [`centre`].
    fn centre(self) -> f64;

    /// The 64 bits that a discrete distribution would take.
    #[inline(always)]
    #[cfg(feature = "alloc")]
    fn wide_word(self) -> u64 {
        word_at(self.centre())
    }
}

/// The last word below a uniform. So a step that falls exactly on it counts as reached.
#[inline(always)]
pub(super) fn word_at(u: f64) -> u64 {
    ((u * (1u128 << 64) as f64) as u64).saturating_sub(1)
}

/// A table's cell.
#[derive(Clone, Copy)]
pub(super) struct Bits<F: Float>(pub(super) F::Word);

impl<F: Float> Cell<F> for Bits<F> {
    #[inline(always)]
    fn uniform(self) -> F {
        F::from_word(self.0)
    }

    #[inline(always)]
    fn sides(self) -> (F, F) {
        F::sides(self.0)
    }

    #[inline(always)]
    fn normal(self, mean: F, sd: F) -> F {
        F::normal(self.0, mean, sd)
    }

    #[inline(always)]
    fn centre(self) -> f64 {
        centre::<F>(self.0)
    }

    #[inline(always)]
    #[cfg(feature = "alloc")]
    fn wide_word(self) -> u64 {
        bytemuck::try_cast(self.0)
            .unwrap_or_else(|_| u64::from(bytemuck::cast::<_, u32>(self.0)) << 32 | 1 << 31)
    }
}

impl Cell<f64> for f64 {
    #[inline(always)]
    fn uniform(self) -> f64 {
        self
    }

    #[inline(always)]
    fn sides(self) -> (f64, f64) {
        (self, 1.0 - self)
    }

    #[inline(always)]
    fn normal(self, mean: f64, sd: f64) -> f64 {
        mean + sd * normal_quantile(self)
    }

    #[inline(always)]
    fn centre(self) -> f64 {
        self
    }
}
