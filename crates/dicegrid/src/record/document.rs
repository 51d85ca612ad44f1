//! A recipe, a rectangle and a digest.

use alloc::vec::Vec;

use super::{Digest, Digester, Recipe};
use crate::error::{Result, ensure};
use crate::{Cells, Layout, Region, Span, Value, with_table};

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
        let digest = digest(&recipe, Region { rows, columns, layout: Layout::RowMajor })?;
        let record = Self { recipe, rows, columns, digest };
        Self::check_len(record.to_json().len()).map(|()| record)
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
        self.check_digest(digest(&self.recipe, self.region())?)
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

fn digest(recipe: &Recipe, region: Region) -> Result<Digest> {
    fn of<T: Value>(table: &dyn Cells<T>, region: Region) -> Digest {
        let (mut digester, mut values) = (Digester::default(), Vec::new());
        for part in region.parts(1 << 15) {
            values.resize(part.len(), T::zeroed());
            table.read_region(part, &mut values);
            digester.update(&values);
        }
        digester.finish()
    }
    let table = recipe.table()?;
    table.check(region)?;
    Ok(with_table!(&table, table => of(table, region)))
}
