//! Rectangles.

use dicegrid::{Layout, Region, Span};

use crate::pointers::borrow;
use crate::status::{Failure, Result, failure};

/// DICEGRID_ROW_MAJOR or DICEGRID_COLUMN_MAJOR.
pub type dicegrid_layout = u32;

/// Row after row, as in C.
pub const DICEGRID_ROW_MAJOR: dicegrid_layout = 0;
/// Column after column, as in Fortran or a structure of arrays.
pub const DICEGRID_COLUMN_MAJOR: dicegrid_layout = 1;

/// A rectangle of a table, and its order in an array. Rows are samples, and columns dimensions.
#[repr(C)]
pub struct dicegrid_region {
    pub first_row: u64,
    pub rows: u64,
    pub first_column: u64,
    pub columns: u64,
    pub layout: dicegrid_layout,
}

impl dicegrid_region {
    pub(crate) fn row_major(rows: Span, columns: Span) -> Self {
        Self {
            first_row: rows.start(),
            rows: rows.len(),
            first_column: columns.start(),
            columns: columns.len(),
            layout: DICEGRID_ROW_MAJOR,
        }
    }
}

/// Regions come by pointer because C compilers copy so large an argument in a way that stalls.
///
/// # Safety
/// As [`borrow`].
#[inline(always)]
pub(crate) unsafe fn read(region: *const dicegrid_region) -> Result<Region> {
    // SAFETY: The conditions are the same.
    let region = unsafe { borrow(region, "region") }?;
    let layout = match region.layout {
        DICEGRID_ROW_MAJOR => Layout::RowMajor,
        DICEGRID_COLUMN_MAJOR => Layout::ColumnMajor,
        other => return Err(unknown_layout(other)),
    };
    let rows = Span::with_len(region.first_row, region.rows)?;
    Ok(Region { rows, columns: Span::with_len(region.first_column, region.columns)?, layout })
}

#[cold]
fn unknown_layout(layout: dicegrid_layout) -> Failure {
    failure!(
        DICEGRID_ERROR_PARAMETER,
        "layout must be DICEGRID_ROW_MAJOR or DICEGRID_COLUMN_MAJOR, got {layout}"
    )
}

/// The `count` indices from `first` on, as a range that the library takes.
pub(crate) fn indices(first: u64, count: u64) -> Result<std::ops::Range<u64>> {
    let end = first.checked_add(count).ok_or_else(|| {
        failure!(DICEGRID_ERROR_RANGE, "indices must be below 2^64 - 1, got {count} from {first}")
    })?;
    Ok(first..end)
}
