//! What a method implements, and the table of uniforms that this makes it.

use crate::table::output::{AnyOutput, write_words};
use crate::table::rows::{SHORT_ROW, read_rows_as_cells};
use crate::table::value::Form;
use crate::{Cells, Key, Plain, Region, Result, Scattered, Span, Table, Value, Word};

/// A way to make a table of uniform cells from a key, such as [`Sobol`](crate::Sobol) or
/// [`Philox`](crate::Philox).
///
/// Code that is generic over this trait turns from Monte Carlo to quasi-Monte Carlo by one word.
/// Read the cells through [`Table`].
pub trait Method: Copy + core::fmt::Debug + Send + Sync {
    /// The key that names this table.
    fn key(&self) -> Key;

    /// The table that the same method makes from another key.
    #[must_use]
    fn with_key(&self, key: Key) -> Self;

    /// The bits of a cell within the limits. The most significant decide its uniform.
    fn word<W: Word>(&self, row: u64, column: u64) -> W;

    /// The number of rows, unless every `u64` is one.
    #[inline]
    fn row_limit(&self) -> Option<u64> {
        None
    }

    /// The fastest rate at which the error of a smooth integrand can fall, as a power of the rows.
    /// An integral takes a faster fall for the sign of a hidden jump. It may be infinite.
    fn fastest_error_decay(&self) -> f64 {
        1.5
    }

    /// Refuses a region, read as values of this many bytes, that passes the method's limits.
    ///
    /// # Errors
    /// With the limit that is passed; by default, [`Method::row_limit`].
    #[inline]
    fn check_limits(&self, region: Region, _bytes: usize) -> Result<()> {
        let rule = "this method has a limit on its rows";
        self.row_limit().map_or(Ok(()), |rows| region.rows.check_within(rows, "rows", rule))
    }

    /// This table with every cell put through a [distribution](crate::distributions), or with
    /// every row put through a `Law`.
    fn map<D>(self, distribution: D) -> Mapped<Self, D> {
        Mapped { method: self, distribution }
    }

    /// Writes a region to an output of exactly its size; by default, a word at a time.
    #[doc(hidden)]
    fn write_words(&self, region: Region, output: AnyOutput<'_>) {
        write_words!(output, output => {
            output.write_each(region, region, |row, column| self.word(row, column));
        });
    }

    /// Writes cells to an output with an element for each; by default, a word at a time.
    #[doc(hidden)]
    fn gather_words(&self, cells: Scattered<'_>, output: AnyOutput<'_>) {
        write_words!(output, output => {
            let form = output.form;
            for (slot, (row, column)) in output.run(0, cells.len()).iter_mut().zip(cells.iter()) {
                *slot = form.apply(self.word(row, column));
            }
        });
    }

    /// Writes the first few words of a row; by default, one at a time.
    #[doc(hidden)]
    #[inline(always)]
    fn row_words<W: Word>(&self, row: u64, out: &mut [W]) {
        for (column, word) in (0..).zip(out) {
            *word = self.word(row, column);
        }
    }

    /// Writes some columns of listed rows, if the method can beat [`Method::gather_words`], and
    /// returns whether it did.
    #[doc(hidden)]
    #[inline]
    fn write_rows(&self, _rows: &[u64], _columns: Span, _output: AnyOutput<'_>) -> bool {
        false
    }

    /// The parent of the key whose table extends a cell past 64 bits.
    #[doc(hidden)]
    fn extension_key(&self) -> Key {
        self.key()
    }
}

/// A method's table under a distribution; see [`Method::map`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mapped<M, D> {
    /// The uniform table.
    pub method: M,
    /// What the cells are put through.
    pub distribution: D,
}

impl<M, D> Table for Mapped<M, D> {}

impl<M: Method> Table for M {}

impl<M: Method, T: Plain> Cells<T> for M {
    #[inline]
    fn check(&self, region: Region) -> Result<()> {
        self.check_limits(region, size_of::<T>())
    }

    #[inline]
    fn read_cell(&self, row: u64, column: u64) -> T {
        T::from_word(self.word(row, column))
    }

    #[inline]
    fn read_region(&self, region: Region, out: &mut [T]) {
        self.write_words(region, AnyOutput::new(out, Form::centred::<T>(), None));
    }

    fn read_scattered(&self, cells: Scattered<'_>, out: &mut [T]) {
        cells.assert_fits(out);
        self.gather_words(cells, AnyOutput::new(out, Form::centred::<T>(), None));
    }

    #[inline(always)]
    fn read_row(&self, row: u64, out: &mut [T]) {
        read_row_with(self, self, row, out, T::from_word);
    }

    #[inline]
    fn read_rows(&self, rows: &[u64], columns: Span, out: &mut [T]) {
        if !self.write_rows(rows, columns, AnyOutput::new(out, Form::centred::<T>(), None)) {
            read_rows_as_cells(self, rows, columns, out);
        }
    }
}

/// [`Cells::read_row`] for a table whose values are a function of a method's words.
#[inline(always)]
pub(crate) fn read_row_with<T: Value>(
    table: &impl Cells<T>,
    method: &impl Method,
    row: u64,
    out: &mut [T],
    value: impl Fn(T::Word) -> T,
) {
    if out.len() > SHORT_ROW {
        return table.read_region(Region::row(row, Span::first(out.len() as u64)), out);
    }
    method.row_words::<T::Word>(row, bytemuck::cast_slice_mut(out));
    for slot in out {
        *slot = value(bytemuck::cast(*slot));
    }
}

/// Every [`Method`], as a trait object. Through it, a law's kernel is compiled once for all methods,
/// and a program links only the methods that it names.
pub(crate) trait DynMethod: Sync {
    fn fill_words(&self, region: Region, output: AnyOutput<'_>);
    fn look_up_words(&self, cells: Scattered<'_>, output: AnyOutput<'_>);
    fn extension(&self) -> Key;
}

impl<M: Method> DynMethod for M {
    fn fill_words(&self, region: Region, output: AnyOutput<'_>) {
        self.write_words(region, output);
    }

    fn look_up_words(&self, cells: Scattered<'_>, output: AnyOutput<'_>) {
        self.gather_words(cells, output);
    }

    fn extension(&self) -> Key {
        self.extension_key()
    }
}
