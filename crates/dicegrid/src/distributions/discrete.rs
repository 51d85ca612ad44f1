//! What the discrete distributions share: the same integer for a cell, whatever type it is read as.
//!
//! The integer comes from the cell's 64 bits. A 32-bit fill starts from the high words alone, and
//! tries them with the smallest and the largest low word. The quantile is monotone, so where the
//! two agree, as they nearly always do, the low words need never be made.

use super::source::Words;
use crate::aligned::Aligned;
use crate::error::{Result, ensure};
use crate::output::AnyOutput;
use crate::scratch::with_scratch;
use crate::simd::dispatch;
use crate::tiles::for_parts;
use crate::value::Form;
use crate::{Cells, Philox, Region, Scattered, Value, scattered};

/// The most words in one call of [`Discrete::integers`].
pub(super) const PART: usize = 512;

/// With this many integers, high words too often leave a part unsettled to be worth trying.
const MANY: i128 = 1 << 22;

/// A distribution of integers, which travel as their low 64 bits.
pub trait Discrete: Send + Sync {
    /// The smallest and the largest value.
    fn bounds(&self) -> (i128, i128);

    /// The quantile at a cell. `further` gives 32 bits below the cell's own.
    fn integer(&self, word: u64, further: &dyn Fn() -> u32) -> u64;

    /// Replaces each word by its [`Discrete::integer`].
    fn integers(&self, words: &mut [u64], further: &dyn Fn(&mut [u32]));
}

/// A type that integers can be read as. It has no public name.
pub trait Whole: Value {
    /// The range in which it holds every integer.
    const EXACT: (i128, i128);

    fn from_integer(bits: u64) -> Self;
}

macro_rules! whole {
    ($($type:ty: $through:ty, $low:expr, $high:expr;)+) => {$(
        impl Whole for $type {
            const EXACT: (i128, i128) = ($low as i128, $high as i128);

            #[inline(always)]
            fn from_integer(bits: u64) -> Self {
                bits as $through as Self
            }
        }
    )+};
}
whole! {
    u32: u32, 0, u32::MAX;
    i32: i32, i32::MIN, i32::MAX;
    u64: u64, 0, u64::MAX;
    i64: i64, i64::MIN, i64::MAX;
    f32: i32, -1 << 24, 1 << 24;
    f64: i64, -1i64 << 53, 1i64 << 53;
}

#[inline]
pub(super) fn check<T: Whole>(distribution: &(impl Discrete + ?Sized)) -> Result<()> {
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

/// The table whose high words lie below the source's low words.
fn further(source: &dyn Words) -> Philox {
    Philox::new(source.root_key().role(b"further."))
}

#[inline]
pub(super) fn read_cell<T: Whole>(
    distribution: &(impl Discrete + ?Sized),
    source: &impl Words,
    row: u64,
    column: u64,
) -> T {
    at_word(distribution, source, source.read_word(row, column), [row, column])
}

/// The value of a cell whose word is known.
#[inline]
pub(super) fn at_word<T: Whole>(
    distribution: &(impl Discrete + ?Sized),
    source: &dyn Words,
    word: u64,
    [row, column]: [u64; 2],
) -> T {
    T::from_integer(distribution.integer(word, &|| further(source).read_cell(row, column)))
}

pub(super) fn read_region<T: Whole>(
    distribution: &dyn Discrete,
    source: &dyn Words,
    region: Region,
    out: &mut [T],
) {
    let (low, high) = distribution.bounds();
    if size_of::<T>() == 4 && high - low >= MANY {
        let len = out.len().min(4096);
        return with_scratch(8 * len, &mut |mut scratch| {
            let integers = scratch.take::<u64>(len);
            for_parts(region, out, len as u64, |part, out| {
                let integers = &mut integers[..out.len()];
                read_region(distribution, source, part, integers);
                store_if_equal(integers, integers, out);
            });
        });
    }
    // Large enough for the source to reach its speed, and small enough to stay in cache.
    for_parts(region, out, 1 << 16, |part, out| {
        source.read_words(part, AnyOutput::new(out, Form::Bits, None));
        invert(distribution, source, part, out);
    });
}

pub(super) fn read_scattered<T: Whole>(
    distribution: &dyn Discrete,
    source: &dyn Words,
    cells: Scattered<'_>,
    out: &mut [T],
) {
    const { assert!(scattered::PART <= PART) };
    let integers = &mut [0; scattered::PART][..out.len()];
    source.read_scattered_words(cells, AnyOutput::new(integers, Form::Bits, None));
    distribution.integers(integers, &|out| further(source).read_scattered(cells, out));
    store_if_equal(integers, integers, out);
}

/// Replaces the bits of a region's words by its values.
pub(super) fn invert<T: Whole>(
    distribution: &dyn Discrete,
    source: &dyn Words,
    region: Region,
    values: &mut [T],
) {
    let integers = |part: Region, words: &mut [u64]| {
        distribution.integers(words, &|out| further(source).read_region(part, out));
    };
    if size_of::<T>() == 8 {
        return for_parts(region, values, PART as u64, |part, values| {
            integers(part, bytemuck::cast_slice_mut(values));
            if T::EXACT.1 < i64::MAX.into() {
                dispatch!(_ => for value in values {
                    *value = T::from_integer(bytemuck::cast(*value));
                });
            }
        });
    }
    let (Aligned([lows, highs]), slack) = (&mut Aligned([[0; PART]; 2]), source.slack());
    for_parts(region, values, PART as u64, |part, values| {
        let (lows, highs) = (&mut lows[..values.len()], &mut highs[..values.len()]);
        bracket(bytemuck::cast_slice(values), slack, lows, highs);
        integers(part, lows);
        integers(part, highs);
        if !store_if_equal(lows, highs, values) {
            source.read_words(part, AnyOutput::new(lows, Form::Bits, None));
            integers(part, lows);
            store_if_equal(lows, lows, values);
        }
    });
}

/// The smallest and the largest 64-bit words of the cells with these 32-bit words.
fn bracket(words: &[u32], slack: u32, lows: &mut [u64], highs: &mut [u64]) {
    dispatch!(_ => {
        for ((word, low), high) in words.iter().zip(lows).zip(highs) {
            *low = u64::from(word.saturating_sub(slack)) << 32;
            *high = u64::from(word.saturating_add(slack)) << 32 | 0xffff_ffff;
        }
    });
}

/// Stores `integers`, and tells whether they equal `others`.
fn store_if_equal<T: Whole>(integers: &[u64], others: &[u64], out: &mut [T]) -> bool {
    dispatch!(_ => {
        let mut differences = 0;
        for ((slot, &integer), other) in out.iter_mut().zip(integers).zip(others) {
            *slot = T::from_integer(integer);
            differences |= integer ^ other;
        }
        differences == 0
    })
}

/// Makes a method's table under a [`Discrete`] type readable as every [`Whole`] one.
macro_rules! discrete {
    ($type:ty) => {
        $crate::distributions::discrete::discrete!($type: u32, i32, u64, i64, f32, f64);
    };
    ($type:ty: $($value:ty),+) => {$(
        impl<M: $crate::Method> $crate::Cells<$value> for $crate::Mapped<M, $type> {
            #[inline]
            fn check(&self, _: $crate::Region) -> $crate::Result<()> {
                super::discrete::check::<$value>(&self.distribution)
            }

            #[inline]
            fn read_cell(&self, row: u64, column: u64) -> $value {
                super::discrete::read_cell(&self.distribution, &self.method, row, column)
            }

            fn read_region(&self, region: $crate::Region, out: &mut [$value]) {
                super::discrete::read_region(&self.distribution, &self.method, region, out);
            }

            fn read_scattered(&self, cells: $crate::Scattered<'_>, out: &mut [$value]) {
                super::discrete::read_scattered(&self.distribution, &self.method, cells, out);
            }
        }
    )+};
}
pub(super) use discrete;
