//! Reading a table: single cells, rows, rectangles and lists of cells.

use core::marker::PhantomData;
use core::ops::{RangeBounds, RangeInclusive};

use super::gather::gather;
use super::rows;
use crate::{Addresses, Cells, Element, Item, Region, Result, Span, Value};

/// The ways to read any table. They all give the same value for the same address.
///
/// The type of the result chooses between raw bits and the two precisions; see [`Plain`](crate::Plain).
pub trait Table {
    /// One cell. For more than a few cells, a fill is many times faster.
    ///
    /// # Panics
    /// Where [`Table::try_get`] returns an error. Sobol, Philox and Ars have every address.
    #[inline]
    #[track_caller]
    fn get<T: Value>(&self, row: u64, column: u64) -> T
    where
        Self: Cells<T>,
    {
        match self.try_get(row, column) {
            Ok(value) => value,
            Err(error) => panic!("{error}"),
        }
    }

    /// One cell, or the reason why there is none.
    ///
    /// # Errors
    /// If the address is past the table's limits, or `T` cannot hold the cell's values, as `u32`
    /// cannot hold negative integers.
    #[inline]
    fn try_get<T: Value>(&self, row: u64, column: u64) -> Result<T>
    where
        Self: Cells<T>,
    {
        self.check(Region::at(row, column))?;
        Ok(self.read_cell(row, column))
    }

    /// The first `N` columns of one item's row, for less than `N` calls of [`Table::get`].
    ///
    /// # Panics
    /// Where [`Table::try_get_row`] returns an error.
    #[inline(always)]
    #[track_caller]
    fn get_row<T: Value, const N: usize>(&self, item: impl Item) -> [T; N]
    where
        Self: Cells<T>,
    {
        match self.try_get_row(item) {
            Ok(values) => values,
            Err(error) => panic!("{error}"),
        }
    }

    /// The first `N` columns of one item's row, or the reason why there are none.
    ///
    /// # Errors
    /// If the item is negative, or as [`Table::try_get`] for any of the cells.
    #[inline(always)]
    fn try_get_row<T: Value, const N: usize>(&self, item: impl Item) -> Result<[T; N]>
    where
        Self: Cells<T>,
    {
        let (row, mut values) = (item.to_row()?, [T::zeroed(); N]);
        self.check(Region::row(row, Span::first(N as u64)))?;
        self.read_row(row, &mut values);
        Ok(values)
    }

    /// The cells of a row, from column 0 to the table's last.
    ///
    /// # Errors
    /// If the row is past the table's limit, the table has no column 0, or `T` cannot hold the
    /// values of every column.
    #[inline]
    fn row<T: Value>(&self, row: u64) -> Result<Row<'_, Self, T>>
    where
        Self: Cells<T>,
    {
        self.check(Region::at(row, 0))?;
        self.check(Region { columns: Span::first(0), ..Region::at(row, 0) })?;
        Ok(Row { table: self, row, columns: 0..=u64::MAX, value: PhantomData })
    }

    /// Writes a rectangle row after row, with SIMD, on this thread.
    ///
    /// # Errors
    /// If a range is reversed or past the table's limits, or `out` does not have exactly one
    /// element for each cell. Nothing is written then.
    #[inline]
    fn fill<E: Element>(
        &self,
        rows: impl RangeBounds<u64>,
        columns: impl RangeBounds<u64>,
        out: &mut [E],
    ) -> Result<()>
    where
        Self: Cells<E::Value>,
    {
        self.fill_region(Region::row_major(rows, columns)?, out)
    }

    /// [`Table::fill`] in either layout.
    ///
    /// ```
    /// use dicegrid::{Key, Philox, Region, Table};
    ///
    /// let table = Philox::new(Key::new(1));
    /// let mut columns = [0u32; 300];
    /// table.fill_region(Region::column_major(0..100, 0..3)?, &mut columns)?;
    /// assert_eq!(columns[207], table.get::<u32>(7, 2));
    /// # Ok::<(), dicegrid::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Table::fill`].
    #[inline]
    fn fill_region<E: Element>(&self, region: Region, out: &mut [E]) -> Result<()>
    where
        Self: Cells<E::Value>,
    {
        let out = E::flatten(out);
        self.check(region)?;
        region.check_buffer(out.len())?;
        self.read_region(region, out);
        Ok(())
    }

    /// Writes the cell at each row and column of two lists, with SIMD, on this thread. A single row
    /// or column serves every cell.
    ///
    /// ```
    /// use dicegrid::{Key, Philox, Table};
    ///
    /// let (table, particles) = (Philox::new(Key::new(1)), [907, 3, 1 << 40]);
    /// let mut kicks = [0.0; 3];
    /// table.gather(&particles, &[2], &mut kicks)?;
    /// assert_eq!(kicks[1], table.get::<f64>(3, 2));
    /// # Ok::<(), dicegrid::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a list has neither one address nor one for each element of `out`, an address is past
    /// the table's limits, or `T` cannot hold a cell's values. Nothing is written then.
    fn gather<T: Value>(&self, rows: &[u64], columns: &[u64], out: &mut [T]) -> Result<()>
    where
        Self: Cells<T>,
    {
        gather(self, Addresses::new([rows, columns], out.len())?, out)
    }

    /// Writes the same columns of each item's row, row after row, with SIMD, on this thread.
    ///
    /// ```
    /// use dicegrid::{Ars, Key, Table};
    ///
    /// let (table, particles) = (Ars::new(Key::new(1)), vec![907usize, 3, 8_412_907]);
    /// let mut kicks = vec![[0.0; 3]; particles.len()];
    /// table.gather_rows(&particles, 0..3, &mut kicks)?;
    /// assert_eq!(kicks[1], table.get_row::<f64, 3>(3));
    /// # Ok::<(), dicegrid::Error>(())
    /// ```
    ///
    /// # Errors
    /// If an item is negative, or as [`Table::fill`].
    #[inline]
    fn gather_rows<E: Element>(
        &self,
        items: &[impl Item],
        columns: impl RangeBounds<u64>,
        out: &mut [E],
    ) -> Result<()>
    where
        Self: Cells<E::Value>,
    {
        let (columns, out) = (Span::new(columns)?, E::flatten(out));
        rows::check(self, items, columns, out.len())?;
        rows::read(self, items, columns, out);
        Ok(())
    }

    /// [`Table::gather_rows`] on the threads of the current Rayon pool.
    ///
    /// # Errors
    /// As [`Table::gather_rows`].
    #[cfg(feature = "rayon")]
    fn par_gather_rows<E: Element>(
        &self,
        items: &[impl Item],
        columns: impl RangeBounds<u64>,
        out: &mut [E],
    ) -> Result<()>
    where
        Self: Cells<E::Value>,
    {
        let (columns, out) = (Span::new(columns)?, E::flatten(out));
        rows::check(self, items, columns, out.len())?;
        rows::par_read(self, items, columns, out);
        Ok(())
    }

    /// [`Table::fill`] on the threads of the current Rayon pool.
    ///
    /// # Errors
    /// As [`Table::fill`].
    #[cfg(feature = "rayon")]
    fn par_fill<E: Element>(
        &self,
        rows: impl RangeBounds<u64>,
        columns: impl RangeBounds<u64>,
        out: &mut [E],
    ) -> Result<()>
    where
        Self: Cells<E::Value>,
    {
        self.par_fill_region(Region::row_major(rows, columns)?, out)
    }

    /// [`Table::fill_region`] on the threads of the current Rayon pool.
    ///
    /// # Errors
    /// As [`Table::fill`].
    #[cfg(feature = "rayon")]
    fn par_fill_region<E: Element>(&self, region: Region, out: &mut [E]) -> Result<()>
    where
        Self: Cells<E::Value>,
    {
        let out = E::flatten(out);
        self.check(region)?;
        region.check_buffer(out.len())?;
        let job = |part, out: &mut [E::Value]| self.read_region(part, out);
        super::parallel::share(region, self.makes_whole_rows(), out, &job);
        Ok(())
    }
}

/// The iterator of [`Table::row`]. Skipping columns takes constant time.
#[derive(Debug)]
pub struct Row<'a, C: ?Sized, T> {
    table: &'a C,
    row: u64,
    columns: RangeInclusive<u64>,
    value: PhantomData<T>,
}

impl<C: Table + Cells<T> + ?Sized, T: Value> Iterator for Row<'_, C, T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        self.table.try_get(self.row, self.columns.next()?).ok()
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<T> {
        self.table.try_get(self.row, self.columns.nth(n)?).ok()
    }
}

impl<T: Value> Table for dyn Cells<T> + '_ {}
impl<T: Value> Table for dyn Cells<T> + Send + '_ {}
