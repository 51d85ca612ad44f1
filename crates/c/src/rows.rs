//! Reading the same columns of listed rows. cbindgen cannot expand macros, so each type is written out.

use dicegrid::Span;

use crate::element::Element;
use crate::pointers::{borrow, check_apart, input, output};
use crate::status::{dicegrid_status, guard};
use crate::table::dicegrid_table;

/// Some columns of each row in a list.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct dicegrid_rows {
    /// `count` rows, in any order.
    pub items: *const u64,
    pub count: usize,
    pub first_column: u64,
    /// The number of columns.
    pub columns: u64,
}

/// # Safety
/// `table` is a live handle, `rows` is to a list of `count` items, and `out` has room for `len`
/// values.
unsafe fn gather_rows<T: Element>(
    table: *const dicegrid_table,
    rows: *const dicegrid_rows,
    out: *mut T,
    len: usize,
) -> dicegrid_status {
    guard(|| {
        // SAFETY: These are the function's conditions. `rows` is copied, and `out` is borrowed once
        // it is known to be apart from the items.
        unsafe {
            let rows = *borrow(rows, "rows")?;
            let items = input(rows.items, rows.count, "items")?;
            check_apart(items, "items", out, len)?;
            let columns = Span::with_len(rows.first_column, rows.columns)?;
            T::gather_rows(&borrow(table, "table")?.0, items, columns, output(out, len, "out")?)
        }
    })
}

/// Writes those columns of each item's row, row after row, with SIMD. `len` must be `count` times
/// `columns`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_gather_rows_f64(
    table: *const dicegrid_table,
    rows: *const dicegrid_rows,
    out: *mut f64,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle, a list, and `len` elements.
    unsafe { gather_rows(table, rows, out, len) }
}

/// dicegrid_gather_rows_f64 for the values of dicegrid_fill_f32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_gather_rows_f32(
    table: *const dicegrid_table,
    rows: *const dicegrid_rows,
    out: *mut f32,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle, a list, and `len` elements.
    unsafe { gather_rows(table, rows, out, len) }
}

/// dicegrid_gather_rows_f64 for the values of dicegrid_fill_u64.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_gather_rows_u64(
    table: *const dicegrid_table,
    rows: *const dicegrid_rows,
    out: *mut u64,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle, a list, and `len` elements.
    unsafe { gather_rows(table, rows, out, len) }
}

/// dicegrid_gather_rows_f64 for the values of dicegrid_fill_u32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_gather_rows_u32(
    table: *const dicegrid_table,
    rows: *const dicegrid_rows,
    out: *mut u32,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle, a list, and `len` elements.
    unsafe { gather_rows(table, rows, out, len) }
}

/// dicegrid_gather_rows_f64 for the values of dicegrid_fill_i64.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_gather_rows_i64(
    table: *const dicegrid_table,
    rows: *const dicegrid_rows,
    out: *mut i64,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle, a list, and `len` elements.
    unsafe { gather_rows(table, rows, out, len) }
}

/// dicegrid_gather_rows_f64 for the values of dicegrid_fill_i32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_gather_rows_i32(
    table: *const dicegrid_table,
    rows: *const dicegrid_rows,
    out: *mut i32,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle, a list, and `len` elements.
    unsafe { gather_rows(table, rows, out, len) }
}
