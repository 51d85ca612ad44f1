//! The trait of distributions, and tables under one.

use crate::output::AnyOutput;
use crate::simd::dispatch;
use crate::value::Form;
use crate::{Cells, Endless, Mapped, Method, Region, Table, Value};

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
}

impl<M, D> Table for Mapped<M, D> {}
impl<M, D> Endless for Mapped<M, D> {}

impl<M: Method, D: Distribution<T>, T: Value> Cells<T> for Mapped<M, D> {
    #[inline]
    fn read_cell(&self, row: u64, column: u64) -> T {
        self.distribution.quantile(self.method.word(row, column))
    }

    fn read_region(&self, region: Region, out: &mut [T]) {
        let transform = |words: &mut [T::Word]| self.distribution.quantiles(words);
        self.method.write_words(region, AnyOutput::new(out, Form::Bits, Some(&transform)));
    }
}
