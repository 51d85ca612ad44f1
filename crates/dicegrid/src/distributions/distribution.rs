//! The trait of distributions, and tables under one.

use super::cell::{centre, word_at};
use crate::math::Float;
use crate::methods::read_row_with;
use crate::simd::dispatch;
use crate::table::output::AnyOutput;
use crate::table::rows::read_rows_as_cells;
use crate::table::value::Form;
use crate::{Cells, Mapped, Method, Region, Result, Scattered, Span, Value};

/// A distribution of `T`, given by its quantile function.
pub trait Distribution<T: Value>: Sync {
    /// The quantile at a cell. It takes the cell's bits, not a rounded float, to resolve both
    /// tails; [`Plain::from_word`](crate::Plain::from_word) gives the uniform.
    fn quantile(&self, word: T::Word) -> T;

    /// Replaces each word by the bits of its [`Distribution::quantile`].
    ///
    /// The provided loop is compiled for each SIMD level, so it vectorises a quantile that is
    /// marked `#[inline(always)]` and has no calls.
    fn quantiles(&self, words: &mut [T::Word]) {
        dispatch!(_ => for word in words {
            *word = bytemuck::cast(self.quantile(*word));
        });
    }

    /// Refuses a `T` that cannot hold the values. Tables call this before any quantile.
    ///
    /// # Errors
    /// With what does not fit.
    #[inline]
    fn check(&self) -> Result<()> {
        Ok(())
    }

    /// Replaces each uniform by its quantile. It is called only where `T` is `f64`.
    #[doc(hidden)]
    fn at_uniforms(&self, values: &mut [f64]) {
        values.iter_mut().for_each(|value| *value = f64::from_bits(word_at(*value)));
        self.quantiles(bytemuck::cast_slice_mut(values));
    }
}

/// The distribution with this quantile function, whose argument is strictly inside (0, 1).
///
/// For `f32` it is given the centre of the cell's whole high word, and its result is rounded. The
/// values are as portable as the function is.
///
/// ```
/// use dicegrid::{Key, Method, Sobol, Table, distributions::Quantile};
///
/// let radius = Sobol::new(Key::new(1)).map(Quantile(f64::sqrt));
/// assert!(radius.get::<f64>(0, 0) < 1.0);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Quantile<Q>(pub Q);

impl<Q: Fn(f64) -> f64 + Sync, F: Float> Distribution<F> for Quantile<Q> {
    #[inline(always)]
    fn quantile(&self, word: F::Word) -> F {
        F::of(self.0(centre::<F>(word)))
    }
}

impl<M: Method, D: Distribution<T>, T: Value> Cells<T> for Mapped<M, D> {
    #[inline]
    fn check(&self, region: Region) -> Result<()> {
        self.method.check_limits(region, size_of::<T>())?;
        self.distribution.check()
    }

    #[inline]
    fn read_cell(&self, row: u64, column: u64) -> T {
        self.distribution.quantile(self.method.word(row, column))
    }

    fn read_region(&self, region: Region, out: &mut [T]) {
        let transform =
            |words: &mut [u32]| self.distribution.quantiles(bytemuck::cast_slice_mut(words));
        self.method.write_words(region, AnyOutput::new(out, Form::Bits, Some(&transform)));
    }

    fn read_scattered(&self, cells: Scattered<'_>, out: &mut [T]) {
        cells.assert_fits(out);
        self.method.gather_words(cells, AnyOutput::new(out, Form::Bits, None));
        self.distribution.quantiles(bytemuck::cast_slice_mut(out));
    }

    #[inline(always)]
    fn read_row(&self, row: u64, out: &mut [T]) {
        read_row_with(
            self,
            &self.method,
            row,
            out,
            #[inline(always)]
            |word| self.distribution.quantile(word),
        );
    }

    #[inline]
    fn read_rows(&self, rows: &[u64], columns: Span, out: &mut [T]) {
        if self.method.write_rows(rows, columns, AnyOutput::new(out, Form::Bits, None)) {
            self.distribution.quantiles(bytemuck::cast_slice_mut(out));
        } else {
            read_rows_as_cells(self, rows, columns, out);
        }
    }
}
