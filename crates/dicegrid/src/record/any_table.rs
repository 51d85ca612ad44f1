//! A table whose type of value is chosen at run time.

use alloc::boxed::Box;

use crate::text::choices;
use crate::{Cells, Region, Result};

/// A type of value, by its Rust name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dtype {
    /// `f64`.
    #[default]
    F64,
    /// `f32`.
    F32,
    /// `i64`, for discrete distributions and coordinates.
    I64,
    /// `u64`, for discrete distributions, site indices and a cell's raw bits.
    U64,
    /// `u32`, for discrete distributions and a cell's high word.
    U32,
}

choices!(Dtype, "the dtype"; F64 = "f64", F32 = "f32", I64 = "i64", U64 = "u64", U32 = "u32");

/// A table of any [`Dtype`]. [`with_table!`](crate::with_table) runs generic code on it.
#[expect(missing_docs, reason = "each variant is the Dtype of its name")]
pub enum AnyTable {
    F64(Box<dyn Cells<f64> + Send>),
    F32(Box<dyn Cells<f32> + Send>),
    I64(Box<dyn Cells<i64> + Send>),
    U64(Box<dyn Cells<u64> + Send>),
    U32(Box<dyn Cells<u32> + Send>),
}

/// `with_table!(&any, table => body)` runs the body with `table: &(dyn Cells<T> + Send)`, for
/// whichever `T` an [`AnyTable`] holds.
#[macro_export]
macro_rules! with_table {
    ($any:expr, $table:ident => $body:expr) => {
        $crate::with_table!(@arms $any, $table, $body, F64 F32 I64 U64 U32)
    };
    (@arms $any:expr, $table:ident, $body:expr, $($variant:ident)+) => {
        match $any {
            $($crate::record::AnyTable::$variant(boxed) => {
                let $table = &**boxed;
                $body
            })+
        }
    };
}

impl AnyTable {
    /// Refuses a region that passes the table's limits, or whose values its type cannot hold.
    ///
    /// # Errors
    /// With the cause.
    pub fn check(&self, region: Region) -> Result<()> {
        let (rows, columns) = (region.rows.len(), region.columns.len());
        crate::error::ensure!(
            rows.checked_mul(columns).is_some(),
            TooLarge,
            "the number of cells must not overflow 64 bits",
            "{rows} rows by {columns} columns"
        );
        with_table!(self, table => table.check(region))
    }

    /// [`Region::parts`] of a row-major region, but never less than a row where a part of one would
    /// cost as much.
    pub fn parts(&self, region: Region, cells: u64) -> impl Iterator<Item = Region> + use<> {
        let whole_rows = with_table!(self, table => table.makes_whole_rows());
        region.parts(if whole_rows { cells.max(region.columns.len()) } else { cells })
    }
}

/// Boxes `$table` as the [`AnyTable`] of a [`Dtype`], or gives `None` for one that is not listed.
macro_rules! boxed {
    ($dtype:expr, $table:expr, $($variant:ident)|+) => {
        match $dtype {
            $($crate::record::Dtype::$variant => Some($crate::record::AnyTable::$variant(alloc::boxed::Box::new($table))),)+
            #[allow(unreachable_patterns, reason = "some callers list every type")]
            _ => None,
        }
    };
}
pub(super) use boxed;
