//! A recipe, a rectangle and a digest.

use super::{Digest, Recipe};
use crate::error::{Error, Result, ensure, error};
use crate::{Layout, Region, Span};

/// All that is needed to make some values again, and to know that they are the same.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The table.
    pub recipe: Recipe,
    /// Its rows that were read.
    pub rows: Span,
    /// Its columns that were read.
    pub columns: Span,
    /// The digest of their values.
    pub digest: Digest,
}

impl Record {
    /// Records a rectangle. This makes all of its values, in constant memory.
    ///
    /// # Errors
    /// If the recipe is invalid, the rectangle passes the table's limits, or the record is too
    /// long to be read back.
    pub fn new(recipe: Recipe, rows: Span, columns: Span) -> Result<Self> {
        let table = recipe.table()?;
        Self::with_digest(recipe, rows, columns, |region| Digest::of(&table, region, || Ok(())))
    }

    /// [`Record::new`] for a caller that makes the values itself. `digest` is not called for a record
    /// that would be too long.
    ///
    /// # Errors
    /// That of `digest`, or if the record is too long to be read back.
    pub fn with_digest<E: From<Error>>(
        recipe: Recipe,
        rows: Span,
        columns: Span,
        digest: impl FnOnce(Region) -> Result<Digest, E>,
    ) -> Result<Self, E> {
        if recipe.content.law().is_ok_and(|law| !law.is_storable()) {
            let rule = "a record needs distributions that are tabulated in full";
            return Err(error!(Parameter, rule, "one that calls its own function").into());
        }
        let record = Self { recipe, rows, columns, digest: Digest(0) };
        record.check_own_len()?;
        Ok(Self { digest: digest(record.region())?, ..record })
    }

    /// The recorded rectangle.
    pub fn region(&self) -> Region {
        Region { rows: self.rows, columns: self.columns, layout: Layout::RowMajor }
    }

    /// Makes the values again, in constant memory, and compares their digest.
    ///
    /// # Errors
    /// As [`Record::new`] and [`Record::check_digest`].
    pub fn verify(&self) -> Result<()> {
        self.check_digest(Digest::of(&self.recipe.table()?, self.region(), || Ok::<_, Error>(()))?)
    }

    /// Compares the digest of values that the caller made.
    ///
    /// # Errors
    /// If it is not the recorded one.
    pub fn check_digest(&self, found: Digest) -> Result<()> {
        ensure!(
            found == self.digest,
            Mismatch,
            "the values must have the record's digest",
            "{found} where it says {}",
            self.digest
        );
        Ok(())
    }
}
