//! Quantile functions as tables: piecewise polynomials, or steps with a guide to them.

mod fit;
mod integers;
mod inverter;
mod lazy;
mod piece;
mod pieces;
mod sampled;
mod steps;
mod stored;
mod user;

pub(super) use integers::Integers;
pub(super) use inverter::{Curve, Form, Inverter};
pub(super) use lazy::Lazy;
pub(super) use piece::Row;
pub(super) use steps::Steps;
pub use user::Tabulated;

use super::cell::centre;
use crate::math::Float;
use crate::simd::aligned::Aligned;
use crate::simd::dispatch;

/// A quantile function of `f64` uniforms from 2^-53 to 1 - 2^-53, whether or not they are cells'.
pub(crate) trait Uniforms: Send + Sync {
    fn at(&self, u: f64) -> f64;
    /// Replaces each input by its quantile.
    fn at_all(&self, given: Given, values: &mut [f64]);
}

/// What the bits of some inputs are.
#[derive(Clone, Copy)]
pub(crate) enum Given {
    Words,
    Uniforms,
}

impl Given {
    fn uniform(self, bits: u64) -> f64 {
        match self {
            Self::Words => centre::<f64>(bits),
            Self::Uniforms => f64::from_bits(bits),
        }
    }
}

/// Replaces each word by the bits of the quantile at its centre, which `f32` rounds.
pub(super) fn invert_words<F: Float>(law: &dyn Uniforms, words: &mut [F::Word]) {
    if size_of::<F>() == 8 {
        return law.at_all(Given::Words, bytemuck::cast_slice_mut(words));
    }
    let Aligned(wide) = &mut Aligned([0.0; 512]);
    for words in words.chunks_mut(wide.len()) {
        let wide = &mut wide[..words.len()];
        dispatch!(_ => for (u, &word) in wide.iter_mut().zip(&*words) {
            *u = centre::<F>(word);
        });
        law.at_all(Given::Uniforms, wide);
        dispatch!(_ => for (word, &value) in words.iter_mut().zip(&*wide) {
            *word = bytemuck::cast(F::of(value));
        });
    }
}

/// Implements `Distribution` in both precisions, from a field that is [`Uniforms`] and from `fits`.
macro_rules! tabulated {
    ($type:ty, $field:tt) => {
        impl $type {
            #[inline]
            fn invert<F: $crate::math::Float>(
                &self,
                cell: impl $crate::distributions::cell::Cell<F>,
            ) -> F {
                F::of($crate::distributions::tabulated::Uniforms::at(&self.$field, cell.centre()))
            }

            fn invert_all<F: $crate::math::Float>(&self, words: &mut [F::Word]) {
                $crate::distributions::tabulated::invert_words::<F>(&self.$field, words);
            }

            fn at_all(&self, uniforms: &mut [f64]) {
                use $crate::distributions::tabulated::{Given, Uniforms};
                self.$field.at_all(Given::Uniforms, uniforms);
            }
        }
        $crate::distributions::continuous::continuous!($type, invert_all, at_all);
    };
}
pub(super) use tabulated;
