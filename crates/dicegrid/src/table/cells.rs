//! What a table implements.

use super::rows::{FEW_CELLS, read_rows_as_cells};
use crate::{Region, Result, Scattered, Span, Value};

/// A table whose cells can be read as `T`.
///
/// Use it as a bound or a trait object, and implement it for a new kind of table. To read cells,
/// call the methods of [`Table`](crate::Table), which check their arguments first.
pub trait Cells<T: Value>: Sync {
    /// Refuses a region that passes the table's limits, or whose values `T` cannot hold. A region
    /// of no columns asks whether `T` holds them all.
    ///
    /// # Errors
    /// With the limit that is passed; see [`Error::new`](crate::Error::new).
    #[inline]
    fn check(&self, _region: Region) -> Result<()> {
        Ok(())
    }

    /// The cell at an address that has passed [`Cells::check`]; by default, a region of one cell.
    fn read_cell(&self, row: u64, column: u64) -> T {
        let mut cell = [T::zeroed()];
        self.read_region(Region::at(row, column), &mut cell);
        cell[0]
    }

    /// Writes a region that has passed [`Cells::check`] to a buffer of exactly its size.
    fn read_region(&self, region: Region, out: &mut [T]);

    /// Writes cells that have each passed [`Cells::check`] to a buffer with an element for each; by
    /// default, one at a time.
    ///
    /// # Panics
    /// If the buffer has another length.
    fn read_scattered(&self, cells: Scattered<'_>, out: &mut [T]) {
        cells.assert_fits(out);
        for (value, (row, column)) in out.iter_mut().zip(cells.iter()) {
            *value = self.read_cell(row, column);
        }
    }

    /// Writes the first columns of a row, which have passed [`Cells::check`]; by default, as cells
    /// if they are few, and otherwise as a region.
    #[inline]
    fn read_row(&self, row: u64, out: &mut [T]) {
        if out.len() > FEW_CELLS || self.makes_whole_rows() {
            return self.read_region(Region::row(row, Span::first(out.len() as u64)), out);
        }
        for (column, value) in (0..).zip(out) {
            *value = self.read_cell(row, column);
        }
    }

    /// Writes some columns of each listed row, which have passed [`Cells::check`], to a buffer of
    /// exactly their size; by default, as scattered cells or as a region for each row.
    fn read_rows(&self, rows: &[u64], columns: Span, out: &mut [T]) {
        read_rows_as_cells(self, rows, columns, out);
    }

    /// Whether a part of a row costs about as much as all of it, as with a path or a vector.
    /// Threads and gathers then make each row once. It changes no value.
    #[inline]
    fn makes_whole_rows(&self) -> bool {
        false
    }
}
