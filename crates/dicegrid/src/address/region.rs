//! Rectangles of addresses, laid out in a buffer.

use core::ops::RangeBounds;

use crate::Span;
use crate::error::{Result, ensure, error};

/// The order of a rectangle's cells in a buffer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Layout {
    /// Row after row, as in C and NumPy.
    #[default]
    RowMajor,
    /// Column after column, as in Fortran.
    ColumnMajor,
}

/// A rectangle of a table, and its order in a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    /// The samples.
    pub rows: Span,
    /// The dimensions.
    pub columns: Span,
    /// The order of the cells.
    pub layout: Layout,
}

impl Region {
    /// No cells. To check it is to ask whether a type holds the values of every column.
    pub const EMPTY: Self =
        Self { rows: Span::first(0), columns: Span::first(0), layout: Layout::RowMajor };

    /// A rectangle stored row after row.
    ///
    /// # Errors
    /// As [`Span::new`].
    #[inline]
    pub fn row_major(rows: impl RangeBounds<u64>, columns: impl RangeBounds<u64>) -> Result<Self> {
        Ok(Self { rows: Span::new(rows)?, columns: Span::new(columns)?, layout: Layout::RowMajor })
    }

    /// A rectangle stored column after column.
    ///
    /// # Errors
    /// As [`Span::new`].
    #[inline]
    pub fn column_major(
        rows: impl RangeBounds<u64>,
        columns: impl RangeBounds<u64>,
    ) -> Result<Self> {
        Ok(Self { layout: Layout::ColumnMajor, ..Self::row_major(rows, columns)? })
    }

    /// The number of cells, which is the length of the buffer that a fill needs.
    ///
    /// # Errors
    /// If that overflows a `usize`.
    #[inline]
    pub fn cells(self) -> Result<usize> {
        let (rows, columns) = (self.rows.len(), self.columns.len());
        usize::try_from(u128::from(rows) * u128::from(columns)).map_err(|_| {
            error!(
                TooLarge,
                "the number of cells must not overflow", "{rows} rows by {columns} columns"
            )
        })
    }

    /// Cuts the region into parts of at most `cells` cells, which follow each other in its buffer.
    ///
    /// Whole rows or columns go in powers of two, which keeps the parts of an aligned region
    /// aligned, where fills are fastest.
    ///
    /// # Panics
    /// If `cells` is zero.
    #[inline]
    pub fn parts(self, cells: u64) -> impl Iterator<Item = Self> {
        assert!(cells > 0, "parts need a size");
        let (lines, along) = self.axes();
        let lines = if along.is_empty() { along } else { lines };
        let together = 1 << (cells / along.len().max(1)).max(1).ilog2();
        (lines.chunks(together)).flat_map(move |lines| {
            along.chunks(cells).map(move |along| self.with_axes(lines, along))
        })
    }

    /// One cell.
    #[inline]
    pub(crate) const fn at(row: u64, column: u64) -> Self {
        Self { rows: Span::at(row), columns: Span::at(column), layout: Layout::RowMajor }
    }

    /// The same rectangle, further right by a number of columns that the table is known to have.
    #[cfg(feature = "alloc")]
    pub(crate) fn moved_right(self, by: u64) -> Self {
        let columns = Span::with_len(self.columns.start() + by, self.columns.len());
        Self { columns: columns.expect("the table has these columns"), ..self }
    }

    /// Some columns of one row.
    #[inline]
    pub(crate) const fn row(row: u64, columns: Span) -> Self {
        Self { columns, ..Self::at(row, 0) }
    }

    /// [`Region::cells`] of a region that is known to fit a buffer.
    #[inline]
    pub(crate) const fn len(self) -> usize {
        (self.rows.len() * self.columns.len()) as usize
    }

    /// The lines that follow each other in the buffer, and the addresses along each.
    #[inline]
    pub(crate) const fn axes(self) -> (Span, Span) {
        match self.layout {
            Layout::RowMajor => (self.rows, self.columns),
            Layout::ColumnMajor => (self.columns, self.rows),
        }
    }

    /// The region of this layout with other [axes](Region::axes).
    #[inline]
    pub(crate) const fn with_axes(self, lines: Span, along: Span) -> Self {
        match self.layout {
            Layout::RowMajor => Self { rows: lines, columns: along, ..self },
            Layout::ColumnMajor => Self { rows: along, columns: lines, ..self },
        }
    }

    #[inline]
    pub(crate) fn check_buffer(self, len: usize) -> Result<()> {
        let (cells, rows, columns) = (self.cells()?, self.rows.len(), self.columns.len());
        ensure!(
            len == cells,
            Buffer,
            "the buffer needs one element for each cell",
            "{len} elements for {rows} rows by {columns} columns ({cells} cells)"
        );
        Ok(())
    }

    /// The same cells in the same order, described so that the contiguous axis is the longer one
    /// where a single row or column leaves a choice.
    #[inline]
    pub(crate) fn straightened(self) -> Self {
        match (self.rows.len(), self.columns.len()) {
            (_, 1) => Self { layout: Layout::ColumnMajor, ..self },
            (1, _) => Self { layout: Layout::RowMajor, ..self },
            _ => self,
        }
    }

    /// The position in the buffer of the cell at an address.
    #[inline]
    pub(crate) fn offset(self, row: u64, column: u64) -> usize {
        let (row, column) = (row - self.rows.start(), column - self.columns.start());
        match self.layout {
            Layout::RowMajor => (row * self.columns.len() + column) as usize,
            Layout::ColumnMajor => (column * self.rows.len() + row) as usize,
        }
    }
}
