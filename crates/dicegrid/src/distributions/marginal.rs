//! One column's distribution, of whatever type.

use alloc::sync::Arc;
use core::{any::Any, fmt, marker::PhantomData};

use bytemuck::{cast, cast_slice_mut};

use super::Distribution;
use super::discrete::{self, Discrete};
use crate::error::{Result, ensure};
use crate::methods::DynMethod;
use crate::table::output::AnyOutput;
use crate::table::value::Form;
use crate::{Method, Region, Scattered, Value, Word};

/// The distribution of a column of a [`Design`](super::Design). A clone shares its storage.
///
/// `into()` makes one from any of the library's distributions of one value, from an
/// [`AnyDistribution`](super::AnyDistribution), or from your own [`Distribution`] of both floats.
#[derive(Clone)]
pub struct Marginal {
    kind: Kind,
    /// Whether `f32`, and `f64`, is known to hold the values. Asking again at each look-up would
    /// take nearly as long as the quantile.
    fits: [bool; 2],
}

#[derive(Clone)]
enum Kind {
    Continuous(Arc<dyn Continuous>),
    Discrete(Arc<dyn Discrete>),
}

pub trait Continuous: Distribution<f32> + Distribution<f64> + Send + Any {}
impl<D: Distribution<f32> + Distribution<f64> + Send + Any> Continuous for D {}

impl<D: Distribution<f32> + Distribution<f64> + Send + 'static> From<D> for Marginal {
    fn from(distribution: D) -> Self {
        Self::new(Kind::Continuous(Arc::new(distribution)))
    }
}

/// A continuous distribution, for a `T` that is known to be `f32` or `f64`.
#[derive(Clone, Copy)]
pub(super) struct AsFloat<'a, T>(&'a dyn Continuous, PhantomData<T>);

impl<T: Value> Distribution<T> for AsFloat<'_, T> {
    #[inline]
    fn quantile(&self, word: T::Word) -> T {
        match T::Word::HAS_LOW {
            true => cast::<f64, T>(self.0.quantile(cast(word))),
            false => cast::<f32, T>(self.0.quantile(cast(word))),
        }
    }

    #[inline]
    fn quantiles(&self, words: &mut [T::Word]) {
        match T::Word::HAS_LOW {
            true => Distribution::<f64>::quantiles(self.0, cast_slice_mut(words)),
            false => Distribution::<f32>::quantiles(self.0, cast_slice_mut(words)),
        }
    }

    #[inline]
    fn check(&self) -> Result<()> {
        match T::Word::HAS_LOW {
            true => Distribution::<f64>::check(self.0),
            false => Distribution::<f32>::check(self.0),
        }
    }
}

/// A marginal as one type reads it.
pub(super) enum Reader<'a, T> {
    Continuous(AsFloat<'a, T>),
    Discrete(&'a dyn Discrete),
}

impl Marginal {
    fn new(kind: Kind) -> Self {
        let unchecked = Self { kind, fits: [false; 2] };
        let fits = [unchecked.check::<f32>().is_ok(), unchecked.check::<f64>().is_ok()];
        Self { fits, ..unchecked }
    }

    pub(super) fn discrete(distribution: impl Discrete + 'static) -> Self {
        Self::new(Kind::Discrete(Arc::new(distribution)))
    }

    /// Refuses a type that cannot hold the values.
    #[inline(always)]
    pub(super) fn check<T: Value>(&self) -> Result<()> {
        if T::IS_FLOAT && self.fits[usize::from(T::Word::HAS_LOW)] {
            return Ok(());
        }
        self.reader::<T>()?.check()
    }

    /// The distribution, if it is a continuous one of this type.
    pub(super) fn downcast<D: Any>(&self) -> Option<&D> {
        let Kind::Continuous(distribution) = &self.kind else { return None };
        (&**distribution as &dyn Any).downcast_ref()
    }

    /// The smallest and the largest value, if they are integers.
    pub fn integer_bounds(&self) -> Option<(i128, i128)> {
        match &self.kind {
            Kind::Continuous(_) => None,
            Kind::Discrete(distribution) => Some(distribution.bounds()),
        }
    }

    /// Writes the values of 64-bit cells that are no method's, in a type that has passed the check.
    pub(super) fn at_wide_words<T: Value>(&self, words: &mut [u64], out: &mut [T]) {
        match &self.kind {
            Kind::Continuous(law) => Distribution::<f64>::quantiles(&**law, words),
            Kind::Discrete(law) => {
                words.chunks_mut(discrete::PART).for_each(|words| law.integers(words, &|_| {}));
                return discrete::store(words, out);
            }
        }
        for (value, &bits) in out.iter_mut().zip(&*words) {
            *value = if T::Word::HAS_LOW { cast(bits) } else { cast(f64::from_bits(bits) as f32) };
        }
    }

    /// Replaces each uniform by its quantile.
    pub(super) fn at_uniforms(&self, values: &mut [f64]) {
        match &self.kind {
            Kind::Continuous(law) => Distribution::<f64>::at_uniforms(&**law, values),
            Kind::Discrete(law) => law.at_uniforms(values),
        }
    }

    #[inline(always)]
    pub(super) fn reader<T: Value>(&self) -> Result<Reader<'_, T>> {
        match &self.kind {
            Kind::Discrete(distribution) => Ok(Reader::Discrete(&**distribution)),
            Kind::Continuous(distribution) => {
                let name = core::any::type_name::<T>();
                ensure!(
                    T::IS_FLOAT,
                    Parameter,
                    "a continuous distribution needs f32 or f64",
                    "{name}"
                );
                Ok(Reader::Continuous(AsFloat(&**distribution, PhantomData)))
            }
        }
    }
}

impl<T: Value> Reader<'_, T> {
    fn check(&self) -> Result<()> {
        match *self {
            Self::Continuous(distribution) => distribution.check(),
            Self::Discrete(distribution) => discrete::check::<T>(distribution),
        }
    }

    #[inline(always)]
    pub(super) fn read_cell(&self, source: &impl Method, row: u64, column: u64) -> T {
        match *self {
            Self::Continuous(distribution) => distribution.quantile(source.word(row, column)),
            Self::Discrete(distribution) => discrete::read_cell(distribution, source, row, column),
        }
    }

    pub(super) fn read_region(&self, source: &dyn DynMethod, region: Region, out: &mut [T]) {
        match *self {
            Self::Continuous(distribution) => {
                let transform =
                    |words: &mut [u32]| distribution.quantiles(bytemuck::cast_slice_mut(words));
                source.fill_words(region, AnyOutput::new(out, Form::Bits, Some(&transform)));
            }
            Self::Discrete(distribution) => {
                discrete::read_region(distribution, source, region, out)
            }
        }
    }

    pub(super) fn read_scattered(
        &self,
        source: &dyn DynMethod,
        cells: Scattered<'_>,
        out: &mut [T],
    ) {
        match *self {
            Self::Continuous(distribution) => {
                cells.assert_fits(out);
                source.look_up_words(cells, AnyOutput::new(out, Form::Bits, None));
                distribution.quantiles(cast_slice_mut(out));
            }
            Self::Discrete(distribution) => {
                discrete::read_scattered(distribution, source, cells, out)
            }
        }
    }

    /// The value of a cell, given its word of the type's size.
    pub(super) fn at_word(
        &self,
        source: &impl Method,
        word: T::Word,
        [row, column]: [u64; 2],
    ) -> T {
        match *self {
            Self::Continuous(distribution) => distribution.quantile(word),
            Self::Discrete(distribution) => match bytemuck::try_cast(word) {
                Ok(wide) => discrete::at_word(distribution, source, wide, [row, column]),
                Err(_) => self.read_cell(source, row, column),
            },
        }
    }

    /// Replaces the bits of a region's words by its values.
    pub(super) fn invert(&self, source: &impl Method, region: Region, values: &mut [T]) {
        match (self, values) {
            // One row of a design is common, and a bulk kernel would take longer to start.
            (_, [value]) => {
                let address = [region.rows.start(), region.columns.start()];
                *value = self.at_word(source, cast(*value), address);
            }
            (Self::Continuous(distribution), values) => {
                distribution.quantiles(cast_slice_mut(values));
            }
            (Self::Discrete(distribution), values) => {
                discrete::invert(*distribution, source, region, values);
            }
        }
    }
}

impl fmt::Debug for Marginal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Marginal")
            .field("integer_bounds", &self.integer_bounds())
            .finish_non_exhaustive()
    }
}
