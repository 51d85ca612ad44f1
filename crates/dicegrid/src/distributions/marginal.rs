//! One column's distribution, of whatever type.

use alloc::sync::Arc;
use core::fmt;

use super::discrete::{self, Discrete, Whole};
use super::source::Words;
use super::{Bernoulli, Categorical, Distribution, Integer};
use crate::error::{Result, error};
use crate::output::AnyOutput;
use crate::value::Form;
use crate::{Region, Scattered};

/// The distribution of a column of a [`Design`](super::Design). A clone shares its storage.
///
/// `into()` makes one from any of the library's distributions of one value, from an
/// [`AnyDistribution`](super::AnyDistribution), or from your own [`Distribution`] of both floats.
#[derive(Clone)]
pub struct Marginal(Kind);

#[derive(Clone)]
enum Kind {
    Continuous(Arc<dyn Continuous>),
    Discrete(Arc<dyn Discrete>),
}

pub trait Continuous: Distribution<f32> + Distribution<f64> + Send {}
impl<D: Distribution<f32> + Distribution<f64> + Send> Continuous for D {}

impl<D: Distribution<f32> + Distribution<f64> + Send + 'static> From<D> for Marginal {
    fn from(distribution: D) -> Self {
        Self(Kind::Continuous(Arc::new(distribution)))
    }
}

macro_rules! from_discrete {
    ($($type:ty),+) => {$(
        impl From<$type> for Marginal {
            fn from(distribution: $type) -> Self {
                Self(Kind::Discrete(Arc::new(distribution)))
            }
        }
    )+};
}
from_discrete!(Integer, Bernoulli, Categorical);

/// Any type that fills write. It has no public name.
pub trait Readable: Whole {
    /// `None` for the integer types.
    fn continuous(_: &dyn Continuous) -> Option<&dyn Distribution<Self>> {
        None
    }
}

impl Readable for u32 {}
impl Readable for i32 {}
impl Readable for u64 {}
impl Readable for i64 {}

impl Readable for f32 {
    fn continuous(distribution: &dyn Continuous) -> Option<&dyn Distribution<Self>> {
        Some(distribution)
    }
}

impl Readable for f64 {
    fn continuous(distribution: &dyn Continuous) -> Option<&dyn Distribution<Self>> {
        Some(distribution)
    }
}

/// A marginal as one type reads it.
pub(super) enum Reader<'a, T> {
    Continuous(&'a dyn Distribution<T>),
    Discrete(&'a dyn Discrete),
}

impl Marginal {
    /// The smallest and the largest value, if they are integers.
    pub fn integer_bounds(&self) -> Option<(i128, i128)> {
        match &self.0 {
            Kind::Continuous(_) => None,
            Kind::Discrete(distribution) => Some(distribution.bounds()),
        }
    }

    pub(super) fn reader<T: Readable>(&self) -> Result<Reader<'_, T>> {
        match &self.0 {
            Kind::Discrete(distribution) => Ok(Reader::Discrete(&**distribution)),
            Kind::Continuous(distribution) => {
                T::continuous(&**distribution).map(Reader::Continuous).ok_or_else(|| {
                    let name = core::any::type_name::<T>();
                    error!(Parameter, "a continuous distribution needs f32 or f64", "{name}")
                })
            }
        }
    }
}

impl<T: Readable> Reader<'_, T> {
    pub(super) fn check(&self) -> Result<()> {
        match *self {
            Self::Continuous(distribution) => distribution.check(),
            Self::Discrete(distribution) => discrete::check::<T>(distribution),
        }
    }

    pub(super) fn read_cell(&self, source: &impl Words, row: u64, column: u64) -> T {
        match *self {
            Self::Continuous(distribution) => distribution.quantile(source.read_word(row, column)),
            Self::Discrete(distribution) => discrete::read_cell(distribution, source, row, column),
        }
    }

    pub(super) fn read_region(&self, source: &dyn Words, region: Region, out: &mut [T]) {
        match *self {
            Self::Continuous(distribution) => {
                let transform = |words: &mut [T::Word]| distribution.quantiles(words);
                source.read_words(region, AnyOutput::new(out, Form::Bits, Some(&transform)));
            }
            Self::Discrete(distribution) => {
                discrete::read_region(distribution, source, region, out)
            }
        }
    }

    pub(super) fn read_scattered(&self, source: &dyn Words, cells: Scattered<'_>, out: &mut [T]) {
        match *self {
            Self::Continuous(distribution) => {
                source.read_scattered_words(cells, AnyOutput::new(out, Form::Bits, None));
                distribution.quantiles(bytemuck::cast_slice_mut(out));
            }
            Self::Discrete(distribution) => {
                discrete::read_scattered(distribution, source, cells, out)
            }
        }
    }

    /// The value of a cell, given its word of the type's size.
    pub(super) fn at_word(&self, source: &impl Words, word: T::Word, [row, column]: [u64; 2]) -> T {
        match *self {
            Self::Continuous(distribution) => distribution.quantile(word),
            Self::Discrete(distribution) => match bytemuck::try_cast(word) {
                Ok(wide) => discrete::at_word(distribution, source, wide, [row, column]),
                Err(_) => self.read_cell(source, row, column),
            },
        }
    }

    /// Replaces the bits of a region's words by its values.
    pub(super) fn invert(&self, source: &impl Words, region: Region, values: &mut [T]) {
        match (self, values) {
            // One row of a design is common, and a bulk kernel would take longer to start.
            (_, [value]) => {
                let address = [region.rows.start(), region.columns.start()];
                *value = self.at_word(source, bytemuck::cast(*value), address);
            }
            (Self::Continuous(distribution), values) => {
                distribution.quantiles(bytemuck::cast_slice_mut(values));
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
