//! The uniform tables that distributions can be put on.

use crate::table::output::AnyOutput;
use crate::{Key, Method, Region, Result, Scattered, Word};

/// A table of uniform cells: any [`Method`], or a [`LatinHypercube`](super::LatinHypercube).
pub trait Source: Words {}

/// What a source computes. It has no public name, which seals [`Source`].
pub trait Words: Sync {
    /// The key from which to derive bits beyond a cell's 64.
    fn root_key(&self) -> Key;

    /// Refuses a region, read as values of this many bytes, that passes the source's limits.
    #[inline]
    fn check_words(&self, _region: Region, _bytes: usize) -> Result<()> {
        Ok(())
    }

    fn read_word<W: Word>(&self, row: u64, column: u64) -> W
    where
        Self: Sized;

    /// `output` holds exactly the region's cells.
    fn read_words(&self, region: Region, output: AnyOutput<'_>);

    fn read_scattered_words(&self, cells: Scattered<'_>, output: AnyOutput<'_>);
}

impl<M: Method> Source for M {}

impl<M: Method> Words for M {
    fn root_key(&self) -> Key {
        self.key()
    }

    #[inline]
    fn read_word<W: Word>(&self, row: u64, column: u64) -> W {
        self.word(row, column)
    }

    fn read_words(&self, region: Region, output: AnyOutput<'_>) {
        self.write_words(region, output);
    }

    fn read_scattered_words(&self, cells: Scattered<'_>, output: AnyOutput<'_>) {
        self.gather_words(cells, output);
    }
}
