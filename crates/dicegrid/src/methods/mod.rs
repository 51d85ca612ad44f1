//! The methods that fill a table.

mod latin_hypercube;
mod philox;
pub(crate) mod sobol;

pub use latin_hypercube::LatinHypercube;
pub use philox::{Philox, PhiloxRng};
pub use sobol::{Sobol, UnscrambledSobol};

use crate::table::output::AnyOutput;
use crate::{Key, Region, Scattered, Word};

/// A keyed, endless table of uniform cells: [`Sobol`], [`Philox`] or [`AnyMethod`].
///
/// Code that is generic over this trait turns from Monte Carlo to quasi-Monte Carlo by one word.
/// Read the cells through [`Table`](crate::Table).
pub trait Method: Copy + core::fmt::Debug + Send + Sync + Kernel {
    /// The key that names this table.
    fn key(&self) -> Key;

    /// The table that the same method makes from another key.
    #[must_use]
    fn with_key(&self, key: Key) -> Self;

    /// This table with every cell put through a [distribution](crate::distributions).
    fn map<D>(self, distribution: D) -> Mapped<Self, D> {
        Mapped { method: self, distribution }
    }
}

/// A method's table under a distribution; see [`Method::map`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mapped<M, D> {
    /// The uniform table.
    pub method: M,
    /// What each cell is put through.
    pub distribution: D,
}

/// What a method computes. It has no public name, which seals [`Method`].
pub trait Kernel {
    fn word<W: Word>(&self, row: u64, column: u64) -> W;

    /// `output` holds exactly the region's cells.
    fn write_words(&self, region: Region, output: AnyOutput<'_>);

    fn gather_words(&self, cells: Scattered<'_>, output: AnyOutput<'_>);
}

/// A method chosen at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnyMethod {
    /// Quasi-random.
    Sobol(Sobol),
    /// Pseudo-random.
    Philox(Philox),
}

impl From<Sobol> for AnyMethod {
    fn from(method: Sobol) -> Self {
        Self::Sobol(method)
    }
}

impl From<Philox> for AnyMethod {
    fn from(method: Philox) -> Self {
        Self::Philox(method)
    }
}

impl AnyMethod {
    /// `sobol` or `philox`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Sobol(_) => "sobol",
            Self::Philox(_) => "philox",
        }
    }
}

impl Method for AnyMethod {
    fn key(&self) -> Key {
        match self {
            Self::Sobol(method) => method.key(),
            Self::Philox(method) => method.key(),
        }
    }

    fn with_key(&self, key: Key) -> Self {
        match self {
            Self::Sobol(_) => Self::Sobol(Sobol::new(key)),
            Self::Philox(_) => Self::Philox(Philox::new(key)),
        }
    }
}

impl Kernel for AnyMethod {
    #[inline]
    fn word<W: Word>(&self, row: u64, column: u64) -> W {
        match self {
            Self::Sobol(method) => method.word(row, column),
            Self::Philox(method) => method.word(row, column),
        }
    }

    fn write_words(&self, region: Region, output: AnyOutput<'_>) {
        match self {
            Self::Sobol(method) => method.write_words(region, output),
            Self::Philox(method) => method.write_words(region, output),
        }
    }

    fn gather_words(&self, cells: Scattered<'_>, output: AnyOutput<'_>) {
        match self {
            Self::Sobol(method) => method.gather_words(cells, output),
            Self::Philox(method) => method.gather_words(cells, output),
        }
    }
}
