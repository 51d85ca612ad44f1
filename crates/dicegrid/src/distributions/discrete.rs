//! What the discrete distributions share: the same integer for a cell, whatever type it is read as.
//!
//! So the integer always comes from the cell's 64 bits. Trying the high word alone first costs more
//! than the low words that it saves.

use crate::address::scattered::SCATTERED;
use crate::error::{Result, ensure};
use crate::methods::DynMethod;
use crate::simd::dispatch;
use crate::simd::scratch::with_scratch;
use crate::table::output::AnyOutput;
use crate::table::tiles::for_parts;
use crate::table::value::Form;
use crate::{Cells, Method, Philox, Region, Scattered, Value};

/// The most words in one call of [`Discrete::integers`].
pub(super) const PART: usize = 512;

/// Cells of a 32-bit type that are made at once: enough for the source to reach its speed.
const NARROWED: usize = 4096;

/// A distribution of integers, which travel as their low 64 bits.
pub trait Discrete: Send + Sync {
    /// The smallest and the largest value.
    fn bounds(&self) -> (i128, i128);

    /// The quantile at a cell. `further` gives 32 bits below the cell's own.
    fn integer(&self, word: u64, further: &dyn Fn() -> u32) -> u64;

    /// Replaces each word by its [`Discrete::integer`].
    fn integers(&self, words: &mut [u64], further: &dyn Fn(&mut [u32]));

    /// The quantile at a uniform, which need not be a cell's, for integers that `f64` holds.
    #[inline]
    #[cfg(feature = "alloc")]
    fn at(&self, u: f64) -> f64 {
        f64::from_integer(self.integer(super::cell::word_at(u), &|| 0))
    }

    /// Replaces each uniform by its quantile.
    #[cfg(feature = "alloc")]
    fn at_uniforms(&self, values: &mut [f64]) {
        values.iter_mut().for_each(|value| *value = self.at(*value));
    }
}

#[inline]
pub(super) fn check<T: Value>(distribution: &(impl Discrete + ?Sized)) -> Result<()> {
    let (low, high) = distribution.bounds();
    ensure!(
        T::EXACT.0 <= low && high <= T::EXACT.1,
        Parameter,
        "the type of the values must hold each of a distribution's integers exactly",
        "{low} to {high} for {}",
        core::any::type_name::<T>()
    );
    Ok(())
}

/// The table that supplies 32 more bits where the 64 of a cell cannot decide its integer.
fn further(source: &dyn DynMethod) -> Philox {
    Philox::new(source.extension().role(b"further."))
}

#[inline]
pub(super) fn read_cell<T: Value>(
    distribution: &(impl Discrete + ?Sized),
    source: &impl Method,
    row: u64,
    column: u64,
) -> T {
    at_word(distribution, source, source.word(row, column), [row, column])
}

/// The value of a cell whose word is known.
#[inline]
pub(super) fn at_word<T: Value>(
    distribution: &(impl Discrete + ?Sized),
    source: &dyn DynMethod,
    word: u64,
    [row, column]: [u64; 2],
) -> T {
    T::from_integer(distribution.integer(word, &|| further(source).read_cell(row, column)))
}

pub(super) fn read_region<T: Value>(
    distribution: &dyn Discrete,
    source: &dyn DynMethod,
    region: Region,
    out: &mut [T],
) {
    if size_of::<T>() == 4 {
        let len = out.len().min(NARROWED);
        return with_scratch(8 * len, &mut |mut scratch| {
            let integers = scratch.take::<u64>(len);
            for_parts(region, out, len as u64, |part, out| {
                let integers = &mut integers[..out.len()];
                read_region(distribution, source, part, integers);
                store(integers, out);
            });
        });
    }
    // Large enough for the source to reach its speed, and small enough to stay in cache.
    for_parts(region, out, 1 << 16, |part, out| {
        source.fill_words(part, AnyOutput::new(out, Form::Bits, None));
        invert(distribution, source, part, out);
    });
}

pub(super) fn read_scattered<T: Value>(
    distribution: &dyn Discrete,
    source: &dyn DynMethod,
    cells: Scattered<'_>,
    out: &mut [T],
) {
    const { assert!(SCATTERED <= PART) };
    cells.assert_fits(out);
    let integers = &mut [0; SCATTERED][..cells.len()];
    source.look_up_words(cells, AnyOutput::new(integers, Form::Bits, None));
    distribution.integers(integers, &|out| further(source).read_scattered(cells, out));
    store(integers, out);
}

/// Replaces the bits of a region's words by its values. Words of 32 bits have to be read again.
pub(super) fn invert<T: Value>(
    distribution: &dyn Discrete,
    source: &dyn DynMethod,
    region: Region,
    values: &mut [T],
) {
    if size_of::<T>() == 4 {
        return read_region(distribution, source, region, values);
    }
    for_parts(region, values, PART as u64, |part, values| {
        let words = bytemuck::cast_slice_mut(values);
        distribution.integers(words, &|out| further(source).read_region(part, out));
        if T::EXACT.1 < i64::MAX.into() {
            dispatch!(_ => for value in values {
                *value = T::from_integer(bytemuck::cast(*value));
            });
        }
    });
}

pub(super) fn store<T: Value>(integers: &[u64], out: &mut [T]) {
    dispatch!(_ => for (slot, &integer) in out.iter_mut().zip(integers) {
        *slot = T::from_integer(integer);
    });
}

/// Makes a method's table under a [`Discrete`] type readable as every [`Value`], and the type a
/// `Marginal`.
macro_rules! discrete {
    ($type:ty) => {
        $crate::distributions::discrete::discrete!($type: u32, i32, u64, i64, f32, f64);

        #[cfg(feature = "alloc")]
        impl From<$type> for $crate::distributions::Marginal {
            fn from(distribution: $type) -> Self {
                Self::discrete(distribution)
            }
        }
    };
    ($type:ty: $($value:ty),+) => {$(
        impl $crate::distributions::Draw<$value> for $type {
            #[inline(always)]
            fn try_draw(&self, bits: &mut impl $crate::distributions::draw::Bits) -> $crate::Result<$value> {
                $crate::distributions::draw::integer(self, bits)
            }
        }
        $crate::distributions::draw::for_rand!($type, $value);

        impl<M: $crate::Method> $crate::Cells<$value> for $crate::Mapped<M, $type> {
            #[inline]
            fn check(&self, region: $crate::Region) -> $crate::Result<()> {
                self.method.check_limits(region, size_of::<$value>())?;
                $crate::distributions::discrete::check::<$value>(&self.distribution)
            }

            #[inline]
            fn read_cell(&self, row: u64, column: u64) -> $value {
                $crate::distributions::discrete::read_cell(&self.distribution, &self.method, row, column)
            }

            fn read_region(&self, region: $crate::Region, out: &mut [$value]) {
                $crate::distributions::discrete::read_region(&self.distribution, &self.method, region, out);
            }

            fn read_scattered(&self, cells: $crate::Scattered<'_>, out: &mut [$value]) {
                $crate::distributions::discrete::read_scattered(&self.distribution, &self.method, cells, out);
            }
        }
    )+};
}
pub(super) use discrete;
