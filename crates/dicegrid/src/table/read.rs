//! Reading a table: single cells, rows, rectangles and lists of cells.

use core::marker::PhantomData;
use core::ops::{RangeBounds, RangeInclusive};

use crate::address::scattered::Addresses;
use crate::methods::sobol::gather::gather_net;
use crate::table::output::AnyOutput;
use crate::table::value::Form;
use crate::{Method, Plain, Region, Result, Scattered, Span, UnscrambledSobol, Value};

/// Up to this many cells, look-ups cost less than setting up a gather.
const FEW_ADDRESSES: usize = 8;

/// A table whose cells can be read as `T`.
///
/// Use it as a bound or a trait object, and implement it for a new kind of table. To read cells,
/// call the methods of [`Table`], which check their arguments first.
pub trait Cells<T: Value>: Sync {
    /// Refuses a region that passes the table's limits, or whose values `T` cannot hold. A region
    /// of no columns asks whether `T` holds them all.
    ///
    /// # Errors
    /// With the limit that is passed.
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
    fn read_scattered(&self, cells: Scattered<'_>, out: &mut [T]) {
        for (value, (row, column)) in out.iter_mut().zip(cells.iter()) {
            *value = self.read_cell(row, column);
        }
    }

    /// Whether a part of a row costs about as much as all of it, as with a path or a vector.
    /// Threads then never share a row. It changes no value.
    #[inline]
    fn makes_whole_rows(&self) -> bool {
        false
    }
}

/// A table in which every `u64` row and column is valid, so that [`Table::get`] can read it.
pub trait Endless {}

/// The ways to read any table. They all give the same value for the same address.
///
/// The type of the result chooses between raw bits and the two precisions; see [`Plain`].
pub trait Table {
    /// One cell. For more than a few cells, a fill is many times faster.
    ///
    /// # Panics
    /// Never for an address. Only if the table is under a distribution whose values `T` cannot hold,
    /// such as negative integers in `u32`; [`Table::try_get`] returns that as an error.
    #[inline]
    #[track_caller]
    fn get<T: Value>(&self, row: u64, column: u64) -> T
    where
        Self: Cells<T> + Endless,
    {
        match self.try_get(row, column) {
            Ok(value) => value,
            Err(error) => panic!("{error}"),
        }
    }

    /// One cell of a table that may have limits.
    ///
    /// # Errors
    /// If the address is past them.
    #[inline]
    fn try_get<T: Value>(&self, row: u64, column: u64) -> Result<T>
    where
        Self: Cells<T>,
    {
        self.check(Region::at(row, column))?;
        Ok(self.read_cell(row, column))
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
    fn fill<T: Value>(
        &self,
        rows: impl RangeBounds<u64>,
        columns: impl RangeBounds<u64>,
        out: &mut [T],
    ) -> Result<()>
    where
        Self: Cells<T>,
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
    fn fill_region<T: Value>(&self, region: Region, out: &mut [T]) -> Result<()>
    where
        Self: Cells<T>,
    {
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
        let cells = Addresses::new(rows, columns, out.len())?;
        if out.len() <= FEW_ADDRESSES
            || cells.bounds().is_none_or(|bounds| self.check(bounds).is_err())
        {
            cells.iter().try_for_each(|[row, column]| self.check(Region::at(row, column)))?;
        }
        if out.len() <= FEW_ADDRESSES {
            for (value, [row, column]) in out.iter_mut().zip(cells.iter()) {
                *value = self.read_cell(row, column);
            }
        } else {
            cells.for_parts(out, &mut |part, out| self.read_scattered(part, out));
        }
        Ok(())
    }

    /// [`Table::fill`] on the threads of the current Rayon pool.
    ///
    /// # Errors
    /// As [`Table::fill`].
    #[cfg(feature = "rayon")]
    fn par_fill<T: Value>(
        &self,
        rows: impl RangeBounds<u64>,
        columns: impl RangeBounds<u64>,
        out: &mut [T],
    ) -> Result<()>
    where
        Self: Cells<T>,
    {
        self.par_fill_region(Region::row_major(rows, columns)?, out)
    }

    /// [`Table::fill_region`] on the threads of the current Rayon pool.
    ///
    /// # Errors
    /// As [`Table::fill`].
    #[cfg(feature = "rayon")]
    fn par_fill_region<T: Value>(&self, region: Region, out: &mut [T]) -> Result<()>
    where
        Self: Cells<T>,
    {
        self.check(region)?;
        region.check_buffer(out.len())?;
        let job = |part, out: &mut [T]| self.read_region(part, out);
        if self.makes_whole_rows() {
            crate::table::parallel::for_each_band(region, out, &job);
        } else {
            crate::table::parallel::for_each_part(region, out, &job);
        }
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

impl<M: Method> Table for M {}
impl<M: Method> Endless for M {}

impl<M: Method, T: Plain> Cells<T> for M {
    #[inline]
    fn read_cell(&self, row: u64, column: u64) -> T {
        T::from_word(self.word(row, column))
    }

    #[inline]
    fn read_region(&self, region: Region, out: &mut [T]) {
        self.write_words(region, AnyOutput::new(out, Form::centred::<T>(), None));
    }

    fn read_scattered(&self, cells: Scattered<'_>, out: &mut [T]) {
        self.gather_words(cells, AnyOutput::new(out, Form::centred::<T>(), None));
    }
}

impl Table for UnscrambledSobol {}

impl<T: Plain> Cells<T> for UnscrambledSobol {
    #[inline]
    fn check(&self, region: Region) -> Result<()> {
        Self::check_limits(region)
    }

    #[inline]
    fn read_cell(&self, row: u64, column: u64) -> T {
        bytemuck::cast(Form::cornered::<T>().apply(Self::word::<T::Word>(row, column)))
    }

    fn read_region(&self, region: Region, out: &mut [T]) {
        Self::write_words(region, AnyOutput::new(out, Form::cornered::<T>(), None));
    }

    fn read_scattered(&self, cells: Scattered<'_>, out: &mut [T]) {
        gather_net(Self, cells, AnyOutput::new(out, Form::cornered::<T>(), None));
    }
}
